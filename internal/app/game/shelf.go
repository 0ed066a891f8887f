package game

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"tabiya/movegen"
)

// shelf keeps games in a store. Each has a file of its own, so that no game ever
// replaces another, and a lock of the same name, so that only one session has it
// open.
type shelf struct{ store Store }

const (
	unfinishedFolder = "unfinished" // games to offer again
	archiveFolder    = "games"      // all the others
)

func unfinished(name string) string { return path.Join(unfinishedFolder, name) }
func archived(name string) string   { return path.Join(archiveFolder, name) }

// save keeps a game to be offered again.
func (s shelf) save(m *match) (err error) {
	if m.name == "" {
		if m.name, m.release, err = s.lockFreeName(); err != nil {
			return err
		}
	}
	return s.store.Write(unfinished(m.name), []byte(m.encode()))
}

// lockFreeName returns a name that sorts by age.
func (s shelf) lockFreeName() (name string, unlock func(), err error) {
	for at := time.Now(); ; at = at.Add(time.Second) {
		name = at.Format("2006-01-02-150405.pgn")
		if unlock, err = s.store.Lock(name, 0); errors.Is(err, ErrLocked) {
			continue
		} else if err != nil {
			return "", nil, err
		}
		taken, err := has(s.store, unfinished(name), archived(name))
		if !taken && err == nil {
			return name, unlock, nil
		}
		if unlock(); err != nil {
			return "", nil, err
		}
	}
}

// rename gives a saved game a free name.
func (s shelf) rename(m *match) error {
	name, unlock, err := s.lockFreeName()
	if err != nil {
		return err
	}
	if err := s.store.Rename(unfinished(m.name), unfinished(name)); err != nil {
		unlock()
		return err
	}
	m.unlock()
	m.name, m.release = name, unlock
	return nil
}

// unfinishedNames lists the newest first.
func (s shelf) unfinishedNames() []string {
	names, _ := s.store.List(unfinishedFolder) // a folder at fault is reported on saving
	slices.Reverse(names)
	return slices.DeleteFunc(names, func(name string) bool { return path.Ext(name) != ".pgn" })
}

// takeLatest returns the newest game to go on with, or nil, and reports what is
// wrong with any newer file.
func (s shelf) takeLatest(report func(error)) *match {
	for _, name := range s.unfinishedNames() {
		m, err := s.take(name)
		if report(err); m == nil {
			continue
		}
		if !m.over() {
			return m
		}
		m.unlock() // it is for recoverGames
	}
	return nil
}

// take locks and reads one of the unfinished games. It returns nothing if
// another session has the game, or has just finished it.
func (s shelf) take(name string) (*match, error) {
	unlock, err := s.store.Lock(name, 0)
	if errors.Is(err, ErrLocked) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	m, err := s.read(unfinished(name))
	if m == nil {
		unlock()
		return nil, err
	}
	m.name, m.release = name, unlock
	return m, nil
}

func (s shelf) read(name string) (*match, error) {
	data, err := s.store.Read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	m, err := decodeWhole(string(data))
	if err != nil {
		return nil, reject(s.store, name, err)
	}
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
