package tt

import "math/bits"

// tag is what a slot keeps of its key. The top bits follow from the bucket, so they
// make way for the table's epoch. A slot of another epoch is empty in every way, so a
// large table can be cleared for each short search, at no cost.
type tag uint64

const (
	epochBits = 8
	// epochs leaves out the mark 0, which is that of zeroed memory.
	epochs = 1<<epochBits - 1
)

func (t *Table) tag(key uint64) tag { return tag(key<<epochBits + uint64(t.epoch) + 1) }

func (a tag) sameEpoch(b tag) bool { return uint8(a) == uint8(b) }

func (t *Table) isLive(a tag) bool { return a.sameEpoch(t.tag(0)) }

// key returns the key of a tag that was found in the ith of so many buckets.
func (a tag) key(i, buckets int) uint64 {
	// The bucket's keys run from first, and are too few for their low bits to repeat.
	first, remainder := bits.Div64(uint64(i), 0, uint64(buckets))
	first += min(remainder, 1)
	return first + (uint64(a)>>epochBits-first)&(1<<(64-epochBits)-1)
}
