package datagen

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"slices"

	"tabiya/internal/engine/ending"
	"tabiya/internal/engine/syzygy"
	"tabiya/internal/lab/shard"
	"tabiya/movegen"
)

// A win in the tables scores less the longer it takes to reach a capture, a pawn
// move or mate, so that the network also learns the way.
const (
	quickestWinScore = 900
	slowestWinScore  = 400
	scorePerPly      = 8
)

// tableMen are what a drawn position takes its men from. Half are pawns.
const tableMen = "PPPPPPPNNBBRRQpppppppnnbbrrq"

// maxDraws is how often to try for a position before the tables count as useless.
const maxDraws = 1_000_000

// Draw is Run for positions drawn at random from the tablebases. Each is stored
// as a game of one ply.
func Draw(ctx context.Context, c Config, log io.Writer) error {
	tables, err := c.openTablebases()
	if err != nil {
		return err
	}
	defer tables.Close() //nolint:errcheck // only read
	if tables.MaxPieces() == 0 {
		return errors.New("there are no tablebases to draw from: name their folder with --syzygy")
	}
	return c.run(ctx, []source{func(_ context.Context, number uint32) (*shard.Game, error) {
		random := rand.New(rand.NewPCG(c.Seed, uint64(number)))
		for range maxDraws {
			if game, ok := drawPosition(tables, random); ok {
				game.Number = number
				return game, nil
			}
		}
		return nil, errors.Join(append(tables.Problems(), errors.New("the tablebases know none of the positions tried"))...)
	}}, log)
}

func (c Config) openTablebases() (*syzygy.Tables, error) {
	if c.Tablebases == "" {
		return nil, nil
	}
	return syzygy.Open(c.Tablebases)
}

// drawPosition fails unless it hits on a quiet position that the tables know
// and that the search would ask the network about.
func drawPosition(tables *syzygy.Tables, random *rand.Rand) (*shard.Game, bool) {
	// The largest endings have nearly all the positions.
	men := make([]byte, min(1+random.IntN(4*tables.MaxPieces()), tables.MaxPieces()-2))
	for i := range men {
		men[i] = tableMen[random.IntN(len(tableMen))]
	}
	p, ok := scatter(string(men), random)
	if !ok || ending.IsMopUp(&p) {
		return nil, false
	}
	outcome, known := tables.ProbeWDL(&p)
	keepsOutcome := func(m movegen.Move) bool {
		var child movegen.Position
		p.MakeInto(&child, m)
		after, _ := tables.ProbeWDL(&child)
		return -after == outcome
	}
	// Quiescence will find a capture or a promotion that is needed.
	quiet := p.AppendMoves(nil, movegen.QuietMoves)
	best := slices.IndexFunc(quiet, keepsOutcome)
	if !known || best < 0 {
		return nil, false
	}
	game := &shard.Game{Start: p, Plies: []shard.Ply{{Move: quiet[best]}}, Result: resultOf(outcome, p.Turn())}
	if game.Result != shard.Draw {
		plies, _ := tables.ProbeDTZ(&p) // without the file, every win counts as quick
		score := max(quickestWinScore-scorePerPly*max(plies, -plies), slowestWinScore)
		if outcome == syzygy.Loss {
			score = -score
		}
		game.Plies[0].Score = shard.Score(score)
	}
	return game, true
}

// resultInTables returns the result of best play, if the tables know it.
func resultInTables(tables *syzygy.Tables, p *movegen.Position) (result shard.Result, known bool) {
	if p.Occupied().Count() > tables.MaxPieces() {
		return shard.Draw, false
	}
	outcome, known := tables.ProbeWDL(p)
	return resultOf(outcome, p.Turn()), known
}

func resultOf(outcome syzygy.WDL, mover movegen.Color) shard.Result {
	switch outcome {
	case syzygy.Win:
		return shard.WinFor(mover)
	case syzygy.Loss:
		return shard.WinFor(mover.Other())
	}
	return shard.Draw
}
