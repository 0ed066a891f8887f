package mimic

import (
	"golang.org/x/sys/cpu"

	"tabiya/internal/engine/human"
)

// rowBytes is the size of a row, which the kernels take 256 bytes at a time.
const rowBytes = 4 * human.Width //nolint:unused // the assembly uses it

func gather(sum *row, rows []row, features []human.Feature) {
	if cpu.X86.HasAVX {
		gatherAVX(sum, &rows[0], features)
	} else {
		gatherPortable(sum, rows, features)
	}
}

func scatter(r *row, rows []row, features []human.Feature) {
	if cpu.X86.HasAVX {
		scatterAVX(r, &rows[0], features)
	} else {
		scatterPortable(r, rows, features)
	}
}

//go:noescape
func gatherAVX(sum, rows *row, features []human.Feature)

//go:noescape
func scatterAVX(r, rows *row, features []human.Feature)
