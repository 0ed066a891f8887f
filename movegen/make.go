package movegen

import (
	"fmt"
	"math"

	"tabiya/internal/bitboard"
	"tabiya/internal/bitboard/zobrist"
)

// Play returns the position after a move, or an error that wraps
// [ErrIllegalMove].
func (p Position) Play(m Move) (Position, error) {
	if !p.IsLegal(m) {
		return Position{}, fmt.Errorf("%w %v", ErrIllegalMove, m)
	}
	var next Position
	p.MakeInto(&next, m)
	return next, nil
}

// MakeInto writes the position after a move into next, which may be p itself.
// The move must be legal: unlike [Position.Play], it does not check.
func (p *Position) MakeInto(next *Position, m Move) {
	*next = *p
	next.apply(m)
}

// PassInto writes into next the position with the other side to move: the
// null move of a search. The side to move must not be in check.
func (p *Position) PassInto(next *Position) {
	*next = *p
	next.endTurn()
}

func (p *Position) apply(m Move) {
	us, from, to := p.turn, m.From(), m.To()
	piece, victim := p.board[from], p.board[to]
	p.endTurn()
	p.remove(piece, from)

	switch {
	case m.IsCastling():
		kingTo, rookTo := castlingTargets(from, to)
		p.remove(victim, to)
		p.put(victim, rookTo)
		p.put(piece, kingTo)
	case piece.Kind() == Pawn:
		p.landPawn(m, piece, victim)
	default:
		if victim != NoPiece {
			p.remove(victim, to)
			p.halfmove = 0
		}
		p.put(piece, to)
	}

	lost := bitboard.Of(from) | bitboard.Of(to)
	if piece.Kind() == King {
		lost |= us.backRank()
	}
	if lost &= p.castling; lost != 0 {
		p.castling ^= lost
		p.key ^= castlingKey(lost)
	}
	p.checkers = p.attackers(us, p.King(p.turn), p.Occupied())
}

// landPawn finishes the move of a pawn that has left its square.
func (p *Position) landPawn(m Move, pawn, victim Piece) {
	from, to := m.From(), m.To()
	p.halfmove = 0
	if victim != NoPiece {
		p.remove(victim, to)
	}
	if k := m.Promotion(); k != NoKind {
		pawn = NewPiece(pawn.Color(), k)
	}
	p.put(pawn, to)
	switch {
	case m.IsEnPassant():
		p.remove(NewPiece(p.turn, Pawn), enPassantVictim(to))
	case from^to == 16:
		p.setEnPassant((from + to) / 2)
	}
}

// endTurn does what every move does, whatever the piece. The counters stop at
// their limit rather than wrap.
func (p *Position) endTurn() {
	if p.canEnPassant() {
		p.key ^= zobrist.EnPassant[p.enPassantTarget().File()]
	}
	p.flags &= variantFlag
	if p.halfmove < math.MaxUint16 {
		p.halfmove++
	}
	if p.fullmove < math.MaxUint32 {
		p.fullmove += uint32(p.turn)
	}
	p.turn = p.turn.Other()
	p.key ^= zobrist.BlackToMove
}
