package perft

import (
	"hash/maphash"
	"math/bits"
	"sync/atomic"

	"tabiya/internal/memory"
	"tabiya/movegen"
)

const (
	// One ply is counted faster than it is looked up.
	minStoredDepth = 2
	// Two orders of moves first meet after three plies, so a shallower count
	// has no use for a table.
	minTableDepth = 3 + minStoredDepth
	// A record holds the depth in its low bits, and the count above them.
	depthBits = 5
	depthMask = 1<<depthBits - 1
)

// table remembers counts, for all threads and without locks.
//
// The Zobrist key only chooses a bucket. An entry is recognized by a second,
// independent hash of 64 bits, so that a look-up goes wrong with a chance of at
// most 4 in 2^64, however large the table is.
type table struct {
	buckets *memory.Block[bucket]
	seed    maphash.Seed
}

// bucket fills one cache line.
type bucket [4]entry

// entry keeps its signature XORed with its record, so that the halves of two
// threads' writes match no position.
type entry struct{ checksum, record atomic.Uint64 }

// newTable returns nil if the count is to have no table.
func newTable(megabytes, depth int) (*table, error) {
	if megabytes <= 0 {
		return nil, nil
	}
	if depth < minTableDepth {
		return nil, memory.Check(megabytes)
	}
	buckets, err := memory.Allocate[bucket](megabytes)
	if err != nil {
		return nil, err
	}
	return &table{buckets: buckets, seed: maphash.MakeSeed()}, nil
}

func (t *table) free() {
	if t != nil {
		t.buckets.Free()
	}
}

// bucketOf spreads the depths of one position over the table.
func (t *table) bucketOf(pos *movegen.Position, depth int) *bucket {
	const goldenRatio = 0x9e3779b97f4a7c15
	index, _ := bits.Mul64(pos.Key()+uint64(depth)*goldenRatio, uint64(len(t.buckets.Items)))
	return &t.buckets.Items[index]
}

// signature hashes all that the legal moves depend on.
func (t *table) signature(pos *movegen.Position) uint64 {
	state := movegen.Bitboard(pos.Turn())
	if square, legal := pos.EnPassant(); legal {
		state |= movegen.Bitboard(square) << 8
	}
	queens, kings := pos.OfKind(movegen.Queen), pos.OfKind(movegen.King)
	return maphash.Comparable(t.seed, [8]movegen.Bitboard{
		pos.Side(movegen.White), pos.OfKind(movegen.Pawn), pos.OfKind(movegen.Knight), kings,
		pos.OfKind(movegen.Bishop) | queens, pos.OfKind(movegen.Rook) | queens, pos.Castling(), state,
	})
}

func (b *bucket) find(signature uint64, depth int) (nodes uint64, found bool) {
	for i := range b {
		record := b[i].record.Load()
		if b[i].checksum.Load()^record == signature && record&depthMask == uint64(depth) {
			return record >> depthBits, true
		}
	}
	return 0, false
}

// store replaces the smallest count, which is the quickest to redo. A count
// too large for a record is left out.
func (b *bucket) store(signature uint64, depth int, nodes uint64) {
	if bits.LeadingZeros64(nodes) < depthBits {
		return
	}
	smallest := &b[0]
	for i := 1; i < len(b); i++ {
		if b[i].record.Load() < smallest.record.Load() {
			smallest = &b[i]
		}
	}
	record := nodes<<depthBits | uint64(depth)
	smallest.record.Store(record)
	smallest.checksum.Store(signature ^ record)
}
