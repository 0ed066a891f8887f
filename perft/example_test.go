package perft_test

import (
	"context"
	"fmt"

	"tabiya/movegen"
	"tabiya/perft"
)

func ExampleCount() {
	nodes, err := perft.Count(context.Background(), movegen.Start(), 5, perft.Options{Threads: 2})
	fmt.Println(nodes, err)
	// Output: 4865609 <nil>
}

func ExampleDivide() {
	pos := movegen.Start()
	branches, _ := perft.Divide(context.Background(), pos, 3, perft.Options{})
	for _, branch := range branches {
		if move := pos.UCI(branch.Move); move == "e2e4" {
			fmt.Println(move, branch.Nodes)
		}
	}
	// Output: e2e4 600
}

func ExampleBreakdown() {
	stats, _ := perft.Breakdown(context.Background(), movegen.Start(), 4, perft.Options{})
	fmt.Println(stats.Nodes, "nodes:", stats.Captures, "captures,", stats.Checks, "checks,", stats.Mates, "mates")
	// Output: 197281 nodes: 1576 captures, 469 checks, 8 mates
}

// A deep count wants a hash table, and a way to give up.
func ExampleOptions() {
	ctx, giveUp := context.WithCancel(context.Background())
	defer giveUp()
	opts := perft.Options{Threads: 2, HashMB: 16, Progress: func(done float64) {
		if done > 0.01 {
			giveUp()
		}
	}}
	_, err := perft.Count(ctx, movegen.Start(), 7, opts)
	fmt.Println(err)
	// Output: context canceled
}
