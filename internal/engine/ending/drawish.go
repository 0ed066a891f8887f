package ending

import (
	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

// drawishDivisor shrinks a lead that theory says will not win. What is left of it
// still tells better tries from worse.
const drawishDivisor = 16

// Scale returns the network's score for the side to move, shrunk if the rule is Drawish.
func Scale(p *movegen.Position, score int) (int, Rule) {
	leader := p.Turn()
	if score < 0 {
		leader = leader.Other()
	}
	if isDrawish(p, leader) {
		return score / drawishDivisor, Drawish
	}
	return score, NoRule
}

// isDrawish reports whether a side's lead is of a kind that seldom wins. The
// exceptions are tactical, and left to the search.
func isDrawish(p *movegen.Position, leader movegen.Color) bool {
	pieces, defender := p.Occupied().Count(), leader.Other()
	switch {
	case p.Pieces(leader, movegen.Queen) != 0:
		return false
	case p.Pieces(leader, movegen.Rook) != 0:
		return pieces == 4 && p.Pieces(defender, movegen.Bishop) != 0 ||
			pieces == 5 && p.Pieces(leader, movegen.Pawn) != 0 && p.Pieces(defender, movegen.Rook) != 0 && isVancura(p, leader)
	}
	return lacksMatingMaterial(p, leader) || hasWrongBishop(p, leader) || oppositeBishopHolds(p, leader)
}

// oppositeBishopHolds knows that a lone bishop stops the pawns of one of the other color,
// if there is one, or two that are near each other and not both on the sixth rank.
func oppositeBishopHolds(p *movegen.Position, leader movegen.Color) bool {
	pawns, bishops := p.Pieces(leader, movegen.Pawn), p.OfKind(movegen.Bishop)
	if pawns == 0 || pawns.Count() > 2 || p.Occupied().Count() != 4+pawns.Count() ||
		(bishops&bitboard.LightSquares).Count() != 1 || bishops.Count() != 2 || (bishops&p.Side(leader)).Count() != 1 {
		return false
	}
	if !bitboard.Many(pawns) {
		return true
	}
	a, b := relative(bitboard.First(pawns), leader), relative(bitboard.Last(pawns), leader)
	return abs(a.File()-b.File()) <= 2 && min(a, b) < movegen.A6
}

// lacksMatingMaterial reports whether a side without major pieces has just one
// minor piece, or two knights with no enemy pawn to spare them a stalemate.
func lacksMatingMaterial(p *movegen.Position, c movegen.Color) bool {
	pieces := p.Side(c) &^ p.OfKind(movegen.King)
	knights := p.Pieces(c, movegen.Knight)
	return pieces&p.OfKind(movegen.Pawn) == 0 &&
		(!bitboard.Many(pieces) || pieces == knights && knights.Count() == 2 && p.OfKind(movegen.Pawn) == 0)
}

// isVancura is the defence of a rook against a rook's pawn with its rook in front. The king
// waits in the far corner, and the rook attacks the pawn or checks from the side,
// and goes behind it once it reaches the seventh.
func isVancura(p *movegen.Position, strong movegen.Color) bool {
	// The board is turned so that the pawn is White's, and on files a to d.
	mirror := movegen.Square(bitboard.First(p.OfKind(movegen.Pawn)).File() / 4 * 7)
	at := func(c movegen.Color, k movegen.Kind) movegen.Square {
		return relative(bitboard.First(p.Pieces(c, k)), strong) ^ mirror
	}
	pawn, rook := at(strong, movegen.Pawn), at(strong, movegen.Rook)
	defenderKing, defenderRook := at(strong.Other(), movegen.King), at(strong.Other(), movegen.Rook)

	const corner = 1<<movegen.G6 | 1<<movegen.H6 | 1<<movegen.G7 | 1<<movegen.H7
	if pawn.File() != 0 || rook.File() != 0 || rook < pawn || !movegen.Bitboard(corner).Has(defenderKing) {
		return false
	}
	if pawn == movegen.A7 {
		return defenderRook.File() == 0 && defenderKing >= movegen.G7
	}
	return defenderRook.Rank() == pawn.Rank() || defenderRook.File() == movegen.F1.File()
}
