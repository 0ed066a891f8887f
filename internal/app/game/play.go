package game

import (
	"context"

	"tabiya/movegen"
)

func (c Play) apply(_ context.Context, s *Session) error {
	switch m := s.match; {
	case m.over():
		return ErrGameOver
	case m.Seat == None:
		return ErrWatching
	case s.thinker != nil || !m.Seat.Has(m.turn()):
		return ErrEnginesTurn
	}
	if err := s.play(c.Move, false); err != nil {
		return err
	}
	s.paused = false
	return nil
}

func (Go) apply(ctx context.Context, s *Session) error {
	m := s.match
	if m.over() {
		return ErrGameOver
	}
	s.paused = false
	switch {
	case s.thinker != nil:
		s.thinker.hurry()
	case m.Seat.Has(m.turn()):
		m.noteHelp(EngineMoved)
		return s.startThinking(ctx)
	}
	return nil
}

func (Hint) apply(ctx context.Context, s *Session) error {
	m := s.match
	switch {
	case m.over():
		return ErrGameOver
	case m.Seat.FacesEngine() && !m.Seat.Has(m.turn()):
		return ErrEnginesTurn
	}
	reviewer, err := s.teacher()
	if err != nil {
		return err
	}
	move, why, err := reviewer.Hint(ctx, m.game)
	if err != nil {
		return err
	}
	m.noteHelp(HadHint)
	s.changed()
	s.emit(Hinted{move, why})
	return nil
}

func (Claim) apply(_ context.Context, s *Session) error {
	reason := s.match.game.ClaimableDraw()
	switch {
	case s.match.over():
		return ErrGameOver
	case reason == movegen.NotOver:
		return ErrNoClaim
	}
	s.finish(Drawn, endingOf(reason))
	return nil
}

func (OfferDraw) apply(ctx context.Context, s *Session) error {
	switch m := s.match; {
	case m.over():
		return ErrGameOver
	case m.Seat == None:
		return ErrWatching
	case m.Seat.FacesEngine():
		accepted := s.opponent.acceptsDraw(ctx, m)
		if s.emit(DrawAnswered{accepted}); !accepted {
			return nil
		}
	}
	s.finish(Drawn, ByAgreement)
	return nil
}

func (Resign) apply(_ context.Context, s *Session) error {
	m := s.match
	switch {
	case m.over():
		return ErrGameOver
	case m.Seat == None:
		return ErrWatching
	}
	s.finish(WinFor(resigner(m.Seat, m.turn()).Other()), ByResignation)
	return nil
}

func resigner(seat Seat, turn movegen.Color) movegen.Color {
	if seat == Both {
		return turn
	}
	return seat.NearSide()
}
