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

// gameFrom returns a game that starts from a position.
func gameFrom(fen string) *movegen.Game {
	position, err := movegen.ParseFEN(fen, movegen.Standard)
	if err != nil {
		log.Fatal(err)
	}
	return movegen.NewGame(position)
}

// The two best lines, as they stand at the last depth.
func ExampleInfo() {
	engine := search.New()
	if err := engine.Configure(search.Options{MultiPV: 2}); err != nil {
		log.Fatal(err)
	}
	game := gameFrom("6k1/5ppp/8/8/8/8/1r6/R2b3K w - - 0 1")
	engine.Search(context.Background(), game, search.Limits{Depth: 6}, func(info search.Info) {
		if info.PV != nil && info.Depth == 6 {
			fmt.Println(info.Rank, info.PV[0], info.Chances.Win == 1000)
		}
	})
	// Output:
	// 1 a1a8 true
	// 2 a1d1 false
}

// A search without limits runs until its context ends.
func ExampleEngine_Search() {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	game := gameFrom("r6k/6pp/7N/8/8/1Q6/6PP/7K w - - 0 1")
	result := search.New().Search(ctx, game, search.Limits{Infinite: true}, func(info search.Info) {
		if _, isMate := info.Score.Mate(); isMate {
			stop()
		}
	})
	fmt.Println(result.Move, result.Ponder)
	// Output: b3g8 a8g8
}

// Moves asks what one move is worth.
func ExampleLimits() {
	game := gameFrom("rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2")
	position := game.Position()
	move, err := position.ParseUCI("g2g4")
	if err != nil {
		log.Fatal(err)
	}
	result := search.New().Search(context.Background(), game, search.Limits{Depth: 4, Moves: []movegen.Move{move}}, nil)
	fmt.Println(result.Move, result.Ponder, result.Score)
	// Output: g2g4 d8h4 mate -1
}

// With a clock, the engine decides how much of it a move gets.
func ExampleClock() {
	clock := search.Clock{Remaining: time.Second, Increment: 10 * time.Millisecond}
	result := search.New().Search(context.Background(), movegen.NewGame(movegen.Start()), search.Limits{Clock: &clock}, nil)
	fmt.Println(result.SoftLimit < result.HardLimit, result.HardLimit < clock.Remaining)
	// Output: true true
}

func ExampleScore_Mate() {
	game := gameFrom("7k/8/5K2/8/8/8/8/R7 b - - 0 1")
	result := search.New().Search(context.Background(), game, search.Limits{Mate: 3}, nil)
	if moves, ok := result.Score.Mate(); ok && moves < 0 {
		fmt.Println("mated in", -moves)
	}
	// Output: mated in 2
}

func ExampleLevel() {
	fmt.Println(search.Easy, search.Medium, search.Options{}.Level)
	// Output: Easy Medium Hard
}
