package terminal

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// store is the folder that holds the games and the tally. Each game has a file
// of its own, so that no game ever replaces another.
type store struct{ folder string }

const (
	unfinishedFolder = "unfinished" // games to offer again
	archiveFolder    = "games"      // all the others
)

var errNoFolder = errors.New("there is no configuration folder")

func (s store) path(parts ...string) string { return filepath.Join(s.folder, filepath.Join(parts...)) }

func (s store) write(path string, data []byte) error {
	if s.folder == "" {
		return errNoFolder
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return writeAtomically(path, data)
}

// keep saves a game in one of the two folders, and takes it out of the other.
func (s store) keep(m *match, folder string) error {
	if m.file == "" {
		m.file = s.freeName()
	}
	if err := s.write(s.path(folder, m.file), m.encode()); err != nil {
		return err
	}
	if folder == archiveFolder {
		return s.remove(m, unfinishedFolder)
	}
	return s.remove(m, archiveFolder)
}

func (s store) remove(m *match, folder string) error {
	if s.folder == "" {
		return nil
	}
	if err := os.Remove(s.path(folder, m.file)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// freeName returns a name that sorts by age.
func (s store) freeName() string {
	for at := time.Now(); ; at = at.Add(time.Second) {
		name := at.Format("2006-01-02-150405.pgn")
		if !exists(s.path(unfinishedFolder, name)) && !exists(s.path(archiveFolder, name)) {
			return name
		}
	}
}

// latestUnfinished returns the newest game to go on with, or nil, and what was
// wrong with any newer file.
func (s store) latestUnfinished() (m *match, problems []error) {
	if s.folder == "" {
		return nil, nil
	}
	entries, _ := os.ReadDir(s.path(unfinishedFolder)) // a folder at fault is reported on saving
	for _, entry := range slices.Backward(entries) {
		if filepath.Ext(entry.Name()) != ".pgn" {
			continue
		}
		m, err := s.readUnfinished(entry.Name())
		if err == nil {
			return m, problems
		}
		problems = append(problems, err)
	}
	return nil, problems
}

func (s store) readUnfinished(name string) (*match, error) {
	path := s.path(unfinishedFolder, name)
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	m, err := decodeMatch(bytes.NewReader(data), 1)
	switch {
	case errors.Is(err, errNewer):
		return nil, fmt.Errorf("%s is left alone: %w", shortPath(path), err)
	case err != nil:
		return nil, setAside(path, err)
	case m.Level == "" || m.Seat == Random || m.over() || !bytes.HasSuffix(bytes.TrimSpace(data), []byte("*")):
		return nil, setAside(path, errors.New("it is not the whole record of an unfinished game"))
	}
	m.file = name
	return m, nil
}
