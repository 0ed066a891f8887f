// Package zobrist holds a random number for each fact about a position. A key is
// the XOR of the facts that hold, so a move updates it with a few more XORs.
package zobrist

import "math/rand/v2"

// The numbers of the facts.
var (
	Pieces      [16][64]uint64 // by piece and square; zero for no piece
	Castling    [64]uint64     // by the rook's square
	EnPassant   [8]uint64      // by file
	BlackToMove uint64
)

func init() {
	// A fixed seed keeps searches reproducible.
	rng := rand.NewPCG(0x7ab19a, 0x960)
	fill := func(keys []uint64) {
		for i := range keys {
			keys[i] = rng.Uint64()
		}
	}
	for piece := range Pieces {
		fill(Pieces[piece][:])
	}
	clear(Pieces[0][:])
	fill(Castling[:])
	fill(EnPassant[:])
	BlackToMove = rng.Uint64()
}
