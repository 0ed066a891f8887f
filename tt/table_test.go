package tt

import (
	"maps"
	"math/bits"
	"math/rand/v2"
	"sync"
	"testing"

	"tabiya/movegen"
)

func newTable(t testing.TB) *Table {
	t.Helper()
	table, err := New(1)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(table.Free)
	return table
}

// entryFor derives an entry from a key, so that a reader can tell a wrong one.
func entryFor(key uint64) Entry {
	return Entry{
		Move: movegen.Move(key) | 1, Score: int16(key >> 8), Eval: int16(key >> 16),
		Depth: uint8(key >> 24), Bound: Bound(key >> 32 & 3), PV: key>>40&1 == 1,
	}
}

func TestEntriesComeBackWhole(t *testing.T) {
	table, rng := newTable(t), rand.NewPCG(1, 2)
	for range 10000 {
		key := rng.Uint64()
		want := entryFor(key)
		table.Store(key, &want)
		var got Entry
		if !table.Probe(key, &got) || got != want {
			t.Fatalf("got %+v, want %+v", got, want)
		}
		if table.Probe(key^1, &got) {
			t.Fatal("found a key that was never stored")
		}
	}
}

func TestZeroTableWorks(t *testing.T) {
	freed := newTable(t)
	freed.Free()
	for _, table := range []*Table{{}, freed} {
		table.NewSearch()
		rng := rand.NewPCG(5, 6)
		for range 10000 {
			key := rng.Uint64()
			var got Entry
			want := entryFor(key)
			table.Prefetch(key)
			if table.Store(key, &want); !table.Probe(key, &got) || got != want {
				t.Fatalf("got %+v, want %+v", got, want)
			}
		}
		full := table.Hashfull()
		if table.Clear(); full != 1000 || table.Hashfull() != 0 {
			t.Errorf("hashfull %d, and %d when cleared", full, table.Hashfull())
		}
		table.Free()
	}
}

func TestFullBucketForgetsTheOldAndTheShallow(t *testing.T) {
	table := newTable(t)
	// Small keys all fall into the first bucket.
	table.Store(1, &Entry{Depth: 6, Bound: Exact})
	table.NewSearch()
	for key, depth := range []uint8{5, 3, 9, 7, 8} {
		table.Store(uint64(key+2), &Entry{Depth: depth, Bound: Exact})
	}
	for key, want := range map[uint64]bool{1: false, 2: true, 3: false, 4: true, 5: true, 6: true} {
		if got := table.Probe(key, new(Entry)); got != want {
			t.Errorf("key %d present: %v, want %v", key, got, want)
		}
	}
}

func TestSamePositionKeepsItsMoveAndItsDeepResult(t *testing.T) {
	table := newTable(t)
	table.Store(7, &Entry{Move: 99, Score: 1, Depth: 10, Bound: Lower})
	table.Store(7, &Entry{Score: 2, Depth: 9, Bound: Upper})
	table.Store(7, &Entry{Move: 55, Score: 3, Depth: 1, Bound: Lower})
	var got Entry
	table.Probe(7, &got)
	if want := (Entry{Move: 99, Score: 2, Depth: 9, Bound: Upper}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestShallowResultReplacesADeepOneIfExactOrNewer(t *testing.T) {
	for name, tc := range map[string]struct {
		searches int
		bound    Bound
	}{"exact": {0, Exact}, "newer": {1, Lower}} {
		table := newTable(t)
		table.Store(7, &Entry{Depth: 20, Bound: Lower})
		for range tc.searches {
			table.NewSearch()
		}
		var got Entry
		table.Store(7, &Entry{Depth: 1, Bound: tc.bound})
		if table.Probe(7, &got); got.Depth != 1 {
			t.Errorf("%s: kept %+v", name, got)
		}
	}
}

func TestAgeHoldsThroughALongGame(t *testing.T) {
	table := newTable(t)
	for search := range uint64(300) {
		// Four entries of this search must push out the four of the last.
		table.NewSearch()
		for slot := range uint64(4) {
			table.Store(1+4*search+slot, &Entry{Depth: 5, Bound: Exact})
		}
		if got := table.Hashfull(); got != 4 {
			t.Fatalf("search %d has %d entries", search, got)
		}
	}
}

func TestClearForgetsAllThatTheWholeTableHeld(t *testing.T) {
	table := newTable(t)
	known := func() (count int) {
		for rng, i := rand.NewPCG(7, 8), 0; i < 10000; i++ {
			if table.Probe(rng.Uint64(), new(Entry)) {
				count++
			}
		}
		return count
	}
	for rng, i := rand.NewPCG(7, 8), 0; i < 10000; i++ {
		table.Store(rng.Uint64(), &Entry{Bound: Exact})
	}
	before := known()
	if table.Clear(); before < 9900 || known() != 0 {
		t.Errorf("knew %d of 10,000 keys, and %d when cleared", before, known())
	}
}

func TestHashfullCountsThisSearchOnly(t *testing.T) {
	table, rng := newTable(t), rand.NewPCG(3, 4)
	for range 1 << 14 { // a quarter of the slots
		table.Store(rng.Uint64(), &Entry{Bound: Exact})
	}
	if got := table.Hashfull(); got < 200 || got > 300 {
		t.Errorf("hashfull %d, want about 250", got)
	}
	table.NewSearch()
	if got := table.Hashfull(); got != 0 {
		t.Errorf("hashfull %d in a new search", got)
	}
}

func TestThreadsNeverReadATornEntry(t *testing.T) {
	table := newTable(t)
	var threads sync.WaitGroup
	for thread := range 4 {
		threads.Go(func() {
			rng := rand.New(rand.NewPCG(uint64(thread), 0))
			for range 100000 {
				key := (1 + rng.Uint64N(16)) * 0x9e3779b97f4a7c15 >> 20 // 16 keys in one bucket
				want := entryFor(key)
				var got Entry
				if table.Probe(key, &got) && got != want {
					t.Errorf("got %+v, want %+v", got, want)
					return
				}
				table.Store(key, &want)
			}
		})
	}
	threads.Wait()
}

// Each round has the same keys and overfills the table, so what is left over from the
// last would show in what is found or forgotten. The rounds outlast the epochs.
func TestAClearedTableIsAsGoodAsNew(t *testing.T) {
	var used Table
	for round := range uint64(2*epochs + 2) {
		var fresh Table
		used.Clear()
		keys, rng := rand.NewPCG(1, 1), rand.NewPCG(round, 2)
		for i := range 1500 {
			if i%500 == 0 {
				used.NewSearch()
				fresh.NewSearch()
			}
			key, entry := keys.Uint64(), entryFor(rng.Uint64())
			if used.Probe(key, new(Entry)) {
				t.Fatalf("round %d knows key %d of an earlier one", round, i)
			}
			used.Store(key, &entry)
			fresh.Store(key, &entry)
		}
		if !maps.Equal(maps.Collect(used.all()), maps.Collect(fresh.all())) || used.Hashfull() != fresh.Hashfull() {
			t.Fatalf("round %d ends with other entries than in a new table", round)
		}
	}
}

func TestAnEntryDoesNotComeBackWithItsEpoch(t *testing.T) {
	table := newTable(t)
	table.Store(7, &Entry{Bound: Exact})
	for clears := range 3 * epochs {
		if table.Clear(); table.Probe(7, new(Entry)) {
			t.Fatalf("it is there after %d", clears+1)
		}
	}
}

func TestAKeyFollowsFromItsTagAndItsBucket(t *testing.T) {
	var table Table
	rng := rand.New(rand.NewPCG(9, 10))
	for range 10000 {
		buckets := minBuckets + rng.IntN(1<<rng.IntN(30))
		edge, _ := bits.Div64(uint64(rng.IntN(buckets)), 0, uint64(buckets))
		for _, key := range []uint64{rng.Uint64(), edge - 1, edge, edge + 1} {
			i, _ := bits.Mul64(key, uint64(buckets))
			if got := table.tag(key).key(int(i), buckets); got != key {
				t.Fatalf("%#x comes back from %d buckets as %#x", key, buckets, got)
			}
		}
	}
}

func BenchmarkProbeAndStore(b *testing.B) {
	table, rng := newTable(b), rand.NewPCG(1, 2)
	var entry Entry
	for b.Loop() {
		if key := rng.Uint64(); !table.Probe(key, &entry) {
			table.Store(key, new(entryFor(key)))
		}
	}
}
