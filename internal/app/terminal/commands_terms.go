package terminal

import (
	"context"
	"errors"

	"tabiya/internal/app/game"
)

func (s *session) swap(ctx context.Context, _ string) error {
	if !s.now.Seat.FacesEngine() {
		return errors.New("swap is for a game against Tabiya: type color white or color black")
	}
	return s.color(ctx, string(game.SeatOf(s.now.Seat.NearSide().Other())))
}

func (s *session) color(ctx context.Context, arg string) error {
	if arg == "" {
		return errUsage
	}
	seat, err := game.ParseSeat(arg)
	if err != nil {
		return err
	}
	s.flipped = false
	return s.setTerms(ctx, game.SetTerms{Seat: seat})
}

func (s *session) level(ctx context.Context, arg string) error {
	if arg == "" {
		s.say("The level is %s.", s.now.Strength())
		return errUsage
	}
	level, err := game.ParseLevel(arg)
	if err != nil {
		return err
	}
	return s.setTerms(ctx, game.SetTerms{Level: level})
}

func (s *session) setTerms(ctx context.Context, command game.SetTerms) error {
	if s.now.Over() {
		s.say("Here is a new game.")
	}
	return s.do(ctx, command)
}

func (s *session) think(ctx context.Context, _ string) error {
	if s.now.ShowThinking {
		s.say("Tabiya's thinking is hidden.")
	} else {
		s.say("Tabiya's thinking is shown. Type think again to hide it.")
	}
	return s.do(ctx, game.ShowThinking{On: !s.now.ShowThinking})
}

func (s *session) flip(context.Context, string) error {
	s.flipped = !s.flipped
	return nil
}

func (s *session) pause(ctx context.Context, _ string) error {
	return s.do(ctx, game.Pause{On: !s.now.Paused})
}
