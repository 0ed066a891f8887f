package terminal

import (
	"context"
	"errors"

	"tabiya/movegen"
)

func (s *session) swap(ctx context.Context, _ string) error {
	if !s.match.Seat.facesEngine() {
		return errors.New("swap is for a game against Tabiya: type color white or color black")
	}
	return s.color(ctx, string(seatOf(s.match.Seat.nearSide().Other())))
}

func (s *session) color(_ context.Context, arg string) error {
	if arg == "" {
		return errUsage
	}
	seat, err := ParseSeat(arg)
	if err == nil {
		s.flipped = false
		s.changeTerms(Settings{Seat: seat}, "the sides were changed")
	}
	return err
}

func (s *session) level(_ context.Context, arg string) error {
	if arg == "" {
		s.say("The level is %s.", s.match.strength())
		return errUsage
	}
	level, err := ParseLevel(arg)
	if err == nil {
		s.changeTerms(Settings{Level: level}, "the level was changed")
	}
	return err
}

// changeTerms is no help before the person's first move. Once the game is over,
// it starts the next one.
func (s *session) changeTerms(chosen Settings, help string) {
	s.stopThinking()
	m := s.match
	settings := s.settle(chosen.over(m.Settings), m.position().Turn())
	if m.over() {
		s.say("Here is a new game.")
		s.startGame(settings, s.startingPosition(m.position().Variant() == movegen.Chess960))
		return
	}
	if settings != m.Settings && (m.personHasMoved() || m.plies() > 0 && settings.Seat != m.Seat) {
		m.noteHelp(help)
	}
	m.Settings, s.paused = settings, false
	s.introduce()
	s.changed()
}

func (s *session) think(context.Context, string) error {
	if s.showThinking = !s.showThinking; !s.showThinking {
		s.say("Tabiya's thinking is hidden.")
		return nil
	}
	s.say("Tabiya's thinking is shown. Type think again to hide it.")
	if !s.match.over() && (s.thought != nil || s.lastThought != nil) {
		s.match.noteHelp(sawThinking)
		s.changed()
	}
	return nil
}

func (s *session) flip(context.Context, string) error {
	s.flipped = !s.flipped
	return nil
}

func (s *session) pause(context.Context, string) error {
	s.stopThinking()
	s.paused = !s.paused
	return nil
}
