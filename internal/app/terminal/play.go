// Package terminal is a game of chess in the terminal.
//
// One loop (session.go) owns all state. It waits for a typed line, a move from
// the engine or a tick of the clock, and then has the console show the result.
package terminal

import (
	"cmp"
	"context"
	"errors"
	"io"
	"math/rand/v2"

	"tabiya/movegen"
)

// Config is what the command line chose. The zero value works.
type Config struct {
	Settings
	Start    *movegen.Position // nil for the usual start
	Chess960 bool
	Load     string // a PGN file to go on from
	Seed     uint64 // 0 picks one
	ASCII    bool
	// Folder holds the saved games and the tally. If empty, nothing is kept.
	Folder string
}

// Run plays until the user quits, the input ends or the context does.
func Run(ctx context.Context, config Config, in io.Reader, out io.Writer) error {
	s := newSession(config)
	if err := s.begin(); err != nil {
		return err
	}
	console, err := openConsole(ctx, in, out, config.ASCII)
	if err != nil {
		return err
	}
	s.console = console
	err = s.run(ctx)
	return errors.Join(err, console.close(s.farewell()))
}

func newSession(config Config) *session {
	rng := rand.New(rand.NewPCG(cmp.Or(config.Seed, rand.Uint64()), 0))
	return &session{config: config, rng: rng, store: store{config.Folder}, opponent: newOpponent(rng)}
}
