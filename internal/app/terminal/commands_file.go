package terminal

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"
)

func (s *session) save(_ context.Context, arg string) error {
	path := cmp.Or(typedPath(arg), s.savedAs, time.Now().Format("tabiya-2006-01-02-150405.pgn"))
	write := func() {
		if err := writeAtomically(path, s.match.encode()); err != nil {
			s.say("Cannot save %s: %v.", path, cause(err))
			return
		}
		s.savedAs = path
		s.say("Saved as %s.", path)
	}
	if exists(path) && path != s.savedAs {
		s.ask(fmt.Sprintf("%s exists. Replace it?", path), write)
		s.question.no = func() { s.say("Nothing was saved.") }
	} else {
		write()
	}
	return nil
}

func (s *session) load(_ context.Context, arg string) error {
	if arg == "" {
		return errUsage
	}
	path, nth := typedPath(arg), 1
	if i := strings.LastIndexByte(arg, ' '); i > 0 && !exists(path) {
		if n, err := strconv.Atoi(arg[i+1:]); err == nil && n > 0 {
			path, nth = typedPath(strings.TrimSpace(arg[:i])), n
		}
	}
	m, err := readMatch(path, nth)
	if err != nil {
		return err
	}
	if m.Level == "" {
		m.Level, m.Depth = s.match.Level, s.match.Depth
	}
	s.putAway()
	s.takeUp(m, Settings{})
	return nil
}

func readMatch(path string, nth int) (*match, error) {
	var m *match
	file, err := os.Open(path)
	if err == nil {
		defer file.Close() //nolint:errcheck // it is only read
		m, err = decodeMatch(file, nth)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot load %s: %w", path, cause(err))
	}
	return m, nil
}

// takeUp goes on from a loaded game. It stays out of the tally, because a file
// can be played from again and again.
func (s *session) takeUp(m *match, chosen Settings) {
	if m.over() && m.Seat == "" {
		m.Seat = Both // nobody here has won or lost it
	}
	m.Settings = s.settle(chosen.over(m.Settings), m.position().Turn())
	m.noteHelp("it was loaded from a file")
	s.switchTo(m)
	s.introduce()
}
