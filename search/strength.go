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
	// noise is the most that a position is misjudged by, either way.
	noise Score
	// salt makes the errors of one game, and one size of noise, their own.
	salt uint64
}

// master makes every move at MaxElo. Down to the highest rating that the model of
// human play knows, it makes ever fewer. scripts/ladder.sh measures it.
var master = handicap{nodes: 1100, noise: 40}

// Mating a bare king is a drill, which the model's short calculation cannot find.
// A player has learned it with a queen from queenDrillElo, and with anything from
// drillElo. Before that, it gropes.
const (
	queenDrillElo = 800
	drillElo      = 1200
)

var (
	groping    = handicap{nodes: 100, noise: 30}
	queenDrill = handicap{nodes: 1000}
	drill      = handicap{nodes: 4000}
)

// handicapFor reports whether a rating leaves a move to the limited search, and
// how limited that is.
func handicapFor(elo int, root *movegen.Position, rng *rand.Rand) (h handicap, searches bool) {
	isMaster := rng.IntN(MaxElo-human.MaxRating) < elo-human.MaxRating
	switch {
	case !isMating(root):
		return master, isMaster && !human.IsOpening(root)
	case elo >= drillElo:
		return drill, true
	case elo >= queenDrillElo && root.OfKind(movegen.Queen) != 0:
		return queenDrill, true
	}
	return groping, true
}

// isMating reports whether the side to move has the pieces to mate a bare king.
func isMating(p *movegen.Position) bool { return ending.IsMopUp(p) && hasPieces(p) }

func (h handicap) salted(seed uint64) handicap {
	h.salt = (seed<<12 + uint64(h.noise) + 1) * 0x9e3779b97f4a7c15
	return h
}

func (e *Engine) searchLimited(j *job, h handicap) variation {
	// So short a search can prune its way into a stalemate.
	if root := j.game.Position(); isMating(&root) {
		stalemates := func(m movegen.Move) bool {
			after, _ := root.Play(m) // it is legal
			return after.Checkers() == 0 && after.CountMoves() == 0
		}
		if others := slices.DeleteFunc(slices.Clone(j.moves), stalemates); len(others) >= j.lineCount {
			j.moves = others
		}
	}
	j.limits.Nodes = min(h.nodes, cmp.Or(j.limits.Nodes, h.nodes))
	return e.searchFully(j, e.workers[:1], h)
}

// misjudgement is the error for a position. It stays the same throughout a game,
// like a player's prejudice, and small errors are likelier than large ones.
func (h *handicap) misjudgement(key uint64) Score {
	mixed := (key ^ h.salt) * 0xd1342543de82ef95
	twoDice := int(mixed>>48) + int(mixed>>32&0xffff) - 0xffff
	return h.noise * Score(twoDice) / 0xffff
}
