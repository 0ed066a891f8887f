// Package magic looks up the attacks of sliders in 860 KB of tables. That beats
// the arithmetic of package bitboard only while the tables stay in the cache,
// as they do in perft.
package magic

import "tabiya/internal/bitboard"

// hash is a perfect hash from the blockers around a square to its attacks:
// the multiplication gathers the relevant occupancy bits at the top of a word.
type hash struct {
	mask   bitboard.Bitboard
	factor uint64
	offset uint64
	shift  uint64
}

// slider computes the attacks of one kind of piece.
type slider func(s bitboard.Square, occupied bitboard.Bitboard) bitboard.Bitboard

// tableSize is the 107,648 entries in use, rounded up to a power of two so that
// a mask can replace the bounds check.
const tableSize = 1 << 17

var (
	bishopHashes, rookHashes [64]hash
	table                    [tableSize]bitboard.Bitboard
)

func init() {
	used := fill(&bishopHashes, &bishopFactors, bitboard.BishopAttacks, 0)
	fill(&rookHashes, &rookFactors, bitboard.RookAttacks, used)
}

// fill fills the table from offset on, and returns where it stopped.
func fill(hashes *[64]hash, factors *[64]uint64, attacks slider, offset uint64) uint64 {
	for s := range bitboard.NoSquare {
		mask := blockerMask(s, attacks)
		h := &hashes[s]
		*h = hash{mask: mask, factor: factors[s], offset: offset, shift: uint64(64 - mask.Count())}
		// Subtracting the mask steps through all of its subsets.
		for blockers, more := bitboard.Bitboard(0), true; more; more = blockers != 0 {
			table[h.index(blockers)] = attacks(s, blockers)
			blockers = (blockers - mask) & mask
		}
		offset += 1 << mask.Count()
	}
	return offset
}

// blockerMask leaves out the last square of each ray, which hides nothing.
func blockerMask(s bitboard.Square, attacks slider) bitboard.Bitboard {
	ownRank, ownFile := bitboard.Rank1<<(8*s.Rank()), bitboard.FileA<<s.File()
	edges := bitboard.EndRanks&^ownRank | (bitboard.FileA|bitboard.FileH)&^ownFile
	return attacks(s, 0) &^ edges
}

func (h *hash) index(occupied bitboard.Bitboard) uint64 {
	return (h.offset + uint64(occupied&h.mask)*h.factor>>(h.shift&63)) % tableSize
}

// BishopAttacks returns the squares that a bishop on s attacks.
func BishopAttacks(s bitboard.Square, occupied bitboard.Bitboard) bitboard.Bitboard {
	return table[bishopHashes[s&63].index(occupied)]
}

// RookAttacks returns the squares that a rook on s attacks.
func RookAttacks(s bitboard.Square, occupied bitboard.Bitboard) bitboard.Bitboard {
	return table[rookHashes[s&63].index(occupied)]
}
