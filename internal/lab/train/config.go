package train

import (
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"

	"tabiya/internal/engine/nnue"
)

// Config describes a training run.
type Config struct {
	Output string // the network; its checkpoint is this plus ".checkpoint"
	From   string // a network or a checkpoint to take the first weights from
	Resume bool   // go on from Output's checkpoint, if there is one

	Validation []string // shards to measure the loss on, in place of held-out games

	Width, KingBuckets, Buckets int
	Inputs                      nnue.Inputs
	ResultWeight                float64 // the share of the game's result in the target
	Keep                        float64 // the share of the target that is From's own evaluation
	Horizon                     int     // plies over which later scores stand in for the result; 0 for none
	Scale                       float64 // centipawns for a logit of 1
	TeacherScale                float64 // the same for a teacher's scores
	Exponent                    float64 // of the miss, in the loss
	Huber                       float64 // the miss beyond which the loss is linear
	HoldOut                     float64 // the share of games kept out of training
	Hasty                       bool    // whether to train on hasty plies too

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
		Width: 64, KingBuckets: 1, Buckets: 1, ResultWeight: 0.5, Horizon: 12, Scale: 220, TeacherScale: 120, Exponent: 2, Huber: 1, HoldOut: 0.02,
		Epochs: 16, Batch: 4096, RunLength: 8, Rate: 0.005, Decay: 6,
		Seed: 1, Threads: runtime.GOMAXPROCS(0),
	}
}

// Validate returns an error for a setting that is out of range.
func (c Config) Validate() error {
	return errors.Join(
		c.checkShape(),
		c.checkKeep(),
		within("result weight", c.ResultWeight, 0, 1),
		within("horizon", c.Horizon, 0, 1000),
		within("teacher's scale", c.TeacherScale, 10, 10000),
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

func (c Config) wantedShape() shape {
	return shape{c.Width, kingLayouts[c.KingBuckets], c.Buckets, c.Inputs}
}

func (c Config) checkShape() error {
	kings, known := kingLayouts[c.KingBuckets]
	if !known {
		return fmt.Errorf("%d king buckets is not one of %v", c.KingBuckets, slices.Sorted(maps.Keys(kingLayouts)))
	}
	return nnue.CheckShape(c.Width, c.Inputs, kings, c.Buckets)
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
