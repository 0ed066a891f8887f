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

// squareMasks is what the assembly needs to know about a square. The three
// lines leave out the square itself.
//
//nolint:unused // the assembly reads it
type squareMasks struct {
	square, flipped              squares
	file, diagonal, antidiagonal squares
	kingMoves, knightMoves       squares
	pawnCaptures                 squares
}

//nolint:unused // the assembly reads it
var squareMaskTable = func() (all [64]squareMasks) {
	for s := range bitboard.NoSquare {
		m := &all[s]
		m.square, m.flipped = bitboard.Of(s), flip(bitboard.Of(s))
		m.file = bitboard.FileA<<s.File() ^ m.square
		for b := bitboard.BishopRays(s); b != 0; b &= b - 1 {
			if to := bitboard.First(b); to.File()-s.File() == to.Rank()-s.Rank() {
				m.diagonal |= b & -b
			}
		}
		m.antidiagonal = bitboard.BishopRays(s) ^ m.diagonal
		m.kingMoves, m.knightMoves = bitboard.KingAttacks(s), bitboard.KnightAttacks(s)
		m.pawnCaptures = bitboard.PawnAttacks(replierColor, s)
	}
	return all
}()
