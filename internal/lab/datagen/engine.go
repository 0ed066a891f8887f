package datagen

import (
	"context"
	"io"

	"tabiya/internal/engine/instrument"
	"tabiya/internal/lab/shard"
	"tabiya/internal/lab/teacher"
	"tabiya/movegen"
	"tabiya/search"
)

const (
	// hardLimitFactor bounds an iteration that explodes.
	hardLimitFactor = 8
	// nodesPerHashMB keeps the table small, so that it stays in the cache.
	nodesPerHashMB = 4000
	// Searches of up to fewNodes use a sixteenth of even the smallest tables.
	fewNodes      = 1000
	fewNodesShift = 4
	// maxScore is as good as won. It keeps a tablebase win among the evaluations.
	maxScore = 3000
)

// Run plays until the shard has enough positions or ctx ends, which is no
// error. It reports its progress on log.
func Run(ctx context.Context, c Config, log io.Writer) error {
	if err := c.Validate(); err != nil {
		return err
	}
	tables, err := c.openTablebases()
	if err != nil {
		return err
	}
	defer tables.Close() //nolint:errcheck // only read
	openings, err := readOpenings(c.Openings, log)
	if err != nil {
		return err
	}
	sources := make([]source, c.Threads)
	for i := range sources {
		s := selfPlay{Config: c, tables: tables, openings: openings}
		if s.engine, err = c.newEngine(); err != nil {
			return err
		}
		if c.Teacher.Command != "" {
			if s.teacher, err = teacher.Start(ctx, c.Teacher); err != nil {
				return err
			}
			defer s.teacher.Close()
		}
		sources[i] = s.play
	}
	return c.run(ctx, sources, log)
}

// engine searches for both sides.
type engine struct {
	*search.Engine
	// noisyNodes, unless 0, is the soft limit in a position that training leaves
	// out: one in check, or whose best move so far captures or promotes.
	noisyNodes uint64
}

func (c Config) newEngine() (*engine, error) {
	e, tools := &engine{Engine: search.New()}, instrument.Options{RawScores: true}
	if c.Nodes <= fewNodes {
		tools.TableShift = fewNodesShift
	}
	if c.HastyShare > 0 {
		e.noisyNodes = uint64(c.Nodes / hastyDivisor)
	}
	return e, e.Configure(search.Options{HashMB: 1 + c.Nodes/nodesPerHashMB, EvalFile: c.Network, SyzygyPath: c.Tablebases, Instrument: tools})
}

func (e *engine) limits(root movegen.Position, nodes int) search.Limits {
	limits := search.Limits{SoftNodes: uint64(nodes), Nodes: hardLimitFactor * uint64(nodes)}
	if e.noisyNodes != 0 {
		limits.StopAfter = func(best movegen.Move, spent uint64) bool {
			return spent >= e.noisyNodes && (root.Checkers() != 0 || !root.IsQuiet(best))
		}
	}
	return limits
}

// choose searches some moves, or all if it is given none.
func (e *engine) choose(ctx context.Context, game *movegen.Game, nodes int, among ...movegen.Move) shard.Ply {
	limits := e.limits(game.Position(), nodes)
	limits.Moves = among
	result := e.Search(ctx, game, limits, nil)
	if _, mate := result.Score.Mate(); !mate {
		return shard.Ply{Move: result.Move, Score: shard.Score(max(-maxScore, min(result.Score, maxScore)))}
	}
	if result.Score > 0 {
		return shard.Ply{Move: result.Move, Score: shard.Mate}
	}
	return shard.Ply{Move: result.Move, Score: -shard.Mate}
}
