package twoply

import (
	"tabiya/internal/bitboard"
	"tabiya/perft/internal/magic"
)

// countReplies counts the replies to every entry, but for en passant and
// without the tolls.
func (c *Counter) countReplies() (replies int) {
	for i := range c.moves {
		var after army
		for k := pawn; k <= king; k++ {
			after[k] = c.mover[k] ^ c.changes[k][uint8(i)]
			after[everyone] |= after[k]
			c.changes[k][uint8(i)] = 0
		}
		replies += c.countRepliesTo(&after) * (1 + c.twins[uint8(i)])
		c.twins[uint8(i)] = 0
	}
	return replies
}

// countRepliesTo counts the replier's moves with the mover's men as in theirs.
// A man of the replier's under one of those has been captured.
func (b *board) countRepliesTo(theirs *army) int {
	ours := b.replier[everyone] &^ theirs[everyone]
	occupied := ours | theirs[everyone]
	kingAt := bitboard.First(b.replier[king])
	diagonalPins, diagonalCheckers := pinsAndCheckers(kingAt, bitboard.BishopRays(kingAt)&theirs.diagonal(), ours, occupied)
	straightPins, straightCheckers := pinsAndCheckers(kingAt, bitboard.RookRays(kingAt)&theirs.straight(), ours, occupied)
	checkers := diagonalCheckers | straightCheckers |
		bitboard.KnightAttacks(kingAt)&theirs[knight] | bitboard.PawnAttacks(replierColor, kingAt)&theirs[pawn]
	targets := evasions(kingAt, checkers) &^ ours
	free := ours &^ (diagonalPins | straightPins)

	replies := theirs.safe(bitboard.KingAttacks(kingAt)&^ours, occupied^b.replier[king], replierColor).Count()
	for men := b.replier[knight] & free; men != 0; men &= men - 1 {
		replies += (bitboard.KnightAttacks(bitboard.First(men)) & targets).Count()
	}
	for men := b.replier.diagonal() & ours &^ straightPins; men != 0; men &= men - 1 {
		replies += limitToPin(diagonalPins, men&-men, magic.BishopAttacks(bitboard.First(men), occupied)&targets).Count()
	}
	for men := b.replier.straight() & ours &^ diagonalPins; men != 0; men &= men - 1 {
		replies += limitToPin(straightPins, men&-men, magic.RookAttacks(bitboard.First(men), occupied)&targets).Count()
	}
	for i := range b.castles.count {
		// The rook is not free if it is captured, or shields the king's target.
		way := &b.castles.ways[i]
		if way.empty&occupied == 0 && way.rook&free != 0 && theirs.safe(way.safe, occupied, replierColor) == way.safe {
			replies++
		}
	}
	return replies + countPawnReplies(b.replier[pawn]&ours, occupied, targets, diagonalPins, straightPins)
}

func countPawnReplies(pawns, occupied, targets, diagonalPins, straightPins squares) int {
	single := advance(pawns&^diagonalPins, 8, straightPins) &^ occupied
	steps := (single | single&bitboard.Rank3<<8&^occupied) & targets
	west := advance(pawns&^straightPins&^bitboard.FileA, 7, diagonalPins) & occupied & targets
	east := advance(pawns&^straightPins&^bitboard.FileH, 9, diagonalPins) & occupied & targets
	replies := steps.Count() + west.Count() + east.Count()
	// A promotion is four moves, of which one is counted.
	if promotions := steps>>56 | west>>56<<8 | east>>56<<16; promotions != 0 {
		replies += 3 * promotions.Count()
	}
	return replies
}
