package twoply

import "tabiya/internal/bitboard"

// listMoves fills in the changes of the mover's legal moves, but for en
// passant. It returns the number of replies that capture en passant.
func (c *Counter) listMoves() int {
	c.moves = 0
	ours, occupied := c.mover[everyone], c.occupied()
	kingAt := bitboard.First(c.mover[king])
	diagonalPins, _ := scan(kingAt, bitboard.BishopRays(kingAt)&c.replier.diagonal(), ours, occupied)
	straightPins, _ := scan(kingAt, bitboard.RookRays(kingAt)&c.replier.straight(), ours, occupied)
	targets := evasions(kingAt, c.checkers) &^ ours

	for b := c.mover[knight] &^ (diagonalPins | straightPins); b != 0; b &= b - 1 {
		c.list(&c.changes[knight], b&-b, bitboard.KnightAttacks(bitboard.First(b))&targets)
	}
	for b := c.mover.diagonal() &^ straightPins; b != 0; b &= b - 1 {
		reach := bitboard.BishopAttacks(bitboard.First(b), occupied) & targets
		c.list(c.sliderChanges(b&-b, &c.changes[bishop]), b&-b, along(diagonalPins, b&-b, reach))
	}
	for b := c.mover.straight() &^ diagonalPins; b != 0; b &= b - 1 {
		reach := bitboard.RookAttacks(bitboard.First(b), occupied) & targets
		c.list(c.sliderChanges(b&-b, &c.changes[rook]), b&-b, along(straightPins, b&-b, reach))
	}
	// The king cannot hide from a slider in its own shadow.
	steps := c.replier.safe(bitboard.KingAttacks(kingAt)&^ours, occupied^c.mover[king], moverColor)
	c.list(&c.changes[king], c.mover[king], steps)
	c.listCastling()
	return c.listPawnMoves(targets, diagonalPins, straightPins)
}

// sliderChanges returns the queens' changes for a queen, and else the others.
func (c *Counter) sliderChanges(from squares, others *changeList) *changeList {
	if from&c.mover[queen] != 0 {
		return &c.changes[queen]
	}
	return others
}

// along keeps the man on from to the pin lines if it stands on one.
func along(pins, from, reach squares) squares {
	if from&pins != 0 {
		return reach & pins
	}
	return reach
}

func (c *Counter) list(changes *changeList, from, targets squares) {
	n := c.moves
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

	c.listSteps(single&^bitboard.Rank1, 8)
	c.listSteps(double, 16)
	c.listSteps(west&^bitboard.Rank1, 9)
	c.listSteps(east&^bitboard.Rank1, 7)
	if (single|west|east)&bitboard.Rank1 != 0 {
		c.listPromotions(single, 8)
		c.listPromotions(west, 9)
		c.listPromotions(east, 7)
	}
	// Only a pawn that lands beside one of the replier's can be taken in passing.
	for b := double & (c.replier[pawn]<<1 | c.replier[pawn]>>1); b != 0; b &= b - 1 {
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
