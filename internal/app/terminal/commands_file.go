package terminal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"tabiya/internal/app/game"
	"tabiya/internal/app/game/folder"
	"tabiya/movegen"
)

func (s *session) save(ctx context.Context, arg string) error {
	path := cmp.Or(typedPath(arg), s.savedAs, time.Now().Format("tabiya-2006-01-02-150405.pgn"))
	write := func(context.Context) error {
		if err := folder.WriteFile(path, []byte(s.game.PGN())); err != nil {
			return fmt.Errorf("cannot save %s: %w", path, cause(err))
		}
		s.savedAs = path
		s.say("Saved as %s.", path)
		return nil
	}
	if !exists(path) || path == s.savedAs {
		return write(ctx)
	}
	s.ask(fmt.Sprintf("%s exists. Replace it?", path), write)
	s.question.no = s.saying("Nothing was saved.")
	return nil
}

func (s *session) load(ctx context.Context, arg string) error {
	if arg == "" {
		return errUsage
	}
	path, nth := typedPath(arg), 1
	if i := strings.LastIndexByte(arg, ' '); i > 0 && !exists(path) {
		if n, err := strconv.Atoi(arg[i+1:]); err == nil && n > 0 {
			path, nth = typedPath(strings.TrimSpace(arg[:i])), n
		}
	}
	record, err := readRecord(path, nth)
	if err != nil {
		return err
	}
	return s.do(ctx, game.Load{Record: record})
}

// readRecord reads the nth game of a file, from 1.
func readRecord(path string, nth int) (record *game.Record, err error) {
	g, err := readGame(path, nth)
	if err == nil {
		record, err = game.NewRecord(g)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot load %s: %w", path, cause(err))
	}
	return record, nil
}

func readGame(path string, nth int) (*movegen.Game, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // it is only read
	seen := 0
	for g, err := range movegen.ReadPGN(file) {
		if seen++; seen == nth || err != nil && !errors.Is(err, movegen.ErrInvalidPGN) {
			return g, err
		}
	}
	return nil, fmt.Errorf("it holds %s", plural(seen, "game"))
}
