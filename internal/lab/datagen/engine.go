package datagen

import (
	"context"
	"io"

	"tabiya/internal/engine/instrument"
	"tabiya/internal/lab/shard"
	"tabiya/movegen"
	"tabiya/search"
)

const (
	// hardLimitFactor bounds an iteration that explodes.
	hardLimitFactor = 8
	// nodesPerHashMB keeps the table small, so that it stays in the cache.
	nodesPerHashMB = 4000
)

// Run plays until the shard has enough positions or ctx ends, which is no
// error. It reports its progress on log.
func Run(ctx context.Context, c Config, log io.Writer) error {
	if err := c.Validate(); err != nil {
		return err
	}
	players := make([]player, c.Threads)
	for i := range players {
		e, err := c.newEngine()
		if err != nil {
			return err
		}
		players[i] = e
	}
	return c.run(ctx, players, log)
}

// engine is the player that uses Tabiya's search.
type engine struct {
	*search.Engine
	settings instrument.Settings
}

func (c Config) newEngine() (*engine, error) {
	e := &engine{Engine: search.New(), settings: instrument.Settings{RawScores: true}}
	return e, e.Configure(search.Options{HashMB: 1 + c.Nodes/nodesPerHashMB, EvalFile: c.Network})
}

func (e *engine) choose(ctx context.Context, game *movegen.Game, nodes int) shard.Ply {
	e.settings.SoftNodes = uint64(nodes)
	limits := search.Limits{Nodes: hardLimitFactor * uint64(nodes)}
	result := e.Search(instrument.With(ctx, &e.settings), game, limits, nil)
	if _, mate := result.Score.Mate(); !mate {
		return shard.Ply{Move: result.Move, Score: shard.Score(result.Score)}
	}
	if result.Score > 0 {
		return shard.Ply{Move: result.Move, Score: shard.Mate}
	}
	return shard.Ply{Move: result.Move, Score: -shard.Mate}
}
