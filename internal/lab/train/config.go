package train

import (
	"errors"
	"fmt"
	"runtime"

	"tabiya/internal/engine/nnue"
)

// Config describes a training run.
type Config struct {
	Data   []string // shards and folders of them
	Output string   // the network; its checkpoint is this plus ".checkpoint"
	From   string   // a network or a checkpoint to take the first weights from
	Resume bool     // go on from Output's checkpoint, if there is one

	Width, Buckets int
	Frozen         int     // how many of the first units keep their input weights
	ResultWeight   float64 // the share of the game's result in the target
	Keep           float64 // the share of the target that is From's own evaluation
	Horizon        int     // plies over which later scores stand in for the result; 0 for none
	Swing          float64 // the most that one ply's change of score counts, in points
	Scale          float64 // centipawns for a logit of 1
	Exponent       float64 // of the miss, in the loss
	Huber          float64 // the miss beyond which the loss is linear
	HoldOut        float64 // the share of games kept out of training
	Hasty          bool    // whether to train on hasty plies too

	Epochs    int
	Batch     int // positions a step
	RunLength int // successive positions that are shuffled as one
	Rate      float64
	Decay     float64 // an epoch, of the parameters that belong to a single square or bucket
	Seed      uint64
	Threads   int
}

// Defaults returns settings that suit ten million positions from quick games.
func Defaults() Config {
	return Config{
		Width: 64, Buckets: 1, ResultWeight: 0.5, Horizon: 12, Swing: 1, Scale: 220, Exponent: 2, Huber: 1, HoldOut: 0.02,
		Epochs: 16, Batch: 4096, RunLength: 8, Rate: 0.005, Decay: 6,
		Seed: 1, Threads: runtime.GOMAXPROCS(0),
	}
}

// Validate returns an error for a setting that is out of range.
func (c Config) Validate() error {
	return errors.Join(
		nnue.CheckShape(c.Width, c.Buckets),
		c.checkFrozen(),
		c.checkKeep(),
		within("result weight", c.ResultWeight, 0, 1),
		within("horizon", c.Horizon, 0, 1000),
		within("swing", c.Swing, 0.001, 1),
		within("scale", c.Scale, 10, 10000),
		within("exponent", c.Exponent, 2, 4),
		within("Huber threshold", c.Huber, 0.001, 1),
		within("held-out share", c.HoldOut, 0, 0.5),
		within("epochs", c.Epochs, 1, 1e6),
		within("batch", c.Batch, 1, 1<<24),
		within("run length", c.RunLength, 1, MaxRun),
		within("rate", c.Rate, 1e-9, 1),
		within("decay", c.Decay, 0, 100),
		within("threads", c.Threads, 1, 1024),
	)
}

func (c Config) checkFrozen() error {
	if c.Frozen < 0 || c.Frozen >= max(1, c.Width) || c.Frozen%nnue.WidthStep != 0 {
		return fmt.Errorf("%d frozen units is not a multiple of %d under the width", c.Frozen, nnue.WidthStep)
	}
	if c.Frozen > 0 && c.From == "" {
		return errors.New("only units that come from another network can be frozen")
	}
	return nil
}

func (c Config) checkKeep() error {
	if c.Keep > 0 && c.From == "" {
		return errors.New("only an evaluation that comes from another network can be kept")
	}
	return within("kept share", c.Keep, 0, 1)
}

func within[T int | float64](name string, value, low, high T) error {
	if value >= low && value <= high {
		return nil
	}
	return fmt.Errorf("%s %v is not from %v to %v", name, value, low, high)
}

func (c Config) checkpointPath() string { return c.Output + ".checkpoint" }
