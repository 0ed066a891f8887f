// Package review finds where the players of a game went wrong, and why. It uses
// no files and no terminal, so that any front end can call it.
package review

import (
	"context"
	"errors"

	"tabiya/internal/app/analysis"
	"tabiya/internal/app/review/reason"
	"tabiya/movegen"
)

// DefaultNodes is the limit of the first search of each position.
const DefaultNodes = 20_000

// Reviewer reviews games. It is safe for concurrent use, and its threads are
// then shared.
type Reviewer struct {
	pool  *analysis.Pool
	limit analysis.Limit
}

// New returns a reviewer. The zero settings are one thread and [DefaultNodes].
func New(settings analysis.Settings) (*Reviewer, error) {
	settings = settings.WithDefaultNodes(DefaultNodes)
	pool, err := analysis.NewPool(settings)
	if err != nil {
		return nil, err
	}
	return &Reviewer{pool: pool, limit: settings.Limit}, nil
}

// Review judges every move of a game's main line, and leaves the game as it is.
// Unless progress is nil, it is called on the caller's goroutine with a share
// that rises to 1. It fails as [analysis.Pool.Do] does.
func (r *Reviewer) Review(ctx context.Context, game *movegen.Game, progress func(done float64)) (*Report, error) {
	if progress == nil {
		progress = func(float64) {}
	}
	a := newGameAnalysis(game, r.limit, 0)
	if err := a.run(ctx, r.pool, progress); err != nil {
		return nil, err
	}
	progress(1)
	return a.report(), nil
}

// Try judges the last move of a game exactly as [Reviewer.Review] would, with the
// game's history and ratings, and searches none of the others. If the move replaces
// one that was reviewed, give that as original, and else nil: what the review learned
// from the rest of the game then still counts.
func (r *Reviewer) Try(ctx context.Context, game *movegen.Game, original *Move) (Move, error) {
	last := len(game.Moves()) - 1
	if last < 0 {
		return Move{}, errors.New("there is no move to judge")
	}
	a := newGameAnalysis(game, r.limit, last)
	if original != nil {
		if game.Moves()[last] == original.Played {
			return *original, nil
		}
		a.knownBest = original.Best
	}
	err := a.run(ctx, r.pool, func(float64) {})
	return a.moves[last], err
}

// Hint returns the best move in a game's current position, and what is good about
// it. The move is NoMove if there is none. To explain the line of a search of
// your own, call [reason.ForMove].
func (r *Reviewer) Hint(ctx context.Context, game *movegen.Game) (movegen.Move, reason.Reason, error) {
	var best analysis.Line
	err := r.pool.Do(ctx, func(e *analysis.Engine) { best = e.Search(ctx, game, r.limit.Deeper().Deeper()) })
	if err != nil || best.First() == movegen.NoMove {
		return movegen.NoMove, reason.Reason{}, err
	}
	return best.First(), reason.ForMove(game, best), nil
}
