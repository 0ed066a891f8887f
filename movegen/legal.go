package movegen

import "tabiya/internal/bitboard"

// IsLegal reports whether m, which may be any 16 bits, is a legal move here.
// It is much faster than generating the moves.
func (p *Position) IsLegal(m Move) bool {
	from, to := m.From(), m.To()
	ours := p.Side(p.turn)
	switch {
	case !ours.Has(from):
		return false
	case m.IsCastling():
		return from == p.King(p.turn) && (p.castling & ours).Has(to) && p.checkers == 0 && p.canCastle(from, to)
	case m.IsEnPassant():
		return p.canEnPassant() && to == p.enPassantTarget() && p.enPassantCapturers().Has(from)
	case ours.Has(to) || !p.isPseudoLegal(m):
		return false
	}
	king := p.King(p.turn)
	if from == king {
		king = to
	} else if p.checkers|p.slidersInLine(p.turn.Other(), from, king) == 0 {
		return true
	}
	after := p.Occupied()&^bitboard.Of(from) | bitboard.Of(to)
	return p.attackers(p.turn.Other(), king, after)&^bitboard.Of(to) == 0
}

// isPseudoLegal reports whether the piece moves that way and the move's flag
// fits, whatever becomes of the king.
func (p *Position) isPseudoLegal(m Move) bool {
	from, to := m.From(), m.To()
	if (p.kinds[Pawn]>>from)&(bitboard.EndRanks>>to)&1 != 0 { // as one test, which is seldom true
		if k := m.Promotion(); k < Knight || k > Queen {
			return false
		}
	} else if m&flagMask != 0 {
		return false
	}
	return reaches(p.board[from], from, to, int(p.Occupied()>>to&1), p.Occupied())
}

// slidersInLine returns those of a side that might see a king, were a square left empty.
func (p *Position) slidersInLine(c Color, s, king Square) Bitboard {
	return bitboard.Line(king, s) &^ bitboard.Of(s) & p.Side(c) & (p.diagonalSliders() | p.kinds[Rook])
}

// reaches has no branch on the kind of piece, which a processor cannot foresee.
func reaches(piece Piece, from, to Square, captures int, occupied Bitboard) bool {
	return bitboard.Of(to)&^emptyBoardTargets[piece&15][captures&1][from&63]|bitboard.Between(from, to)&occupied == 0
}

// emptyBoardTargets is by piece, by whether it captures, and by its square.
var emptyBoardTargets = func() (targets [16][2][64]Bitboard) {
	for piece := range Piece(16) {
		for from := range NoSquare {
			attacks := piece.Attacks(from, 0)
			targets[piece][0][from], targets[piece][1][from] = attacks, attacks
			if c := piece.Color(); piece.Kind() == Pawn {
				single := bitboard.Rotate(bitboard.Of(from), c.forward())
				targets[piece][0][from] = single | bitboard.Rotate(single&c.thirdRank(), c.forward())
			}
		}
	}
	return targets
}()
