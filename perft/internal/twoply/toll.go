package twoply

import (
	"tabiya/internal/bitboard"
	"tabiya/perft/internal/magic"
)

// The toll of an empty square is the number of replies that are lost when a man
// of the mover's comes to stand there: the steps of a pawn, and the moves of
// sliders beyond it, less the captures that pawns gain. It is the same for every
// man, so the tolls of all calm moves are summed at once.

// arrivals counts the calm moves that land on each square, in two bits.
type arrivals struct{ ones, twos squares }

// full returns the squares that can count no more. Further moves to them are
// listed.
func (a *arrivals) full() squares { return a.ones & a.twos }

func (a *arrivals) add(targets squares) {
	a.twos |= a.ones & targets
	a.ones ^= targets
}

// on returns the number of arrivals on a set of squares.
func (a *arrivals) on(s squares) int { return (a.ones & s).Count() + 2*(a.twos&s).Count() }

const rank2 = bitboard.Rank1 << 8

// pawnSquares returns where the replier's pawns could step or capture.
func pawnSquares(pawns squares) squares { return (pawns|beside(pawns))<<8 | pawns&rank2<<16 }

// findTolled finds the squares that have a toll. It returns those whose toll
// sumTolls could get wrong, and on which no calm move may therefore land.
func (c *Counter) findTolled() (doubtful squares) {
	in, occupied, pawns := &c.influence, c.occupied(), c.replier[pawn]
	for b := c.replier.diagonal(); b != 0; b &= b - 1 {
		in.diagonalSight |= magic.BishopAttacks(bitboard.First(b), occupied)
	}
	for b := c.replier.straight(); b != 0; b &= b - 1 {
		in.straightSight |= magic.RookAttacks(bitboard.First(b), occupied)
	}
	sight := in.diagonalSight | in.straightSight
	in.tolled = sight | pawnSquares(pawns)

	// A promotion is four moves, and a pinned man may not have those that it seems
	// to lose.
	doubtful = pawnSquares(pawns)&bitboard.Rank8 | pawnSquares(pawns&in.tense)
	if (c.replier.diagonal()|c.replier.straight())&in.tense != 0 {
		doubtful |= sight
	}
	// A man on one square of a double step may move to the other.
	home := pawns & rank2
	return doubtful | (home<<8&occupied)<<8 | (home<<16&occupied)>>8
}

// sumTolls returns the tolls of all the calm moves.
func (c *Counter) sumTolls() int {
	a, pawns, empty := &c.arrivals, c.replier[pawn], ^c.occupied()
	double := (pawns & rank2 << 8 & empty) << 8 & empty
	// On the third rank a man stops a double step as well as a single one.
	steps := a.on(pawns<<8|double) + a.on(double>>8)
	captures := a.on(pawns&^bitboard.FileA<<7) + a.on(pawns&^bitboard.FileH<<9)
	return steps - captures +
		c.sumShadows(c.replier.diagonal(), magic.BishopAttacks) + c.sumShadows(c.replier.straight(), magic.RookAttacks)
}

// sumShadows returns the moves of some sliders that the arrivals cut off.
func (c *Counter) sumShadows(sliders squares, attacks func(bitboard.Square, squares) squares) (lost int) {
	a, occupied := &c.arrivals, c.occupied()
	for ; sliders != 0; sliders &= sliders - 1 {
		from := bitboard.First(sliders)
		moves := attacks(from, occupied) &^ c.replier[everyone]
		for b := moves & (a.ones | a.twos); b != 0; b &= b - 1 {
			lost += a.on(b&-b) * (moves &^ attacks(from, occupied|b&-b)).Count()
		}
	}
	return lost
}
