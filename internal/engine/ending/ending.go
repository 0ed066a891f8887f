// Package ending holds what theory knows of small endings, for an engine that has
// no tablebases. The network learns the rest.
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

// IsTechnical reports whether two minor pieces face a bare king, or a queen a
// rook. The score only points the way to mate, which is long and goes by zugzwang.
func IsTechnical(p *movegen.Position) bool {
	if p.Occupied().Count() != 4 {
		return false
	}
	return isKQKR(p) || IsMopUp(p) && p.OfKind(movegen.Queen)|p.OfKind(movegen.Rook) == 0
}

// FromCenter counts the files and ranks from the four central squares, 0 to 6.
func FromCenter(s movegen.Square) int {
	return max(3-s.File(), s.File()-4) + max(3-s.Rank(), s.Rank()-4)
}

// Steps counts the files and ranks between two squares: the Manhattan distance.
func Steps(a, b movegen.Square) int {
	return max(a.File()-b.File(), b.File()-a.File()) + max(a.Rank()-b.Rank(), b.Rank()-a.Rank())
}
