package human

import (
	"math"
	"math/rand/v2"
	"slices"

	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

// Style says how a move is drawn from the candidates.
type Style struct {
	// Focus multiplies the appeals, in percent. At 100 the moves are as varied as
	// those of a crowd. One person is steadier than that.
	Focus int
	// Care is the appeal that a move forfeits for each thousandth of its Loss. It
	// sets the strength. Focus alone would weed out nearly all of a beginner's
	// mistakes, so there it is negative, and brings back the most natural ones.
	Care int
	// SafeLead is the score from which a player plays safe, and no mistake tempts.
	SafeLead int
	// Leeway is the Loss that is a matter of taste, and does not count.
	Leeway int
}

// The Focus and the SafeLead at each step of rating. Beginners throw any lead away.
var (
	focus    = [ratings]int32{200, 300, 500, 500, 500, 500}
	safeLead = [ratings]int32{3000, 1500, 350, 350, 350, 350}
)

const (
	// worstTemptation is the Loss beyond which a negative care adds no more.
	worstTemptation = 150
	// soberCare is the least care where a mistake would not look like an oversight:
	// in repeating moves when ahead, and in giving men away when already losing.
	soberCare = 5000
	losing    = -500
	// glaringCare is the least care about a man that gives check and can be won. It
	// makes overlooking a queen several times rarer, and hardly touches a pawn.
	glaringCare = 200
)

// StyleAt returns the style of a rating in a position. In the opening it is that
// of the crowd, so that games begin as theirs do.
func (m *Model) StyleAt(rating int, p *movegen.Position) Style {
	care := interpolate(&m.Care, rating)
	if IsOpening(p) {
		return Style{Focus: 100, Care: max(0, care), Leeway: openingLeeway}
	}
	return Style{Focus: interpolate(&focus, rating), Care: care, SafeLead: interpolate(&safeLead, rating)}
}

const (
	openingMoves  = 5
	openingLeeway = 100
)

// IsOpening reports whether the side to move is in its first few moves. It looks
// at the board too, since a position that was set up may be numbered 1.
func IsOpening(p *movegen.Position) bool {
	home := (bitboard.Rank1 | bitboard.Rank1<<8) << (48 * int(p.Turn()))
	return p.FullmoveNumber() <= openingMoves && (p.Side(p.Turn())&home).Count() >= 16-p.FullmoveNumber()
}

// Odds returns a number for each candidate in proportion to its chance of being
// played: a softmax.
func (s Style) Odds(candidates []Candidate) (odds []uint64, total uint64) {
	best, strongest := slices.MaxFunc(candidates, byScore).Score, Appeal(math.MinInt64)
	for _, c := range candidates {
		strongest = max(strongest, s.urge(c, best))
	}
	for _, c := range candidates {
		odds = append(odds, decay(strongest-s.urge(c, best)))
		total += odds[len(odds)-1]
	}
	return odds, total
}

// urge is a candidate's appeal in this style, given the best of the scores.
func (s Style) urge(c Candidate, best int) Appeal {
	switch {
	case c.Score == drawScore || best < losing:
		s.Care = max(s.Care, soberCare)
	case c.isGlaring:
		s.Care = max(s.Care, glaringCare)
	case best > s.SafeLead:
		s.Care = max(s.Care, 0)
	case s.Care < 0:
		c.Loss = min(c.Loss, worstTemptation)
	}
	return c.Appeal*Appeal(s.Focus)/100 - Appeal(s.Care)*Appeal(max(0, c.Loss-s.Leeway))
}

// Draw chooses a candidate by lot.
func (s Style) Draw(candidates []Candidate, rng *rand.Rand) Candidate {
	odds, total := s.Odds(candidates)
	i := 0
	for lot := rng.Uint64N(total); lot >= odds[i]; i++ {
		lot -= odds[i]
	}
	return candidates[i]
}

// decay returns exp(-x) out of 2³⁰, as (1 - x/n)ⁿ. The last bit of math.Exp
// differs between processors.
func decay(x Appeal) uint64 {
	const one, squarings = 1 << 30, 10
	y := uint64(max(0, one-x*(one/AppealUnit>>squarings)))
	for range squarings {
		y = y * y / one
	}
	return y
}
