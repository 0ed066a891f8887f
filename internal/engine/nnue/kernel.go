package nnue

// The portable kernels define what the vector ones must compute.

// stepPortable writes src plus a change to dst, for both sides, and returns the
// weighted sum of the activations of dst.
func (n *Net) stepPortable(dst, src, output []int16, c *change) (sum int32) {
	for side, view := range [...]View{c.white, c.black} {
		half := side * n.width
		to := dst[half:][:n.width]
		from, weights := src[half:][:len(to)], output[half:][:len(to)]
		added := n.row(c.added, view)[:len(to)]
		removed := n.row(c.removed, view)[:len(to)]
		captured := n.row(c.captured, view)[:len(to)]
		for i := range to {
			to[i] = from[i] + added[i] - removed[i] - captured[i]
			clipped := min(max(int32(to[i]), 0), One)
			sum += clipped * clipped * int32(weights[i])
		}
	}
	return sum
}

func (n *Net) applyPortable(dst, src []int16, added, removed []Feature, view View) {
	dst = dst[:n.width]
	copy(dst, src)
	for _, f := range added {
		for i, weight := range n.row(f, view)[:len(dst)] {
			dst[i] += weight
		}
	}
	for _, f := range removed {
		for i, weight := range n.row(f, view)[:len(dst)] {
			dst[i] -= weight
		}
	}
}

func (n *Net) row(f Feature, view View) []int16 { return n.rows[int(f.In(view))*n.width:] }
