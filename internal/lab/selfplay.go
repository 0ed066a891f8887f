package main

import (
	"context"
	"math/rand/v2"
	"runtime"
	"time"

	"github.com/spf13/pflag"

	"tabiya/internal/command"
	"tabiya/internal/lab/datagen"
)

func selfplayCommand() command.Command {
	return command.Command{
		Name:    "selfplay",
		Summary: "Play training games, and append them to a shard in a folder.",
		Usage:   []string{"[flags] FOLDER"},
		Examples: []string{
			"lab selfplay --positions 3000000 games/1",
			"lab selfplay --seed 7 --nodes 5000 --network first.nnue games/2",
		},
		Setup: setUpSelfplay,
	}
}

func setUpSelfplay(flags *pflag.FlagSet) command.Action {
	var c datagen.Config
	flags.IntVar(&c.Positions, "positions", 0, "stop when the shard has this many quiet positions (default: at a signal)")
	flags.IntVar(&c.Nodes, "nodes", 300, "end a search after the iteration that reaches this many nodes")
	flags.StringVar(&c.Network, "network", "", "evaluate with the network in `FILE` (default: the built-in one)")
	flags.Uint64Var(&c.Seed, "seed", 0, "names the shard and fixes its games; use it again to go on (default: random)")
	flags.IntVar(&c.Threads, "threads", runtime.GOMAXPROCS(0), "games to play at once")
	flags.Float64Var(&c.Chess960Share, "chess960", 0.1, "share of the games that are Chess960")
	flags.Float64Var(&c.PlayOutShare, "play-out", 0.2, "share of the games in which a win is played out")
	flags.DurationVar(&c.ReportEvery, "report", 30*time.Second, "time between lines of progress")
	return func(ctx context.Context, streams command.Streams, args []string) error {
		if len(args) != 1 {
			return command.UsageErrorf("needs one folder")
		}
		if err := c.Validate(); err != nil {
			return command.UsageErrorf("%w", err)
		}
		if c.Folder = args[0]; !flags.Changed("seed") {
			c.Seed = rand.Uint64N(1e15)
		}
		if err := datagen.Run(ctx, c, streams.Err); err != nil || c.Positions == 0 {
			return err
		}
		// A script must not take a run that fell short for a finished one.
		return context.Cause(ctx)
	}
}
