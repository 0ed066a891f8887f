package train

import "math"

const (
	meanKept     = 0.9
	varianceKept = 0.999
	epsilon      = 1e-8
	// gradientFloor keeps the moments of unused parameters from decaying into
	// subnormal numbers, which some processors handle a hundred times slower.
	gradientFloor = 1e-15

	warmUpSteps    = 200
	finalRateShare = 0.01
)

// adamStep holds the numbers of one step of AdamW.
type adamStep struct {
	gradientScale, floor     float32
	meanShare, varianceShare float32 // of the new gradient in each moment
	rate, epsilon            float32
	anchorShare              float32 // of the way to its anchor that a parameter goes
}

// pace returns the share of the full rate and decay: a short ramp, then half a
// cosine as progress goes from 0 to 1.
func pace(step int, progress float64) float64 {
	cosine := (1 + math.Cos(math.Pi*progress)) / 2
	return min(1, float64(step)/warmUpSteps) * (finalRateShare + (1-finalRateShare)*cosine)
}

// optimize moves a block's parameters against their gradient, and brings the
// unshared ones nearer to their anchor by the factor exp(-decay). Steps count from 1.
func (c Config) optimize(b *block, step int, rate, decay float64) {
	// The moments start at zero, which biases them in the first steps.
	unbias := math.Sqrt(1-math.Pow(varianceKept, float64(step))) / (1 - math.Pow(meanKept, float64(step)))
	s := adamStep{
		gradientScale: 1 / float32(c.Batch), floor: gradientFloor,
		meanShare: 1 - meanKept, varianceShare: 1 - varianceKept,
		rate: float32(rate * unbias), epsilon: epsilon,
	}
	from, frozen := 0, 0
	if !b.isOutput() {
		frozen = c.Frozen
	}
	for _, t := range b.tiers {
		to := from + t.rows*c.Width
		s.anchorShare = float32(-math.Expm1(-decay * t.decayShare))
		for ; from < to; from += c.Width {
			i, j := from+frozen, from+c.Width
			adam(b.parameters[i:j], b.gradient[i:j], b.mean[i:j], b.variance[i:j], b.anchor[i:j], &s)
		}
	}
}
