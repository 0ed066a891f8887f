package main

import (
	"context"
	"runtime/debug"

	"github.com/spf13/pflag"

	"tabiya/internal/command"
	"tabiya/internal/lab/mimic"
)

func humanCommand() command.Command {
	return command.Command{
		Name:     "human",
		Summary:  "Train and calibrate the model of human play on the games of rated people.",
		Usage:    []string{"--output FILE [flags] FOLDER|PGN..."},
		Examples: []string{"lab human --output internal/engine/human/builtin.model games/people"},
		Setup:    setUpHuman,
	}
}

func setUpHuman(flags *pflag.FlagSet) command.Action {
	c := mimic.Defaults()
	flags.StringVarP(&c.Output, "output", "o", "", "write the model to `FILE`")
	flags.IntVar(&c.Positions, "positions", c.Positions, "learn from about this many; a million take 1.8 GB")
	flags.IntVar(&c.Epochs, "epochs", c.Epochs, "passes over the positions")
	flags.IntVar(&c.Seats, "seats", c.Seats, "held-out positions that calibrate each step of rating")
	flags.StringVar(&c.From, "from", "", "only calibrate the model in `FILE` again")
	flags.Uint64Var(&c.Seed, "seed", c.Seed, "seed of the held-out games, the first weights and the shuffles")
	flags.IntVar(&c.Threads, "threads", c.Threads, "threads that look at the positions")
	return func(ctx context.Context, streams command.Streams, args []string) error {
		if c.Data = args; len(args) == 0 || c.Output == "" {
			return command.UsageErrorf("needs --output and at least one folder or PGN file")
		}
		if err := c.Validate(); err != nil {
			return command.UsageErrorf("%w", err)
		}
		// The positions fill most of the memory, and garbage must not double it.
		defer debug.SetGCPercent(debug.SetGCPercent(20))
		return mimic.Run(ctx, c, streams.Err)
	}
}
