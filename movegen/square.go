package movegen

import "tabiya/internal/bitboard"

// Square is one of the 64 squares: a1 is 0, b1 is 1 and h8 is 63. It is shared
// with the attack tables as an alias, so its methods are listed here:
//
//	func (s Square) File() int      // from 0 for a to 7 for h
//	func (s Square) Rank() int      // from 0 for the first to 7 for the eighth
//	func (s Square) String() string // such as "e4", or "-" for NoSquare
type Square = bitboard.Square

// The squares.
//
//nolint:revive // a rank to a line, as on the board
const (
	A1, B1, C1, D1, E1, F1, G1, H1 Square = 8 * iota, 8*iota + 1, 8*iota + 2, 8*iota + 3, 8*iota + 4, 8*iota + 5, 8*iota + 6, 8*iota + 7
	A2, B2, C2, D2, E2, F2, G2, H2
	A3, B3, C3, D3, E3, F3, G3, H3
	A4, B4, C4, D4, E4, F4, G4, H4
	A5, B5, C5, D5, E5, F5, G5, H5
	A6, B6, C6, D6, E6, F6, G6, H6
	A7, B7, C7, D7, E7, F7, G7, H7
	A8, B8, C8, D8, E8, F8, G8, H8
)

// NoSquare stands for the absence of a square.
const NoSquare = bitboard.NoSquare

// NewSquare returns the square on a file and a rank, both counted from 0, or
// NoSquare if that is off the board.
func NewSquare(file, rank int) Square {
	if uint(file|rank) > 7 {
		return NoSquare
	}
	return bitboard.At(file, rank)
}

// ParseSquare reads a square's name, such as "e4".
func ParseSquare(name string) (Square, bool) { return bitboard.ParseSquare(name) }

// Bitboard is a set of squares, with bit n standing for square n, so that &, |
// and &^ work on sets. Like [Square] it is an alias, with these methods:
//
//	func (b Bitboard) Count() int
//	func (b Bitboard) Has(s Square) bool
//	func (b Bitboard) Squares() iter.Seq[Square] // from a1 to h8
type Bitboard = bitboard.Bitboard
