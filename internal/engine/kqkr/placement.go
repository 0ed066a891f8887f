package kqkr

import (
	"math/bits"

	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

// placement is where the two kings and the rook stand. A rook that has been taken
// shares its king's square. The table takes all the queen's squares at once, as a set.
type placement struct{ strong, weak, rook movegen.Square }

// placements counts those with the strong king in a1 to d4. The others mirror them.
const placements = 16 * 64 * 64

func placementAt(index int) placement {
	return placement{bitboard.At(index>>12&3, index>>14), movegen.Square(index >> 6 & 63), movegen.Square(index & 63)}
}

// index takes a placement with the strong king in a1 to d4.
func (at placement) index() uint16 {
	return uint16(at.strong.Rank()<<14 | at.strong.File()<<12 | int(at.weak)<<6 | int(at.rook))
}

// mirror is the bits of a square's number to invert: those of its file, its rank or both.
type mirror movegen.Square

const (
	mirrorFiles mirror = 7
	mirrorRanks mirror = 56
)

// mirrored brings the strong king into a1 to d4.
func (at placement) mirrored() (placement, mirror) {
	m := mirror(at.strong.File()/4)*mirrorFiles | mirror(at.strong.Rank()/4)*mirrorRanks
	return placement{m.square(at.strong), m.square(at.weak), m.square(at.rook)}, m
}

func (m mirror) square(s movegen.Square) movegen.Square { return s ^ movegen.Square(m) }

func (m mirror) set(b movegen.Bitboard) movegen.Bitboard {
	if m&mirrorFiles != 0 {
		b = movegen.Bitboard(bits.ReverseBytes64(bits.Reverse64(uint64(b))))
	}
	if m&mirrorRanks != 0 {
		b = movegen.Bitboard(bits.ReverseBytes64(uint64(b)))
	}
	return b
}

func (at placement) isLegal() bool {
	return bitboard.Distance(at.strong, at.weak) > 1 && at.rook != at.strong
}

func (at placement) hasRook() bool { return at.rook != at.weak }

func (at placement) kings() movegen.Bitboard { return bitboard.Of(at.strong) | bitboard.Of(at.weak) }

func (at placement) occupied() movegen.Bitboard { return at.kings() | bitboard.Of(at.rook) }

// queenLines returns the empty squares from which the queen attacks s.
func (at placement) queenLines(s movegen.Square) movegen.Bitboard {
	occupied := at.occupied()
	return (bitboard.RookAttacks(s, occupied) | bitboard.BishopAttacks(s, occupied)) &^ occupied
}

// outOfCheck returns the queen's squares with which her king is not in check.
func (at placement) outOfCheck() movegen.Bitboard {
	if at.hasRook() && bitboard.RookAttacks(at.rook, at.kings()).Has(at.strong) {
		return bitboard.Between(at.rook, at.strong)
	}
	return ^at.occupied()
}
