package cli

import (
	"errors"
	"fmt"
	"io"
	"iter"

	"tabiya/internal/app/review"
	"tabiya/internal/input"
	"tabiya/movegen"
)

// reviewItem is a game on its way from a file to the output, or what went wrong.
type reviewItem struct {
	number  int64 // among all items, from 0
	game    *movegen.Game
	notices []string
	report  *review.Report
	err     error
}

// readGames goes on after a bad game and after a bad file.
func readGames(paths []string, stdin io.Reader) iter.Seq[reviewItem] {
	return func(yield func(reviewItem) bool) {
		var count int64
		numbered := func(item reviewItem) bool {
			item.number = count
			count++
			return yield(item)
		}
		for _, path := range paths {
			if !readFileOfGames(path, stdin, numbered) {
				return
			}
		}
	}
}

func readFileOfGames(path string, stdin io.Reader, yield func(reviewItem) bool) bool {
	file, err := input.Open(path, stdin)
	if err != nil {
		return yield(reviewItem{err: err})
	}
	defer file.Close() //nolint:errcheck // it is only read
	empty := true
	for game, err := range movegen.ReadPGN(file) {
		item := reviewItem{game: game, err: err}
		if errors.Is(err, movegen.ErrInvalidPGN) {
			item.err = fmt.Errorf("%s: %w", file.Name, err)
		} else if err == nil {
			for _, notice := range game.Notices() {
				item.notices = append(item.notices, file.Name+": "+notice)
			}
		}
		if empty = false; !yield(item) {
			return false
		}
	}
	return !empty || yield(reviewItem{notices: []string{file.Name + ": there are no games in it"}})
}
