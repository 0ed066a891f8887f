package train

import (
	"errors"
	"math"
	"slices"

	"tabiya/internal/nnue"
	"tabiya/movegen"
)

// maxInputWeight keeps the sum over 32 pieces within 16 bits.
const maxInputWeight = math.MaxInt16 / 32

// quantize rounds a model to integers. A logit of 1 is worth scale centipawns.
func (m *model) quantize(scale float64) (nnue.Weights, error) {
	var output []float32
	for bucket := range m.buckets {
		output = append(output, m.output(m.weights, bucket, movegen.White)...)
	}
	// The largest output weight takes the whole range, for the least rounding.
	outputUnit := nnue.MaxOutputWeight / float64(max(slices.Max(output), -slices.Min(output)))
	logitUnit := outputUnit * nnue.One * nnue.One
	centipawns := math.Round(scale / logitUnit * nnue.ScaleUnit)
	if inRange := centipawns >= 1 && centipawns <= math.MaxUint32; !inRange {
		return nnue.Weights{}, errors.New("the output weights are out of range; try another rate")
	}
	return nnue.Weights{
		Width:  m.width,
		Input:  rounded[int16](m.weights[:nnue.Features*m.width], nnue.One, maxInputWeight),
		Output: rounded[int16](output, outputUnit, nnue.MaxOutputWeight),
		Biases: rounded[int32](m.biases(m.weights), logitUnit, math.MaxInt32),
		Scale:  uint32(centipawns),
	}, nil
}

func rounded[Int int16 | int32](values []float32, unit, limit float64) []Int {
	integers := make([]Int, len(values))
	for i, value := range values {
		integers[i] = Int(min(max(math.Round(float64(value)*unit), -limit), limit))
	}
	return integers
}

// roundingError returns the mean difference in centipawns between a model and
// the engine's evaluation with its quantized network.
func (m *model) roundingError(net *nnue.Net, scale float64, positions []movegen.Position) float64 {
	w, total := newWorker(m), 0.0
	for i := range positions {
		pack := packer{into: &samples{}, runLength: 1, buckets: m.buckets}
		pack.add(&positions[i], 0)
		pack.flush()
		exact := float64(w.predict(pack.into.at(0))[0]) * scale
		total += math.Abs(exact - float64(net.Evaluate(&positions[i])))
	}
	return total / float64(len(positions))
}
