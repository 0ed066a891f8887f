package nnue

import "fmt"

// The limits and units of a network.
const (
	WidthStep  = 32 // the kernels take this many units at a time
	MaxWidth   = 1024
	MaxBuckets = 16 // of each kind: by the king, and for the output

	// QA is the accumulator value at which a unit saturates.
	QA = 255
	// MaxOutputWeight keeps a clipped unit times its weight within 16 bits.
	MaxOutputWeight = 127
	// ScaleUnit is the [Weights.Scale] that makes the output sum centipawns.
	ScaleUnit = 1 << scaleBits

	scaleBits = 30
)

// Weights are the numbers of a network, as a trainer makes them and a file
// stores them. The hidden layer has no bias of its own: every perspective has exactly
// one friendly king, whose rows carry it.
type Weights struct {
	Width     int
	Kings     KingBuckets
	Input     []int16 // for each king bucket, a row of Width for each feature
	Inputs    Inputs
	Relations []int8  // a row of Width for each relation
	Output    []int16 // for each bucket, a row for the mover and one for the opponent
	Biases    []int32 // for each bucket, added to the output sum
	Scale     uint32  // centipawns are the output sum times Scale / ScaleUnit
}

// CheckShape returns an error if no network can have that shape.
func CheckShape(width int, inputs Inputs, kings KingBuckets, buckets int) error {
	if inputs > TacticInputs {
		return fmt.Errorf("unknown set of inputs %d", uint32(inputs))
	}
	if kings.Count() > MaxBuckets {
		return fmt.Errorf("%d king buckets, not 1 to %d", kings.Count(), MaxBuckets)
	}
	if width < WidthStep || width > MaxWidth || width%WidthStep != 0 {
		return fmt.Errorf("width %d is not a multiple of %d from %[2]d to %d", width, WidthStep, MaxWidth)
	}
	if buckets < 1 || buckets > MaxBuckets {
		return fmt.Errorf("%d output buckets, not 1 to %d", buckets, MaxBuckets)
	}
	return nil
}

func (w Weights) validate() error {
	if err := CheckShape(w.Width, w.Inputs, w.Kings, len(w.Biases)); err != nil {
		return err
	}
	if len(w.Relations) != w.Inputs.Relations()*w.Width || len(w.Input) != w.Kings.Count()*Features*w.Width || len(w.Output) != 2*len(w.Biases)*w.Width {
		return fmt.Errorf("%d input and %d output weights do not fit width %d", len(w.Input), len(w.Output), w.Width)
	}
	for _, weight := range w.Output {
		if weight < -MaxOutputWeight || weight > MaxOutputWeight {
			return fmt.Errorf("output weight %d is beyond %d", weight, MaxOutputWeight)
		}
	}
	return nil
}
