package game

import (
	"context"
	"slices"

	"tabiya/movegen"
)

func (Undo) apply(_ context.Context, s *Session) error {
	m := s.match
	ply := m.plies()
	for ply > 0 && m.Seat.FacesEngine() && !m.Seat.Has(m.mover(ply)) {
		ply--
	}
	if ply == 0 {
		return ErrNoUndo
	}
	return s.seek(ply - 1)
}

func (c Back) apply(_ context.Context, s *Session) error {
	m := s.match
	ply, ok := plyOfMove(m.game.Positions()[:m.plies()], c.Number, m.Seat)
	if !ok {
		return ErrNotPlayed
	}
	return s.seek(ply)
}

func (c Forward) apply(_ context.Context, s *Session) error {
	m := s.match
	if m.whole == nil {
		return ErrNoForward
	}
	positions, end := m.whole.game.Positions(), m.whole.plies()
	ply, ok := plyOfMove(positions, c.Number, m.Seat)
	switch {
	case c.Number == 0:
		ply = m.plies() + 1
	case c.Number > positions[end].FullmoveNumber():
		ply = end
	case !ok || ply <= m.plies():
		return ErrNotAhead
	}
	// On its own turn the engine would reply afresh, and the rest would be gone.
	if ply < end && m.Seat.FacesEngine() && !m.Seat.Has(positions[ply].Turn()) {
		ply++
	}
	return s.seek(ply)
}

// plyOfMove finds the position of a move number, with the near side to move if
// there is such a one.
func plyOfMove(positions []movegen.Position, number int, seat Seat) (ply int, ok bool) {
	for i := range positions {
		if p := &positions[i]; p.FullmoveNumber() == number && (!ok || p.Turn() == seat.NearSide()) {
			ply, ok = i, true
		}
	}
	return ply, ok
}

// seek goes to the position after some plies, in either direction.
func (s *Session) seek(plies int) error {
	s.stopThinking()
	m, from := s.match, s.match.plies()
	if err := m.seek(plies); err != nil {
		return err
	}
	s.lastThought, s.paused = nil, m.Seat == None
	if plies < from {
		s.emit(WentBack{})
	} else {
		s.emit(WentForward{})
	}
	s.changed()
	return nil
}

// seek cuts a copy of the whole game, so that going forward brings back every
// comment and tag.
func (m *match) seek(plies int) error {
	whole := m.whole
	if whole == nil {
		whole = new(*m)
	}
	game, err := copyOf(whole.game)
	if err != nil {
		return err
	}
	m.browsing = m.browsing || whole.over()
	m.game, m.clocks, m.whole, m.spent = game, slices.Clone(whole.clocks), nil, stopwatch{}
	switch {
	case plies < whole.plies():
		m.noteHelp(TookBack)
		m.rewind(plies)
		m.whole = whole
	case whole.over(): // it ended as it did, whatever was tried since
		m.Terms, m.help, m.ending, m.spent = whole.Terms, whole.help, whole.ending, whole.spent
	}
	return nil
}

// diverge is called when a move is played or the game is ended. Whatever was
// being looked through stays as it is, and this becomes a game of its own.
func (m *match) diverge() {
	if m.whole, m.report = nil, nil; m.browsing {
		m.unlock()
		m.name, m.browsing = "", false
	}
}

// copyOf goes by way of PGN, which holds all that a game does.
func copyOf(g *movegen.Game) (*movegen.Game, error) {
	twin := new(movegen.Game)
	return twin, twin.UnmarshalText([]byte(g.PGN()))
}
