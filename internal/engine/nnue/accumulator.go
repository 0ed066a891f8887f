package nnue

import "tabiya/movegen"

// accumulator is the hidden layer as one side sees a position.
type accumulator []int16

// accumulators is White's accumulator followed by Black's.
type accumulators []int16

func (a accumulators) of(c movegen.Color) accumulator {
	width := len(a) / 2
	return accumulator(a[int(c)*width:][:width])
}

// update writes to dst the accumulator for the position to, given src for from.
func (n *Net) update(dst, src accumulator, to, from *movegen.Position, view View) {
	var buffers [2][maxMen]Feature
	changed := Changed(from, to)
	added, removed := AppendFeatures(buffers[0][:0], to, changed), AppendFeatures(buffers[1][:0], from, changed)
	switch {
	case hasAVX512:
		applyAVX512(&dst[0], &src[0], &n.rows[0], n.width, added, removed, view)
	case vectorized:
		applyVector(&dst[0], &src[0], &n.rows[0], n.width, added, removed, view)
	default:
		n.applyPortable(dst, src, added, removed, view)
	}
}

// anchor is a side's accumulator from when its king last arrived on one half of
// the board, known elsewhere as a Finny table. Crossing the middle changes every
// feature of a view, but few of them compared with the last visit.
type anchor struct {
	position movegen.Position
	sums     accumulator
}

// refresh writes to dst the accumulator for p, and moves the anchor there.
func (n *Net) refresh(dst accumulator, a *anchor, p *movegen.Position, view View) {
	n.update(a.sums, a.sums, p, &a.position, view)
	a.position = *p
	copy(dst, a.sums)
}
