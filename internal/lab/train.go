package main

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tabiya/internal/cmdline"
	"tabiya/internal/lab/train"
)

func trainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "train --output FILE FOLDER|SHARD...",
		Short: "Train a network on the games in shards.",
		Example: `  lab train --output first.nnue --width 32 games/1
  lab train --output second.nnue --width 64 --from first.nnue games/1 games/2`,
	}
	flags := cmd.Flags()
	c := train.Defaults()
	addTrainingFlags(flags, &c)
	flags.StringVarP(&c.Output, "output", "o", "", "write the network to `FILE`, and checkpoints to FILE.checkpoint")
	flags.Float64Var(&c.ResultWeight, "result-weight", c.ResultWeight, "share of the game's result in the target; the rest is the score")
	flags.IntVar(&c.Horizon, "horizon", c.Horizon, "let the scores of about this many later plies stand in for the result; 0 for none")
	flags.IntVar(&c.Epochs, "epochs", c.Epochs, "passes over the data")
	flags.BoolVar(&c.Hasty, "hasty", false, "train on hasty plies too, which steadies a warm start on few games")
	flags.BoolVar(&c.Resume, "resume", false, "go on from the output's checkpoint, if there is one")
	flags.Uint64Var(&c.Seed, "seed", c.Seed, "seed of the first weights and the shuffles")
	flags.IntVar(&c.Threads, "threads", c.Threads, "threads to train on")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 || c.Output == "" {
			return cmdline.UsageErrorf("needs --output and at least one folder or shard")
		}
		if err := c.Validate(); err != nil {
			return cmdline.UsageErrorf("%w", err)
		}
		return train.Run(cmd.Context(), c, args, cmd.ErrOrStderr())
	}
	return cmd
}

// addTrainingFlags adds the flags that train and teach share, with c's values as defaults.
func addTrainingFlags(flags *pflag.FlagSet, c *train.Config) {
	flags.IntVar(&c.Width, "width", c.Width, "hidden units for each side: a multiple of 32, up to 1024")
	flags.TextVar(&c.Inputs, "inputs", c.Inputs, "what the network sees: `pieces`; also threats and pawn structure (threats); or also safe checks and pins (tactics)")
	flags.IntVar(&c.KingBuckets, "king-buckets", c.KingBuckets, "sets of input weights, chosen by the king's square: 1, 2, 4 or 8")
	flags.IntVar(&c.Buckets, "buckets", c.Buckets, "output layers, chosen by the number of pieces")
	flags.Float64Var(&c.Scale, "scale", c.Scale, "centipawns at which the expected result is 73%")
	flags.Float64Var(&c.TeacherScale, "teacher-scale", c.TeacherScale, "the same, in the teacher's centipawns")
	flags.Float64Var(&c.Exponent, "exponent", c.Exponent, "power of the error in the loss")
	flags.Float64Var(&c.Huber, "huber", c.Huber, "error, in points, beyond which the loss grows in a straight line")
	flags.IntVar(&c.Batch, "batch", c.Batch, "positions a step")
	flags.IntVar(&c.RunLength, "run-length", c.RunLength, "neighbouring positions shuffled as one; longer is faster")
	flags.Float64Var(&c.Rate, "rate", c.Rate, "highest learning rate")
	flags.Float64Var(&c.Decay, "decay", c.Decay, "weight decay an epoch; raise it if the held-out loss climbs")
	flags.Float64Var(&c.HoldOut, "hold-out", c.HoldOut, "share of the games kept out of training")
	flags.StringArrayVar(&c.Validation, "validation", nil, "measure the held-out loss on the shards in `FOLDER`; may be repeated")
	flags.StringVar(&c.From, "from", c.From, "start from the network or checkpoint in `FILE`, which may be smaller; \"built-in\" is that network, and \"\" none")
	flags.Float64Var(&c.Keep, "keep", 0, "share of the target that is the evaluation of --from, which stands in for its games")
}
