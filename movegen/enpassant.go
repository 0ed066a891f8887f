package movegen

import (
	"tabiya/internal/bitboard"
	"tabiya/internal/bitboard/zobrist"
)

// enPassantVictim returns the square of the pawn that stepped over target: the
// fourth rank pairs with the third, and the fifth with the sixth.
func enPassantVictim(target Square) Square { return target ^ 8 }

// setEnPassant records a double step. It enters the key only if the capture is
// legal, because otherwise the repetition rule sees no difference.
func (p *Position) setEnPassant(target Square) {
	p.flags |= stateFlags(target)
	if p.enPassantCapturers() != 0 {
		p.flags |= enPassantLegal
		p.key ^= zobrist.EnPassant[target.File()]
	}
}

// enPassantCapturers returns the pawns that may capture en passant. The
// capture empties two squares, which pin masks do not describe, so each one is
// tried on the occupancy.
func (p *Position) enPassantCapturers() Bitboard {
	them, target := p.turn.Other(), p.enPassantTarget()
	victim := bitboard.Of(enPassantVictim(target))
	var capturers Bitboard
	for pawns := bitboard.PawnAttacks(uint8(them), target) & p.Pieces(p.turn, Pawn); pawns != 0; pawns &= pawns - 1 {
		pawn := pawns & -pawns
		after := p.Occupied() ^ pawn ^ victim ^ bitboard.Of(target)
		if p.attackers(them, p.King(p.turn), after)&^victim == 0 {
			capturers |= pawn
		}
	}
	return capturers
}

// couldHaveSteppedOver reports whether the board allows that the last move was
// a double step over target.
func (p *Position) couldHaveSteppedOver(target Square) bool {
	them := p.turn.Other()
	origin := target - Square(them.forward())
	return them.thirdRank().Has(target) && p.Pieces(them, Pawn).Has(enPassantVictim(target)) &&
		p.PieceAt(target) == NoPiece && p.PieceAt(origin) == NoPiece
}
