package game

import (
	"context"
	"math/rand/v2"
	"time"

	"tabiya/book"
	"tabiya/internal/engine/opening"
	"tabiya/movegen"
	"tabiya/search"
)

const (
	// moveOverhead covers drawing the screen and saving the game.
	moveOverhead = 100 * time.Millisecond
	// judgeNodes keeps the answer about a draw quick, and the same on every machine.
	judgeNodes = 200_000

	// An edge smaller than this, in centipawns, is no advantage.
	levelMargin = 30
	// Before this move, a level position is still worth playing.
	firstDrawishMove = 30
)

// opponent makes the engine's moves.
type opponent struct {
	engine *search.Engine
	// judge is always at full strength. It decides about draws, as a weak level's
	// own scores see too little.
	judge *search.Engine
	rng   *rand.Rand
	seed  uint64 // of this game
}

func newOpponent(rng *rand.Rand) *opponent {
	return &opponent{engine: search.New(), judge: search.New(), rng: rng}
}

func (o *opponent) newGame() {
	o.engine.NewGame()
	o.seed = o.rng.Uint64() | 1 // 0 would mean a seed of the engine's choosing
}

// think starts on a move, and takes at least pace over it. Only one thinker may
// run at a time.
func (o *opponent) think(ctx context.Context, m *match, pace time.Duration) (*thinker, error) {
	options := m.Level.options()
	options.Seed, options.MoveOverhead = o.seed, moveOverhead
	if err := o.engine.Configure(options); err != nil {
		return nil, err
	}
	t := &thinker{done: make(chan struct{}), position: *m.position(), began: time.Now()}
	ctx, t.hurry = context.WithCancel(ctx)
	t.move, t.fromBook = o.bookMove(m)
	game, limits := m.bareGame(), search.Limits{Depth: m.Depth}
	if m.Timed() {
		limits.Clock = &search.Clock{Remaining: m.timeLeft(t.position.Turn()), Increment: m.Clock.Increment}
		pace = min(pace, limits.Clock.Remaining/100)
	}
	go func() {
		defer close(t.done)
		defer t.hurry()
		paced := time.After(pace)
		if !t.fromBook {
			t.move = o.engine.Search(ctx, game, limits, t.record).Move
		}
		select {
		case <-paced:
		case <-ctx.Done():
		}
	}()
	return t, nil
}

func (o *opponent) bookMove(m *match) (movegen.Move, bool) {
	request := opening.Request{Measured: m.Depth > 0, Rated: m.Level.Elo() > 0, Weakened: m.Level == Easy || m.Level == Medium}
	if request.FromBook(m.position()) {
		move, _ := book.Builtin().Pick(m.position(), o.rng) // only a file can fail
		return move, move != movegen.NoMove
	}
	return movegen.NoMove, false
}

// scoreFor returns what the position is worth to a color.
func (o *opponent) scoreFor(ctx context.Context, m *match, c movegen.Color) search.Score {
	score := o.judge.Search(ctx, m.game, search.Limits{Nodes: judgeNodes}, nil).Score
	if c != m.turn() {
		return -score
	}
	return score
}

// hasAdvantage also looks at material, because a search scores a position that
// can be claimed as a draw, whoever is ahead.
func hasAdvantage(m *match, c movegen.Color, score search.Score) bool {
	return score > levelMargin || score >= -levelMargin && materialLead(m.position(), c) > 0
}

// claimsDraw reports whether the engine, on its move, would rather claim a draw.
func (o *opponent) claimsDraw(ctx context.Context, m *match) bool {
	c := m.turn()
	return m.game.ClaimableDraw() != movegen.NotOver && !hasAdvantage(m, c, o.scoreFor(ctx, m, c))
}

// acceptsDraw answers the offer of the person that the engine is playing.
func (o *opponent) acceptsDraw(ctx context.Context, m *match) bool {
	c := m.Seat.NearSide().Other()
	score := o.scoreFor(ctx, m, c)
	if m.position().FullmoveNumber() < firstDrawishMove {
		return score < -5*levelMargin
	}
	return score <= levelMargin
}
