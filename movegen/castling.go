package movegen

import (
	"tabiya/internal/bitboard"
	"tabiya/internal/bitboard/zobrist"
)

// castlingTargets returns where king and rook end up, which is the same in
// both variants wherever they start.
func castlingTargets(king, rook Square) (kingTo, rookTo Square) {
	corner := king &^ 7
	if rook > king {
		return corner + 6, corner + 5
	}
	return corner + 2, corner + 3
}

// canCastle reports whether the side to move, which is not in check, may
// castle with a rook that has the right.
func (p *Position) canCastle(king, rook Square) bool {
	kingTo, rookTo := castlingTargets(king, rook)
	kingPath := bitboard.Between(king, kingTo) | bitboard.Of(kingTo)
	rookPath := bitboard.Between(rook, rookTo) | bitboard.Of(rookTo)
	// In Chess960 the rook may be all that shields the king's target.
	others := p.Occupied() ^ bitboard.Of(king) ^ bitboard.Of(rook)
	if (kingPath|rookPath)&others != 0 {
		return false
	}
	for ; kingPath != 0; kingPath &= kingPath - 1 {
		if p.attackers(p.turn.Other(), bitboard.First(kingPath), others) != 0 {
			return false
		}
	}
	return true
}

// wing returns the squares of a side's back rank on one side of its king.
func (p *Position) wing(c Color, kingside bool) Bitboard {
	king := p.Pieces(c, King)
	if kingside {
		return c.backRank() &^ (king | (king - 1))
	}
	return c.backRank() & (king - 1)
}

func isStandardCastling(king, rook Square) bool {
	return king.File() == 4 && (rook.File() == 0 || rook.File() == 7)
}

// castlingMove returns the castling on one wing, legal or not, or NoMove if
// the right is gone.
func (p *Position) castlingMove(kingside bool) Move {
	rook := bitboard.First(p.castling & p.wing(p.turn, kingside))
	if rook == NoSquare {
		return NoMove
	}
	return newMove(p.King(p.turn), rook) | flagCastling
}

func castlingKey(rooks Bitboard) uint64 {
	var key uint64
	for ; rooks != 0; rooks &= rooks - 1 {
		key ^= zobrist.Castling[bitboard.First(rooks)]
	}
	return key
}
