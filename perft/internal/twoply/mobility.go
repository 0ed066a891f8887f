package twoply

import "tabiya/internal/bitboard"

// The mobility loss of an empty square is the number of replies that are lost when
// a piece of the mover's comes to stand there: the pushes of a pawn, and the moves
// of sliders beyond it, less the captures that pawns gain. It is the same for every
// piece, so the losses of all grouped moves are summed at once.

// arrivals counts the grouped moves that land on each square, in two bits.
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

// pawnSquares returns where the replier's pawns could push or capture.
func pawnSquares(pawns squares) squares { return (pawns|bitboard.Beside(pawns))<<8 | pawns&rank2<<16 }

// findBlockingSquares finds the squares that have a mobility loss. It returns those
// whose loss sumMobilityLoss could get wrong, and on which no grouped move may
// therefore land.
func (c *Counter) findBlockingSquares() (inexact squares) {
	cs, pawns := &c.critical, c.replier[pawn]
	attacks := c.null.diagonal.attacks | c.null.straight.attacks
	cs.blocking = attacks | pawnSquares(pawns)

	// A promotion is four moves, and a pinned piece may not have those that it seems
	// to lose.
	inexact = pawnSquares(pawns)&bitboard.Rank8 | pawnSquares(pawns&cs.xrays)
	if (c.replier.diagonal()|c.replier.straight())&cs.xrays != 0 {
		inexact |= attacks
	}
	// A piece on one square of a double push may move to the other.
	home, steppers := pawns&rank2, c.mover.straight()|c.mover[king]
	return inexact | (home<<8&steppers)<<8 | (home<<16&steppers)>>8
}

// sumMobilityLoss returns the mobility loss of all the grouped moves.
func (c *Counter) sumMobilityLoss() int {
	a, pawns, empty := &c.arrivals, c.replier[pawn], ^c.occupied()
	double := (pawns & rank2 << 8 & empty) << 8 & empty
	// On the third rank a piece stops a double push as well as a single one.
	pushes := a.on(pawns<<8|double) + a.on(double>>8)
	captures := a.on(pawns&^bitboard.FileA<<7) + a.on(pawns&^bitboard.FileH<<9)
	return pushes - captures + a.cutOff(&c.null.diagonal, c.replier[allPieces]) + a.cutOff(&c.null.straight, c.replier[allPieces])
}

// cutOff returns how many moves of some sliders the arrivals cut off.
func (a *arrivals) cutOff(sliders *mobilityList, defenders squares) (lost int) {
	arrived := a.ones | a.twos
	if arrived&sliders.attacks == 0 {
		return 0
	}
	for i := range sliders.count {
		p := &sliders.pieces[i&15]
		for b := p.touched & arrived; b != 0; b &= b - 1 {
			// The squares beyond an arrival are above it, or below it if the slider is above.
			s, beyond := bitboard.First(b), b^-b
			if s < p.at {
				beyond = b&-b - 1
			}
			weight := a.ones>>(s&63)&1 + a.twos>>(s&63)&1*2
			lost += int(weight) * (p.touched &^ defenders & bitboard.Line(p.at, s) & beyond).Count()
		}
	}
	return lost
}
