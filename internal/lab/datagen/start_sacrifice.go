package datagen

import (
	"context"
	"math/rand/v2"
	"slices"

	"tabiya/internal/bitboard"
	"tabiya/internal/lab/shard"
	"tabiya/movegen"
)

const (
	// A sacrifice is sought for sacrificePlies, from a ply that is drawn below that.
	sacrificePlies = 30
	// What follows attackPlies later is an ordinary game, of which there are enough.
	attackPlies = 16
	// After so many games without one, as among endings, the start is an ordinary one.
	sacrificeGames = 8
	// Each start has its own limit between these on what the sacrifice may seem to cost.
	leastSacrificeCost = 100
	mostSacrificeCost  = 400
)

// afterSacrifice returns starts that follow a sacrifice near a king, in games from other starts.
// A quick game hardly ever has a sound one, yet a search must judge thousands.
func (s selfPlay) afterSacrifice(ctx context.Context, first start) start {
	draw := func(random *rand.Rand) movegen.Position {
		for range sacrificeGames {
			if p, found := s.playToSacrifice(ctx, movegen.NewGame(first.draw(random)), random); found {
				return p
			}
		}
		return first.draw(random)
	}
	return start{draw: draw, maxScore: mostSacrificeCost, plies: attackPlies}
}

func (s selfPlay) playToSacrifice(ctx context.Context, game *movegen.Game, random *rand.Rand) (p movegen.Position, found bool) {
	from := random.IntN(sacrificePlies)
	cost := shard.Score(leastSacrificeCost + random.IntN(mostSacrificeCost-leastSacrificeCost))
	s.engine.NewGame()
	for ply := 0; ply < from+sacrificePlies && game.Outcome().Reason == movegen.NotOver; ply++ {
		p = game.Position()
		var moves []movegen.Move
		if ply >= from {
			moves = sacrifices(&p)
		}
		if len(moves) > 0 {
			if best := s.engine.choose(ctx, game, s.Nodes, moves...); magnitude(best.Score) <= cost {
				p.MakeInto(&p, best.Move)
				return p, p.CountMoves() > 0
			}
		}
		if game.Play(s.engine.choose(ctx, game, s.Nodes).Move) != nil {
			break
		}
	}
	return p, false
}

// sacrifices returns the moves that give up material within two squares of the enemy king, if the mover has a queen.
func sacrifices(p *movegen.Position) []movegen.Move {
	if p.Pieces(p.Turn(), movegen.Queen) == 0 {
		return nil
	}
	king := p.King(p.Turn().Other())
	return slices.DeleteFunc(p.LegalMoves(), func(m movegen.Move) bool {
		return bitboard.Distance(m.To(), king) > 2 || p.SEE(m) >= 0
	})
}
