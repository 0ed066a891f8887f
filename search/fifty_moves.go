package search

import (
	"tabiya/internal/engine/ending"
	"tabiya/movegen"
)

// scaleByProgress is fifty-move scaling: it shrinks an evaluation as the halfmove clock
// runs. The evaluator cannot, since one stored evaluation serves several clocks.
//
// Plies that the search itself has spent shuffling count for much more. It has had the
// chance of a capture or a pawn move and found none good, which is the mark of a fortress.
func (n *node) scaleByProgress(score Score) Score {
	clock := min(n.position.HalfmoveClock(), fiftyMoves)
	shuffled := max(0, min(clock, n.ply)-shufflePlies)
	return score * max(leastProgressScale, fiftyMoveScale-Score(clock+shuffleWeight*shuffled)) / fiftyMoveScale
}

// clockKey is the position's key, changed for each few plies of a high halfmove clock.
// Otherwise the table would hand scores from early in a shuffle to its end, and
// the scaling would never reach the root.
func clockKey(p *movegen.Position) uint64 {
	late := p.HalfmoveClock() - shufflePlies
	if late < 0 || ending.IsScoredBySteps(p) {
		return p.Key()
	}
	return p.Key() ^ uint64(1+late/clockKeyPlies)*0x9e3779b97f4a7c15
}
