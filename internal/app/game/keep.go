package game

// changed saves the game, and announces it if it has just ended.
func (s *Session) changed() {
	m := s.match
	if !m.over() {
		s.noteSave(s.autosave())
		return
	}
	s.runClock()
	s.emit(Ended{})
	if m.plies() > 0 {
		s.noteSave(s.shelf.archive(m))
	}
	s.updateTally()
}

func (s *Session) autosave() error {
	switch m := s.match; {
	case m.plies() > 0:
		return s.shelf.save(m)
	case m.name != "":
		return s.shelf.store.Remove(unfinished(m.name))
	}
	return nil
}

// noteSave complains once, not after every move.
func (s *Session) noteSave(err error) {
	if err != nil && s.saveErr == nil {
		s.emit(SaveFailed{err})
	}
	s.saveErr = err
}

func (s *Session) updateTally() {
	m := s.match
	switch {
	case !m.Seat.FacesEngine():
	case m.help != "":
		s.emit(NotTallied{m.help})
	default:
		score, err := s.shelf.count(m)
		if score != (Score{}) {
			s.emit(Tallied{score})
		} else {
			s.emit(NotTallied{})
		}
		if err != nil {
			s.emit(Trouble{err})
		}
	}
}

// putAway stops an unfinished game from being offered again, but keeps it.
func (s *Session) putAway() {
	if m := s.match; s.isKept() && !m.over() {
		if s.noteSave(s.shelf.archive(m)); s.saveErr == nil {
			s.emit(PutAway{archived(m.name)})
		}
	}
}

// isKept reports whether the game is in the store, or should have been.
func (s *Session) isKept() bool {
	return s.match.plies() > 0 && (s.match.name != "" || s.saveErr != nil)
}

// Close stops the engine, and saves the clocks as they stand. It returns the
// game's name in the store, or "" if there was nothing to keep.
func (s *Session) Close() (name string, err error) {
	s.stopThinking()
	switch m := s.match; {
	case !s.isKept():
		return "", nil
	case m.over():
		return archived(m.name), s.saveErr
	default:
		err = s.shelf.save(m)
		return unfinished(m.name), err
	}
}
