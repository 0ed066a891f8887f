package game

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"tabiya/movegen"
	"tabiya/search"
)

// Level is how well the engine plays: easy, medium, hard, or a rating.
type Level string

// The named levels.
const (
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
)

// ParseLevel reads a level in any letter case.
func ParseLevel(text string) (Level, error) {
	level := Level(strings.ToLower(text))
	if level == Easy || level == Medium || level == Hard {
		return level, nil
	}
	if elo := level.elo(); elo >= search.MinElo && elo <= search.MaxElo {
		return Level(strconv.Itoa(elo)), nil
	}
	return "", fmt.Errorf("the level %.20q is not easy, medium, hard or a rating from %d to %d", text, search.MinElo, search.MaxElo)
}

// elo returns 0 for a named level.
func (l Level) elo() int {
	elo, _ := strconv.Atoi(string(l))
	return elo
}

func (l Level) options() search.Options {
	switch l {
	case Easy:
		return search.Options{Level: search.Easy}
	case Medium:
		return search.Options{Level: search.Medium}
	default:
		return search.Options{Elo: l.elo()}
	}
}

// ParseDepth reads a search depth in plies.
func ParseDepth(text string) (int, error) {
	depth, err := strconv.Atoi(text)
	if err != nil || depth < 1 || depth > search.MaxDepth {
		return 0, fmt.Errorf("the depth %.20q is not a number from 1 to %d", text, search.MaxDepth)
	}
	return depth, nil
}

// Seat says which colors are played by people.
type Seat string

// The seats. Random becomes White or Black when a game begins.
const (
	White  Seat = "white"
	Black  Seat = "black"
	Random Seat = "random"
	Both   Seat = "both"
	None   Seat = "none"
)

// ParseSeat reads a seat in any letter case.
func ParseSeat(text string) (Seat, error) {
	switch seat := Seat(strings.ToLower(text)); seat {
	case White, Black, Random, Both, None:
		return seat, nil
	case "w":
		return White, nil
	case "b":
		return Black, nil
	case "watch":
		return None, nil
	}
	return "", fmt.Errorf("the color %.20q is not white, black, random, both or none", text)
}

// SeatOf returns the seat of a person who plays a color against the engine.
func SeatOf(c movegen.Color) Seat { return [2]Seat{White, Black}[c] }

// Has reports whether a person plays a color.
func (s Seat) Has(c movegen.Color) bool { return s == Both || s == SeatOf(c) }

// FacesEngine reports whether one person plays the engine.
func (s Seat) FacesEngine() bool { return s == White || s == Black }

// NearSide returns the color that belongs at the bottom of the board.
func (s Seat) NearSide() movegen.Color {
	if s == Black {
		return movegen.Black
	}
	return movegen.White
}

// Terms say who plays, how well and how fast. A zero field is one that was not chosen.
type Terms struct {
	Level Level
	Depth int
	Seat  Seat
	Clock TimeControl
}

// or fills what was not chosen from base. Level and depth go together, and a
// depth alone means the whole engine.
func (t Terms) or(base Terms) Terms {
	switch {
	case t.Level == "" && t.Depth == 0:
		t.Level, t.Depth = base.Level, base.Depth
	case t.Level == "":
		t.Level = Hard
	}
	t.Seat, t.Clock = cmp.Or(t.Seat, base.Seat), cmp.Or(t.Clock, base.Clock)
	return t
}

// Strength names the opponent, on the screen and in the tally.
func (t Terms) Strength() string {
	if t.Depth > 0 {
		return fmt.Sprintf("%s, depth %d", t.Level, t.Depth)
	}
	return string(t.Level)
}

// Timed reports whether the game has clocks.
func (t Terms) Timed() bool { return t.Clock.Base > 0 }
