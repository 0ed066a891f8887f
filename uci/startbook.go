package uci

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"tabiya/internal/input"
	"tabiya/internal/input/epd"
	"tabiya/movegen"
)

const (
	// A book of largeBookBytes or more is read excerptBytes at a time.
	largeBookBytes = 1 << 20
	excerptBytes   = 16 << 10
)

// startBook is the file of positions from which genfens begins its openings.
//
// OpenBench runs one process for each thread, on a book that may have millions
// of lines, and each needs a few hundred of them. So a draw reads only an
// excerpt from a random place in the file.
type startBook struct {
	path string
	// parse returns the position of each record: a line, or a game. A notice comes
	// with the index of its record.
	parse func(r io.Reader, notify func(record int, notice string)) ([]movegen.Position, error)
	// boundary is the line end between two records, and how the second begins.
	boundary []byte
	all      []movegen.Position // nil until the whole book has been read
}

// newStartBook takes a name with ".pgn" in it for games, and any other for EPD.
// With no path, the book has the standard start alone.
func newStartBook(path string) *startBook {
	switch {
	case path == "":
		return &startBook{all: []movegen.Position{movegen.Start()}}
	case !hasFiles:
		return &startBook{path: path}
	case strings.Contains(strings.ToLower(filepath.Base(path)), ".pgn") && !strings.EqualFold(filepath.Ext(path), ".epd"):
		return &startBook{path: path, parse: finalPositions, boundary: []byte("\n[Event ")}
	}
	lines := func(r io.Reader, _ func(int, string)) ([]movegen.Position, error) { return epd.Positions(r) }
	return &startBook{path: path, parse: lines, boundary: []byte("\n")}
}

func (b *startBook) draw(random *rand.Rand, notify func(string)) (movegen.Position, error) {
	if b.all == nil {
		if !hasFiles {
			return movegen.Position{}, errNoFiles
		}
		if p, ok := b.drawFromExcerpt(random, notify); ok {
			return p, nil
		}
		// This also finds the line number of whatever spoilt an excerpt.
		if err := b.readAll(notify); err != nil {
			return movegen.Position{}, err
		}
	}
	return b.all[random.IntN(len(b.all))], nil
}

// drawFromExcerpt reports false if the book is small, or the excerpt makes no
// sense alone, as in a compressed file. It passes on the notices about the record
// that it draws, whose numbers count from the start of the excerpt.
func (b *startBook) drawFromExcerpt(random *rand.Rand, notify func(string)) (movegen.Position, bool) {
	text, offset, ok := b.readExcerpt(random)
	if !ok {
		return movegen.Position{}, false
	}
	notices := map[int][]string{}
	positions, err := b.parse(bytes.NewReader(text), func(record int, notice string) {
		notices[record] = append(notices[record], notice)
	})
	if err != nil {
		return movegen.Position{}, false
	}
	drawn := random.IntN(len(positions))
	for _, notice := range notices[drawn] {
		notify(fmt.Sprintf("%s, after its first %d bytes: %s", b.path, offset, notice))
	}
	return positions[drawn], true
}

// readExcerpt returns the whole records of a random stretch of a large book, and
// where they begin.
func (b *startBook) readExcerpt(random *rand.Rand) (text []byte, offset int64, ok bool) {
	info, err := os.Stat(b.path)
	if err != nil || info.Size() < largeBookBytes {
		return nil, 0, false
	}
	file, err := os.Open(b.path)
	if err != nil {
		return nil, 0, false
	}
	defer file.Close() //nolint:errcheck // it is only read
	text, offset = make([]byte, excerptBytes), random.Int64N(info.Size()-excerptBytes+1)
	if _, err := file.ReadAt(text, offset); err != nil {
		return nil, 0, false
	}
	first, last := bytes.Index(text, b.boundary), bytes.LastIndex(text, b.boundary)
	if first == last {
		return nil, 0, false
	}
	return text[first:last], offset + int64(first), true
}

func (b *startBook) readAll(notify func(string)) error {
	file, err := input.Open(b.path, nil)
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // it is only read
	if b.all, err = b.parse(file, func(_ int, notice string) { notify(b.path + ": " + notice) }); err != nil {
		return fmt.Errorf("%s: %w", b.path, err)
	}
	return nil
}

// finalPositions returns the position at which each game of a PGN text ends.
func finalPositions(r io.Reader, notify func(int, string)) (positions []movegen.Position, err error) {
	for game, err := range movegen.ReadPGN(r) {
		if err != nil {
			return nil, err
		}
		for _, notice := range game.Notices() {
			notify(len(positions), notice)
		}
		positions = append(positions, game.Position())
	}
	if len(positions) == 0 {
		return nil, errors.New("it holds no game")
	}
	return positions, nil
}
