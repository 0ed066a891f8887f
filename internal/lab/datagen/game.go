package datagen

import (
	"context"
	"math/rand/v2"

	"tabiya/internal/lab/shard"
	"tabiya/movegen"
)

const (
	// An opening whose first score is beyond this is thrown away.
	maxOpeningScore = 600

	// Beyond decidedScore the label hardly depends on the search's depth, so
	// it gets a fraction of the nodes. Endings keep them all: there a weak
	// search would turn a win into a draw.
	decidedScore   = 700
	decidedDivisor = 3
	endingMen      = 7
)

// player searches for both sides.
type player interface {
	NewGame()
	choose(ctx context.Context, game *movegen.Game, nodes int) shard.Ply
}

// play returns the game that a seed and a number determine, unless ctx ends.
func (c Config) play(ctx context.Context, engine player, number uint32) (*shard.Game, error) {
	random := rand.New(rand.NewPCG(c.Seed, uint64(number)))
	for {
		record := &shard.Game{Number: number, Start: randomOpening(random, c.Chess960Share)}
		judge := referee{playOut: random.Float64() < c.PlayOutShare}
		if finished, err := c.playFrom(ctx, engine, &judge, record); finished || err != nil {
			return record, err
		}
	}
}

// playFrom fills in a record's plies and result, or gives up on its opening.
func (c Config) playFrom(ctx context.Context, engine player, judge *referee, record *shard.Game) (finished bool, err error) {
	engine.NewGame()
	game := movegen.NewGame(record.Start)
	for nodes := c.Nodes; !finished; {
		ply := engine.choose(ctx, game, nodes)
		if err := ctx.Err(); err != nil {
			return false, err
		}
		if len(record.Plies) == 0 && magnitude(ply.Score) > maxOpeningScore {
			return false, nil
		}
		if err := game.Play(ply.Move); err != nil {
			return false, err
		}
		record.Plies = append(record.Plies, ply)
		record.Result, finished = judge.judge(game, ply.Score)
		nodes = c.nodesAfter(game.Position(), ply.Score)
	}
	return true, nil
}

func (c Config) nodesAfter(p movegen.Position, score shard.Score) int {
	if magnitude(score) >= decidedScore && p.Occupied().Count() > endingMen {
		return max(1, c.Nodes/decidedDivisor)
	}
	return c.Nodes
}
