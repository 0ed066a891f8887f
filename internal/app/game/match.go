package game

import (
	"cmp"
	"time"

	"tabiya/internal/app/review"
	"tabiya/movegen"
)

// match is one game with its terms and its clocks.
type match struct {
	Terms
	game *movegen.Game
	help Help // the first that was had
	// ending is how the players ended the game. The result is then in its tag.
	ending Ending
	// clocks has the mover's time after each ply, or noReading.
	clocks  []time.Duration
	spent   stopwatch // on the move not yet made
	name    string    // its name in the store; empty until it is saved there
	release func()    // ends its lock; nil unless the game is open in the store

	// whole is the game before moves were taken back, until a new one is played.
	whole *match
	// browsing is set for a loaded or a finished game that is only being looked
	// through. Its clocks stand still, and nothing of it is saved.
	browsing bool
	report   *review.Report // of the whole game, if it was reviewed
}

// noReading stands for the clock of a move that was made without one.
const noReading time.Duration = -1

func newMatch(terms Terms, start movegen.Position) *match {
	m := &match{Terms: terms, game: movegen.NewGame(start)}
	m.setTag("Event", ownEvent)
	m.setTag("Date", time.Now().Format("2006.01.02"))
	return m
}

func (m *match) unlock() {
	if m.release != nil {
		m.release()
		m.release = nil
	}
}

func (m *match) setTag(name, value string) {
	_ = m.game.SetTag(name, value) // the names and results are our own, and valid
}

func (m *match) position() *movegen.Position {
	p := m.game.Position()
	return &p
}

func (m *match) turn() movegen.Color { return m.position().Turn() }

func (m *match) plies() int { return len(m.clocks) }

// mover returns the color that makes a ply, counted from 1.
func (m *match) mover(ply int) movegen.Color { return m.game.Positions()[ply-1].Turn() }

func (m *match) personHasMoved() bool {
	return m.plies() > 1 || m.plies() == 1 && m.Seat.Has(m.mover(1))
}

func (m *match) noteHelp(what Help) { m.help = cmp.Or(m.help, what) }

func (m *match) play(move movegen.Move) error {
	left := noReading
	if m.Timed() {
		left = max(0, m.timeLeft(m.turn())) + m.Clock.Increment
	}
	if err := m.game.Play(move); err != nil {
		return err
	}
	m.diverge()
	m.dropTags(endTags)
	m.clocks, m.spent = append(m.clocks, left), stopwatch{}
	return nil
}

// rewind goes back to the position and the clocks after some plies, and reopens
// the game.
func (m *match) rewind(plies int) {
	opening := bookName(m.game)
	for range m.plies() - plies {
		m.game.Undo()
	}
	if bookName(m.game) != opening {
		m.dropTags(openingTags)
	}
	m.clocks, m.spent = m.clocks[:plies], stopwatch{}
	m.end("", "")
}

func (m *match) end(result Result, ending Ending) {
	m.ending = ending
	m.setTag("Result", string(result))
	m.dropTags(endTags)
	if ending == ByTime {
		m.setTag("Termination", "time forfeit")
	}
}

func (m *match) result() Result {
	if tag := Result(m.game.Tag("Result")); tag != "" && tag != Undecided {
		return tag
	}
	return Result(m.game.Outcome().String())
}

func (m *match) over() bool { return m.result() != Undecided }

// howEnded does not credit the board with a result that a record has wrong.
func (m *match) howEnded() Ending {
	if outcome := m.game.Outcome(); m.ending == "" && Result(outcome.String()) == m.result() {
		return endingOf(outcome.Reason)
	}
	return m.ending
}

// counts reports whether the game belongs in the tally.
func (m *match) counts() bool { return m.over() && m.Seat.FacesEngine() && m.help == "" }

func (m *match) timeLeft(c movegen.Color) time.Duration {
	left, lastPly := m.Clock.Base, m.plies()
	var spent time.Duration
	if c == m.turn() {
		spent, lastPly = m.spent.elapsed(), lastPly-1
	}
	if lastPly > 0 && m.clocks[lastPly-1] != noReading {
		left = m.clocks[lastPly-1]
	}
	return left - spent
}

// bareGame returns a game of the same moves, for a search to have to itself.
func (m *match) bareGame() *movegen.Game {
	game := movegen.NewGame(m.game.Positions()[0])
	for _, move := range m.game.Moves() {
		_ = game.Play(move) // it was legal the first time
	}
	return game
}
