package game

import "context"

// A change of terms is no help before the person's first move.
func (c SetTerms) apply(_ context.Context, s *Session) error {
	s.stopThinking()
	m, chosen := s.match, Terms{Level: c.Level, Seat: c.Seat}
	if m.over() {
		s.start(chosen.or(s.next.Terms), s.startingPosition(s.next.chess960))
		return nil
	}
	terms := s.withDefaults(chosen.or(m.Terms), m.turn())
	if s.next.Terms = chosen.or(s.next.Terms); c.Seat == Random {
		s.next.Seat = terms.Seat
	}
	switch {
	case terms.Seat != m.Seat && m.plies() > 0:
		m.noteHelp(ChangedSides)
	case terms != m.Terms && m.personHasMoved():
		m.noteHelp(ChangedLevel)
	}
	m.Terms, s.paused = terms, false
	s.emit(TermsChanged{})
	s.changed()
	return nil
}

func (c Pause) apply(_ context.Context, s *Session) error {
	if s.paused = c.On; c.On {
		s.stopThinking()
	}
	return nil
}

func (c Hold) apply(_ context.Context, s *Session) error {
	if s.held = c.On; c.On {
		s.stopThinking()
	}
	return nil
}

func (c ShowThinking) apply(_ context.Context, s *Session) error {
	s.showThinking = c.On
	if c.On && !s.match.over() && (s.thinker != nil || s.lastThought != nil) {
		s.match.noteHelp(SawThinking)
		s.changed()
	}
	return nil
}

func (Consult) apply(_ context.Context, s *Session) error {
	if m := s.match; !m.over() && m.help == "" {
		m.noteHelp(WasAnalysed)
		s.changed()
	}
	return nil
}
