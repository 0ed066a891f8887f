package search_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"tabiya/movegen"
	"tabiya/search"
)

func Example() {
	position, err := movegen.ParseFEN("r6k/6pp/7N/8/8/1Q6/6PP/7K w - - 0 1", movegen.Standard)
	if err != nil {
		log.Fatal(err)
	}
	result := search.New().Search(context.Background(), movegen.NewGame(position), search.Limits{Mate: 2}, nil)
	fmt.Println(position.SAN(result.Move), result.Score)
	// Output: Qg8+ mate 2
}

// A whole game between two levels.
func ExampleEngine_Configure() {
	players := [2]*search.Engine{search.New(), search.New()}
	if err := players[movegen.Black].Configure(search.Options{Level: search.Easy, Seed: 1}); err != nil {
		log.Fatal(err)
	}
	game := movegen.NewGame(movegen.Start())
	for game.Outcome().Reason == movegen.NotOver {
		position := game.Position()
		result := players[position.Turn()].Search(context.Background(), game, search.Limits{Depth: 6, MoveTime: time.Minute}, nil)
		if err := game.Play(result.Move); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Outcome(), game.Outcome().Reason)
	// Output: 1-0 checkmate
}
