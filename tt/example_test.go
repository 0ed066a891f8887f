package tt_test

import (
	"fmt"
	"log"

	"tabiya/movegen"
	"tabiya/tt"
)

func ExampleTable() {
	position := movegen.Start()
	move, err := position.ParseUCI("e2e4")
	if err != nil {
		log.Fatal(err)
	}
	table, err := tt.New(16) // megabytes
	if err != nil {
		log.Fatal(err)
	}
	defer table.Free()

	table.Store(position.Key(), &tt.Entry{Move: move, Score: 30, Depth: 8, Bound: tt.Lower})

	var entry tt.Entry
	if table.Probe(position.Key(), &entry) && position.IsLegal(entry.Move) {
		fmt.Println(entry.Move, entry.Score, entry.Bound)
	}
	// Output: e2e4 30 lower
}

// A zero Table is a small one, and needs no setting up.
func ExampleTable_zero() {
	var table tt.Table
	var entry tt.Entry
	table.Store(42, &tt.Entry{Depth: 3, Bound: tt.Exact})
	fmt.Println(table.Probe(42, &entry), table.Probe(43, &entry))
	// Output: true false
}

func ExampleBound() {
	for _, bound := range []tt.Bound{tt.NoBound, tt.Lower, tt.Upper, tt.Exact} {
		fmt.Println(bound, bound&tt.Lower != 0)
	}
	// Output:
	// none false
	// lower true
	// upper false
	// exact true
}
