package game

import (
	"errors"
	"path"
	"slices"
	"strings"
	"time"

	"tabiya/movegen"
)

// shelf keeps games in a store. Each has a file of its own, so that no game ever
// replaces another.
type shelf struct{ store Store }

const (
	unfinishedFolder = "unfinished" // games to offer again
	archiveFolder    = "games"      // all the others
)

func unfinished(name string) string { return path.Join(unfinishedFolder, name) }
func archived(name string) string   { return path.Join(archiveFolder, name) }

// save keeps a game to be offered again.
func (s *shelf) save(m *match) (err error) {
	if m.name == "" {
		if m.name, err = s.freeName(); err != nil {
			return err
		}
	}
	return s.store.Write(unfinished(m.name), []byte(m.encode()))
}

// archive keeps a game for good.
func (s *shelf) archive(m *match) error {
	if err := s.save(m); err != nil {
		return err
	}
	return s.store.Rename(unfinished(m.name), archived(m.name))
}

// freeName returns a name that sorts by age.
func (s *shelf) freeName() (string, error) {
	for at := time.Now(); ; at = at.Add(time.Second) {
		name := at.Format("2006-01-02-150405.pgn")
		if taken, err := has(s.store, unfinished(name), archived(name)); err != nil {
			return "", err
		} else if !taken {
			return name, nil
		}
	}
}

// latestUnfinished returns the newest game to go on with, or nil, and what was
// wrong with any newer file.
func (s *shelf) latestUnfinished() (m *match, problems []error) {
	names, _ := s.store.List(unfinishedFolder) // a folder at fault is reported on saving
	for _, name := range slices.Backward(names) {
		if path.Ext(name) != ".pgn" {
			continue
		}
		m, err := s.readUnfinished(name)
		if err == nil {
			return m, problems
		}
		problems = append(problems, err)
	}
	return nil, problems
}

func (s *shelf) readUnfinished(name string) (*match, error) {
	data, err := s.store.Read(unfinished(name))
	if err != nil {
		return nil, err
	}
	m, err := decodeWhole(string(data))
	if err == nil && m.over() {
		err = errNotWhole
	}
	if err != nil {
		return nil, reject(s.store, unfinished(name), err)
	}
	m.name = name
	return m, nil
}

var errNotWhole = errors.New("it is not the whole record of an unfinished game")

// decodeWhole reads a record that a shelf wrote.
func decodeWhole(text string) (*match, error) {
	for g, err := range movegen.ReadPGN(strings.NewReader(text)) {
		if err != nil {
			return nil, err
		}
		m, err := decode(g)
		if err != nil {
			return nil, err
		}
		if m.Level != "" && m.Seat != Random && !slices.Contains(g.Moves(), movegen.NoMove) &&
			strings.HasSuffix(strings.TrimSpace(text), string(m.result())) {
			return m, nil
		}
		break
	}
	return nil, errNotWhole
}
