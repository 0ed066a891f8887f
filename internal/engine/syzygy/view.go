package syzygy

import (
	"math/bits"

	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

// A view shows a position in a file's colors. KQvKR also serves for a black
// queen against a white rook, with colors swapped and the board upside down.
type view struct {
	position *movegen.Position
	swapped  bool
}

func (v view) turn() movegen.Color {
	if v.swapped {
		return v.position.Turn().Other()
	}
	return v.position.Turn()
}

func (v view) pieces(piece movegen.Piece) bitboard.Bitboard {
	if v.swapped {
		set := v.position.Pieces(piece.Color().Other(), piece.Kind())
		return bitboard.Bitboard(bits.ReverseBytes64(uint64(set)))
	}
	return v.position.Pieces(piece.Color(), piece.Kind())
}

// outermostFile returns the least edgeDistance among the given men.
func (v view) outermostFile(piece movegen.Piece) int {
	file := pawnFiles - 1
	for set := v.pieces(piece); set != 0; set &= set - 1 {
		file = min(file, edgeDistance(bitboard.First(set)))
	}
	return file
}
