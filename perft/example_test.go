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
