package ending

import (
	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

// IsDeadDraw reports whether a bare king is sure to hold. It is never wrong, so
// a search need look no further.
func IsDeadDraw(p *movegen.Position) bool {
	if !HasBareKing(p) {
		return false
	}
	strong := movegen.White
	if bitboard.Many(p.Side(movegen.Black)) {
		strong = movegen.Black
	}
	if isKPK(p) {
		return !winsKPK(p, strong)
	}
	return hasWrongBishop(p, strong)
}

// hasWrongBishop reports whether a side has only pawns on one rook file, and any
// number of bishops that cannot cover their corner, which the other king has
// reached. Nothing can drive it out.
func hasWrongBishop(p *movegen.Position, strong movegen.Color) bool {
	pawns, bishops := p.Pieces(strong, movegen.Pawn), p.Pieces(strong, movegen.Bishop)
	if pawns == 0 || bitboard.Many(p.Side(strong)&^(pawns|bishops)) ||
		pawns&^bitboard.FileA != 0 && pawns&^bitboard.FileH != 0 {
		return false
	}
	corner := relative(bitboard.At(bitboard.First(pawns).File(), 7), strong)
	cornerColor := bitboard.LightSquares
	if !cornerColor.Has(corner) {
		cornerColor = ^cornerColor
	}
	return bishops&cornerColor == 0 && bitboard.Distance(p.King(strong.Other()), corner) <= 1
}
