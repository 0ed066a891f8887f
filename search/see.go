package search

import (
	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

var exchangeValues = [8]Score{
	movegen.Pawn: 100, movegen.Knight: 330, movegen.Bishop: 330, movegen.Rook: 520, movegen.Queen: 1000,
}

// exchangeGains is static exchange evaluation (SEE). It reports whether a move
// wins at least threshold if both sides then capture on its square, cheapest
// piece first, for as long as it pays. It does not see pins.
func exchangeGains(p *movegen.Position, m movegen.Move, threshold Score) bool {
	if m.IsCastling() {
		return threshold <= 0
	}
	// surplus is how far above its goal the side that captured last stands,
	// and exposed is the piece that it has put on the square.
	surplus, exposed := exchangeValues[p.Captured(m)&7]-threshold, p.PieceAt(m.From()).Kind()
	if k := m.Promotion(); k != movegen.NoKind {
		surplus, exposed = surplus+exchangeValues[k]-exchangeValues[movegen.Pawn], k
	}
	if surplus < 0 || surplus >= exchangeValues[exposed] {
		return surplus >= 0
	}

	to, side := m.To(), p.Turn()
	occupied := p.Occupied() &^ bitboard.Of(m.From())
	if m.IsEnPassant() {
		occupied &^= bitboard.Of(bitboard.At(to.File(), m.From().Rank()))
	}
	steppers := steppingAttackers(p, to)
	for surplus < exchangeValues[exposed] || exposed == movegen.King {
		// Looking again each time uncovers the sliders that stood behind others.
		attackers := (steppers | slidingAttackers(p, to, occupied)) & occupied & p.Side(side.Other())
		if attackers == 0 {
			break
		}
		side = side.Other()
		if exposed == movegen.King {
			break // that last capture was not legal
		}
		surplus = exchangeValues[exposed] - surplus - 1
		for exposed = movegen.Pawn; attackers&p.OfKind(exposed) == 0; {
			exposed++
		}
		attackers &= p.OfKind(exposed)
		occupied ^= attackers & -attackers
	}
	return side == p.Turn()
}

func steppingAttackers(p *movegen.Position, s movegen.Square) movegen.Bitboard {
	return bitboard.PawnAttacks(uint8(movegen.White), s)&p.Pieces(movegen.Black, movegen.Pawn) |
		bitboard.PawnAttacks(uint8(movegen.Black), s)&p.Pieces(movegen.White, movegen.Pawn) |
		bitboard.KnightAttacks(s)&p.OfKind(movegen.Knight) |
		bitboard.KingAttacks(s)&p.OfKind(movegen.King)
}

func slidingAttackers(p *movegen.Position, s movegen.Square, occupied movegen.Bitboard) movegen.Bitboard {
	queens := p.OfKind(movegen.Queen)
	return bitboard.BishopAttacks(s, occupied)&(p.OfKind(movegen.Bishop)|queens) |
		bitboard.RookAttacks(s, occupied)&(p.OfKind(movegen.Rook)|queens)
}
