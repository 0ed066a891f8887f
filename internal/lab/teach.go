package main

import (
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"tabiya/internal/cmdline"
	"tabiya/internal/engine/nnue"
	"tabiya/internal/lab/datagen"
	"tabiya/internal/lab/pipeline"
	"tabiya/internal/lab/teacher"
	"tabiya/internal/lab/train"
)

// recipe returns the settings of the built-in network.
func recipe() pipeline.Config {
	t := train.Defaults()
	t.From, t.Width, t.Inputs, t.Buckets, t.Scale = train.Builtin, 512, nnue.TacticInputs, 16, t.TeacherScale
	t.Batch, t.RunLength, t.Rate, t.Decay, t.Exponent, t.HoldOut = 131072, 32, 0.0008, 0.01, 2.5, 0.002
	return pipeline.Config{
		Positions: 368_000_000, RoundPositions: 8_000_000, Reuse: 3,
		Training: t,
		Games: datagen.Config{
			Nodes: 20, WinScore: 450, Takebacks: 12,
			Chess960Share: 0.1, BookShare: 0.7, EndingShare: 0.15, SacrificeShare: 0.6, PlayOutShare: 0.1, ReportEvery: time.Minute,
			Teacher: teacher.Config{Command: "/usr/games/stockfish", Depth: 1, Children: 16, PlyShare: 0.4},
		},
	}
}

func teachCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "teach FOLDER",
		Short: "Make positions, have another engine score them, and train FOLDER/network.nnue.",
		Example: `  lab teach ../nets/1
  lab teach --from ../nets/1/network.nnue --rate 0.0004 ../nets/2`,
	}
	c, flags := recipe(), cmd.Flags()
	flags.IntVar(&c.Positions, "positions", c.Positions, "positions to have scored, in all")
	flags.IntVar(&c.RoundPositions, "round-positions", c.RoundPositions, "positions to have scored between two networks")
	flags.Float64Var(&c.Reuse, "reuse", c.Reuse, "how often a position is trained on, on average")
	flags.StringArrayVar(&c.Data, "data", nil, "also train on the shards in `FOLDER`; may be repeated")
	flags.IntVar(&c.Games.Threads, "threads", runtime.GOMAXPROCS(0), "teachers to run, and threads to train on")
	addGameFlags(flags, &c.Games)
	addTrainingFlags(flags, &c.Training)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) != 1 {
			return cmdline.UsageErrorf("needs one folder")
		}
		c.Folder, c.Training.Threads = args[0], c.Games.Threads
		if err := c.Validate(); err != nil {
			return cmdline.UsageErrorf("%w", err)
		}
		return pipeline.Run(cmd.Context(), c, cmd.ErrOrStderr())
	}
	return cmd
}
