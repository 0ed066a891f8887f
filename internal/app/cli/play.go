package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/pflag"

	"tabiya/internal/app/game"
	"tabiya/internal/app/game/folder"
	"tabiya/internal/app/terminal"
	"tabiya/internal/command"
	"tabiya/movegen"
	"tabiya/search"
)

func playCommand() command.Command {
	return command.Command{
		Name:    "play",
		Summary: "Play a game in the terminal.",
		Usage:   []string{"[flags]"},
		Examples: []string{
			"tabiya play --level easy",
			"tabiya play --level 1400 --color random --clock 5+3",
			"tabiya play --color none --level hard --chess960",
			"tabiya play --fen '8/8/8/4k3/8/8/8/R3K3 w - - 0 1'",
		},
		Setup: setUpPlay,
	}
}

// gameFlags declares the flags that choose the first game, for either face. What
// it returns checks them, once they are parsed.
func gameFlags(name string, flags *pflag.FlagSet, config *terminal.Config) (check func(streams command.Streams, args []string) error) {
	levels := fmt.Sprintf("the `LEVEL`: easy, medium (the default), hard, beginner, novice, club, strong, expert, or a rating from %d to %d", search.MinElo, search.MaxElo)
	flags.Func("level", levels, parseInto(&config.Level, game.ParseLevel))
	flags.Func("depth", "search `N` plies for every move; with --level, at most so many", parseInto(&config.Depth, game.ParseDepth))
	flags.Func("color", "your `COLOR`: white, black, random, both (two people) or none (watch); by default the side to move", parseInto(&config.Seat, game.ParseSeat))
	flags.Func("clock", "`MIN+SEC`: minutes each, and seconds added by a move", parseInto(&config.Clock, game.ParseClock))
	fen := flags.String("fen", "", "start from this `FEN`")
	flags.StringVar(&config.Load, "load", "", "go on from the first game of a PGN `FILE`")
	flags.BoolVar(&config.Chess960, "chess960", false, "play Chess960, from a random start unless --fen gives one")
	flags.Uint64Var(&config.Seed, "seed", 0, "fix every random choice by a number `N` other than 0")

	return func(streams command.Streams, args []string) error {
		switch {
		case len(args) > 0:
			return command.UsageErrorf("unexpected argument %q", args[0])
		case config.Load != "" && (flags.Changed("fen") || config.Chess960):
			return command.UsageErrorf("--load cannot go with --fen or --chess960: the file has the position")
		case flags.Changed("fen"):
			start, err := playStart(*fen, config.Chess960, name, streams)
			if err != nil {
				return err
			}
			config.Start = &start
		}
		return nil
	}
}

func setUpPlay(flags *pflag.FlagSet) command.Action {
	var config terminal.Config
	check := gameFlags("tabiya play", flags, &config)
	flags.BoolVar(&config.ASCII, "ascii", false, "draw the board in plain letters, with no color")

	return func(ctx context.Context, streams command.Streams, args []string) error {
		if err := check(streams, args); err != nil {
			return err
		}
		config.Folder, config.Notices = folder.Default(), streams.Err
		// A signal must leave the terminal as it was found.
		ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
		defer stop()
		return terminal.Run(ctx, config, streams.In, streams.Out)
	}
}

func parseInto[T any](value *T, parse func(string) (T, error)) func(string) error {
	return func(text string) (err error) {
		*value, err = parse(text)
		return err
	}
}

func playStart(fen string, chess960 bool, name string, streams command.Streams) (movegen.Position, error) {
	variant := movegen.Standard
	if chess960 {
		variant = movegen.Chess960
	}
	start, repairs, err := movegen.RepairFEN(fen, variant)
	if errors.Is(err, movegen.ErrNeedsChess960) {
		return start, fmt.Errorf("--fen: %w: add --chess960", err)
	}
	if err != nil {
		return start, fmt.Errorf("--fen: %w", err)
	}
	for _, repair := range repairs {
		fmt.Fprintf(streams.Err, "%s: %s\n", name, repair)
	}
	return start, nil
}
