package nnue

import (
	"unsafe"

	"tabiya/movegen"
)

// MaxScore bounds every evaluation, in centipawns.
const MaxScore = 10000

// Bucket returns which of a network's output layers judges a position.
func Bucket(p *movegen.Position, buckets int) int {
	return int(uint((p.Occupied().Count()-1)*buckets) / maxPieces)
}

// output returns centipawns for the side to move in p, given its accumulators.
func (n *Net) output(sums accumulators, p *movegen.Position) int {
	return n.outputAfter(&noDelta, sums, sums, p)
}

// outputAfter writes src plus a change to dst, and returns the output of dst.
// Here alone the two layers are one loop, which saves reading dst again.
func (n *Net) outputAfter(c *delta, dst, src accumulators, p *movegen.Position) int {
	bucket := Bucket(p, len(n.biases))
	weights := n.outputs[(3*bucket+int(p.Turn()))*n.width:]
	score := (int64(n.step(dst, src, weights, c)+n.biases[bucket])*n.scale + ScaleUnit/2) >> scaleBits
	return int(min(max(score, -MaxScore), MaxScore))
}

// step writes src plus a change to dst, and returns the weighted sum of the activations of dst.
func (n *Net) step(dst, src accumulators, weights []int16, c *delta) int32 {
	switch {
	case hasAVX512:
		return stepAVX512(&dst[0], &src[0], &n.rows[0], &weights[0], n.width, c, unsafe.SliceData(n.relationRows))
	case hasAVX2():
		return stepAVX2(&dst[0], &src[0], &n.rows[0], &weights[0], n.width, c, unsafe.SliceData(n.relationRows))
	}
	// The other kernels take the relations in a pass of their own.
	if c.relations.added+c.relations.removed > 0 {
		n.applyRelations(dst.of(movegen.White), src.of(movegen.White), c.relations, c.white)
		n.applyRelations(dst.of(movegen.Black), src.of(movegen.Black), c.relations, c.black)
		src = dst
	}
	if vectorized {
		return stepVector(&dst[0], &src[0], &n.rows[0], &weights[0], n.width, c)
	}
	return n.stepPortable(dst, src, weights, c)
}
