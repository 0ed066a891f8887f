package terminal

import (
	"cmp"
	"fmt"
	"time"

	"tabiya/movegen"
)

const (
	drawn    = "1/2-1/2"
	ownEvent = "Game in Tabiya"
)

// The ways to end a game that the board does not show.
const (
	byResignation = "resignation"
	byAgreement   = "agreement"
	byTime        = "time"
)

// match is one game with its terms and its clocks.
type match struct {
	Settings
	game *movegen.Game
	// help is the first thing that keeps the game out of the tally, if any.
	help string
	// ending is how the players ended the game. The result is then in its tag.
	ending string
	turn   stopwatch
	file   string // its name in the store; empty until it is saved there
}

func newMatch(settings Settings, start movegen.Position) *match {
	m := &match{Settings: settings, game: movegen.NewGame(start)}
	m.setTag("Event", ownEvent)
	m.setTag("Date", time.Now().Format("2006.01.02"))
	return m
}

func (m *match) setTag(name, value string) {
	_ = m.game.SetTag(name, value) // the names and results are our own, and valid
}

func (m *match) position() *movegen.Position {
	p := m.game.Position()
	return &p
}

func (m *match) plies() int { return len(m.game.Moves()) }

// mover returns the color that makes a ply, counted from 1.
func (m *match) mover(ply int) movegen.Color { return m.game.Positions()[ply-1].Turn() }

func (m *match) personHasMoved() bool {
	return m.plies() > 1 || m.plies() == 1 && m.Seat.has(m.mover(1))
}

func (m *match) noteHelp(what string) { m.help = cmp.Or(m.help, what) }

func (m *match) play(move movegen.Move) error {
	left := max(0, m.timeLeft(m.position().Turn())) + m.Clock.Increment
	if err := m.game.Play(move); err != nil {
		return err
	}
	if m.timed() {
		m.game.SetComment(m.plies(), clockComment(left))
	}
	m.turn = stopwatch{}
	return nil
}

// rewind goes back to the position after some plies, and reopens the game.
func (m *match) rewind(plies int) {
	for m.plies() > plies {
		m.game.Undo()
	}
	m.end("", "")
	m.turn = stopwatch{}
}

func (m *match) end(result, ending string) {
	m.ending = ending
	m.setTag("Result", result)
	m.setTag("Termination", "")
	if ending == byTime {
		m.setTag("Termination", "time forfeit")
	}
}

func winFor(c movegen.Color) string { return [2]string{"1-0", "0-1"}[c] }

// result returns "*" while the game goes on.
func (m *match) result() string {
	if tag := m.game.Tag("Result"); tag != "" && tag != "*" {
		return tag
	}
	return m.game.Outcome().String()
}

func (m *match) over() bool { return m.result() != "*" }

func (m *match) timed() bool { return m.Clock.Base > 0 }

func (m *match) timeLeft(c movegen.Color) time.Duration {
	left, lastMove := m.Clock.Base, m.plies()
	var spent time.Duration
	if c == m.position().Turn() {
		spent, lastMove = m.turn.elapsed(), lastMove-1
	}
	if recorded, ok := parseClockComment(m.game.Comment(lastMove)); ok {
		left = recorded
	}
	return left - spent
}

// callFlag ends the game if the side to move has run out of time, and reports
// whether it did. A bare king cannot win.
func (m *match) callFlag() bool {
	p := m.position()
	if !m.timed() || m.timeLeft(p.Turn()) > 0 || m.over() {
		return false
	}
	if winner := p.Turn().Other(); p.Side(winner).Count() > 1 {
		m.end(winFor(winner), byTime)
	} else {
		m.end(drawn, byTime)
	}
	return true
}

// name returns what the screen calls the player of a color.
func (m *match) name(c movegen.Color) string {
	switch {
	case !m.Seat.facesEngine():
		return c.String()
	case m.Seat.has(c):
		return "You"
	default:
		return "Tabiya"
	}
}

// verdict describes the end of a game that is over.
func (m *match) verdict() string {
	how := m.ending
	if reason := m.game.Outcome().Reason; how == "" && reason != movegen.NotOver {
		how = reason.String()
	}
	switch how {
	case "":
	case byTime:
		how = " on time"
		if m.result() == drawn {
			how = ", as a bare king cannot win on time"
		}
	case movegen.FiftyMoves.String(), movegen.SeventyFiveMoves.String():
		how = " by the " + how
	default:
		how = " by " + how
	}
	switch result := m.result(); result {
	case drawn:
		return fmt.Sprintf("The game is drawn%s (%s).", how, result)
	case winFor(movegen.White):
		return fmt.Sprintf("%s won%s (%s).", m.name(movegen.White), how, result)
	default:
		return fmt.Sprintf("%s won%s (%s).", m.name(movegen.Black), how, result)
	}
}

// snapshot returns a game of the same moves, for a search to have to itself.
func (m *match) snapshot() *movegen.Game {
	game := movegen.NewGame(m.game.Positions()[0])
	for _, move := range m.game.Moves() {
		_ = game.Play(move) // it was legal the first time
	}
	return game
}

// materialLead returns how many pawns' worth a color is ahead.
func materialLead(p *movegen.Position, c movegen.Color) (lead int) {
	for kind, value := range [...]int{movegen.Pawn: 1, movegen.Knight: 3, movegen.Bishop: 3, movegen.Rook: 5, movegen.Queen: 9} {
		lead += value * (p.Pieces(c, movegen.Kind(kind)).Count() - p.Pieces(c.Other(), movegen.Kind(kind)).Count())
	}
	return lead
}
