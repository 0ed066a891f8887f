package datagen

import (
	"math/rand/v2"

	"tabiya/movegen"
)

// openingPlies random moves start a game, or one more so that either side may
// be the first to think.
const openingPlies = 8

// randomOpening returns a position that has a legal move.
func randomOpening(random *rand.Rand, chess960Share float64) movegen.Position {
	start := movegen.Start()
	if random.Float64() < chess960Share {
		start, _ = movegen.Start960(random.IntN(960)) // always in range
	}
	var buffer [movegen.MaxMoves]movegen.Move
	for {
		p := start
		moves := p.AppendMoves(buffer[:0], movegen.AllMoves)
		for left := openingPlies + random.IntN(2); left > 0 && len(moves) > 0; left-- {
			p.MakeInto(&p, moves[random.IntN(len(moves))])
			moves = p.AppendMoves(buffer[:0], movegen.AllMoves)
		}
		if len(moves) > 0 {
			return p
		}
	}
}
