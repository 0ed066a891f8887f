package teacher

import (
	"math"
	"math/rand/v2"
	"slices"

	"tabiya/internal/lab/shard"
	"tabiya/movegen"
)

// Beyond closeScore a label teaches ever less, so ever fewer plies get children,
// down to leastShare.
const (
	closeScore = 250
	leastShare = 1.0 / 8
)

// chooseChildren returns up to count children for a share of the plies: the move that was
// played, and others at random, as a search meets them.
func chooseChildren(game *shard.Game, count int, share float64, random *rand.Rand) (children []shard.Child) {
	var buffer [movegen.MaxMoves]movegen.Move
	for i, p := range game.Positions() {
		ply, first := game.Plies[i], len(children)
		far := max(1, math.Pow(float64(ply.Score)/closeScore, 2))
		if chance := share * max(leastShare, 1/far); chance < 1 && random.Float64() > chance {
			continue
		}
		moves := p.AppendMoves(buffer[:0], movegen.AllMoves)
		for next := slices.Index(moves, ply.Move); len(children) < first+count; next = random.IntN(len(moves)) {
			if leadsToQuiet(p, moves[next]) {
				children = append(children, shard.Child{Ply: i, Move: moves[next]})
			}
			moves[next] = moves[len(moves)-1]
			if moves = moves[:len(moves)-1]; len(moves) == 0 {
				break
			}
		}
		// With the played move last, each child differs least from the one before.
		slices.Reverse(children[first:])
	}
	return children
}

// leadsToQuiet reports whether a move leaves no check, and no capture that wins
// material. The engine's own line cannot be trusted to show such a capture: its
// hash table gives the score and cuts the line short.
func leadsToQuiet(p *movegen.Position, m movegen.Move) bool {
	// The engine is told of neither right.
	if m.IsCastling() || m.IsEnPassant() {
		return false
	}
	var (
		child  movegen.Position
		buffer [movegen.MaxMoves]movegen.Move
	)
	p.MakeInto(&child, m)
	wins := func(capture movegen.Move) bool { return child.SEE(capture) > 0 }
	return child.Checkers() == 0 && !slices.ContainsFunc(child.AppendMoves(buffer[:0], movegen.NoisyMoves), wins) && child.CountMoves() > 0
}
