package game

// changed saves the game, and announces it if it has just ended.
func (s *Session) changed() {
	m := s.match
	if m.browsing {
		return
	}
	if !m.over() {
		s.noteSave(s.autosave())
		return
	}
	s.runClock()
	s.emit(Ended{})
	count, err := s.shelf.archive(m)
	s.noteSave(err)
	switch {
	case count.score != Score{}:
		s.emit(Tallied{count.score})
		if advice, ok := s.shelf.suggestion(m); ok {
			s.emit(advice)
		}
	case m.Seat.FacesEngine():
		s.emit(NotTallied{m.help})
	}
	s.report(count.trouble)
}

func (s *Session) report(err error) {
	if err != nil {
		s.emit(Trouble{err})
	}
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

// putAway stops an unfinished game from being offered again, but keeps it.
func (s *Session) putAway() {
	if m := s.match; s.isKept() && !m.over() {
		_, err := s.shelf.archive(m)
		if s.noteSave(err); err == nil {
			s.emit(PutAway{archived(m.name)})
		}
	}
}

// isKept reports whether the game on the board is in the store, or should be.
func (s *Session) isKept() bool {
	m := s.match
	return m.plies() > 0 && (!m.browsing || m.over() && m.name != "")
}

// Close stops the engine, and saves the clocks as they stand. It returns the
// game's name in the store, or "" if there was nothing to keep.
func (s *Session) Close() (name string, err error) {
	s.stopThinking()
	s.stopReview()
	defer s.match.unlock()
	switch m := s.match; {
	case !s.isKept():
		return "", nil
	case m.over():
		if s.saveErr != nil {
			_, err = s.shelf.archive(m)
		}
		return archived(m.name), err
	default:
		err = s.shelf.save(m)
		return unfinished(m.name), err
	}
}
