package terminal

import (
	"fmt"
)

func (s *session) finish(result, ending string) {
	s.stopThinking()
	s.match.end(result, ending)
	s.changed()
}

// changed saves the game, and announces it if it has just ended.
func (s *session) changed() {
	s.marks = 0
	if !s.match.over() {
		s.autosave(unfinishedFolder)
		return
	}
	s.typedAhead = nil
	s.runClock()
	s.say("%s", s.match.verdict())
	s.autosave(archiveFolder)
	s.updateTally()
}

// autosave complains once, not after every move.
func (s *session) autosave(folder string) {
	var err error
	if s.match.plies() > 0 {
		err = s.store.keep(s.match, folder)
	} else if s.match.file != "" {
		err = s.store.remove(s.match, unfinishedFolder)
	}
	if err != nil && !s.saveFailed {
		s.say("The game is not being saved: %v.", err)
	}
	s.saveFailed = err != nil
}

func (s *session) updateTally() {
	m := s.match
	switch {
	case !m.Seat.facesEngine():
	case m.help != "":
		s.say("It is not tallied, as %s.", m.help)
	default:
		total, err := s.store.count(m)
		if total != (score{}) {
			s.say("Your tally at level %s: %v.", m.strength(), total)
		} else {
			s.say("It could not be tallied.")
		}
		s.complain(err)
	}
}

// farewell saves the clocks as they stand, and returns the last words.
func (s *session) farewell() string {
	m := s.match
	if m.file == "" || m.plies() == 0 {
		return ""
	}
	if m.over() {
		if s.saveFailed {
			return m.verdict()
		}
		return fmt.Sprintf("%s The game is in %s", m.verdict(), shortPath(s.store.path(archiveFolder, m.file)))
	}
	if err := s.store.keep(m, unfinishedFolder); err != nil {
		return fmt.Sprintf("The game could not be saved: %v.", err)
	}
	return "The game is saved. Run tabiya play to go on with it."
}

// putAway stops an unfinished game from being offered again, but keeps it.
func (s *session) putAway() {
	if m := s.match; m.file != "" && m.plies() > 0 && !m.over() {
		if s.autosave(archiveFolder); !s.saveFailed {
			s.say("The last game is kept in %s.", shortPath(s.store.path(archiveFolder, m.file)))
		}
	}
}
