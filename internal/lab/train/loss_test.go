package train

import (
	"math"
	"testing"
)

func TestCostOfAMiss(t *testing.T) {
	for _, c := range []struct {
		objective
		miss, loss, slope float64
	}{
		{objective{2, 1}, 0, 0, 0},
		{objective{2, 1}, -0.5, 0.25, -1},
		{objective{3, 1}, 0.5, 0.125, 0.75},
		// Twice Huber's loss: a² up to δ, and δ(2|a| - δ) beyond.
		{objective{2, 0.1}, 0.05, 0.0025, 0.1},
		{objective{2, 0.1}, 0.5, 0.09, 0.2},
		{objective{2, 0.1}, -0.5, 0.09, -0.2},
	} {
		if loss, slope := c.cost(c.miss); !(math.Abs(loss-c.loss)+math.Abs(slope-c.slope) < 1e-12) {
			t.Errorf("%+v: loss %v and slope %v", c, loss, slope)
		}
	}
}
