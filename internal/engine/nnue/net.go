// Package nnue evaluates positions with an efficiently updatable neural network.
//
// Each side has an accumulator: the sum of one row of weights for every piece
// on the board, as that side sees it. A move changes only a few rows. The
// evaluation is a weighted sum of both accumulators, clipped and squared.
//
// All arithmetic is in integers that wrap, so the vector kernels and the
// portable ones agree exactly on every network.
package nnue

import (
	"slices"

	"tabiya/movegen"
)

// MaxScore bounds every evaluation, in centipawns.
const MaxScore = 10000

// Net is a network laid out for evaluation. It is safe for concurrent use.
type Net struct {
	width int
	// rows holds a row of weights for each feature, then zeros for noFeature.
	rows []int16
	// outputs holds three rows a bucket: mover, opponent, mover. Accumulators
	// stay in the order White, Black, and Black to move starts one row in.
	outputs []int16
	biases  []int32
	scale   int64
}

// New returns the network that has some weights, or says what is wrong with them.
func New(w Weights) (*Net, error) {
	if err := w.validate(); err != nil {
		return nil, err
	}
	n := &Net{
		width:  w.Width,
		rows:   make([]int16, paddedRows*w.Width),
		biases: slices.Clone(w.Biases),
		scale:  int64(w.Scale),
	}
	copy(n.rows, w.Input)
	for bucket := range slices.Chunk(w.Output, 2*w.Width) {
		n.outputs = slices.Concat(n.outputs, bucket, bucket[:w.Width])
	}
	return n, nil
}

// Width returns the number of hidden units for each side.
func (n *Net) Width() int { return n.width }

// Weights returns a copy of the numbers that the network was made from.
func (n *Net) Weights() Weights {
	w := Weights{Width: n.width, Input: slices.Clone(n.rows[:Features*n.width]), Biases: slices.Clone(n.biases), Scale: uint32(n.scale)}
	for bucket := range slices.Chunk(n.outputs, 3*n.width) {
		w.Output = append(w.Output, bucket[:2*n.width]...)
	}
	return w
}

// Evaluate returns centipawns for the side to move, computed from scratch.
func (n *Net) Evaluate(p *movegen.Position) int {
	var (
		buffer   [2 * MaxWidth]int16
		features [maxMen]Feature
	)
	sums := buffer[:2*n.width]
	white, black := Views(p)
	pieces := AppendFeatures(features[:0], p, p.Occupied())
	n.apply(sums[:n.width], sums[:n.width], pieces, nil, white)
	n.apply(sums[n.width:], sums[n.width:], pieces, nil, black)
	return n.score(sums, sums, &noChange, p)
}

// score writes src plus a change to dst, and evaluates the outcome as p.
func (n *Net) score(dst, src []int16, c *change, p *movegen.Position) int {
	bucket := 0
	if len(n.biases) > 1 {
		bucket = Bucket(p, len(n.biases))
	}
	output := n.outputs[(3*bucket+int(p.Turn()))*n.width:]
	var sum int32
	if vectorized {
		sum = stepVector(&dst[0], &src[0], &n.rows[0], &output[0], n.width, c)
	} else {
		sum = n.stepPortable(dst, src, output, c)
	}
	score := (int64(sum+n.biases[bucket])*n.scale + ScaleUnit/2) >> scaleBits
	return int(min(max(score, -MaxScore), MaxScore))
}

// apply writes to dst one side's accumulator src, with some features added and
// some removed.
func (n *Net) apply(dst, src []int16, added, removed []Feature, view View) {
	if vectorized {
		applyVector(&dst[0], &src[0], &n.rows[0], n.width, added, removed, view)
	} else {
		n.applyPortable(dst, src, added, removed, view)
	}
}
