package terminal

import (
	"context"
	"errors"
	"fmt"

	"tabiya/movegen"
)

func (s *session) claim(context.Context, string) error {
	reason := s.match.game.ClaimableDraw()
	if reason == movegen.NotOver {
		return errors.New("a claim needs the same position three times, or fifty moves with no capture or pawn move")
	}
	s.finish(drawn, reason.String())
	return nil
}

func (s *session) draw(ctx context.Context, _ string) error {
	switch m := s.match; {
	case m.game.ClaimableDraw() != movegen.NotOver:
		return s.claim(ctx, "")
	case m.Seat == None:
		return errWatching
	case m.Seat == Both:
		turn := m.position().Turn()
		s.ask(fmt.Sprintf("%v offers a draw. Does %v agree?", turn, turn.Other()), func() { s.finish(drawn, byAgreement) })
	case s.opponent.acceptsDraw(ctx, m):
		s.say("Tabiya accepts.")
		s.finish(drawn, byAgreement)
	default:
		s.say("Tabiya declines the draw, and plays on.")
	}
	return nil
}

func (s *session) resign(context.Context, string) error {
	loser := s.match.Seat.nearSide()
	switch s.match.Seat {
	case None:
		return errWatching
	case Both:
		loser = s.match.position().Turn()
	}
	s.ask(fmt.Sprintf("Resign as %v?", loser), func() {
		s.ask("That loses the game. Are you sure?", func() { s.finish(winFor(loser.Other()), byResignation) })
	})
	return nil
}

func (s *session) showTally(context.Context, string) error {
	t, err := s.store.readTally()
	switch {
	case err != nil:
		return err
	case len(t.Levels) == 0:
		s.say("There are no results yet. A game counts if you finish it without help.")
	default:
		s.page = t.rows()
	}
	return nil
}

func (s *session) newGame(_ context.Context, arg string) error {
	settings := s.match.Settings
	if s.config.Seat == Random && settings.Seat.facesEngine() {
		settings.Seat = Random
	}
	if arg != "" {
		var err error
		if settings.Seat, err = ParseSeat(arg); err != nil {
			return err
		}
	}
	start := func() {
		s.putAway()
		s.startGame(settings, s.startingPosition(s.match.position().Variant() == movegen.Chess960))
	}
	if s.match.over() || s.match.Seat == None || !s.match.personHasMoved() {
		start()
	} else {
		s.ask("Leave this game and start a new one?", start)
	}
	return nil
}
