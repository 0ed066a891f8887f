package nnue

import (
	"math/bits"

	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

// maxRelations is a power of two above those of any two positions together, with
// room for a vector to be stored after the last.
const maxRelations = 2048

// RelationDiff lists the relations in which two positions differ.
type RelationDiff struct {
	features       [maxRelations]Feature
	added, removed int
	squares        [64]movegen.Bitboard // scratch: of each set, the added from 0 and the removed from 32
}

// Added returns the relations that only the position to has.
func (d *RelationDiff) Added() []Feature { return d.features[:d.added] }

// Removed returns those that only the position from has.
func (d *RelationDiff) Removed() []Feature { return d.features[d.added:][:d.removed] }

// Set compares the relations of two positions, whose pieces differ on the squares changed.
func (d *RelationDiff) Set(to, from *Relations, changed movegen.Bitboard) {
	switch {
	case hasAVX512:
		diffAVX512(d, to, from, changed)
	case hasAVX2():
		diffAVX2(d, to, from, changed)
	default:
		d.setPortable(to, from, changed)
	}
}

func (d *RelationDiff) setPortable(to, from *Relations, changed movegen.Bitboard) {
	var gains, losses uint32 // a bit for each set that has any
	for set := sets - 1; set >= 0; set-- {
		kept := to.sets[set] & from.sets[set] &^ changed
		gained, lost := to.sets[set]^kept, from.sets[set]^kept
		d.squares[set], d.squares[32+set] = gained, lost
		gains, losses = 2*gains+anyOf(gained), 2*losses+anyOf(lost)
	}
	// A set seldom differs by more than a square, so a loop for each would mostly be
	// mispredicted. One loop takes them all.
	positions, count, removed := [2]*Relations{to, from}, 0, 0
	for left := movegen.Bitboard(losses)<<32 | movegen.Bitboard(gains); left != 0; count++ {
		i := bitboard.First(left) & 63
		squares := d.squares[i]
		s := bits.TrailingZeros64(uint64(squares) | 1<<63)
		d.features[count&(maxRelations-1)] = 64*Feature(firstInput[i&31][positions[i>>5].board[s&63]&15]) + Feature(s)
		squares &= squares - 1
		d.squares[i], removed = squares, removed+int(i>>5)
		left &= left - movegen.Bitboard(anyOf(squares)^1)
	}
	d.added, d.removed = count-removed, removed
}

// anyOf returns 1, or 0 for an empty set.
func anyOf(b movegen.Bitboard) (one uint32) {
	if b != 0 {
		one = 1
	}
	return one
}
