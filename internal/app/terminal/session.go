package terminal

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"tabiya/movegen"
)

const (
	tickInterval = 100 * time.Millisecond
	// On a screen the engine takes this long at least, so that the eye can
	// follow the moves.
	replyPace = 400 * time.Millisecond
	watchPace = time.Second
)

// session is one run of the program.
type session struct {
	config   Config
	console  console
	store    store
	opponent *opponent
	rng      *rand.Rand

	match       *match
	thought     *thought // while the engine is choosing a move
	lastThought *thought
	heard       *string  // the last line, until the console has shown its effect
	unread      string   // a line that waits for the engine's move
	typedAhead  []string // moves that wait for the engine's
	question    *question
	paused      bool
	quitting    bool
	saveFailed  bool
	savedAs     string // the file of the last save command

	flipped      bool
	showThinking bool
	marks        movegen.Bitboard // the squares of a hint, or of legal moves
	page         []string         // shown in place of the board
	messages     []string
}

func (s *session) say(format string, args ...any) {
	s.messages = append(s.messages, fmt.Sprintf(format, args...))
}

func (s *session) complain(err error) {
	if err != nil {
		s.say("%s", sentence(err.Error()))
	}
}

func (s *session) run(ctx context.Context) error {
	defer s.stopThinking()
	ticker := time.NewTicker(tickInterval)
	defer ticker.Stop()
	for !s.quitting {
		if err := s.advance(ctx); err != nil {
			return err
		}
		if err := s.console.show(s); err != nil {
			return err
		}
		s.await(ctx, ticker.C)
	}
	return nil
}

// advance does all that needs no input: the engine's claims and thoughts, and
// moves that were typed ahead.
func (s *session) advance(ctx context.Context) error {
	for s.thought == nil && s.playing() {
		m := s.match
		switch {
		case m.Seat.has(m.position().Turn()) && len(s.typedAhead) == 0:
			s.runClock()
			return nil
		case m.Seat.has(m.position().Turn()):
			text := s.typedAhead[0]
			s.typedAhead = s.typedAhead[1:]
			s.enterMove(text)
		case s.opponent.claimsDraw(ctx, m):
			s.say("%s claims a draw.", m.name(m.position().Turn()))
			s.finish(drawn, m.game.ClaimableDraw().String())
		default:
			if err := s.startThinking(ctx); err != nil {
				return err
			}
		}
	}
	s.runClock()
	return nil
}

func (s *session) playing() bool { return !s.paused && s.question == nil && !s.match.over() }

// runClock starts or stops the clock. The first move of a game is free.
func (s *session) runClock() { s.match.turn.run(s.playing() && s.match.plies() > 0) }

// await handles one event. A script's next line waits for the engine's move; a
// person's does not.
func (s *session) await(ctx context.Context, ticks <-chan time.Time) {
	var decided <-chan struct{}
	lines := s.console.lines()
	if s.thought != nil {
		decided = s.thought.done
		if !s.console.live() {
			lines = nil
		}
	}
	if line := s.unread; line != "" && lines != nil {
		s.unread = ""
		s.hear(ctx, line)
		return
	}
	select {
	case <-ctx.Done():
		s.quitting = true
	case <-ticks:
		s.checkFlag()
	case <-decided:
		if ctx.Err() == nil && !s.checkFlag() {
			s.playEngineMove()
		}
	case line, more := <-lines:
		if s.quitting = !more; more {
			s.hear(ctx, strings.TrimSpace(printable(strings.TrimPrefix(line, "\ufeff"))))
		}
	}
}

func (s *session) hear(ctx context.Context, line string) {
	s.heard = &line
	if !s.checkFlag() {
		s.handle(ctx, line)
	}
}

func (s *session) checkFlag() bool {
	if !s.match.callFlag() {
		return false
	}
	s.stopThinking()
	s.messages, s.page = nil, nil
	s.say("%v ran out of time.", s.match.position().Turn())
	s.changed()
	return true
}

func (s *session) startThinking(ctx context.Context) (err error) {
	var pace time.Duration
	if s.console.live() {
		if pace = replyPace; s.match.Seat == None {
			pace = watchPace
		}
	}
	if s.showThinking {
		s.match.noteHelp(sawThinking)
	}
	s.thought, err = s.opponent.think(ctx, s.match, pace)
	return err
}

// stopThinking drops the engine's move. If it is still due, advance starts over.
func (s *session) stopThinking() {
	if s.thought != nil {
		s.thought.hurry()
		<-s.thought.done
		s.thought = nil
	}
}

func (s *session) playEngineMove() {
	s.lastThought, s.thought = s.thought, nil
	m := s.match
	c := m.position().Turn()
	if m.Seat == None {
		s.messages = nil
	}
	if m.Seat.has(c) {
		s.playMove(s.lastThought.move, "Tabiya, for "+c.String()+",")
	} else {
		s.playMove(s.lastThought.move, m.name(c))
	}
}

func (s *session) playMove(move movegen.Move, player string) {
	m := s.match
	description := describeMove(m.position(), move)
	if err := m.play(move); err != nil {
		s.complain(err)
		return
	}
	s.say("%s played %s.", player, description)
	if reason := m.game.ClaimableDraw(); reason != movegen.NotOver && m.Seat.has(m.position().Turn()) && !m.over() {
		s.say("Type claim for a draw (%v).", reason)
	}
	s.changed()
}
