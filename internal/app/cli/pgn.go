package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"

	"github.com/spf13/pflag"

	"tabiya/internal/command"
	"tabiya/internal/input"
	"tabiya/movegen"
)

func pgnCommand() command.Command {
	return command.Command{
		Name:    "pgn",
		Summary: "Check games in PGN, and write them in export format.",
		Usage:   []string{"FILE... [--fen]"},
		Examples: []string{
			"tabiya pgn games.pgn > clean.pgn",
			"tabiya pgn games.pgn --fen",
			"tabiya pgn database.pgn.zst",
			"echo '1. e4 e5 2. nf3' | tabiya pgn -",
		},
		Setup: func(flags *pflag.FlagSet) command.Action {
			finalFEN := flags.Bool("fen", false, "write the final position of each game instead, one a line")
			return func(ctx context.Context, streams command.Streams, args []string) error {
				if len(args) == 0 {
					return command.UsageErrorf("a FILE is needed, or - for standard input")
				}
				// So little stays in memory that the collector would run all the time.
				defer debug.SetGCPercent(debug.SetGCPercent(400))
				// But the garbage of a huge game must not pile up.
				defer debug.SetMemoryLimit(debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), 160<<20)))
				c := pgnConverter{streams: streams, out: bufio.NewWriterSize(streams.Out, 64<<10), finalFEN: *finalFEN}
				return c.convertAll(ctx, args)
			}
		},
	}
}

type pgnConverter struct {
	streams     command.Streams
	out         *bufio.Writer
	finalFEN    bool
	games, lost int
}

func (c *pgnConverter) convertAll(ctx context.Context, paths []string) error {
	for _, path := range paths {
		if err := c.convertFile(ctx, path); err != nil {
			_ = c.out.Flush() // the first error is the one to report
			return err
		}
	}
	if err := c.out.Flush(); err != nil {
		return err
	}
	if c.lost > 0 {
		return fmt.Errorf("%d of %d games could not be read", c.lost, c.games)
	}
	return nil
}

func (c *pgnConverter) convertFile(ctx context.Context, path string) error {
	file, err := input.Open(path, c.streams.In)
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // it is only read
	return c.convert(ctx, file.Name, file)
}

func (c *pgnConverter) convert(ctx context.Context, name string, in io.Reader) error {
	before := c.games
	for game, err := range movegen.ReadPGN(in) {
		c.games++
		switch {
		case errors.Is(err, movegen.ErrInvalidPGN):
			c.lost++
			fmt.Fprintf(c.streams.Err, "%s: %v\n", name, err)
			err = nil
		case err == nil:
			for _, notice := range game.Notices() {
				fmt.Fprintf(c.streams.Err, "%s: %s\n", name, notice)
			}
			_, err = c.out.WriteString(c.format(game))
		}
		if err = errors.Join(err, ctx.Err()); err != nil {
			return err
		}
	}
	if c.games == before {
		fmt.Fprintf(c.streams.Err, "%s: there are no games in it\n", name)
	}
	return nil
}

func (c *pgnConverter) format(game *movegen.Game) string {
	if !c.finalFEN {
		return game.PGN()
	}
	final := game.Position()
	return final.FEN() + "\n"
}
