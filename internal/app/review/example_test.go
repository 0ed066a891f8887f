package review_test

import (
	"context"
	"fmt"
	"strings"

	"tabiya/internal/app/analysis"
	"tabiya/internal/app/review"
	"tabiya/movegen"
)

func Example() {
	reviewer, err := review.New(analysis.Settings{Limit: analysis.Limit{Nodes: 2000}})
	if err != nil {
		panic(err)
	}
	for game := range movegen.ReadPGN(strings.NewReader("1. f3 e5 2. g4 Qh4#")) {
		report, _ := reviewer.Review(context.Background(), game, nil)
		fmt.Println(report.Moves[2].Label(), report.Moves[2].Reason)

		game.Undo()
		move, why, _ := reviewer.Hint(context.Background(), game)
		fmt.Println(move, why)
	}
	// Output:
	// 2. g4?? It allows mate in one: 2... Qh4#.
	// d8h4 It gives checkmate: 2... Qh4#.
}
