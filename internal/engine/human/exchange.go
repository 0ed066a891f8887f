package human

import (
	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

// worth is the count of material that people learn, in pawns.
var worth = [8]int{
	movegen.Pawn: 1, movegen.Knight: 3, movegen.Bishop: 3, movegen.Rook: 5, movegen.Queen: 9, movegen.King: 100,
}

// attacksOf returns the squares that a piece on s attacks.
func attacksOf(c movegen.Color, k movegen.Kind, s movegen.Square, occupied movegen.Bitboard) movegen.Bitboard {
	switch k {
	case movegen.Pawn:
		return bitboard.PawnAttacks(uint8(c), s)
	case movegen.Knight:
		return bitboard.KnightAttacks(s)
	case movegen.Bishop:
		return bitboard.BishopAttacks(s, occupied)
	case movegen.Rook:
		return bitboard.RookAttacks(s, occupied)
	case movegen.Queen:
		return bitboard.BishopAttacks(s, occupied) | bitboard.RookAttacks(s, occupied)
	default:
		return bitboard.KingAttacks(s)
	}
}

// cheapestAttacker returns the least of a side's men among occupied that attacks
// s, or NoKind.
func cheapestAttacker(p *movegen.Position, by movegen.Color, s movegen.Square, occupied movegen.Bitboard) (movegen.Kind, movegen.Square) {
	for k := movegen.Pawn; k <= movegen.King; k++ {
		men := p.Pieces(by, k) & occupied
		if k >= movegen.Bishop && men&(bitboard.BishopRays(s)|bitboard.RookRays(s)) == 0 {
			continue
		}
		if men &= attacksOf(by.Other(), k, s, occupied); men != 0 {
			return k, bitboard.First(men)
		}
	}
	return movegen.NoKind, movegen.NoSquare
}

// exchange is static exchange evaluation (SEE) as a person counts it: the pawns'
// worth that a move wins, if both sides take on its square for as long as it pays.
func exchange(p *movegen.Position, m movegen.Move) int {
	if m.IsCastling() {
		return 0
	}
	gain, exposed := worth[p.Captured(m)], p.PieceAt(m.From()).Kind()
	if k := m.Promotion(); k != movegen.NoKind {
		gain, exposed = gain+worth[k]-1, k
	}
	return gain - recapture(p, p.Turn().Other(), m.To(), exposed, p.Occupied()&^bitboard.Of(m.From()))
}

// recapture returns what a side wins if it may take the piece that stands on s.
func recapture(p *movegen.Position, by movegen.Color, s movegen.Square, exposed movegen.Kind, occupied movegen.Bitboard) int {
	k, from := cheapestAttacker(p, by, s, occupied)
	if k == movegen.NoKind {
		return 0
	}
	return max(0, worth[exposed]-recapture(p, by.Other(), s, k, occupied&^bitboard.Of(from)))
}

// threat is what a side could win by a capture, if it were to move.
type threat struct {
	move    movegen.Move // that wins the most, or NoMove
	gain    int
	targets movegen.Bitboard // all the men that could be won
}

func threatBy(p *movegen.Position, side movegen.Color) (t threat) {
	if side != p.Turn() {
		if p.Checkers() != 0 {
			return t
		}
		var passed movegen.Position
		p.PassInto(&passed)
		p = &passed
	}
	var buffer [movegen.MaxMoves]movegen.Move
	for _, m := range p.AppendMoves(buffer[:0], movegen.NoisyMoves) {
		gain := exchange(p, m)
		if gain > 0 {
			t.targets |= bitboard.Of(m.To())
		}
		if gain > t.gain {
			t.move, t.gain = m, gain
		}
	}
	return t
}
