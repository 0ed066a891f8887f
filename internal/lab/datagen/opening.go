package datagen

import (
	"math/rand/v2"

	"tabiya/internal/engine/opening"
	"tabiya/movegen"
)

// randomOpening returns a position that has a legal move.
func randomOpening(random *rand.Rand, chess960Share float64) movegen.Position {
	start := movegen.Start()
	if random.Float64() < chess960Share {
		start, _ = movegen.Start960(random.IntN(960)) // always in range
	}
	for {
		if p, ok := opening.Random(start, random); ok {
			return p
		}
	}
}
