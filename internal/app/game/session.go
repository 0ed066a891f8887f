// Package game is chess against the engine, or between two people, for any front
// end to show: a terminal, or a page in a browser. It prints nothing, and reaches
// saved games only through a [Store].
//
// A front end runs a loop. It gives a [Session] the person's commands, lets it
// advance, reports the events that both return, and draws the [Snapshot]:
//
//	events := session.Advance(ctx)
//	draw(events, session.Snapshot())
//	select {
//	case command := <-commands:
//		events, err = session.Do(ctx, command)
//	case <-session.Ready():
//	case <-ticks: // several a second, while a clock runs or a save has failed
//	}
package game

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"tabiya/book"
	"tabiya/internal/app/analysis"
	"tabiya/internal/app/review"
	"tabiya/movegen"
)

// The least time that the engine takes over a move, with [Config.Delayed].
const (
	ReplyDelay = 400 * time.Millisecond
	WatchDelay = time.Second
)

// Config says how a session begins. Only Store must be set.
type Config struct {
	Settings
	Start    *movegen.Position // nil for the usual start
	Chess960 bool
	Record   *Record // a game to go on from; Settings override its own
	Seed     uint64  // 0 picks one
	// Book, unless nil, is followed by the engine for as long as it has a move.
	Book *book.Book
	// ResumePoint, if it still leads to a game, comes before all of those.
	ResumePoint *ResumePoint
	// OfferSameStart says that Start comes again and again, as from a link, so a game
	// left unfinished from it is offered first.
	OfferSameStart bool
	// RecallLevel makes the default level that of the last game, and a gentle one
	// for a newcomer. Otherwise it is Medium.
	RecallLevel bool
	// Delayed slows the engine's moves enough for the eye to follow.
	Delayed bool
	Store   Store
	// Reviews, unless nil, keeps each review for the next time.
	Reviews Reviews
}

// Session is one game after another on one board. Use it from one goroutine;
// the engine thinks on another.
type Session struct {
	config   Config
	archive  archive
	opponent *opponent
	reviewer *review.Reviewer
	rng      *rand.Rand

	// next is what the next game is played on. Another program's game on the
	// board leaves it as it was, but for the level.
	next struct {
		Settings
		chess960, randomSide bool
	}

	current           *gameState
	searchJob         *searchJob // while the engine is choosing a move
	lastSearch        *analysis.SearchLog
	reviewJob         *reviewJob
	showThinking      bool
	paused, suspended bool
	offered           bool
	offeredID         string
	backlog           []*gameState // games that left the board before they could be saved
	lastSave          time.Time    // whether it worked or not
	lastCall          time.Time    // when the front end last left Do or Advance
	events            []Event
}

// Open begins the first game: the one that config asks for, or else an
// unfinished one from the store.
func Open(config Config) (*Session, []Event) {
	rng := rand.New(rand.NewPCG(cmp.Or(config.Seed, rand.Uint64()), 0))
	s := &Session{config: config, rng: rng, archive: archive{store: config.Store}, opponent: &opponent{rng: rng, book: config.Book, seeded: config.Seed != 0}}
	s.next.Settings, s.next.chess960 = config.Settings, config.Chess960
	s.next.randomSide = config.HumanSide == Random
	s.begin()
	return s, s.takeEvents()
}

// Do carries out a command. If it is refused, the error says why. The context
// also bounds what the command starts in the background.
func (s *Session) Do(ctx context.Context, command Command) ([]Event, error) {
	s.stopReview()
	if s.offered && takesUp(command) && !s.takeUp() {
		return s.takeEvents(), nil
	}
	return s.step(func() error { return command.apply(ctx, s) })
}

// Advance does what needs no person. It calls a fallen flag, plays the move that
// the engine has chosen, and has it claim a draw or start on the next. It also
// takes in a review that is done, and tries a failed save again.
func (s *Session) Advance(ctx context.Context) ([]Event, error) {
	reviewErr := s.collectReview()
	return s.step(func() error {
		if time.Since(s.lastSave) >= saveRetryInterval {
			s.retrySaves()
		}
		return errors.Join(reviewErr, s.advanceEngine(ctx))
	})
}

// step keeps the clocks around an action, and returns all that came of it.
func (s *Session) step(action func() error) ([]Event, error) {
	s.noticeSleep()
	s.checkFlag()
	g := s.current
	counted := !g.over() && g.HumanSide.AgainstEngine() && g.assistance == ""
	err := action()
	if counted && g.assistance != "" && !g.over() {
		s.emit(Assisted{})
	}
	s.runClock()
	s.lastCall = time.Now()
	return s.takeEvents(), err
}

func (s *Session) advanceEngine(ctx context.Context) (err error) {
	if s.searchJob != nil && isClosed(s.searchJob.Done()) && ctx.Err() == nil {
		err = s.playEngineMove()
	}
	if g := s.current; err == nil && s.searchJob == nil && s.playing() && !g.HumanSide.Has(g.turn()) {
		var claims bool
		if claims, err = s.opponent.claimsDraw(ctx, g); claims {
			s.emit(EngineClaimed{g.turn()})
			s.finish(Drawn, endingOf(g.game.ClaimableDraw()))
		} else if err == nil {
			err = s.startThinking(ctx)
		}
	}
	return err
}

// Ready returns a channel that is closed when the engine has something for
// Advance, or nil if the engine is idle.
func (s *Session) Ready() <-chan struct{} {
	switch {
	case s.searchJob != nil:
		return s.searchJob.Done()
	case s.reviewJob != nil:
		return s.reviewJob.Done()
	}
	return nil
}

func (s *Session) emit(event Event) { s.events = append(s.events, event) }

func (s *Session) takeEvents() []Event {
	events := s.events
	s.events = nil
	return events
}

func (s *Session) playing() bool {
	return !s.paused && !s.suspended && !s.offered && s.reviewJob == nil && !s.current.over()
}

func (s *Session) startThinking(ctx context.Context) (err error) {
	var delay time.Duration
	if s.config.Delayed {
		if delay = ReplyDelay; s.current.HumanSide == None {
			delay = WatchDelay
		}
	}
	if s.showThinking {
		s.current.noteAssistance(SawThinking)
	}
	s.searchJob, err = s.opponent.think(ctx, s.current, delay)
	return err
}

// stopThinking drops the engine's move. If it is still due, Advance starts over.
func (s *Session) stopThinking() {
	if s.searchJob != nil {
		s.searchJob.Stop()
		s.searchJob = nil
	}
}

func (s *Session) playEngineMove() error {
	move := s.searchJob.move
	s.lastSearch, s.searchJob = s.searchJob.searchLog(), nil
	if s.lastSearch.FromBook && s.config.Book != nil {
		s.current.noteAssistance(ChoseBook)
	}
	return s.play(move, true)
}

func (s *Session) play(move movegen.Move, byEngine bool) error {
	before := *s.current.position()
	if err := s.current.play(move); err != nil {
		return err
	}
	s.current.played = s.current.played || s.current.HumanSide.Has(before.Turn())
	s.emit(Moved{Before: before, Move: move, ByEngine: byEngine})
	s.changed()
	return nil
}

func (s *Session) finish(result Result, ending Ending) {
	s.stopThinking()
	s.current.branch()
	s.current.end(result, ending)
	s.changed()
}
