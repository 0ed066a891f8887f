package movegen_test

import (
	"errors"
	"fmt"
	"log"
	"strings"

	"tabiya/movegen"
)

func Example() {
	game := movegen.NewGame(movegen.Start())
	for _, text := range []string{"f3", "e7-e5", "g2g4", "qh4"} {
		position := game.Position()
		move, err := position.ParseSAN(text)
		if err != nil {
			log.Fatal(err)
		}
		if err := game.Play(move); err != nil {
			log.Fatal(err)
		}
	}
	position := game.Position()
	fmt.Println(position.String())
	fmt.Println(game.Outcome(), "by", game.Outcome().Reason)
	// Output:
	// 8 r n b . k b n r
	// 7 p p p p . p p p
	// 6 . . . . . . . .
	// 5 . . . . p . . .
	// 4 . . . . . . P q
	// 3 . . . . . P . .
	// 2 P P P P P . . P
	// 1 R N B Q K B N R
	//   a b c d e f g h
	// 0-1 by checkmate
}

func ExamplePosition_AppendMoves() {
	position, err := movegen.ParseFEN("7k/8/8/8/8/8/6q1/7K w - - 0 1", movegen.Standard)
	if err != nil {
		log.Fatal(err)
	}
	for _, move := range position.AppendMoves(nil, movegen.AllMoves) {
		fmt.Println(position.SAN(move), position.UCI(move), "takes a", position.Captured(move))
	}
	// Output: Kxg2 h1g2 takes a queen
}

func ExamplePosition_ParseSAN() {
	position, err := movegen.ParseFEN("4k3/8/8/8/8/8/4K3/R6R w - - 0 1", movegen.Standard)
	if err != nil {
		log.Fatal(err)
	}
	_, err = position.ParseSAN("Rd1")
	fmt.Println(errors.Is(err, movegen.ErrAmbiguousMove))
	fmt.Println(err)
	// Output:
	// true
	// ambiguous move Rd1: could be Rad1 or Rhd1
}

func ExamplePosition_Attackers() {
	position := movegen.Start()
	f3, _ := movegen.ParseSquare("f3")
	attackers := position.Attackers(movegen.White, f3)
	for square := range movegen.NoSquare {
		if attackers.Has(square) {
			fmt.Println(position.PieceAt(square).Kind(), "on", square)
		}
	}
	// Output:
	// knight on g1
	// pawn on e2
	// pawn on g2
}

func ExamplePosition_Without() {
	start := movegen.Start()
	a1, _ := movegen.ParseSquare("a1")
	rookOdds, err := start.Without(a1)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rookOdds.FEN())
	// Output: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1
}

func ExampleReadPGN() {
	const games = `1. e4 e5 2. Ke3 *
1. d4 {solid} (1. e4 c5) d5 1/2-1/2`
	for game, err := range movegen.ReadPGN(strings.NewReader(games)) {
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(len(game.Moves()), "plies,", game.Tag("Result")+",", game.Comment(1))
	}
	// Output:
	// invalid PGN: game 1, line 1, White's move 2: illegal move Ke3
	// 2 plies, 1/2-1/2, solid
}

func ExampleGame_PGN() {
	start := movegen.Start()
	game := movegen.NewGame(start)
	move, err := start.ParseUCI("g1f3")
	if err = errors.Join(err, game.Play(move), game.SetTag("Result", "1-0")); err != nil {
		log.Fatal(err)
	}
	game.SetComment(1, "Black resigns.")
	fmt.Print(game.PGN())
	// Output:
	// [Event "?"]
	// [Site "?"]
	// [Date "????.??.??"]
	// [Round "?"]
	// [White "?"]
	// [Black "?"]
	// [Result "1-0"]
	//
	// 1. Nf3 {Black resigns.} 1-0
}
