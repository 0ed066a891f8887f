package twoply

import (
	"tabiya/internal/bitboard"
	"tabiya/perft/internal/magic"
)

// countRepliesPortable counts the replies to every listed move, but for en
// passant, one move at a time.
func (c *Counter) countRepliesPortable() (replies int) {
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
func (c *Counter) countRepliesTo(theirs *army) int {
	ours := c.replier[everyone] &^ theirs[everyone]
	occupied := ours | theirs[everyone]
	kingAt := bitboard.First(c.replier[king])
	diagonalPins, diagonalCheckers := pinsAndCheckers(kingAt, bitboard.BishopRays(kingAt)&theirs.diagonal(), ours, occupied)
	straightPins, straightCheckers := pinsAndCheckers(kingAt, bitboard.RookRays(kingAt)&theirs.straight(), ours, occupied)
	checkers := diagonalCheckers | straightCheckers |
		bitboard.KnightAttacks(kingAt)&theirs[knight] | bitboard.PawnAttacks(replierColor, kingAt)&theirs[pawn]
	targets := evasions(kingAt, checkers) &^ ours
	free := ours &^ (diagonalPins | straightPins)

	replies := theirs.safe(bitboard.KingAttacks(kingAt)&^ours, occupied^c.replier[king], replierColor).Count()
	for b := c.replier[knight] & free; b != 0; b &= b - 1 {
		replies += (bitboard.KnightAttacks(bitboard.First(b)) & targets).Count()
	}
	for b := c.replier.diagonal() & ours &^ straightPins; b != 0; b &= b - 1 {
		replies += limitToPin(diagonalPins, b&-b, magic.BishopAttacks(bitboard.First(b), occupied)&targets).Count()
	}
	for b := c.replier.straight() & ours &^ diagonalPins; b != 0; b &= b - 1 {
		replies += limitToPin(straightPins, b&-b, magic.RookAttacks(bitboard.First(b), occupied)&targets).Count()
	}
	for i := range c.castleCount {
		// The rook is not free if it is captured, or shields the king's target.
		way := &c.castles[i]
		if way.empty&occupied == 0 && way.rook&free != 0 && theirs.safe(way.safe, occupied, replierColor) == way.safe {
			replies++
		}
	}
	return replies + countPawnReplies(c.replier[pawn]&ours, occupied, targets, diagonalPins, straightPins)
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
