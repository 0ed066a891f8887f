package human

import (
	"cmp"
	"slices"

	"tabiya/movegen"
)

// In a position that looks familiar, the policy expects the usual move even if a piece can
// simply be taken: too few such games are there to learn from.
const (
	// pieceGain is the least that winning a piece comes to, in pawns.
	pieceGain = 2
	// freeMargin is how much better a capture must score than another move for its gain to
	// be free. A gambit pawn or a poisoned piece is not.
	freeMargin = 150
)

// CanWinPiece reports whether the side to move wins a piece by static exchange.
func CanWinPiece(p *movegen.Position) bool { return threatBy(p, p.Turn()).gain >= pieceGain }

// includeGreatestGain sees to it that a move that wins a piece is among the first count,
// however unlikely it is, and returns their new count.
func includeGreatestGain(all []Candidate, count int) int {
	greatest := slices.MaxFunc(all, func(a, b Candidate) int { return cmp.Compare(a.gain, b.gain) })
	i := slices.Index(all, greatest)
	if i < count || greatest.gain < pieceGain {
		return count
	}
	copy(all[count+1:], all[count:i])
	all[count] = greatest
	return count + 1
}

// missedGain returns the free material that a candidate passes over, in pawns.
func missedGain(c Candidate, candidates []Candidate) (missed int) {
	for _, other := range candidates {
		if other.Score-c.Score > freeMargin {
			missed = max(missed, other.gain-c.gain)
		}
	}
	return missed
}
