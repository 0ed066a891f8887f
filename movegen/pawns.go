package movegen

import "tabiya/internal/bitboard"

// Pawns move as sets: one shift gives every target in one direction, and each
// origin is found by stepping back.

func (p *Position) appendQuietPawnMoves(moves []Move, masks *legalMasks) []Move {
	up := p.turn.forward()
	single := p.pawnPushes(masks)
	double := bitboard.Rotate(single&p.turn.thirdRank(), up) &^ p.Occupied()
	moves = appendSteps(moves, single&masks.checkMask&^bitboard.EndRanks, up)
	return appendSteps(moves, double&masks.checkMask, 2*up)
}

func (p *Position) appendNoisyPawnMoves(moves []Move, masks *legalMasks) []Move {
	up := p.turn.forward()
	pawns := p.Pieces(p.turn, Pawn) &^ masks.straightPins
	victims := p.Side(p.turn.Other()) & masks.checkMask
	west := shiftPawns(pawns&^bitboard.FileA, up-1, masks.diagonalPins) & victims
	east := shiftPawns(pawns&^bitboard.FileH, up+1, masks.diagonalPins) & victims
	moves = appendSteps(moves, west&^bitboard.EndRanks, up-1)
	moves = appendSteps(moves, east&^bitboard.EndRanks, up+1)

	if bitboard.Rotate(p.Pieces(p.turn, Pawn), up)&bitboard.EndRanks != 0 {
		moves = appendPromotions(moves, west, up-1)
		moves = appendPromotions(moves, east, up+1)
		moves = appendPromotions(moves, p.pawnPushes(masks)&masks.checkMask, up)
	}
	if p.canEnPassant() {
		for b := p.enPassantCapturers(); b != 0; b &= b - 1 {
			moves = append(moves, newMove(bitboard.First(b), p.enPassantTarget())|flagEnPassant)
		}
	}
	return moves
}

// pawnPushes returns the targets of single steps, before the check mask.
func (p *Position) pawnPushes(masks *legalMasks) Bitboard {
	return shiftPawns(p.Pieces(p.turn, Pawn)&^masks.diagonalPins, p.turn.forward(), masks.straightPins) &^ p.Occupied()
}

// shiftPawns moves pawns by step, keeping the pinned ones on their pin lines.
func shiftPawns(pawns Bitboard, step int, pins Bitboard) Bitboard {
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
