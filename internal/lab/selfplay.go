package main

import (
	"context"
	"io"
	"math/rand/v2"
	"runtime"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tabiya/internal/cmdline"
	"tabiya/internal/lab/datagen"
)

func selfplayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "selfplay FOLDER",
		Short: "Play training games, and append them to a shard in a folder.",
		Example: `  lab selfplay --positions 3000000 games/1
  lab selfplay --seed 7 --nodes 5000 --network first.nnue games/2`,
	}
	flags := cmd.Flags()
	c := datagen.Config{Nodes: 300, WinScore: 1000, Chess960Share: 0.1, EndingShare: 0.2, PlayOutShare: 0.2, Teacher: recipe().Games.Teacher}
	c.Teacher.Command = ""
	addGameFlags(flags, &c)
	flags.IntVar(&c.Threads, "threads", runtime.GOMAXPROCS(0), "games to play at once")
	flags.Float64Var(&c.HastyShare, "hasty", 0.5, "share of the plies that get a fifth of the nodes; train takes them only with --hasty")
	cmd.RunE = fillShard(flags, &c, datagen.Run)
	return cmd
}

// addGameFlags adds the flags that selfplay and teach share, with c's values as defaults.
func addGameFlags(flags *pflag.FlagSet, c *datagen.Config) {
	flags.IntVar(&c.Nodes, "nodes", c.Nodes, "end a search after the iteration that reaches this many nodes")
	flags.StringVar(&c.Network, "network", "", "play with the network in `FILE` (default: the built-in one)")
	flags.StringVar(&c.Tablebases, "syzygy", "", "end games by the tablebases in `FOLDERS`")
	flags.StringArrayVar(&c.Openings, "openings", nil, "start half of the games near the positions of a PGN or EPD `FILE`; may be repeated")
	flags.Float64Var(&c.Chess960Share, "chess960", c.Chess960Share, "share of the openings that are Chess960, with a back rank for each side")
	flags.Float64Var(&c.BookShare, "book", c.BookShare, "share of the standard openings that start in the bundled book")
	flags.Float64Var(&c.EndingShare, "endings", c.EndingShare, "share of the games that start from a random ending")
	flags.Float64Var(&c.SacrificeShare, "sacrifices", c.SacrificeShare, "share of the games that start after a sacrifice near a king")
	flags.Float64Var(&c.PlayOutShare, "play-out", c.PlayOutShare, "share of the games in which a win is played out")
	flags.IntVar(&c.WinScore, "win-score", c.WinScore, "adjudicate a win once both sides agree on this score; 0 for never")
	flags.IntVar(&c.Takebacks, "takebacks", c.Takebacks, "how often a game that has become lopsided is taken back and played on")
	flags.StringVar(&c.Teacher.Command, "teacher", c.Teacher.Command, "have the UCI engine `COMMAND` score positions beside each game")
	flags.IntVar(&c.Teacher.Children, "children", c.Teacher.Children, "the most positions that the teacher scores for each ply")
	flags.Float64Var(&c.Teacher.PlyShare, "plies", c.Teacher.PlyShare, "the share of the plies for which the teacher scores positions")
	flags.IntVar(&c.Teacher.Depth, "depth", c.Teacher.Depth, "depth of the teacher's searches")
}

// fillShard adds the flags that every source of games has, and returns the
// action that runs one.
func fillShard(flags *pflag.FlagSet, c *datagen.Config, run func(context.Context, datagen.Config, io.Writer) error) func(*cobra.Command, []string) error {
	flags.IntVar(&c.Positions, "positions", 0, "stop when the shard has this many positions to train on (default: at a signal)")
	flags.Uint64Var(&c.Seed, "seed", 0, "names the shard and fixes its games; use it again to go on (default: random)")
	flags.DurationVar(&c.ReportEvery, "report", 30*time.Second, "time between lines of progress")
	return func(cmd *cobra.Command, args []string) error {
		if len(args) != 1 {
			return cmdline.UsageErrorf("needs one folder")
		}
		if err := c.Validate(); err != nil {
			return cmdline.UsageErrorf("%w", err)
		}
		if c.Folder = args[0]; !flags.Changed("seed") {
			c.Seed = rand.Uint64N(1e15)
		}
		if err := run(cmd.Context(), *c, cmd.ErrOrStderr()); err != nil || c.Positions == 0 {
			return err
		}
		// A script must not take a run that fell short for a finished one.
		return context.Cause(cmd.Context())
	}
}
