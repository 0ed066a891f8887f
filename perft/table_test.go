package perft

import (
	"errors"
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

// A true count past 2^64 takes seconds, so the table is told of huge subtrees.
func TestOverflowIsRefused(t *testing.T) {
	pos, err := movegen.ParseFEN("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -", movegen.Standard)
	if err != nil {
		t.Fatal(err)
	}
	c := counter{table: smallTable(t)}
	for _, m := range pos.AppendMoves(nil, movegen.AllMoves) {
		var child movegen.Position
		pos.MakeInto(&child, m)
		c.table.bucketOf(&child, 3).store(c.table.signature(&child), 3, 1<<58)
	}
	err = runTasks(t.Context(), []task{{pos: pos, depth: 4}}, Options{}, func(h *halt) worker {
		c.halt = h
		return func(t *task) func() {
			c.count(&t.pos, t.depth)
			return func() {}
		}
	})
	if !errors.Is(err, ErrOverflow) {
		t.Errorf("error %v", err)
	}
}

func smallTable(t *testing.T) *table {
	table, err := newTable(1, MaxDepth)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(table.free)
	return table
}

func TestSignatureTellsNearPositionsApart(t *testing.T) {
	table := smallTable(t)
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
