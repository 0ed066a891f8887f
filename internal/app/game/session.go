// Package game is chess against the engine, or between two people, for any face
// to show: a terminal, or a page in a browser. It has no words and no files.
//
// A face runs a loop. It gives a [Session] the person's commands, lets it
// advance, tells of the events that both return, and draws the [Snapshot]:
//
//	events := session.Advance(ctx)
//	draw(events, session.Snapshot())
//	select {
//	case command := <-commands:
//		events, err = session.Do(ctx, command)
//	case <-session.Ready():
//	case <-ticks: // for the clocks
//	}
package game

import (
	"cmp"
	"context"
	"math/rand/v2"
	"time"

	"tabiya/internal/app/review"
	"tabiya/movegen"
)

// The least time that the engine takes over a move, if it is paced.
const (
	ReplyPace = 400 * time.Millisecond
	WatchPace = time.Second
)

// Config says how a session begins. Only Store must be set.
type Config struct {
	Terms
	Start    *movegen.Position // nil for the usual start
	Chess960 bool
	Record   *Record // a game to go on from; Terms override its own
	Seed     uint64  // 0 picks one
	// Bookmark, if it still leads to a game, comes before all of those.
	Bookmark *Bookmark
	// Revisited says that Start comes again and again, as from a link, so a game
	// left unfinished from it is offered first.
	Revisited bool
	// Paced slows the engine's moves enough for the eye to follow.
	Paced bool
	Store Store
}

// Session is one game after another on one board. Use it from one goroutine;
// the engine thinks on another.
type Session struct {
	config   Config
	shelf    shelf
	opponent *opponent
	reviewer *review.Reviewer
	rng      *rand.Rand

	// next is what the next game is played on. Another program's game on the
	// board leaves it as it was, but for the level.
	next struct {
		Terms
		chess960 bool
	}

	match        *match
	thinker      *thinker // while the engine is choosing a move
	lastThought  *Thought
	reviewJob    *reviewJob
	showThinking bool
	paused, held bool
	saveErr      error // of the last attempt
	events       []Event
}

// Open begins the first game: the one that config asks for, or else an
// unfinished one from the store.
func Open(config Config) (*Session, []Event) {
	rng := rand.New(rand.NewPCG(cmp.Or(config.Seed, rand.Uint64()), 0))
	s := &Session{config: config, rng: rng, shelf: shelf{store: config.Store}, opponent: newOpponent(rng)}
	s.next.Terms, s.next.chess960 = config.Terms, config.Chess960
	s.begin()
	return s, s.takeEvents()
}

// Do carries out a command. If it is refused, the error says why. The context
// also bounds what the command starts in the background.
func (s *Session) Do(ctx context.Context, command Command) ([]Event, error) {
	s.stopReview()
	s.checkFlag()
	err := command.apply(ctx, s)
	s.runClock()
	return s.takeEvents(), err
}

// Advance does what needs no person. It calls a fallen flag, plays the move that
// the engine has chosen, and has it claim a draw or start on the next. It also
// takes in a review that is done.
func (s *Session) Advance(ctx context.Context) ([]Event, error) {
	s.collectReview()
	s.checkFlag()
	var err error
	if s.thinker != nil && isClosed(s.thinker.done) && ctx.Err() == nil {
		err = s.playEngineMove()
	}
	if m := s.match; err == nil && s.thinker == nil && s.playing() && !m.Seat.Has(m.turn()) {
		if s.opponent.claimsDraw(ctx, m) {
			s.emit(EngineClaimed{m.turn()})
			s.finish(Drawn, endingOf(m.game.ClaimableDraw()))
		} else {
			err = s.startThinking(ctx)
		}
	}
	s.runClock()
	return s.takeEvents(), err
}

// Ready returns a channel that is closed when the engine has something for
// Advance, or nil if the engine is idle.
func (s *Session) Ready() <-chan struct{} {
	switch {
	case s.thinker != nil:
		return s.thinker.done
	case s.reviewJob != nil:
		return s.reviewJob.done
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
	return !s.paused && !s.held && s.reviewJob == nil && !s.match.over()
}

// runClock starts or stops the clock. The first move of a game is free.
func (s *Session) runClock() {
	m := s.match
	m.spent.run(s.playing() && m.plies() > 0 && !m.browsing)
}

// checkFlag ends the game if the side to move has run out of time. A bare king
// cannot win.
func (s *Session) checkFlag() {
	m := s.match
	if !m.Timed() || m.over() || m.browsing || m.timeLeft(m.turn()) > 0 {
		return
	}
	if winner := m.turn().Other(); m.position().Side(winner).Count() > 1 {
		s.finish(WinFor(winner), ByTime)
	} else {
		s.finish(Drawn, ByTime)
	}
}

func (s *Session) startThinking(ctx context.Context) (err error) {
	var pace time.Duration
	if s.config.Paced {
		if pace = ReplyPace; s.match.Seat == None {
			pace = WatchPace
		}
	}
	if s.showThinking {
		s.match.noteHelp(SawThinking)
	}
	s.thinker, err = s.opponent.think(ctx, s.match, pace)
	return err
}

// stopThinking drops the engine's move. If it is still due, Advance starts over.
func (s *Session) stopThinking() {
	if s.thinker != nil {
		s.thinker.hurry()
		<-s.thinker.done
		s.thinker = nil
	}
}

func (s *Session) playEngineMove() error {
	move := s.thinker.move
	s.lastThought, s.thinker = s.thinker.thought(), nil
	return s.play(move, true)
}

func (s *Session) play(move movegen.Move, byEngine bool) error {
	before := *s.match.position()
	if err := s.match.play(move); err != nil {
		return err
	}
	s.emit(Moved{Before: before, Move: move, ByEngine: byEngine})
	s.changed()
	return nil
}

func (s *Session) finish(result Result, ending Ending) {
	s.stopThinking()
	s.match.diverge()
	s.match.end(result, ending)
	s.changed()
}
