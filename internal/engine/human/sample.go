package human

import (
	"math"
	"math/rand/v2"
	"slices"

	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

// Sampler says how a move is sampled from the candidates.
type Sampler struct {
	// InverseTemperature multiplies the logits, in percent. At 100 the moves are as
	// varied as those of a crowd. One person is steadier than that.
	InverseTemperature int
	// LossPenalty comes off a move's logit for each thousandth of its Loss, and sets
	// the strength. A low temperature would weed out nearly all of a beginner's
	// mistakes, so there it is negative, and brings back the most natural ones.
	LossPenalty int
	// HungPiecePenalty is added to LossPenalty where the reply takes a piece. Those are
	// the mistakes that a short search sees best, so LossPenalty alone brings back too many.
	HungPiecePenalty int
	// MissedGainPenalty comes off a move's logit for each pawn's worth of free material
	// that it leaves untaken. It is in percent of a LogitUnit.
	MissedGainPenalty int
	// SafeLead is the score from which the penalty is never negative.
	SafeLead int
	// LossTolerance is the Loss that is a matter of taste, and does not count.
	LossTolerance int
}

// These are by step of rating. Beginners throw any lead away, and the policy alone takes
// free pieces as often as they do.
var (
	inverseTemperature = [ratings]int32{200, 300, 300, 400, 500, 500}
	missedGainPenalty  = [ratings]int32{0, 0, 0, 30, 80, 100}
	safeLead           = [ratings]int32{3000, 1500, 350, 350, 350, 350}
)

const (
	// maxRewardedLoss is the Loss beyond which a negative penalty adds no more.
	maxRewardedLoss = 150
	// deliberateLossPenalty is the least penalty where a mistake would not look like an
	// oversight: in repeating moves when ahead, and in giving pieces away when losing.
	deliberateLossPenalty = 5000
	losing                = -500
	// looseCheckerLossPenalty is the least penalty where a piece gives check and can be
	// won. It makes overlooking a queen several times rarer, and hardly touches a pawn.
	looseCheckerLossPenalty = 200
)

// SamplerAt returns the sampler of a rating in a position. In the opening it is that
// of the crowd, so that games begin as theirs do, but it still sees free material.
func (m *Model) SamplerAt(rating int, p *movegen.Position) Sampler {
	s := Sampler{LossPenalty: interpolate(&m.LossPenalty, rating), MissedGainPenalty: interpolate(&missedGainPenalty, rating)}
	if IsOpening(p) {
		s.InverseTemperature, s.LossPenalty, s.LossTolerance = 100, max(0, s.LossPenalty), openingLossTolerance
		return s
	}
	s.InverseTemperature, s.SafeLead = interpolate(&inverseTemperature, rating), interpolate(&safeLead, rating)
	s.HungPiecePenalty = interpolate(&m.HungPiecePenalty, rating)
	return s
}

const (
	openingMoves         = 5
	openingLossTolerance = 100
)

// IsOpening reports whether the side to move is in its first few moves. It looks
// at the board too, since a position that was set up may be numbered 1.
func IsOpening(p *movegen.Position) bool {
	home := (bitboard.Rank1 | bitboard.Rank1<<8) << (48 * int(p.Turn()))
	return p.FullmoveNumber() <= openingMoves && (p.Side(p.Turn())&home).Count() >= 16-p.FullmoveNumber()
}

// Weights returns a number for each candidate in proportion to its chance of being
// played: a softmax.
func (s Sampler) Weights(candidates []Candidate) (weights []uint64, total uint64) {
	best, highest := slices.MaxFunc(candidates, byScore).Score, Logit(math.MinInt64)
	for _, c := range candidates {
		highest = max(highest, s.adjustedLogit(c, best))
	}
	for _, c := range candidates {
		weights = append(weights, expNeg(highest-s.adjustedLogit(c, best)))
		total += weights[len(weights)-1]
	}
	return weights, total
}

// adjustedLogit is a candidate's logit after temperature and penalty, given the best of the scores.
func (s Sampler) adjustedLogit(c Candidate, best int) Logit {
	if c.losesPiece {
		s.LossPenalty += s.HungPiecePenalty
	}
	switch {
	case c.Score == drawScore || best < losing:
		s.LossPenalty = max(s.LossPenalty, deliberateLossPenalty)
	case c.hasLooseChecker:
		s.LossPenalty = max(s.LossPenalty, looseCheckerLossPenalty)
	case best > s.SafeLead:
		s.LossPenalty = max(s.LossPenalty, 0)
	case s.LossPenalty < 0:
		c.Loss = min(c.Loss, maxRewardedLoss)
	}
	percent := c.Logit*Logit(s.InverseTemperature) - LogitUnit*Logit(s.MissedGainPenalty*c.missedGain)
	return percent/100 - Logit(s.LossPenalty)*Logit(max(0, c.Loss-s.LossTolerance))
}

// Sample chooses a candidate at random, by its weight.
func (s Sampler) Sample(candidates []Candidate, rng *rand.Rand) Candidate {
	weights, total := s.Weights(candidates)
	i := 0
	for ticket := rng.Uint64N(total); ticket >= weights[i]; i++ {
		ticket -= weights[i]
	}
	return candidates[i]
}

// expNeg returns exp(-x) out of 2³⁰, as (1 - x/n)ⁿ. The last bit of math.Exp
// differs between processors.
func expNeg(x Logit) uint64 {
	const one, squarings = 1 << 30, 10
	y := uint64(max(0, one-x*(one/LogitUnit>>squarings)))
	for range squarings {
		y = y * y / one
	}
	return y
}
