package tt

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

var testNetwork = Network{"the test network", 0xc0ffee}

func saved(tb testing.TB, table *Table) []byte {
	tb.Helper()
	var file bytes.Buffer
	if err := table.Save(&file, testNetwork); err != nil {
		tb.Fatal(err)
	}
	return file.Bytes()
}

func load(table *Table, file []byte) (loaded, dropped int, err error) {
	return table.Load(io.NewSectionReader(bytes.NewReader(file), 0, int64(len(file))), testNetwork)
}

func fill(table *Table, count int) (keys []uint64) {
	for rng := rand.NewPCG(1, 2); len(keys) < count; table.NewSearch() {
		keys = append(keys, rng.Uint64())
		table.Store(keys[len(keys)-1], new(entryFor(keys[len(keys)-1])))
	}
	return keys
}

func TestSavedEntriesComeBackInATableOfAnotherSize(t *testing.T) {
	var from Table
	keys, to := fill(&from, 50), newTable(t)
	to.Store(1, &Entry{Depth: 1})
	if loaded, dropped, err := load(to, saved(t, &from)); loaded != 50 || dropped != 0 || err != nil {
		t.Fatalf("loaded %d, dropped %d, error %v", loaded, dropped, err)
	}
	for _, key := range keys {
		if got := (Entry{}); !to.Probe(key, &got) || got != entryFor(key) {
			t.Errorf("got %+v, want %+v", got, entryFor(key))
		}
	}
}

func TestASmallerTableKeepsTheDeepest(t *testing.T) {
	from, to := newTable(t), new(Table)
	keys := fill(from, 5000)
	if loaded, dropped, err := load(to, saved(t, from)); loaded != 1024 || dropped != 5000-1024 || err != nil {
		t.Fatalf("loaded %d, dropped %d, error %v", loaded, dropped, err)
	}
	for _, key := range keys {
		if depth := entryFor(key).Depth; depth == 255 && !to.Probe(key, new(Entry)) || depth < 10 && to.Probe(key, new(Entry)) {
			t.Errorf("wrong about an entry of depth %d", depth)
		}
	}
}

func TestARefusedFileChangesNothing(t *testing.T) {
	var table Table
	fill(&table, 3)
	good := saved(t, &table)
	var foreign bytes.Buffer
	if err := table.Save(&foreign, Network{"another", 1}); err != nil {
		t.Fatal(err)
	}
	refuse := func(file []byte, cause string) {
		t.Helper()
		if _, _, err := load(&table, file); err == nil || !strings.Contains(err.Error(), cause) || !bytes.Equal(saved(t, &table), good) {
			t.Errorf("got error %v, want %q and no change", err, cause)
		}
	}
	refuse(nil, "not a Tabiya hash file")
	refuse([]byte("1. e4 e5 2. Nf3"), "not a Tabiya hash file")
	refuse(good[:20], "truncated in its header")
	refuse(good[:len(good)-1], "truncated: 2 positions of 3")
	refuse(append(slices.Clone(good), 0), "longer than the 3 positions")
	refuse(slices.Concat(good[:8], []byte{2}, good[9:]), "format version 2")
	refuse(slices.Concat(good[:100], []byte{^good[100]}, good[101:]), "damaged")
	refuse(foreign.Bytes(), "from another (00000001), but the test network (00c0ffee) is in use")
	for bit := range 8 * len(good) {
		file := slices.Clone(good)
		file[bit/8] ^= 1 << (bit % 8)
		refuse(file, "")
	}
}

func FuzzLoad(f *testing.F) {
	var seed Table
	fill(&seed, 3)
	file := saved(f, &seed)
	f.Add(file[:len(file)-crc32.Size])
	f.Fuzz(func(t *testing.T, body []byte) {
		var table, again Table
		loaded, dropped, err := load(&table, binary.LittleEndian.AppendUint32(slices.Clone(body), crc32.ChecksumIEEE(body)))
		if loaded != table.Len() || dropped < 0 {
			t.Fatalf("loaded %d of %d, dropped %d, error %v", loaded, table.Len(), dropped, err)
		}
		if reloaded, _, err := load(&again, saved(t, &table)); reloaded != loaded || err != nil {
			t.Fatalf("%d of %d came back, error %v", reloaded, loaded, err)
		}
	})
}
