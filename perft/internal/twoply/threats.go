package twoply

import (
	"tabiya/internal/bitboard"
	"tabiya/perft/internal/magic"
)

// threats is what the safety of a king demands of its side.
type threats struct {
	danger   squares // where the king may not go
	evasions squares // where the other pieces may land
	pinned   squares
}

// reach holds the squares from which a piece could attack some targets on an empty board.
type reach struct{ knight, diagonal, straight squares }

var anywhere = reach{bitboard.All, bitboard.All, bitboard.All}

func reachOf(targets squares) (r reach) {
	for ; targets != 0; targets &= targets - 1 {
		s := bitboard.First(targets)
		r = reach{r.knight | bitboard.KnightAttacks(s), r.diagonal | bitboard.BishopRays(s), r.straight | bitboard.RookRays(s)}
	}
	return r
}

// attacks returns what a set's knights and sliders within some reach attack.
func (a *pieceSet) attacks(within reach, occupied squares) (attacked squares) {
	for b := a[knight] & within.knight; b != 0; b &= b - 1 {
		attacked |= bitboard.KnightAttacks(bitboard.First(b))
	}
	for b := a.diagonal() & within.diagonal; b != 0; b &= b - 1 {
		attacked |= magic.BishopAttacks(bitboard.First(b), occupied)
	}
	for b := a.straight() & within.straight; b != 0; b &= b - 1 {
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
	for sliders := a.inLineWith(kingAt); sliders != 0; sliders &= sliders - 1 {
		slider, from := sliders&-sliders, bitboard.First(sliders)
		ray := bitboard.Between(kingAt, from)
		if between := ray & occupied; between == 0 {
			// Two rays share no square, so a double check leaves no evasions.
			t.evasions &= ray | slider
			t.danger |= bitboard.Line(kingAt, from) &^ slider
		} else if !bitboard.Many(between) {
			t.pinned |= between & ours
		}
	}
	return t
}

// around returns some squares and their neighbors.
func around(s squares) squares {
	row := s | bitboard.Beside(s)
	return row | row<<8 | row>>8
}

// inLineWith returns the sliders that would attack a square on an empty board.
func (a *pieceSet) inLineWith(s bitboard.Square) squares {
	return bitboard.BishopRays(s)&a.diagonal() | bitboard.RookRays(s)&a.straight()
}

// limitToPin keeps the targets of a piece to its line with the king, if it is pinned.
func limitToPin(pinned squares, kingAt, from bitboard.Square, targets squares) squares {
	if pinned != 0 {
		return targets & bitboard.Line(kingAt, from)
	}
	return targets
}
