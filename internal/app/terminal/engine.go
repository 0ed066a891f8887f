package terminal

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"tabiya/book"
	"tabiya/internal/engine/opening"
	"tabiya/movegen"
	"tabiya/search"
	"tabiya/tt"
)

const (
	// moveOverhead covers drawing the screen and saving the game.
	moveOverhead = 100 * time.Millisecond
	// adviceNodes keeps a hint quick, and the same on every machine.
	adviceNodes = 200_000

	// An edge smaller than this, in centipawns, is no advantage.
	levelMargin = 30
	// Before this move, a level position is still worth playing.
	firstDrawishMove = 30
)

// opponent makes the engine's moves.
type opponent struct {
	engine *search.Engine
	// adviser is always at full strength. It gives hints and judges draws, as
	// a weak level's own scores are noise.
	adviser *search.Engine
	rng     *rand.Rand
	seed    uint64 // of this game, in which a rated opponent keeps its prejudices
}

func newOpponent(rng *rand.Rand) *opponent {
	return &opponent{engine: search.New(), adviser: search.New(), rng: rng}
}

func (o *opponent) newGame() {
	o.engine.NewGame()
	o.seed = o.rng.Uint64() | 1 // 0 would mean a seed of the engine's choosing
}

// thought is the choice of one move, made in the background.
type thought struct {
	hurry context.CancelFunc
	done  chan struct{}
	move  movegen.Move // once done

	position movegen.Position
	fromBook bool
	began    time.Time

	mu         sync.Mutex
	iterations []search.Info
}

func (t *thought) record(info search.Info) {
	if len(info.PV) == 0 || info.Bound != tt.Exact {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	info.PV = slices.Clone(info.PV)
	t.iterations = slices.DeleteFunc(t.iterations, func(old search.Info) bool { return old.Depth == info.Depth })
	t.iterations = append(t.iterations, info)
}

func (t *thought) progress() []search.Info {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.iterations)
}

// think starts on a move, and takes at least pace over it. Only one thought may
// run at a time.
func (o *opponent) think(ctx context.Context, m *match, pace time.Duration) (*thought, error) {
	options := m.Level.options()
	options.Seed, options.MoveOverhead = o.seed, moveOverhead
	if err := o.engine.Configure(options); err != nil {
		return nil, err
	}
	t := &thought{done: make(chan struct{}), position: *m.position(), began: time.Now()}
	ctx, t.hurry = context.WithCancel(ctx)
	t.move, t.fromBook = o.bookMove(m)
	game, limits := m.snapshot(), search.Limits{Depth: m.Depth}
	if m.timed() {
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
	if (opening.Request{Measured: m.Depth > 0, Rated: m.Level.elo() > 0, Weakened: m.Level == Easy || m.Level == Medium}).FromBook(m.position()) {
		move, _ := book.Builtin().Pick(m.position(), o.rng) // only a file can fail
		return move, move != movegen.NoMove
	}
	return movegen.NoMove, false
}

func (o *opponent) advise(ctx context.Context, m *match) search.Result {
	return o.adviser.Search(ctx, m.game, search.Limits{Nodes: adviceNodes}, nil)
}

// prospects returns what the position is worth to a color.
func (o *opponent) prospects(ctx context.Context, m *match, c movegen.Color) search.Score {
	score := o.advise(ctx, m).Score
	if c != m.position().Turn() {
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
	c := m.position().Turn()
	return m.game.ClaimableDraw() != movegen.NotOver && !hasAdvantage(m, c, o.prospects(ctx, m, c))
}

// acceptsDraw answers the offer of the person that the engine is playing.
func (o *opponent) acceptsDraw(ctx context.Context, m *match) bool {
	c := m.Seat.nearSide().Other()
	score := o.prospects(ctx, m, c)
	if m.position().FullmoveNumber() < firstDrawishMove {
		return score < -5*levelMargin
	}
	return score <= levelMargin
}
