// Package ending recognizes the endings against a bare king.
package ending

import (
	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

// HasBareKing reports whether either side has only its king.
func HasBareKing(p *movegen.Position) bool {
	return !bitboard.Many(p.Side(movegen.White)) || !bitboard.Many(p.Side(movegen.Black))
}

// IsMopUp reports whether a bare king faces pieces that can force mate without
// a promotion.
func IsMopUp(p *movegen.Position) bool {
	bishops := p.OfKind(movegen.Bishop)
	return HasBareKing(p) && (p.OfKind(movegen.Queen)|p.OfKind(movegen.Rook) != 0 ||
		bishops != 0 && p.OfKind(movegen.Knight) != 0 ||
		bishops&bitboard.LightSquares != 0 && bishops&^bitboard.LightSquares != 0)
}
