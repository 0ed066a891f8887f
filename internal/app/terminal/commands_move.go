package terminal

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"tabiya/movegen"
)

func (s *session) moves(_ context.Context, arg string) error {
	p := s.match.position()
	square, ok := movegen.ParseSquare(strings.ToLower(arg))
	switch {
	case arg == "":
		s.say("%v can play %s.", p.Turn(), listMoves(p, legalMoves(p, p.Occupied())))
	case !ok:
		return errUsage
	case !p.Side(p.Turn()).Has(square):
		return fmt.Errorf("%v has no piece on %v", p.Turn(), square)
	default:
		s.showMovesFrom(square)
	}
	return nil
}

func (s *session) showMovesFrom(square movegen.Square) {
	p := s.match.position()
	s.say("%s", describeMovesFrom(p, square))
	for _, move := range legalMoves(p, only(square)) {
		s.marks |= only(landing(move))
	}
}

func (s *session) hint(ctx context.Context, _ string) error {
	m := s.match
	if m.Seat.facesEngine() && !m.Seat.has(m.position().Turn()) {
		return errNotYourMove
	}
	m.noteHelp("you had a hint")
	s.changed()
	move := s.opponent.advise(ctx, m).Move
	s.marks = only(move.From()) | only(landing(move))
	s.say("Try %s.", describeMove(m.position(), move))
	return nil
}

func (s *session) engineMove(ctx context.Context, _ string) error {
	s.paused = false
	switch m := s.match; {
	case s.thought != nil:
		s.thought.hurry()
	case m.Seat.has(m.position().Turn()):
		m.noteHelp("Tabiya moved for you")
		return s.startThinking(ctx)
	}
	return nil
}

func (s *session) undo(context.Context, string) error {
	m := s.match
	ply := m.plies()
	for ply > 0 && m.Seat.facesEngine() && !m.Seat.has(m.mover(ply)) {
		ply--
	}
	if ply == 0 {
		return errors.New("there is no move to take back")
	}
	s.rewind(ply - 1)
	return nil
}

// back goes to the position in which the near side had to make a move.
func (s *session) back(_ context.Context, arg string) error {
	number, err := strconv.Atoi(strings.TrimSuffix(arg, "."))
	if err != nil {
		return errUsage
	}
	m := s.match
	target := -1
	for ply, p := range m.game.Positions()[:m.plies()] {
		if p.FullmoveNumber() == number && (target < 0 || p.Turn() == m.Seat.nearSide()) {
			target = ply
		}
	}
	if target < 0 {
		return fmt.Errorf("move %d has not been played", number)
	}
	s.rewind(target)
	return nil
}

func (s *session) rewind(plies int) {
	s.stopThinking()
	m := s.match
	if m.over() {
		m.file = "" // the finished game stays as it is
	}
	m.noteHelp("a move was taken back")
	m.rewind(plies)
	s.lastThought, s.paused = nil, m.Seat == None
	s.say("Back at %v's move %d.", m.position().Turn(), m.position().FullmoveNumber())
	s.changed()
}
