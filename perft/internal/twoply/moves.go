package twoply

import (
	"tabiya/internal/bitboard"
	"tabiya/movegen"
	"tabiya/perft/internal/magic"
)

// listMoves fills in the changes of the mover's legal moves, but for en
// passant. It returns the number of replies that capture en passant.
func (c *Counter) listMoves() (enPassantReplies int) {
	c.moves, c.passes = 0, 0
	ours, occupied := c.mover[everyone], c.occupied()
	kingAt := bitboard.First(c.mover[king])
	diagonalPins, _ := pinsAndCheckers(kingAt, bitboard.BishopRays(kingAt)&c.replier.diagonal(), ours, occupied)
	straightPins, _ := pinsAndCheckers(kingAt, bitboard.RookRays(kingAt)&c.replier.straight(), ours, occupied)
	targets := evasions(kingAt, c.checkers) &^ ours

	for b := c.mover[knight] &^ (diagonalPins | straightPins); b != 0; b &= b - 1 {
		c.list(knight, b&-b, bitboard.KnightAttacks(bitboard.First(b))&targets)
	}
	for b := c.mover[bishop] &^ straightPins; b != 0; b &= b - 1 {
		c.list(bishop, b&-b, limitToPin(diagonalPins, b&-b, magic.BishopAttacks(bitboard.First(b), occupied)&targets))
	}
	for b := c.mover[rook] &^ diagonalPins; b != 0; b &= b - 1 {
		c.list(rook, b&-b, limitToPin(straightPins, b&-b, magic.RookAttacks(bitboard.First(b), occupied)&targets))
	}
	for b := c.mover[queen]; b != 0; b &= b - 1 {
		from := bitboard.First(b)
		reach := (magic.BishopAttacks(from, occupied) | magic.RookAttacks(from, occupied)) & targets
		if b&-b&(diagonalPins|straightPins) != 0 {
			reach &= bitboard.Line(kingAt, from)
		}
		c.list(queen, b&-b, reach)
	}
	// The king cannot hide from a slider in its own shadow.
	c.list(king, c.mover[king], c.replier.safe(bitboard.KingAttacks(kingAt)&^ours, occupied^c.mover[king], moverColor))
	c.listCastling()
	enPassantReplies = c.listPawnMoves(targets, diagonalPins, straightPins)
	if c.passes > 0 {
		c.twins[c.moves] = c.passes - 1
		c.moves++
	}
	return enPassantReplies
}

// limitToPin keeps the man on from to the pin lines if it stands on one.
func limitToPin(pins, from, reach squares) squares {
	if from&pins != 0 {
		return reach & pins
	}
	return reach
}

// list lists the moves of one man, with a single entry for all that end on idle
// squares. If they also start on one, they are passes.
func (c *Counter) list(k movegen.Kind, from, targets squares) {
	changes, matters, n := &c.changes[k], c.influence.of[k], c.moves
	if from&matters == 0 {
		c.passes += (targets &^ matters).Count()
		targets &= matters
	} else if idle := targets &^ (matters | c.influence.uncovered(from)); bitboard.Many(idle) {
		changes[uint8(n)], c.twins[uint8(n)] = from|idle&-idle, idle.Count()-1
		targets ^= idle
		n++
	}
	for ; targets != 0; targets &= targets - 1 {
		changes[uint8(n)] = from | targets&-targets
		n++
	}
	c.moves = n
}

func (c *Counter) listPawnMoves(targets, diagonalPins, straightPins squares) (enPassantReplies int) {
	empty, victims := ^c.occupied(), c.replier[everyone]&targets
	single := advance(c.mover[pawn]&^diagonalPins, -8, straightPins) & empty
	double := single & bitboard.Rank6 >> 8 & empty & targets
	capturers := c.mover[pawn] &^ straightPins
	west := advance(capturers&^bitboard.FileA, -9, diagonalPins) & victims
	east := advance(capturers&^bitboard.FileH, -7, diagonalPins) & victims
	single &= targets

	idle := ^c.influence.of[pawn]
	idleSingle, idleDouble := single&idle&(idle>>8)&^bitboard.Rank1, double&idle&(idle>>16)
	c.passes += (idleSingle | idleDouble).Count()
	c.listSteps(single&^idleSingle&^bitboard.Rank1, 8)
	c.listSteps(double&^idleDouble, 16)
	c.listSteps(west&^bitboard.Rank1, 9)
	c.listSteps(east&^bitboard.Rank1, 7)
	if (single|west|east)&bitboard.Rank1 != 0 {
		c.listPromotions(single, 8)
		c.listPromotions(west, 9)
		c.listPromotions(east, 7)
	}
	// Only a pawn that lands beside one of the replier's can be taken in passing.
	for b := double & beside(c.replier[pawn]); b != 0; b &= b - 1 {
		enPassantReplies += c.countEnPassantReplies(b & -b)
	}
	return enPassantReplies
}

// advance moves pawns by step, keeping the pinned ones on their pin lines.
func advance(pawns squares, step int, pins squares) squares {
	return bitboard.Rotate(pawns&^pins, step) | bitboard.Rotate(pawns&pins, step)&pins
}

// listSteps lists the pawn moves that come from back squares further up.
func (c *Counter) listSteps(targets squares, back uint) {
	n := c.moves
	for ; targets != 0; targets &= targets - 1 {
		to := targets & -targets
		c.changes[pawn][uint8(n)] = to<<back | to
		n++
	}
	c.moves = n
}

func (c *Counter) listPromotions(targets squares, back uint) {
	for targets &= bitboard.Rank1; targets != 0; targets &= targets - 1 {
		to := targets & -targets
		for k := knight; k <= queen; k++ {
			c.changes[pawn][c.moves], c.changes[k][c.moves] = to<<back, to
			c.moves++
		}
	}
}

// countEnPassantReplies counts the legal captures of a pawn that has landed by
// a double step. Once it is taken, only a slider can be giving check.
func (b *board) countEnPassantReplies(landed squares) (replies int) {
	origin, passed := landed<<16, landed<<8
	for pawns := bitboard.PawnAttacks(moverColor, bitboard.First(passed)) & b.replier[pawn]; pawns != 0; pawns &= pawns - 1 {
		after := b.occupied() ^ origin ^ passed ^ pawns&-pawns
		if !b.mover.slidesTo(bitboard.First(b.replier[king]), after) {
			replies++
		}
	}
	return replies
}
