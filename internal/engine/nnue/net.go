// Package nnue evaluates positions with an efficiently updatable neural network
// (NNUE). It has these parts:
//
//	feature.go      the inputs: a piece on a square, as one side sees it (perspective.go)
//	relation.go     further inputs: threats and pawn structure
//	accumulator.go  for each side, the sum of one row of weights for every feature
//	output.go       the layer: a weighted sum of both accumulators, clipped and squared (SCReLU)
//
// A move changes only a few features, so stack.go gets each position's
// accumulators from those of its parent.
//
// All arithmetic is in integers that wrap, so the vector kernels and the
// portable ones agree exactly on every network.
package nnue

import (
	"slices"

	"tabiya/internal/memory"
	"tabiya/movegen"
)

// Net is a network laid out for evaluation. It is safe for concurrent use.
type Net struct {
	layers
	// pending, unless it is nil, is closed when the layers are filled in. See builtin_noembed.go.
	pending chan struct{}
}

type layers struct {
	width  int
	kings  KingBuckets
	inputs Inputs
	// rows holds 1<<bucketShift rows a king bucket: one for each feature, then
	// zeros for noFeature.
	rows         []int16
	relationRows []int8
	// outputs holds three rows a bucket: mover, opponent, mover. Accumulators
	// stay in the order White, Black, and Black to move starts one row in.
	outputs []int16
	biases  []int32
	scale   int64
}

// rowSlack is how far the kernel for WebAssembly reads beyond a row of bytes.
const rowSlack = 8

// New returns the network that has some weights, or says what is wrong with them.
func New(w Weights) (*Net, error) {
	if err := w.validate(); err != nil {
		return nil, err
	}
	n := &Net{layers: layers{
		width:        w.Width,
		kings:        w.Kings,
		rows:         memory.MakeHuge[int16](w.Kings.Count() << bucketShift * w.Width),
		inputs:       w.Inputs,
		relationRows: memory.MakeHuge[int8](len(w.Relations) + rowSlack)[:len(w.Relations)],
		biases:       slices.Clone(w.Biases),
		scale:        int64(w.Scale),
	}}
	copy(n.relationRows, w.Relations)
	for bucket := range w.Kings.Count() {
		copy(n.bucketRows(bucket), w.Input[bucket*Features*w.Width:])
	}
	for bucket := range slices.Chunk(w.Output, 2*w.Width) {
		n.outputs = slices.Concat(n.outputs, bucket, bucket[:w.Width])
	}
	return n, nil
}

func (n *Net) await() {
	if n.pending != nil {
		<-n.pending
	}
}

func (n *Net) bucketRows(bucket int) []int16 {
	return n.rows[bucket<<bucketShift*n.width:][:Features*n.width]
}

func (n *Net) hasRelations() bool { return n.inputs != PieceInputs }

// Width returns the number of hidden units for each side.
func (n *Net) Width() int {
	n.await()
	return n.width
}

// Weights returns a copy of the numbers that the network was made from.
func (n *Net) Weights() Weights {
	n.await()
	w := Weights{Width: n.width, Kings: n.kings, Inputs: n.inputs, Relations: slices.Clone(n.relationRows), Biases: slices.Clone(n.biases), Scale: uint32(n.scale)}
	for bucket := range n.kings.Count() {
		w.Input = append(w.Input, n.bucketRows(bucket)...)
	}
	for bucket := range slices.Chunk(n.outputs, 3*n.width) {
		w.Output = append(w.Output, bucket[:2*n.width]...)
	}
	return w
}

// Evaluate returns centipawns for the side to move, computed from scratch.
func (n *Net) Evaluate(p *movegen.Position) int {
	var (
		buffer          [2 * MaxWidth]int16
		empty           movegen.Position
		relations, none Relations
		diff            RelationDiff
	)
	n.await()
	if n.hasRelations() {
		relations.Set(p, n.inputs)
		diff.Set(&relations, &none, p.Occupied())
	}
	sums := accumulators(buffer[:2*n.width])
	for _, side := range [...]movegen.Color{movegen.White, movegen.Black} {
		n.update(sums.of(side), sums.of(side), p, &empty, &diff, n.kings.Perspective(p, side))
	}
	return n.output(sums, p)
}
