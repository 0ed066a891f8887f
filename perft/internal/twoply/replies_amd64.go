package twoply

import (
	"golang.org/x/sys/cpu"

	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

func (c *Counter) countReplies() int {
	if !cpu.X86.HasAVX2 {
		return c.countRepliesPortable()
	}
	return countRepliesAVX2(c)
}

// countRepliesAVX2 is countRepliesPortable for four moves at a time.
//
//go:noescape
func countRepliesAVX2(c *Counter) int

//nolint:unused // the assembly reads it
const changeListSize = 8 * movegen.MaxMoves // in bytes

// outlook is what the assembly needs to know about a square. The three lines
// leave out the square itself.
//
//nolint:unused // the assembly reads it
type outlook struct {
	square, flipped              squares
	file, diagonal, antidiagonal squares
	kingMoves, knightMoves       squares
	pawnCaptures                 squares
}

//nolint:unused // the assembly reads it
var outlooks = func() (all [64]outlook) {
	for s := range bitboard.NoSquare {
		o := &all[s]
		o.square, o.flipped = bitboard.Of(s), flip(bitboard.Of(s))
		o.file = bitboard.FileA<<s.File() ^ o.square
		for b := bitboard.BishopRays(s); b != 0; b &= b - 1 {
			if to := bitboard.First(b); to.File()-s.File() == to.Rank()-s.Rank() {
				o.diagonal |= b & -b
			}
		}
		o.antidiagonal = bitboard.BishopRays(s) ^ o.diagonal
		o.kingMoves, o.knightMoves = bitboard.KingAttacks(s), bitboard.KnightAttacks(s)
		o.pawnCaptures = bitboard.PawnAttacks(replierColor, s)
	}
	return all
}()
