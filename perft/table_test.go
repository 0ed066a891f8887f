package perft

import (
	"testing"

	"tabiya/movegen"
)

func TestBucketAnswersOnlyForWhatWasStored(t *testing.T) {
	var b bucket
	b.store(7, 3, 8902)
	b.store(8, 20, 1<<60)
	if nodes, found := b.find(7, 3); nodes != 8902 || !found {
		t.Errorf("found %d, %v", nodes, found)
	}
	for name, key := range map[string][2]int{"another depth": {7, 4}, "another position": {6, 3}, "an empty entry": {0, 2}, "too large a count": {8, 20}} {
		if nodes, found := b.find(uint64(key[0]), key[1]); found {
			t.Errorf("%s gave %d", name, nodes)
		}
	}
	b[0].record.Store(9000<<depthBits | 3)
	if nodes, found := b.find(7, 3); found {
		t.Errorf("half of a write gave %d", nodes)
	}
}

func TestSignatureTellsNearPositionsApart(t *testing.T) {
	table, err := newTable(1, MaxDepth)
	if err != nil {
		t.Fatal(err)
	}
	defer table.free()
	seen := map[uint64]string{}
	for _, fen := range []string{
		"4k3/8/8/3pP3/8/8/8/R3K2Q w Q d6", "4k3/8/8/3pP3/8/8/8/R3K2Q w Q -", "4k3/8/8/3pP3/8/8/8/R3K2Q b Q -",
		"4k3/8/8/3pP3/8/8/8/R3K2Q w - -", "4k3/8/8/3Pp3/8/8/8/R3K2Q w - -", "4k3/8/8/3pP3/8/8/8/R3K2R w - -",
		"4k3/8/8/3pP3/8/8/8/R3K2B w - -", "4k3/8/8/3pP3/8/8/8/R3K2N w - -", "4k3/8/8/3pP3/8/8/8/R3K2n w - -",
	} {
		pos, err := movegen.ParseFEN(fen, movegen.Standard)
		if err != nil {
			t.Fatal(err)
		}
		if other, clash := seen[table.signature(&pos)]; clash {
			t.Errorf("%s and %s have one signature", fen, other)
		}
		seen[table.signature(&pos)] = fen
	}
}
