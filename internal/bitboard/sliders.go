package bitboard

// magic is a perfect hash from the blockers around a square to its attacks:
// the multiplication gathers the relevant occupancy bits at the top of a word.
type magic struct {
	mask   Bitboard
	factor uint64
	offset uint64
	shift  uint64
}

// sliderTableSize is the 107,648 entries in use, rounded up to a power of two
// so that a mask can replace the bounds check.
const sliderTableSize = 1 << 17

var (
	bishopMagics  [64]magic
	rookMagics    [64]magic
	sliderAttacks [sliderTableSize]Bitboard
)

func init() {
	used := fillSliders(&bishopMagics, &bishopFactors, diagonals, 0)
	fillSliders(&rookMagics, &rookFactors, straights, used)
}

// fillSliders fills the table from offset on, and returns where it stopped.
func fillSliders(magics *[64]magic, factors *[64]uint64, directions []direction, offset uint64) uint64 {
	for s := range NoSquare {
		mask := blockerMask(s, directions)
		m := &magics[s]
		*m = magic{mask: mask, factor: factors[s], offset: offset, shift: uint64(64 - mask.Count())}
		// Subtracting the mask steps through all of its subsets.
		for blockers, more := Bitboard(0), true; more; more = blockers != 0 {
			sliderAttacks[m.index(blockers)] = walk(s, directions, blockers)
			blockers = (blockers - mask) & mask
		}
		offset += 1 << mask.Count()
	}
	return offset
}

// blockerMask leaves out the last square of each ray, which hides nothing.
func blockerMask(s Square, directions []direction) Bitboard {
	ownRank, ownFile := Rank1<<(8*s.Rank()), FileA<<s.File()
	edges := EndRanks&^ownRank | (FileA|FileH)&^ownFile
	return walk(s, directions, 0) &^ edges
}

func (m *magic) index(occupied Bitboard) uint64 {
	return (m.offset + uint64(occupied&m.mask)*m.factor>>(m.shift&63)) % sliderTableSize
}

// BishopAttacks returns the squares that a bishop on s attacks.
func BishopAttacks(s Square, occupied Bitboard) Bitboard {
	return sliderAttacks[bishopMagics[s&63].index(occupied)]
}

// RookAttacks returns the squares that a rook on s attacks.
func RookAttacks(s Square, occupied Bitboard) Bitboard {
	return sliderAttacks[rookMagics[s&63].index(occupied)]
}
