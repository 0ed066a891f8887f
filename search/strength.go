package search

import (
	"math"

	"tabiya/internal/engine/ending"
	"tabiya/movegen"
)

// handicap weakens the full search the way that people are weaker: it sees less,
// and judges what it sees less exactly. Neither depends on the machine's speed.
type handicap struct {
	nodes uint64 // 0 for no limit
	// noise is the most that a position is misjudged by, either way.
	noise Score
	// salt makes the errors of one game, and one size of noise, their own.
	salt uint64
}

// rung is the handicap that was measured to play at about one rating.
type rung struct {
	elo          int
	nodes, noise float64
}

// ladder is calibrated by scripts/ladder.sh, for the built-in evaluation.
var ladder = [...]rung{
	{MinElo, 68, 495},
	{600, 104, 433},
	{1000, 238, 326},
	{1400, 552, 236},
	{1800, 1322, 162},
	{2200, 3113, 103},
	{2600, 7900, 50},
	{MaxElo, 14000, 20},
}

const (
	// From matingElo up, a player knows how to mate a bare king, which takes
	// matingNodes and a clear head.
	matingElo   = 1200
	matingNodes = 4000
)

// handicapFor interpolates the ladder. Strength grows with the logarithm of the
// nodes, so those are interpolated geometrically.
func handicapFor(elo int, seed uint64, root *movegen.Position) handicap {
	i := 1
	for elo > ladder[i].elo {
		i++
	}
	low, high := ladder[i-1], ladder[i]
	share := float64(elo-low.elo) / float64(high.elo-low.elo)
	h := handicap{
		nodes: uint64(math.Round(low.nodes * math.Pow(high.nodes/low.nodes, share))),
		noise: Score(math.Round(low.noise + share*(high.noise-low.noise))),
	}
	switch {
	case !ending.HasBareKing(root):
	case elo >= matingElo:
		h.nodes, h.noise = max(h.nodes, matingNodes), 0
	default:
		h.noise /= 16
	}
	h.salt = (seed<<12 + uint64(h.noise) + 1) * 0x9e3779b97f4a7c15
	return h
}

// misjudgement is the error for a position. It stays the same throughout a game,
// like a player's prejudice, and small errors are likelier than large ones.
func (h *handicap) misjudgement(key uint64) Score {
	mixed := (key ^ h.salt) * 0xd1342543de82ef95
	twoDice := int(mixed>>48) + int(mixed>>32&0xffff) - 0xffff
	return h.noise * Score(twoDice) / 0xffff
}
