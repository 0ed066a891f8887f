package book_test

import (
	"fmt"
	"log"

	"tabiya/book"
	"tabiya/movegen"
)

func ExampleBook() {
	position, err := movegen.ParseFEN("rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2", movegen.Standard)
	if err != nil {
		log.Fatal(err)
	}
	openings := book.Builtin()
	entries, err := openings.Moves(&position)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(openings.Name(&position)+", most often", position.SAN(entries[0].Move))
	// Output: Sicilian Defence, most often Nf3
}

func ExampleBook_Pick() {
	start := movegen.Start()
	move, err := book.Builtin().Pick(&start, nil) // a seeded *rand.Rand makes it repeatable
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(start.IsLegal(move))
	// Output: true
}
