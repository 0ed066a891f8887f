package review

import (
	"fmt"
	"strings"

	"tabiya/internal/app/review/reason"
	"tabiya/movegen"
)

// Summary returns a few lines of text: the players, the result and the opening,
// then each side's accuracy and marked moves.
func (r *Report) Summary() string {
	var text strings.Builder
	text.WriteString(r.Title())
	if r.Opening != "" {
		text.WriteString(", " + r.Opening)
	}
	text.WriteString("\n")
	for side, p := range r.Players {
		fmt.Fprintf(&text, "  %v: accuracy %.1f%%, %s\n", movegen.Color(side), p.Accuracy, counts(p.Counts))
	}
	return text.String()
}

// Title returns the players and the result, such as "Morphy - Allies 1-0".
func (r *Report) Title() string {
	return fmt.Sprintf("%s - %s %s", r.name(movegen.White), r.name(movegen.Black), r.Result)
}

// name calls a player without one by the color.
func (r *Report) name(side movegen.Color) string {
	if name := r.Players[side].Name; name != "?" {
		return name
	}
	return side.String()
}

func counts(n [Blunder + 1]int) string {
	return plural(n[Inaccuracy], "inaccuracy", "inaccuracies") + ", " +
		plural(n[Mistake], "mistake", "mistakes") + ", " + plural(n[Blunder], "blunder", "blunders")
}

func plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}

// Label returns a move that is no null move with its number and glyph, such as
// "12... Nf6??".
func (m *Move) Label() string {
	return reason.Notation(m.Position, []movegen.Move{m.Played}) + m.Judgement.Glyph()
}

// Advice returns the reason against a marked move, and names the better one.
func (m *Move) Advice() string { return fmt.Sprintf("%v %s was better.", m.Reason, m.BestSAN()) }
