// Package tt is a transposition table (TT), or hash table: a lossy cache of
// search results by position key, which threads share without locks.
package tt

import (
	"math/bits"
	"runtime"
	"sync/atomic"
	"unsafe"

	"tabiya/internal/memory"
	"tabiya/internal/memory/prefetch"
	"tabiya/movegen"
)

// slot holds its key's tag XORed with its data, which is lockless hashing. If two
// threads write at once and the halves do not belong together, the slot matches no key.
type slot struct {
	check, data atomic.Uint64
}

// bucket fills one cache line, so a probe costs one memory access.
type bucket [4]slot

const (
	// agePenalty is how many plies of depth an entry loses with each search,
	// when a bucket chooses what to forget.
	agePenalty = 4
	// depthSlack is how much shallower a result may be and still replace that
	// of the same position: the newer bound is likelier to fit the window.
	depthSlack = 4
	// minBuckets is enough that a key's bucket implies its top epochBits.
	minBuckets = 1 << epochBits
)

// Table is a transposition table. Probe, Store, Prefetch and Hashfull are safe
// for concurrent use; the other methods need the table to themselves.
//
// The zero value is an empty table with room for 1,024 entries. [New] makes
// a larger one. Do not copy a table that is in use.
type Table struct {
	buckets    []bucket
	block      *memory.Block[bucket]
	generation uint8
	epoch      uint8 // how often it was cleared since it was zeroed; see tag
	// small stands in for the buckets of a table that has none.
	small [minBuckets]bucket
}

// New returns an empty table, or an error if the machine cannot spare the memory.
func New(megabytes int) (*Table, error) {
	block, err := memory.Allocate[bucket](megabytes)
	if err != nil {
		return nil, err
	}
	return &Table{buckets: block.Items, block: block}, nil
}

// Free returns the memory at once, rather than when the table is collected.
// It leaves a zero Table.
func (t *Table) Free() {
	if t.block != nil {
		t.block.Free()
	}
	*t = Table{}
}

// Clear forgets everything. Only one call in 255 has to write to the table's memory.
func (t *Table) Clear() {
	t.generation = 0
	if t.epoch++; t.epoch < epochs {
		return
	}
	t.epoch = 0
	if t.block != nil {
		t.block.Clear()
	}
	clear(t.small[:])
}

// NewSearch ages the entries, so that those of earlier searches go first.
func (t *Table) NewSearch() { t.generation = (t.generation + 1) % generations }

// bucket scales the key to the table's size, which needs no power of two.
func (t *Table) bucket(key uint64) *bucket {
	// This test takes the place of the bounds check, so it costs nothing.
	if index, _ := bits.Mul64(key, uint64(len(t.buckets))); index < uint64(len(t.buckets)) {
		return &t.buckets[index]
	}
	return &t.small[key>>(64-epochBits)]
}

func (t *Table) allBuckets() []bucket {
	if t.buckets == nil {
		return t.small[:]
	}
	return t.buckets
}

// Prefetch starts to load a key's bucket, so that a Probe soon after need not wait.
func (t *Table) Prefetch(key uint64) {
	// Any address will do, even nil. Without bucket's test, this is inlined.
	index, _ := bits.Mul64(key, uint64(len(t.buckets)))
	prefetch.Line(unsafe.Add(unsafe.Pointer(unsafe.SliceData(t.buckets)), index*uint64(unsafe.Sizeof(bucket{}))))
}

// Probe reports whether the table knows a key, and if so fills in e.
func (t *Table) Probe(key uint64, e *Entry) bool {
	b, tag := t.bucket(key), t.tag(key)
	// Which slot matches cannot be predicted, so all are read without a branch.
	found := b[3].dataFor(tag, 0)
	found = b[2].dataFor(tag, found)
	found = b[1].dataFor(tag, found)
	found = b[0].dataFor(tag, found)
	runtime.KeepAlive(t)
	if found != 0 {
		found.unpack(e)
	}
	return found != 0
}

// dataFor returns the slot's data if it has that tag, and otherwise other.
func (s *slot) dataFor(want tag, other word) word {
	if tag, data := s.load(); tag == want {
		other = data
	}
	return other
}

func (s *slot) load() (tag, word) {
	data := s.data.Load()
	return tag(data ^ s.check.Load()), word(data)
}

func (s *slot) store(tag tag, data word) {
	s.data.Store(uint64(data))
	s.check.Store(uint64(data) ^ uint64(tag))
}

// Store records an entry, unless this search has a much deeper one for the key.
// An entry with no move keeps the move that the key had.
func (t *Table) Store(key uint64, e *Entry) {
	tag := t.tag(key)
	s, old, sameKey := t.bucket(key).slotFor(tag, t.generation)
	data := pack(e, t.generation)
	if sameKey {
		if e.Bound != Exact && old.age(t.generation) == 0 && int(e.Depth)+depthSlack <= old.depth() {
			return
		}
		if e.Move == movegen.NoMove {
			data |= word(movegen.Move(old))
		}
	}
	s.store(tag, data)
	runtime.KeepAlive(t)
}

// slotFor returns the key's own slot, else an empty one, else the one that is
// worth least.
func (b *bucket) slotFor(want tag, generation uint8) (s *slot, old word, sameKey bool) {
	lowest := 1 << 30
	for i := range b {
		tag, data := b[i].load()
		if !tag.sameEpoch(want) {
			// Slots fill in order, so the key is in no later one.
			return &b[i], 0, false
		}
		if tag == want {
			return &b[i], data, true
		}
		if worth := data.depth() - agePenalty*data.age(generation); worth < lowest {
			s, lowest = &b[i], worth
		}
	}
	return s, 0, false
}

// Hashfull estimates how many slots in a thousand the current search has filled.
func (t *Table) Hashfull() int {
	used, sample := 0, t.allBuckets()
	for i := range 1000 {
		if tag, data := sample[i/4][i%4].load(); t.isLive(tag) && data.age(t.generation) == 0 {
			used++
		}
	}
	runtime.KeepAlive(t)
	return used
}
