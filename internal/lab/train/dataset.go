package train

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"

	"tabiya/internal/engine/nnue"
	"tabiya/internal/lab/shard"
	"tabiya/movegen"
)

// maxProbes positions are enough to measure the error of quantization.
const maxProbes = 5000

type dataset struct {
	training, heldOut samples
	games             int
	kept              *nnue.Net // has a share in the training targets, unless nil

	probes []movegen.Position
	seen   uint64
	lots   rand.PCG
}

// considerProbe keeps an even sample of all the positions (reservoir sampling),
// so that every bucket is among the probes whatever the order of the shards.
func (d *dataset) considerProbe(p *movegen.Position) {
	if d.seen++; len(d.probes) < maxProbes {
		d.probes = append(d.probes, *p)
	} else if i := d.lots.Uint64() % d.seen; i < maxProbes {
		d.probes[i] = *p
	}
}

func (c Config) load(ctx context.Context, log io.Writer) (*dataset, error) {
	kept, err := c.keptNetwork()
	if err != nil {
		return nil, err
	}
	data := &dataset{kept: kept}
	for game, err := range shard.Games(c.Data, log) {
		if err := errors.Join(err, context.Cause(ctx)); err != nil {
			return nil, err
		}
		c.addGame(data, game)
	}
	if data.training.positions == 0 {
		return nil, errors.New("the shards hold no position to train on")
	}
	return data, nil
}

func (c Config) addGame(data *dataset, game *shard.Game) {
	pack, kept := packer{into: &data.training, runLength: c.RunLength, buckets: c.Buckets}, data.kept
	// Choosing by the opening keeps a game on its side as more data arrives,
	// and keeps together the games that share an opening.
	if float64(game.Start.Key()>>32) < c.HoldOut*(1<<32) {
		// Held-out targets keep nothing, so that their loss can judge the share kept.
		pack.into, kept = &data.heldOut, nil
	}
	targets, positions := c.targets(game), game.QuietPositions()
	if c.Hasty {
		positions = game.QuietAndHastyPositions()
	}
	for i, p := range positions {
		pack.add(p, c.towards(kept, p, targets[i]))
		data.considerProbe(p)
	}
	pack.flush()
	data.games++
}
