package game

import (
	"slices"
	"time"
)

// saveRetryInterval is how often a save that failed is tried again.
const saveRetryInterval = 2 * time.Second

// changed saves the game, and announces it if it has just ended.
func (s *Session) changed() {
	g := s.current
	if g.browsing {
		return
	}
	if g.over() {
		s.runClock()
		s.emit(Ended{})
		if g.HumanSide.AgainstEngine() && !g.counts() {
			s.emit(NotTallied{g.assistance})
		}
	}
	s.save()
}

// save stores the game on the board. After a failure it is safe to call again.
func (s *Session) save() {
	g := s.current
	if !g.over() {
		s.noteSave(g, s.autosave())
		return
	}
	tallied, err := s.archive.finalize(g)
	if s.noteSave(g, err); err != nil {
		return
	}
	switch {
	case tallied.score != Score{}:
		s.emit(Tallied{tallied.score})
		if advice, ok := s.archive.suggestion(g); ok {
			s.emit(advice)
		}
	case g.counts():
		s.emit(NotTallied{})
	}
	s.report(tallied.err)
}

func (s *Session) report(err error) {
	if err != nil {
		s.emit(StoreFailed{err})
	}
}

func (s *Session) autosave() error {
	switch g := s.current; {
	case g.worthOffering():
		return s.archive.save(g)
	case g.name != "":
		return s.archive.store.Remove(unfinished(g.name))
	}
	return nil
}

// saveErr returns why some game is not in the store as it stands, or nil.
func (s *Session) saveErr() error {
	if s.current.saveErr == nil && len(s.backlog) > 0 {
		return s.backlog[0].saveErr
	}
	return s.current.saveErr
}

// noteSave tells when saving begins to fail, and when it works again.
func (s *Session) noteSave(g *gameState, err error) {
	before := s.saveErr()
	g.saveErr, s.lastSave = err, time.Now()
	s.backlog = slices.DeleteFunc(s.backlog, func(g *gameState) bool { return g.saveErr == nil })
	switch after := s.saveErr(); {
	case before == nil && after != nil:
		s.emit(SaveFailed{after})
	case before != nil && after == nil:
		s.emit(SaveRecovered{})
	}
}

// retrySaves tries again whatever could not be saved.
func (s *Session) retrySaves() {
	for _, g := range slices.Clone(s.backlog) {
		tallied, err := s.archive.finalize(g)
		if s.noteSave(g, err); err == nil {
			s.report(tallied.err)
		}
	}
	if s.current.saveErr != nil {
		s.save()
	}
}

// deferSave hands the game on the board, with its lock, to the backlog if it
// could not be saved. The board is then free to change.
func (s *Session) deferSave() {
	if g := s.current; g.saveErr != nil {
		kept := *g
		kept.game, kept.clocks = g.game.Clone(), slices.Clone(g.clocks)
		kept.spent.run(false)
		s.backlog = append(s.backlog, &kept)
		g.name, g.release, g.saveErr = "", nil, nil
	}
}

// abandon stops an unfinished game from being offered again, but keeps it.
func (s *Session) abandon() {
	if s.offered && !s.lockOffered() {
		return // it is another window's now
	}
	if g := s.current; !g.browsing && !g.over() && g.humanHasMoved() {
		_, err := s.archive.finalize(g)
		if s.noteSave(g, err); err == nil {
			s.emit(Abandoned{finished(g.name)})
		}
	}
}

// Close stops the engine, and saves the clocks as they stand. It returns the
// game's name in the store, or "" if there was nothing to keep.
func (s *Session) Close() (name string, err error) {
	s.stopThinking()
	s.stopReview()
	s.opponent.free()
	s.noticeSleep()
	s.retrySaves()
	g := s.current
	for _, unsaved := range s.backlog {
		unsaved.unlock()
	}
	defer g.unlock()
	switch {
	case g.over() && g.name != "" && g.plies() > 0:
		return finished(g.name), s.saveErr()
	case g.over() || g.browsing || !g.worthOffering():
		return "", s.saveErr()
	case !s.offered:
		s.save()
	}
	return unfinished(g.name), s.saveErr()
}
