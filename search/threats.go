package search

import (
	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

// threats is the tactical map of a position, by which quiet moves are judged.
type threats struct {
	// attacked holds the squares that the opponent attacks.
	attacked movegen.Bitboard
	// byCheaper[kind] holds those that it attacks with a piece of less value.
	byCheaper [8]movegen.Bitboard
	// checks[kind] holds the squares from which that kind gives check.
	checks [8]movegen.Bitboard
	// kingZone holds the squares within two of the opponent's king, if there is a queen to attack it.
	kingZone movegen.Bitboard
}

func (t *threats) mapAttacks(p *movegen.Position) {
	them, occupied := p.Turn().Other(), p.Occupied()
	pawns, king := p.Pieces(them, movegen.Pawn), p.King(them)

	attacked := bitboard.Rotate(bitboard.Beside(pawns), 8-16*int(them))
	t.byCheaper[movegen.Knight], t.byCheaper[movegen.Bishop] = attacked, attacked
	for b := p.Pieces(them, movegen.Knight); b != 0; b &= b - 1 {
		attacked |= bitboard.KnightAttacks(bitboard.First(b))
	}
	for b := p.Pieces(them, movegen.Bishop); b != 0; b &= b - 1 {
		attacked |= bitboard.BishopAttacks(bitboard.First(b), occupied)
	}
	t.byCheaper[movegen.Rook] = attacked
	for b := p.Pieces(them, movegen.Rook); b != 0; b &= b - 1 {
		attacked |= bitboard.RookAttacks(bitboard.First(b), occupied)
	}
	t.byCheaper[movegen.Queen] = attacked
	for b := p.Pieces(them, movegen.Queen); b != 0; b &= b - 1 {
		attacked |= bitboard.BishopAttacks(bitboard.First(b), occupied) | bitboard.RookAttacks(bitboard.First(b), occupied)
	}
	t.attacked = attacked | bitboard.KingAttacks(king)

	t.kingZone = 0
	if p.Pieces(p.Turn(), movegen.Queen) != 0 {
		zone := bitboard.KingAttacks(king)
		zone |= bitboard.Beside(zone)
		t.kingZone = zone | zone<<8 | zone>>8
	}

	t.checks[movegen.Pawn] = bitboard.PawnAttacks(uint8(them), king)
	t.checks[movegen.Knight] = bitboard.KnightAttacks(king)
	t.checks[movegen.Bishop] = bitboard.BishopAttacks(king, occupied)
	t.checks[movegen.Rook] = bitboard.RookAttacks(king, occupied)
	t.checks[movegen.Queen] = t.checks[movegen.Bishop] | t.checks[movegen.Rook]
}

// givesCheck reports whether the piece that moves gives check itself.
func (t *threats) givesCheck(p *movegen.Position, m movegen.Move) bool {
	return t.checks[p.PieceAt(m.From()).Kind()]&bitboard.Of(m.To()) != 0
}

// isUntouched reports whether nothing can take the piece that moves, which spares working out an exchange.
// An attack on its origin may go on to its target once it has left.
func (t *threats) isUntouched(m movegen.Move) bool {
	return t.attacked&(bitboard.Of(m.From())|bitboard.Of(m.To())) == 0 && !m.IsEnPassant()
}

// orderingBonus favours a move that flees a cheaper attacker, disfavours one that
// walks into such an attack, and adds forCheck for a check.
func (t *threats) orderingBonus(p *movegen.Position, m movegen.Move, forCheck int) int {
	from, to := m.From(), m.To()
	kind := p.PieceAt(from).Kind()
	danger := t.byCheaper[kind]
	return escapePriority*(int(danger>>from&1)-int(danger>>to&1)) + forCheck*int(t.checks[kind]>>to&1)
}
