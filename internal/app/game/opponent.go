package game

import (
	"context"
	"math/rand/v2"
	"time"

	"tabiya/book"
	"tabiya/internal/app/analysis"
	"tabiya/internal/app/idle"
	"tabiya/internal/engine/opening"
	"tabiya/movegen"
	"tabiya/search"
)

const (
	// moveOverhead covers drawing the screen and saving the game.
	moveOverhead = 100 * time.Millisecond
	// adjudicationNodes keeps the answer about a draw quick, and the same on every
	// machine.
	adjudicationNodes = 200_000

	// An edge smaller than this, in centipawns, is no advantage.
	drawMargin = 30
	// Before this move, a level position is still worth playing.
	firstDrawishMove = 30
)

// opponent makes the engine's moves.
type opponent struct {
	player analysis.Standby
	// adjudicator is always at full strength. It decides about draws, as a weak
	// level's own scores see too little.
	adjudicator analysis.Standby
	rng         *rand.Rand
	seeded      bool       // the person wants the same moves each time
	seed        uint64     // of this game
	book        *book.Book // the person's choice, or nil
	searched    bool       // in this game
	// learned says that the player's next moves may depend on its earlier searches.
	learned bool
}

func (o *opponent) newGame() {
	o.searched, o.learned = false, false
	o.seed = o.rng.Uint64() | 1 // 0 would mean a seed of the engine's choosing
}

func (o *opponent) free() {
	o.player.Free()
	o.adjudicator.Free()
}

// keepFor returns how long the player is worth its memory after a move.
func (o *opponent) keepFor(g *gameState) time.Duration {
	o.learned = o.learned || g.Level.usesFullSearch(g.position())
	switch {
	case !o.learned:
		return idle.Briefly
	case o.seeded && g.Level != Hard: // or a pause could change its moves
		return idle.Forever
	}
	return idle.Awhile
}

// think starts on a move, and takes at least delay over it. Only one searchJob may
// run at a time.
func (o *opponent) think(ctx context.Context, g *gameState, delay time.Duration) (*searchJob, error) {
	job := &searchJob{began: time.Now()}
	move, err := o.bookMove(g)
	if err != nil {
		return nil, err
	}
	fromBook := move != movegen.NoMove
	job.move, job.log = move, analysis.SearchLog{Position: *g.position(), FromBook: fromBook}
	game, limits := g.game.Clone(), search.Limits{Depth: g.Depth}
	if g.Timed() {
		limits.Clock = &search.Clock{Remaining: g.timeLeft(g.turn()), Increment: g.Clock.Increment}
		delay = min(delay, limits.Clock.Remaining/100)
	}
	options := g.Level.options()
	options.Seed, options.MoveOverhead = o.seed, moveOverhead
	engine, err := o.player.Take(options)
	if err != nil {
		return nil, err
	}
	if !o.searched {
		engine.NewGame()
		o.searched = true
	}
	keep := o.keepFor(g)
	job.Start(ctx, func(ctx context.Context) {
		delayed := time.After(delay)
		if !fromBook {
			job.move = engine.Search(ctx, game, limits, job.record).Move
		}
		o.player.Put(engine, keep)
		select {
		case <-delayed:
		case <-ctx.Done():
		}
	})
	return job, nil
}

func (o *opponent) bookMove(g *gameState) (movegen.Move, error) {
	if o.book != nil {
		return o.book.Pick(g.position(), o.rng)
	}
	request := opening.Request{FixedLimit: g.Depth > 0, Rated: g.Level.Elo() > 0, Weakened: g.Level == Easy || g.Level == Medium}
	if request.FromBook(g.position()) {
		return book.Builtin().Pick(g.position(), o.rng)
	}
	return movegen.NoMove, nil
}

// scoreFor returns what the position is worth to a color.
func (o *opponent) scoreFor(ctx context.Context, g *gameState, c movegen.Color) (search.Score, error) {
	engine, err := o.adjudicator.Take(search.Options{})
	if err != nil {
		return 0, err
	}
	defer o.adjudicator.Put(engine, idle.Briefly)
	engine.NewGame() // so that it does not matter whether it was kept
	score := engine.Search(ctx, g.game, search.Limits{Nodes: adjudicationNodes}, nil).Score
	if c != g.turn() {
		score = -score
	}
	return score, nil
}

// hasAdvantage also looks at material, because a search scores a position that
// can be claimed as a draw, whoever is ahead.
func hasAdvantage(g *gameState, c movegen.Color, score search.Score) bool {
	return score > drawMargin || score >= -drawMargin && MaterialLead(g.position(), c) > 0
}

// claimsDraw reports whether the engine, on its move, would rather claim a draw.
func (o *opponent) claimsDraw(ctx context.Context, g *gameState) (bool, error) {
	if g.game.ClaimableDraw() == movegen.NotOver {
		return false, nil
	}
	score, err := o.scoreFor(ctx, g, g.turn())
	return err == nil && !hasAdvantage(g, g.turn(), score), err
}

// acceptsDraw answers the offer of the person that the engine is playing.
func (o *opponent) acceptsDraw(ctx context.Context, g *gameState) (bool, error) {
	c := g.HumanSide.Orientation().Other()
	score, err := o.scoreFor(ctx, g, c)
	if g.position().FullmoveNumber() < firstDrawishMove {
		return score < -5*drawMargin, err
	}
	return score <= drawMargin, err
}
