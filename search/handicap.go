package search

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"tabiya/internal/engine/ending"
	"tabiya/internal/engine/human"
	"tabiya/movegen"
)

// handicap limits the full search: it sees less, and judges what it sees less
// exactly. Neither depends on the machine's speed.
type handicap struct {
	nodes uint64 // 0 for no limit
	// noise is the most that a position's evaluation is off by, either way.
	noise Score
	// salt makes the errors of one game, and one size of noise, their own.
	salt uint64
}

// maxEloHandicap plays every move at MaxElo, and a falling share of them down to
// the highest rating that the human model knows. scripts/ladder.sh measures it.
var maxEloHandicap = handicap{nodes: 1100, noise: 40}

// The human model's short search cannot mate a bare king, so the full search does.
// It manages with a queen from queenMateElo, with anything from basicMateElo, and
// before that only by luck.
const (
	queenMateElo = 800
	basicMateElo = 1200
)

var (
	noviceMateHandicap = handicap{nodes: 100, noise: 30}
	queenMateHandicap  = handicap{nodes: 1000}
	basicMateHandicap  = handicap{nodes: 4000}
)

// handicapFor reports whether a rating leaves a move to the limited search, and
// how limited that is.
func handicapFor(elo int, root *movegen.Position, rng *rand.Rand) (h handicap, searches bool) {
	usesSearch := rng.IntN(MaxElo-human.MaxRating) < elo-human.MaxRating
	switch {
	case !canMateBareKing(root):
		// The model's openings are more varied, but it may overlook a free piece.
		return maxEloHandicap, usesSearch && (!human.IsOpening(root) || human.CanWinPiece(root))
	case elo >= basicMateElo:
		return basicMateHandicap, true
	case elo >= queenMateElo && root.OfKind(movegen.Queen) != 0:
		return queenMateHandicap, true
	}
	return noviceMateHandicap, true
}

// canMateBareKing reports whether the side to move has the pieces to mate a bare king.
func canMateBareKing(p *movegen.Position) bool { return ending.IsMopUp(p) && hasNonPawnMaterial(p) }

func (h handicap) seeded(seed uint64) handicap {
	h.salt = (seed<<12 + uint64(h.noise) + 1) * 0x9e3779b97f4a7c15
	return h
}

func (e *Engine) handicappedSearch(j *job, h handicap) variation {
	// So short a search can prune its way into a stalemate.
	if root := j.game.Position(); canMateBareKing(&root) {
		stalemates := func(m movegen.Move) bool {
			after, _ := root.Play(m) // it is legal
			return after.Checkers() == 0 && after.CountMoves() == 0
		}
		if others := slices.DeleteFunc(slices.Clone(j.moves), stalemates); len(others) >= j.lineCount {
			j.moves = others
		}
	}
	j.limits.Nodes = min(h.nodes, cmp.Or(j.limits.Nodes, h.nodes))
	return e.fullSearch(j, e.workers[:1], h)
}

// evalNoise is the error for a position. It stays the same throughout a game, and
// small errors are likelier than large ones.
func (h *handicap) evalNoise(key uint64) Score {
	mixed := (key ^ h.salt) * 0xd1342543de82ef95
	triangular := int(mixed>>48) + int(mixed>>32&0xffff) - 0xffff
	return h.noise * Score(triangular) / 0xffff
}
