package train

import (
	"context"
	"errors"
	"io"
	"math"

	"tabiya/internal/shard"
	"tabiya/movegen"
)

// maxProbes positions are enough to measure the error of quantization.
const maxProbes = 5000

type dataset struct {
	training, heldOut samples
	games             int
	probes            []movegen.Position
}

func (c Config) load(ctx context.Context, log io.Writer) (*dataset, error) {
	data := &dataset{}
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
	pack := packer{into: &data.training, runLength: c.RunLength, buckets: c.Buckets}
	// Choosing by the opening keeps a game on its side as more data arrives,
	// and keeps together the games that share an opening.
	if float64(game.Start.Key()>>32) < c.HoldOut*(1<<32) {
		pack.into = &data.heldOut
	}
	for p, ply := range game.QuietPositions() {
		byScore := sigmoid(float64(ply.Score) / c.Scale)
		pack.add(p, c.ResultWeight*game.Result.Points(p.Turn())+(1-c.ResultWeight)*byScore)
		if len(data.probes) < maxProbes {
			data.probes = append(data.probes, *p)
		}
	}
	pack.flush()
	data.games++
}

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }
