package movegen

import "math"

// A method with a value receiver can be called on a function's result, as in
// game.Position().Turn(), but copies its receiver even when it is inlined. So
// the parts of a Position that are not arrays are embedded as two structs small
// enough for registers, where that copy costs nothing.

// derived is kept up to date move by move.
type derived struct {
	checkers Bitboard
	castling Bitboard // the rooks that may still castle
	key      uint64
}

// Checkers returns the pieces that give check to the side to move.
func (p derived) Checkers() Bitboard { return p.checkers }

// Castling returns the squares of the rooks that still have the right to castle.
func (p derived) Castling() Bitboard { return p.castling }

// Key returns a Zobrist hash that is equal for positions that the repetition
// rule takes as the same.
func (p derived) Key() uint64 { return p.key }

// state is exactly one word, because a Position is copied for every move.
type state struct {
	fullmove uint32
	halfmove uint16
	turn     Color
	flags    stateFlags
}

type stateFlags uint8

const (
	enPassantSquare stateFlags = 63     // set after every double step; a1 means none
	enPassantLegal  stateFlags = 1 << 6 // a pawn can capture there
	variantFlag     stateFlags = 1 << variantShift

	variantShift = 7
)

func firstMove(v Variant) state { return state{fullmove: 1, flags: stateFlags(v) << variantShift} }

// Variant returns the variant that the position belongs to.
func (p state) Variant() Variant { return Variant(p.flags >> variantShift) }

// Turn returns the side to move.
func (p state) Turn() Color { return p.turn }

// EnPassant returns the square that a pawn has just stepped over, or NoSquare,
// and whether a capture there is legal.
func (p state) EnPassant() (square Square, legal bool) {
	if p.flags&enPassantSquare == 0 {
		return NoSquare, false
	}
	return p.enPassantTarget(), p.canEnPassant()
}

func (p state) canEnPassant() bool { return p.flags&enPassantLegal != 0 }

// enPassantTarget has a meaning only after a double step.
func (p state) enPassantTarget() Square { return Square(p.flags & enPassantSquare) }

// HalfmoveClock returns the number of plies since a capture or a pawn move.
func (p state) HalfmoveClock() int { return int(p.halfmove) }

// FullmoveNumber returns the number of the move to be played, from 1.
func (p state) FullmoveNumber() int { return int(min(uint(p.fullmove), math.MaxInt)) }
