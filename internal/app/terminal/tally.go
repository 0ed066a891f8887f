package terminal

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
)

const (
	tallyFile    = "tally.json"
	tallyVersion = 1
)

// tally is the person's results against each strength of the engine.
type tally struct {
	Version int              `json:"version"`
	Levels  map[string]score `json:"levels"`
}

type score struct {
	Wins   uint `json:"wins"`
	Losses uint `json:"losses"`
	Draws  uint `json:"draws"`
}

func (s score) String() string {
	return fmt.Sprintf("%d won, %d lost, %d drawn", s.Wins, s.Losses, s.Draws)
}

func (t tally) add(m *match) {
	s := t.Levels[m.strength()]
	switch m.result() {
	case drawn:
		s.Draws++
	case winFor(m.Seat.nearSide()):
		s.Wins++
	default:
		s.Losses++
	}
	t.Levels[m.strength()] = s
}

// rows lists the named levels, then the ratings from the lowest.
func (t tally) rows() []string {
	rank := func(strength string) int {
		level, _, _ := strings.Cut(strength, ",")
		return Level(level).elo() + slices.Index([]Level{Easy, Medium, Hard}, Level(level))
	}
	rows := []string{fmt.Sprintf("%-18s%6s%6s%7s", "Level", "Won", "Lost", "Drawn")}
	for _, strength := range slices.SortedFunc(maps.Keys(t.Levels), func(a, b string) int {
		return cmp.Or(rank(a)-rank(b), len(a)-len(b), strings.Compare(a, b))
	}) {
		s := t.Levels[strength]
		rows = append(rows, fmt.Sprintf("%-18s%6d%6d%7d", printable(strength), s.Wins, s.Losses, s.Draws))
	}
	return rows
}

func decodeTally(data []byte) (t tally, err error) {
	err = json.Unmarshal(data, &t)
	switch {
	case t.Version > tallyVersion:
		return t, errNewer
	case err == nil && (t.Version < 1 || t.Levels == nil):
		return t, errors.New("it has no version or no levels")
	}
	return t, err
}

// readTally returns an empty tally, and says why, if the file cannot be used.
func (s store) readTally() (tally, error) {
	empty := tally{Version: tallyVersion, Levels: map[string]score{}}
	if s.folder == "" {
		return empty, nil
	}
	path := s.path(tallyFile)
	data, err := os.ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return empty, nil
	case err != nil:
		return empty, err
	}
	t, err := decodeTally(data)
	switch {
	case errors.Is(err, errNewer):
		return empty, fmt.Errorf("%s is left alone: %w", shortPath(path), err)
	case err != nil:
		return empty, setAside(path, err)
	}
	return t, nil
}

// count adds a finished game to the tally, and returns the new score at its
// level. The score is zero if the game could not be counted.
func (s store) count(m *match) (score, error) {
	t, readErr := s.readTally()
	if readErr != nil && exists(s.path(tallyFile)) {
		return score{}, readErr
	}
	t.add(m)
	data, err := json.MarshalIndent(t, "", "  ")
	if err == nil {
		err = s.write(s.path(tallyFile), append(data, '\n'))
	}
	if err != nil {
		return score{}, err
	}
	return t.Levels[m.strength()], readErr
}
