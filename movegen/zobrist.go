package movegen

import (
	"math/rand/v2"

	"tabiya/internal/bitboard"
)

// zobrist holds a random number for each fact about a position. A key is the
// XOR of the facts that hold, so a move updates it with a few more XORs.
var zobrist struct {
	pieces      [16][64]uint64
	castling    [64]uint64 // by the rook's square
	enPassant   [8]uint64  // by file
	blackToMove uint64
}

func init() {
	// A fixed seed keeps searches reproducible.
	rng := rand.NewPCG(0x7ab19a, 0x960)
	fill := func(keys []uint64) {
		for i := range keys {
			keys[i] = rng.Uint64()
		}
	}
	for piece := range zobrist.pieces {
		fill(zobrist.pieces[piece][:])
	}
	fill(zobrist.castling[:])
	fill(zobrist.enPassant[:])
	zobrist.blackToMove = rng.Uint64()
}

func castlingKey(rooks Bitboard) uint64 {
	var key uint64
	for ; rooks != 0; rooks &= rooks - 1 {
		key ^= zobrist.castling[bitboard.First(rooks)]
	}
	return key
}
