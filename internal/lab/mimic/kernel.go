package mimic

import "tabiya/internal/engine/human"

// row is a row of the model while it learns.
type row [human.Width]float32

// These kernels define what the vector ones compute.

// gatherPortable adds the rows of some features to sum.
func gatherPortable(sum *row, rows []row, features []human.Feature) {
	for _, f := range features {
		sum.add(&rows[f], 1)
	}
}

// scatterPortable adds a row to the rows of some features.
func scatterPortable(r *row, rows []row, features []human.Feature) {
	for _, f := range features {
		rows[f].add(r, 1)
	}
}

func (r *row) add(other *row, factor float32) {
	for i, value := range other {
		r[i] += factor * value
	}
}
