package game

import (
	"slices"

	"tabiya/search"
)

const (
	// streakLength is how many wins or losses in a row call for another level.
	streakLength = 3
	// streakMemory is how many of the newest records are read to find them.
	streakMemory = 20
)

// mediumElo is about the rating at which Medium plays; see docs/strength.md.
const mediumElo = 2100

// rank orders the levels by strength.
func (l Level) rank() int {
	switch l {
	case Easy:
		return search.MinElo - 1
	case Medium:
		return mediumElo
	case Hard:
		return search.MaxElo + 1
	}
	return l.Elo()
}

// neighbor returns the next step up or down from a level, or "" if there is none.
func (l Level) neighbor(up bool) Level {
	steps := slices.Concat([]Level{Easy}, NamedRatings(), []Level{"2400", "2800", Hard})
	if !up {
		slices.Reverse(steps)
	}
	for _, step := range steps {
		if step.rank() != l.rank() && step.rank() > l.rank() == up {
			return step
		}
	}
	return ""
}

func (m *match) personWon() bool { return m.result() == WinFor(m.Seat.NearSide()) }

// suggestion returns the advice after a game that was just tallied, if there is any.
func (s shelf) suggestion(m *match) (Suggested, bool) {
	next := m.Level.neighbor(m.personWon())
	if next == "" || m.Depth > 0 || m.result() == Drawn {
		return Suggested{}, false
	}
	games := s.streak(m)
	return Suggested{Level: next, Won: m.personWon(), Games: games}, games >= streakLength
}

// streak counts the tallied games in a row that ended as m did, at its strength.
// It reads them from the archive, so a streak lasts from one day to the next. A
// record that cannot be read only costs a suggestion, and is passed over.
func (s shelf) streak(m *match) int {
	names, _ := s.store.List(archiveFolder)
	games := 1
	for _, name := range slices.Backward(names[max(0, len(names)-streakMemory):]) {
		data, _ := s.store.Read(archived(name))
		earlier, err := decodeWhole(string(data))
		if err != nil || name == m.name || !earlier.counts() {
			continue
		}
		if earlier.Strength() != m.Strength() || earlier.result() == Drawn || earlier.personWon() != m.personWon() {
			break
		}
		games++
	}
	return games
}
