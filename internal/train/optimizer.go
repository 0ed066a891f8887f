package train

import "math"

const (
	meanKept     = 0.9
	varianceKept = 0.999
	epsilon      = 1e-8
	// gradientFloor keeps the moments of unused parameters from decaying into
	// subnormal numbers, which some processors handle a hundred times slower.
	gradientFloor = 1e-15

	sharedDecay = 0.01

	warmUpSteps    = 200
	finalRateShare = 0.01
)

// adamStep holds the numbers of one step of AdamW.
type adamStep struct {
	gradientScale, floor       float32
	meanShare, varianceShare   float32 // of the new gradient in each moment
	rate, epsilon, weightsKept float32
}

// rateAt returns the learning rate: a short ramp, then half a cosine as
// progress goes from 0 to 1.
func (c Config) rateAt(step int, progress float64) float64 {
	cosine := (1 + math.Cos(math.Pi*progress)) / 2
	return c.Rate * min(1, float64(step)/warmUpSteps) * (finalRateShare + (1-finalRateShare)*cosine)
}

// optimize moves a block's parameters against their gradient. Steps count from 1.
func (c Config) optimize(b *block, step int, rate float64) {
	// The moments start at zero, which biases them in the first steps.
	unbias := math.Sqrt(1-math.Pow(varianceKept, float64(step))) / (1 - math.Pow(meanKept, float64(step)))
	s := adamStep{
		gradientScale: 1 / float32(c.Batch), floor: gradientFloor,
		meanShare: 1 - meanKept, varianceShare: 1 - varianceKept,
		rate: float32(rate * unbias), epsilon: epsilon,
	}
	update := func(from, to int, decay float64) {
		s.weightsKept = float32(math.Exp(-rate * decay))
		adam(b.parameters[from:to], b.gradient[from:to], b.mean[from:to], b.variance[from:to], &s)
	}
	own := b.ownRows * c.Width
	update(0, own, c.Decay)
	update(own, len(b.parameters), sharedDecay)
}
