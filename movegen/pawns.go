package movegen

import "tabiya/internal/bitboard"

// Pawns move as sets: one shift gives every target in one direction, and each
// origin is found by stepping back.

func (p *Position) appendQuietPawnMoves(moves []Move, r *restrictions) []Move {
	up := p.turn.forward()
	single := p.pawnPushes(r)
	double := bitboard.Rotate(single&p.turn.thirdRank(), up) &^ p.Occupied()
	moves = appendSteps(moves, single&r.checkMask&^bitboard.EndRanks, up)
	return appendSteps(moves, double&r.checkMask, 2*up)
}

func (p *Position) appendNoisyPawnMoves(moves []Move, r *restrictions) []Move {
	up := p.turn.forward()
	pawns := p.Pieces(p.turn, Pawn) &^ r.straightPins
	victims := p.Side(p.turn.Other()) & r.checkMask
	west := advance(pawns&^bitboard.FileA, up-1, r.diagonalPins) & victims
	east := advance(pawns&^bitboard.FileH, up+1, r.diagonalPins) & victims
	moves = appendSteps(moves, west&^bitboard.EndRanks, up-1)
	moves = appendSteps(moves, east&^bitboard.EndRanks, up+1)

	if bitboard.Rotate(p.Pieces(p.turn, Pawn), up)&bitboard.EndRanks != 0 {
		moves = appendPromotions(moves, west, up-1)
		moves = appendPromotions(moves, east, up+1)
		moves = appendPromotions(moves, p.pawnPushes(r)&r.checkMask, up)
	}
	if p.canEnPassant() {
		for b := p.enPassantCapturers(); b != 0; b &= b - 1 {
			moves = append(moves, newMove(bitboard.First(b), p.enPassantTarget())|flagEnPassant)
		}
	}
	return moves
}

// pawnPushes returns the targets of single steps, before the check mask.
func (p *Position) pawnPushes(r *restrictions) Bitboard {
	return advance(p.Pieces(p.turn, Pawn)&^r.diagonalPins, p.turn.forward(), r.straightPins) &^ p.Occupied()
}

// advance moves pawns by step, keeping the pinned ones on their pin lines.
func advance(pawns Bitboard, step int, pins Bitboard) Bitboard {
	return bitboard.Rotate(pawns&^pins, step) | bitboard.Rotate(pawns&pins, step)&pins
}

func appendSteps(moves []Move, targets Bitboard, step int) []Move {
	for ; targets != 0; targets &= targets - 1 {
		to := bitboard.First(targets)
		moves = append(moves, newMove(to-Square(step), to))
	}
	return moves
}

func appendPromotions(moves []Move, targets Bitboard, step int) []Move {
	for targets &= bitboard.EndRanks; targets != 0; targets &= targets - 1 {
		to := bitboard.First(targets)
		m := newMove(to-Square(step), to)
		moves = append(moves, m.promotingTo(Queen), m.promotingTo(Knight), m.promotingTo(Rook), m.promotingTo(Bishop))
	}
	return moves
}
