package datagen

import (
	"context"
	"math/rand/v2"

	"tabiya/internal/engine/syzygy"
	"tabiya/internal/lab/shard"
	"tabiya/internal/lab/teacher"
	"tabiya/movegen"
)

const (
	// Beyond decidedScore the label hardly depends on the search's depth, so
	// it gets a fraction of the nodes. Endings keep them all: there a weak
	// search would turn a win into a draw.
	decidedScore   = 700
	decidedDivisor = 3
	endingMen      = 7

	// Successive positions teach much the same, so a hasty ply only moves the
	// game on, and the time goes into more games.
	hastyDivisor = 5
)

// selfPlay is one thread's source of games.
type selfPlay struct {
	Config
	engine   *engine
	tables   *syzygy.Tables
	openings []movegen.Position
	teacher  *teacher.Teacher // or nil
}

// play returns the game that a seed and a number determine, unless ctx ends.
func (s selfPlay) play(ctx context.Context, number uint32) (*shard.Game, error) {
	random := rand.New(rand.NewPCG(s.Seed, uint64(number)))
	// The kind of start is drawn once, so that those thrown away do not change its share.
	start := s.chooseStart(s.openings, random)
	if s.SacrificeShare > 0 && random.Float64() < s.SacrificeShare { // with no draw at 0, a seed keeps its games
		start = s.afterSacrifice(ctx, start)
	}
	for {
		record := &shard.Game{Number: number, Start: start.draw(random)}
		finished, err := s.playFrom(ctx, record, start, random)
		if finished && s.teacher != nil {
			err = s.teacher.Label(record, random)
			finished = len(record.Children) > 0
		}
		if finished || err != nil {
			return record, err
		}
	}
}

// playFrom fills in a record's plies and result, or gives up on its opening.
func (s selfPlay) playFrom(ctx context.Context, record *shard.Game, start start, random *rand.Rand) (finished bool, err error) {
	if _, known := resultInTables(s.tables, &record.Start); known {
		return false, nil
	}
	s.engine.NewGame()
	judge := referee{playOut: random.Float64() < s.PlayOutShare || s.WinScore == 0, tables: s.tables, winScore: shard.Score(s.WinScore), lastPly: start.plies}
	game, takebacks := movegen.NewGame(record.Start), newTakebacks(s.Takebacks, random)
	for nodes, hasty := s.Nodes, false; !finished; {
		ply := s.engine.choose(ctx, game, nodes)
		if err := ctx.Err(); err != nil {
			return false, err
		}
		if len(record.Plies) == 0 && magnitude(ply.Score) > start.maxScore {
			return false, nil
		}
		if takebacks.undo(game, record, ply.Score) {
			nodes, hasty = retryFactor*s.Nodes, false
			continue
		}
		if err := game.Play(ply.Move); err != nil {
			return false, err
		}
		ply.Hasty = hasty
		record.Plies = append(record.Plies, ply)
		record.Result, finished = judge.judge(game, ply.Score)
		nodes, hasty = s.effortAfter(game.Position(), ply.Score, random)
	}
	return true, nil
}

// effortAfter decides on the search of the position that a move has led to.
func (c Config) effortAfter(p movegen.Position, score shard.Score, random *rand.Rand) (nodes int, hasty bool) {
	switch {
	case random.Float64() < c.HastyShare:
		return max(1, c.Nodes/hastyDivisor), true
	case magnitude(score) >= decidedScore && p.Occupied().Count() > endingMen:
		return max(1, c.Nodes/decidedDivisor), false
	}
	return c.Nodes, false
}
