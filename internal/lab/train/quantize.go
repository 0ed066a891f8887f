package train

import (
	"errors"
	"math"
	"slices"

	"tabiya/internal/engine/nnue"
	"tabiya/movegen"
)

// quantize rounds a model to integers. A logit of 1 is worth scale centipawns.
func (m *model) quantize(scale float64) (nnue.Weights, error) {
	var output []float32
	for bucket := range m.buckets {
		output = append(output, m.output(m.weights, bucket, movegen.White)...)
	}
	outputUnit := m.outputUnit()
	logitUnit := outputUnit * nnue.QA * nnue.QA
	centipawns := math.Round(scale / logitUnit * nnue.ScaleUnit)
	if inRange := centipawns >= 1 && centipawns <= math.MaxUint32; !inRange {
		return nnue.Weights{}, errors.New("the output weights are out of range; try another rate")
	}
	input := rounded[int16](m.weights[:m.pieceRows()*m.width], nnue.QA, math.MaxInt16)
	for bucket := range slices.Chunk(input, nnue.Features*m.width) {
		preventOverflow(bucket, m.width)
	}
	return nnue.Weights{
		Width:     m.width,
		Kings:     m.kings,
		Input:     input,
		Inputs:    m.inputs,
		Relations: rounded[int8](m.weights[m.pieceRows()*m.width:m.inputRows*m.width], nnue.QA, math.MaxInt8),
		Output:    rounded[int16](output, outputUnit, nnue.MaxOutputWeight),
		Biases:    rounded[int32](m.biases(m.weights), logitUnit, math.MaxInt32),
		Scale:     uint32(centipawns),
	}, nil
}

// outputUnit is the integer that an output weight of 1 becomes. The largest
// weight takes the whole range, for the least rounding.
func (m *model) outputUnit() float64 {
	output := m.outputWeights()
	return nnue.MaxOutputWeight / float64(max(slices.Max(output), -slices.Min(output)))
}

// roundedFrom is the share of a run after which the output weights are held at
// their rounded values. Most of them are only a few steps from zero, so rounding
// costs much, unless the input weights have time to make up for it.
const roundedFrom = 0.75

// maxOutputWeight bounds the output weights. The largest sets the step to which
// all are rounded, so a few must not grow far beyond the rest. Those are smaller in a wider network.
func (m *model) maxOutputWeight() float32 { return float32(min(2.5, 28/math.Sqrt(float64(m.width)))) }

// roundOutputs moves the output block's parameters to where quantize loses nothing.
func (m *model) roundOutputs(b *block) {
	unit := m.outputUnit()
	m.adjustOutputs(b, func(weight float32) float32 { return float32(math.Round(float64(weight)*unit) / unit) })
}

func (m *model) clipOutputs(b *block) {
	limit := m.maxOutputWeight()
	m.adjustOutputs(b, func(weight float32) float32 { return max(-limit, min(weight, limit)) })
}

// A relation's weight must fit a byte. It moves too little in clipEvery steps to
// be worth a look after each.
const (
	maxRelationWeight = math.MaxInt8 / float32(nnue.QA)
	clipEvery         = 8
)

func (m *model) clipRelations(b *block) {
	for _, sum := range b.sums {
		weights, own := m.row(m.weights, sum.row), m.row(b.parameters, int(sum.sources[0]))
		for i, weight := range weights {
			if weight > maxRelationWeight || weight < -maxRelationWeight {
				own[i] += max(-maxRelationWeight, min(weight, maxRelationWeight)) - weight
			}
		}
	}
	m.composeBlock(b)
}

func (m *model) adjustOutputs(b *block, adjust func(weight float32) float32) {
	for bucket := range m.buckets {
		own := b.parameters[2*bucket*m.width:]
		for i, weight := range m.output(m.weights, bucket, movegen.White) {
			own[i] += adjust(weight) - weight
		}
	}
	m.composeBlock(b)
}

func rounded[Int int8 | int16 | int32](values []float32, unit, limit float64) []Int {
	integers := make([]Int, len(values))
	for i, value := range values {
		integers[i] = Int(min(max(math.Round(float64(value)*unit), -limit), limit))
	}
	return integers
}

// recenter shifts the biases so that rounding costs the side to move nothing on
// average. A unit that is always on turns its weight's error into an offset.
func (m *model) recenter(weights nnue.Weights, scale float64, positions []movegen.Position) error {
	net, err := nnue.New(weights)
	if err != nil {
		return err
	}
	sums, counts := make([]float64, m.buckets), make([]float64, m.buckets)
	for i, miss := range m.misses(net, scale, positions) {
		bucket := nnue.Bucket(&positions[i], m.buckets)
		sums[bucket] += miss
		counts[bucket]++
	}
	for bucket, sum := range sums {
		weights.Biases[bucket] += int32(math.Round(sum / max(1, counts[bucket]) * nnue.ScaleUnit / float64(weights.Scale)))
	}
	return nil
}

// roundingError returns the mean size of the misses.
func (m *model) roundingError(net *nnue.Net, scale float64, positions []movegen.Position) (mean float64) {
	for _, miss := range m.misses(net, scale, positions) {
		mean += math.Abs(miss) / float64(len(positions))
	}
	return mean
}

// misses returns how many centipawns the engine, with a quantized network, falls
// short of the model in each position.
func (m *model) misses(net *nnue.Net, scale float64, positions []movegen.Position) []float64 {
	w, pack := newWorker(m, objective{}), newPacker(m.shape, 1)
	for i := range positions {
		pack.add(&positions[i], 0)
	}
	misses := make([]float64, len(positions))
	for i, r := range pack.appendRuns(nil) {
		w.samples = r.unpack(&w.buffer)
		misses[i] = w.predict(0)*scale - float64(net.Evaluate(&positions[i]))
	}
	return misses
}
