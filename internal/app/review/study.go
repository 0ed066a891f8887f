package review

import (
	"context"

	"tabiya/internal/app/analysis"
	"tabiya/movegen"
)

// study is the work on one game: a glance at every position, a closer look at each
// move that seems to lose something, and hindsight for those that the game bore out.
// Move n is made from position n.
type study struct {
	game    *movegen.Game
	limit   analysis.Limit
	glances []analysis.Line // the best line from each position
	choices []choice        // for each move
}

// upTo returns the game as it stood at a ply. Its past matters for repetitions,
// and none reaches across a null move.
func (s *study) upTo(ply int) *movegen.Game {
	positions := s.game.Positions()
	first := max(0, ply-positions[ply].HalfmoveClock()-1)
	game := movegen.NewGame(positions[first])
	for i := first; i < ply; i++ {
		if game.Play(s.game.Moves()[i]) != nil {
			game = movegen.NewGame(positions[i+1])
		}
	}
	return game
}

func (s *study) glance(ctx context.Context, e *analysis.Engine, ply int) analysis.Line {
	game := s.upTo(ply)
	if ply == len(s.game.Moves()) && game.ClaimableDraw() != movegen.NotOver {
		return analysis.Line{} // the game ends here, so the draw was claimed
	}
	return e.Search(ctx, game, s.limit)
}

func (s *study) atAGlance(ply int) choice {
	return choice{best: s.glances[ply], played: s.glances[ply+1].Behind(s.game.Moves()[ply])}
}

// suspicious is a little less than an inaccuracy, because a glance is rough.
const suspicious = 4

// compareGlances makes a first choice of each move, and returns the plies that
// need a closer look.
func (s *study) compareGlances() (suspects []int) {
	for ply := range s.game.Moves() {
		c := s.atAGlance(ply)
		s.choices = append(s.choices, c)
		if c.loss() >= suspicious || c.isOversight() {
			suspects = append(suspects, ply)
		}
	}
	return suspects
}

// confirm searches the best move and the played one alike, more deeply than the
// glance did, and once more if that changes the picture.
func (s *study) confirm(ctx context.Context, e *analysis.Engine, ply int) choice {
	limit := s.limit.Deeper()
	if s.atAGlance(ply).isOversight() {
		e.Search(ctx, s.upTo(ply+1), limit) // so that the table knows what follows
	}
	c := s.compare(ctx, e, ply, limit)
	if c.isInDoubtAfter(s.atAGlance(ply)) {
		c = s.compare(ctx, e, ply, limit.Deeper())
	}
	return c
}

func (s *study) compare(ctx context.Context, e *analysis.Engine, ply int, limit analysis.Limit) choice {
	game, m := s.upTo(ply), s.game.Moves()[ply]
	best := e.Search(ctx, game, limit)
	if best.First() == m {
		return choice{best: best, played: best}
	}
	return choice{best: best, played: e.Search(ctx, game, limit, m)}
}
