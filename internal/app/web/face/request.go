package face

import (
	"context"
	"errors"
	"fmt"

	"tabiya/internal/app/game"
)

// request is anything that the page asks. Type says which other fields it has.
type request struct {
	Type   string
	Serial int // its answers bear it

	Level, Color, Clock, FEN string
	Chess960                 bool
	Bookmark                 *game.Bookmark

	// Ply and Moves name a position: one of the game's, and a side line from it.
	Ply   int
	Moves []string
	Move  string
	On    bool

	Data   []byte // PGN or FEN
	Number int    // of a game in Data, from 1; 0 asks for a list if there are several
}

// terms returns base, with each of the request's terms that is set and valid.
func (r *request) terms(base game.Terms) (game.Terms, error) {
	terms := base
	err := errors.Join(
		parseIfSet(&terms.Level, r.Level, game.ParseLevel),
		parseIfSet(&terms.Seat, r.Color, game.ParseSeat),
		parseIfSet(&terms.Clock, r.Clock, game.ParseClock),
	)
	if terms.Level != base.Level {
		terms.Depth = 0 // they go together
	}
	return terms, err
}

func parseIfSet[T any](value *T, text string, parse func(string) (T, error)) error {
	if text == "" {
		return nil
	}
	parsed, err := parse(text)
	if err == nil {
		*value = parsed
	}
	return err
}

// plainCommands are the requests that need no more than their type.
var plainCommands = map[string]game.Command{
	"undo":    game.Undo{},
	"hint":    game.Hint{},
	"claim":   game.Claim{},
	"draw":    game.OfferDraw{},
	"resign":  game.Resign{},
	"again":   game.NewGame{},
	"decline": game.Decline{},
	"review":  game.Review{},
}

func (s *session) handle(ctx context.Context, r *request) error {
	if command, ok := plainCommands[r.Type]; ok {
		return s.do(ctx, command)
	}
	switch r.Type {
	case "play":
		return s.play(ctx, r)
	case "hurry":
		if !s.now.Thinking() {
			return nil // too late, and Go would move for the person
		}
		return s.do(ctx, game.Go{})
	case "pause":
		s.offered = false
		return s.do(ctx, game.Pause{On: r.On})
	case "swap":
		return s.swap(ctx)
	case "new", "terms":
		return s.setTerms(ctx, r)
	case "load":
		s.load(ctx, r)
	case "playOn":
		return s.playOn(ctx, r)
	case "analyse":
		return s.analyse(ctx, r)
	case "attempt":
		return s.attempt(ctx, r)
	case "leave":
		s.leaveStudy()
	case "thinking":
		s.showThinking, s.thoughtSent = r.On, nil
	case "compare":
		return s.compare(ctx, r)
	case "perft":
		s.selfTest(ctx)
	case "tally":
		return s.sendTally()
	default:
		return fmt.Errorf("there is no request %.20q", r.Type)
	}
	return nil
}

var errTooLate = errors.New("the game had moved on, so that move was not played")

func (s *session) play(ctx context.Context, r *request) error {
	s.stale = true // the page shows the move already
	if r.Ply != len(s.now.Moves) {
		return errTooLate
	}
	move, err := s.now.Position().ParseUCI(r.Move)
	if err != nil {
		return err
	}
	return s.do(ctx, game.Play{Move: move})
}

func (s *session) swap(ctx context.Context) error {
	if s.now.Over() {
		return game.ErrGameOver
	}
	return s.do(ctx, game.SetTerms{Seat: game.SeatOf(s.now.Seat.NearSide().Other())})
}

func (s *session) setTerms(ctx context.Context, r *request) error {
	terms, err := r.terms(game.Terms{Level: s.now.Level, Depth: s.now.Depth})
	switch {
	case err != nil:
		return err
	case r.Type == "new":
		return s.do(ctx, game.SetUp{Terms: terms, Chess960: r.Chess960})
	case terms.Level == s.now.Level:
		terms.Level = "" // so that a depth stays
	}
	return s.do(ctx, game.SetTerms{Level: terms.Level, Seat: terms.Seat})
}
