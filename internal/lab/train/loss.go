package train

import "math"

// objective says what a miss, in expected points, costs.
type objective struct {
	exponent float64 // above 2, a large miss counts for still more
	huber    float64 // beyond this miss the cost goes on in a straight line
}

// cost returns the loss of a miss, and its slope.
//
// Most large misses are tactics that the search saw and no evaluation can. The
// straight part keeps them from drowning the small ones, which can be learnt.
func (o objective) cost(miss float64) (loss, slope float64) {
	size := math.Abs(miss)
	curved := min(size, o.huber)
	power := math.Pow(curved, o.exponent-1)
	slope = o.exponent * power
	return power*curved + slope*(size-curved), math.Copysign(slope, miss)
}
