package twoply

import (
	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

// kernel is Count in assembly, for several positions at a time.
type kernel struct {
	name string
	// countBatches counts two plies after each listed move, adds that to the
	// batch's total, and clears the list.
	countBatches func(*Counter)
}

// HasVectors reports whether this processor can run a vector kernel.
func HasVectors() bool { return len(kernels) > 0 }

// CountThree returns the number of sequences of three legal moves from a position.
// It needs HasVectors: without them it would gain nothing over Count.
func (c *Counter) CountThree(pos *movegen.Position) uint64 {
	return c.countInBatches(pos, kernels[0])
}

// countInBatches lists the first of three plies, and leaves the positions after
// it to a vector kernel.
func (c *Counter) countInBatches(pos *movegen.Position, r kernel) (nodes uint64) {
	c.load(pos)
	c.critical = noGrouping
	doublePushes := c.listMoves(c.replier.attacks(anywhere, c.occupied()))
	c.findBatchCastles()
	c.batch.total = vector{}
	r.countBatches(c)
	for _, n := range &c.batch.total {
		nodes += uint64(n)
	}
	for passed, capturer := range c.enPassantReplies(doublePushes) {
		nodes += uint64(c.countMovesAfterEnPassant(passed, capturer))
	}
	return nodes + uint64(sumAfterEnPassant(pos, func(child movegen.Position) int { return int(c.Count(&child)) }))
}

// findBatchCastles finds the castlings that may be open a ply later, when the
// board has been turned and the sides have changed roles. By then one piece of the
// side that moves now may have stepped out of the way.
func (c *Counter) findBatchCastles() {
	mover, replier := &c.batch.mover.castles, &c.batch.replier.castles
	mover.count, replier.count = 0, 0
	for rooks := c.castling & bitboard.Rank1; rooks != 0; rooks &= rooks - 1 {
		if way := castlingOf(c.replier[king], rooks); way.empty&c.replier[allPieces] == 0 {
			mover.add(way.flipped())
		}
	}
	for rooks := c.castling & bitboard.Rank8; rooks != 0; rooks &= rooks - 1 {
		if way := castlingOf(c.mover[king], rooks); !bitboard.Many(flip(way.empty) & c.mover[allPieces]) {
			replier.add(*way)
		}
	}
}
