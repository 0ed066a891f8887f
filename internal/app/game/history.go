package game

import "context"

func (Undo) apply(_ context.Context, s *Session) error {
	m := s.match
	ply := m.plies()
	for ply > 0 && m.Seat.FacesEngine() && !m.Seat.Has(m.mover(ply)) {
		ply--
	}
	if ply == 0 {
		return ErrNoUndo
	}
	s.rewind(ply - 1)
	return nil
}

func (c Back) apply(_ context.Context, s *Session) error {
	m := s.match
	target := -1
	for ply, p := range m.game.Positions()[:m.plies()] {
		if p.FullmoveNumber() == c.Number && (target < 0 || p.Turn() == m.Seat.NearSide()) {
			target = ply
		}
	}
	if target < 0 {
		return ErrNotPlayed
	}
	s.rewind(target)
	return nil
}

func (s *Session) rewind(plies int) {
	s.stopThinking()
	m := s.match
	if m.over() {
		m.unlock()
		m.name = "" // the finished game stays as it is
	}
	m.noteHelp(TookBack)
	m.rewind(plies)
	s.lastThought, s.paused = nil, m.Seat == None
	s.emit(Rewound{})
	s.changed()
}
