package movegen

import (
	"fmt"

	"tabiya/internal/bitboard/zobrist"
)

// With returns the position with a piece on a square, in place of whatever
// stood there. Castling rights and an en-passant square that the new board
// rules out are dropped. If the result is not a legal position, the error wraps
// [ErrInvalidPosition] and names the cause.
//
// A side has one king, so placing it moves it.
func (p Position) With(piece Piece, s Square) (Position, error) {
	if k := piece.Kind(); k < Pawn || k > King || piece != NewPiece(piece.Color(), k) {
		return Position{}, fmt.Errorf("%w: %d is not a piece", ErrInvalidPosition, piece)
	}
	return p.edited(piece, s)
}

// Without returns the position with a square empty, on the terms of
// [Position.With].
func (p Position) Without(s Square) (Position, error) { return p.edited(NoPiece, s) }

// edited builds the position afresh, so that all that is derived from the
// board is right.
func (p *Position) edited(piece Piece, s Square) (Position, error) {
	if s >= NoSquare {
		return Position{}, fmt.Errorf("%w: %d is not a square", ErrInvalidPosition, s)
	}
	next := Position{state: p.state}
	next.flags &= variantFlag
	if p.turn == Black {
		next.key ^= zobrist.BlackToMove
	}
	for square := range NoSquare {
		old := p.PieceAt(square)
		switch {
		case square == s && piece != NoPiece:
			next.put(piece, s)
		case square != s && old != NoPiece && (old != piece || old.Kind() != King):
			next.put(old, square)
		}
	}
	if err := next.validate(); err != nil {
		return Position{}, fmt.Errorf("%w: %w", ErrInvalidPosition, err)
	}
	next.inheritRights(p)
	return next, nil
}

// inheritRights takes over the castling and en passant that an edit has spared.
func (p *Position) inheritRights(before *Position) {
	for _, c := range [2]Color{White, Black} {
		if p.King(c) == before.King(c) {
			p.castling |= before.castling & p.Pieces(c, Rook) & c.backRank()
		}
	}
	p.key ^= castlingKey(p.castling)
	if target, _ := before.EnPassant(); target != NoSquare && p.couldHaveSteppedOver(target) {
		p.setEnPassant(target)
	}
}
