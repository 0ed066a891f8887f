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
	pieces := p.Occupied().Count()
	switch {
	case p.Pieces(leader, movegen.Queen) != 0:
		return pieces == 4 && p.Pieces(leader.Other(), movegen.Pawn) != 0 && pawnHoldsQueen(p, leader)
	case p.Pieces(leader, movegen.Rook) != 0:
		if pieces == 4 { // a minor piece draws, but for a stray knight, which has its own rule
			return p.Pieces(leader.Other(), movegen.Bishop)|p.Pieces(leader.Other(), movegen.Knight) != 0
		}
		if pieces != 5 || p.Pieces(leader, movegen.Pawn) == 0 || p.Pieces(leader.Other(), movegen.Rook) == 0 {
			return false
		}
		e := newRookEnding(p, leader)
		return e.isPhilidor() || e.isVancura()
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

// pawnHoldsQueen knows that a rook's or bishop's pawn on the seventh draws by
// stalemate, if its king is beside it and the other king is far.
func pawnHoldsQueen(p *movegen.Position, strong movegen.Color) bool {
	at := normalized(p, strong.Other())
	pawn, queen := at(strong.Other(), movegen.Pawn), at(strong, movegen.Queen)
	return (pawn == movegen.A7 || pawn == movegen.C7) && queen != pawn+8 &&
		bitboard.Distance(at(strong.Other(), movegen.King), pawn) == 1 &&
		bitboard.Distance(at(strong, movegen.King), pawn) > 2
}

// rookEnding is rook and pawn against rook, with the pawn as White's on the queenside.
type rookEnding struct {
	pawn, king, rook           movegen.Square
	defenderKing, defenderRook movegen.Square
}

func newRookEnding(p *movegen.Position, strong movegen.Color) rookEnding {
	at, weak := normalized(p, strong), strong.Other()
	return rookEnding{
		at(strong, movegen.Pawn), at(strong, movegen.King), at(strong, movegen.Rook),
		at(weak, movegen.King), at(weak, movegen.Rook),
	}
}

// isPhilidor is the defence with the king in the pawn's path. The rook keeps the
// other king off the sixth rank, and checks from behind once the pawn is there.
func (e rookEnding) isPhilidor() bool {
	return e.defenderKing.File() == e.pawn.File() && e.defenderKing > e.pawn && e.king < movegen.A6
}

// isVancura is the defence against a rook's pawn with its rook in front. The king
// waits in the far corner, and the rook attacks the pawn or checks from the side,
// and goes behind it once it reaches the seventh.
func (e rookEnding) isVancura() bool {
	const corner = 1<<movegen.G6 | 1<<movegen.H6 | 1<<movegen.G7 | 1<<movegen.H7
	if e.pawn.File() != 0 || e.rook.File() != 0 || e.rook < e.pawn || !movegen.Bitboard(corner).Has(e.defenderKing) {
		return false
	}
	if e.pawn == movegen.A7 {
		return e.defenderRook.File() == 0 && e.defenderKing >= movegen.G7
	}
	return e.defenderRook.Rank() == e.pawn.Rank() || e.defenderRook.File() == movegen.F1.File()
}

// normalized returns a finder of pieces in an ending with one pawn. It turns the board
// so that the pawn's owner plays up it, and the pawn is on files a to d.
func normalized(p *movegen.Position, owner movegen.Color) func(movegen.Color, movegen.Kind) movegen.Square {
	mirror := movegen.Square(bitboard.First(p.OfKind(movegen.Pawn)).File() / 4 * 7)
	return func(c movegen.Color, k movegen.Kind) movegen.Square {
		return relative(bitboard.First(p.Pieces(c, k)), owner) ^ mirror
	}
}
