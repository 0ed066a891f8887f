package twoply

import (
	"tabiya/internal/bitboard"
	"tabiya/perft/internal/magic"
)

// threats is what the safety of a king demands of its side.
type threats struct {
	danger   squares // where the king may not go
	evasions squares // where the other pieces may land
	// The lines, each with its slider, that hold one of our pieces and nothing else.
	diagonalPins, straightPins squares
}

// attacks returns the squares that the knights and sliders of a set attack.
func (a *pieceSet) attacks(occupied squares) (attacked squares) {
	for b := a[knight]; b != 0; b &= b - 1 {
		attacked |= bitboard.KnightAttacks(bitboard.First(b))
	}
	for b := a.diagonal(); b != 0; b &= b - 1 {
		attacked |= magic.BishopAttacks(bitboard.First(b), occupied)
	}
	for b := a.straight(); b != 0; b &= b - 1 {
		attacked |= magic.RookAttacks(bitboard.First(b), occupied)
	}
	return attacked
}

// threatsTo finds the threats of a set, whose knights and sliders attack some
// squares, to our king of a color.
func (a *pieceSet) threatsTo(color uint8, kingAt bitboard.Square, ours, occupied, attacked squares) threats {
	forward := 16*int(color) - 8
	t := threats{evasions: bitboard.All}
	t.danger = attacked | bitboard.Rotate(bitboard.Beside(a[pawn]), forward) | around(a[king])
	if checkers := bitboard.KnightAttacks(kingAt)&a[knight] | bitboard.PawnAttacks(color, kingAt)&a[pawn]; checkers != 0 {
		t.evasions = checkers
		if bitboard.Many(checkers) {
			t.evasions = 0
		}
	}
	diagonal := bitboard.BishopRays(kingAt) & a.diagonal()
	for sliders := diagonal | bitboard.RookRays(kingAt)&a.straight(); sliders != 0; sliders &= sliders - 1 {
		slider, from := sliders&-sliders, bitboard.First(sliders)
		ray := bitboard.Between(kingAt, from)
		switch between := ray & occupied; {
		case between == 0:
			// Two rays share no square, so a double check leaves no evasions.
			t.evasions &= ray | slider
			t.danger |= bitboard.Line(kingAt, from) &^ slider
		case bitboard.Many(between) || between&ours == 0:
		case slider&diagonal != 0:
			t.diagonalPins |= ray | slider
		default:
			t.straightPins |= ray | slider
		}
	}
	return t
}

// around returns some squares and their neighbors.
func around(s squares) squares {
	row := s | bitboard.Beside(s)
	return row | row<<8 | row>>8
}

func (t threats) pins() squares { return t.diagonalPins | t.straightPins }

// limitToPin keeps the piece on from to the pin lines if it stands on one.
func limitToPin(pins, from, reach squares) squares {
	if from&pins != 0 {
		return reach & pins
	}
	return reach
}

// advance moves pawns by step, keeping the pinned ones on their pin lines.
func advance(pawns squares, step int, pins squares) squares {
	return bitboard.Rotate(pawns&^pins, step) | bitboard.Rotate(pawns&pins, step)&pins
}
