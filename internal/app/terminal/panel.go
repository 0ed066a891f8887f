package terminal

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tabiya/book"
	"tabiya/movegen"
)

// panelView draws what stands beside the board.
type panelView struct {
	*match
	near    movegen.Color
	colored bool
	width   int
}

// draw gives the move list all the rows that the rest leaves.
func (v panelView) draw(height int) []string {
	top := []string{v.player(v.near.Other()), v.captures(v.near.Other())}
	bottom := []string{v.counts(), v.captures(v.near), v.player(v.near)}
	if height > smallBoardHeight {
		opening := append(wrap(v.opening(), v.width-2), "", "")
		top = slices.Concat([]string{""}, top, []string{"  " + opening[0], "  " + opening[1]})
		bottom = slices.Concat([]string{""}, bottom, []string{"", ""})
	} else {
		top = append(top, "  "+v.opening())
	}
	room := height - len(top) - len(bottom)
	return slices.Concat(top, lastRows(v.moveList(), room), bottom)
}

func (v panelView) player(c movegen.Color) string {
	name := v.name(c)
	switch {
	case !v.Seat.has(c):
		name = fmt.Sprintf("%v: Tabiya (%s)", c, v.strength())
	case v.Seat != Both:
		name = fmt.Sprintf("%v: you", c)
	}
	clock := ""
	if v.timed() {
		clock = " " + clockFace(v.timeLeft(c))
	}
	line := pad(cut(name, v.width-2-len(clock)), v.width-2-len(clock)) + clock
	switch {
	case v.over() || c != v.position().Turn():
		return "  " + line
	case v.colored:
		return "\x1b[1m▶ " + line + reset
	default:
		return "> " + line
	}
}

// captures lists the pieces that a color has taken, the greatest first.
func (v panelView) captures(c movegen.Color) string {
	var kinds []movegen.Kind
	for ply, move := range v.game.Moves() {
		if p := &v.game.Positions()[ply]; p.Turn() == c && p.Captured(move) != movegen.NoKind {
			kinds = append(kinds, p.Captured(move))
		}
	}
	slices.Sort(kinds)
	text := ""
	for _, kind := range slices.Backward(kinds) {
		if v.colored {
			text += figurine(kind) + " "
		} else {
			text += movegen.NewPiece(c.Other(), kind).String() + " "
		}
	}
	if v.colored && text != "" {
		text = paint([2]int{whiteInk, blackInk}[c.Other()], squareColors[unmarked][1], text)
	}
	return "  " + text
}

func (v panelView) counts() string {
	material := "Material even"
	if lead := materialLead(v.position(), movegen.White); lead > 0 {
		material = fmt.Sprintf("White +%d", lead)
	} else if lead < 0 {
		material = fmt.Sprintf("Black +%d", -lead)
	}
	fifty := fmt.Sprintf("50-move count %d", v.position().HalfmoveClock()/2)
	return "  " + pad(material, v.width-2-len(fifty)) + fifty
}

// opening returns the last name that the book has for the game.
func (v panelView) opening() string {
	positions := v.game.Positions()
	if positions[0].Variant() == movegen.Chess960 {
		return "Chess960"
	}
	name := ""
	for ply := len(positions) - 1; ply >= 0 && name == ""; ply-- {
		name = book.Builtin().Name(&positions[ply])
	}
	return cmp.Or(name, v.game.Tag("Opening"))
}

func (v panelView) moveList() []string {
	var rows []string
	for ply, move := range v.game.Moves() {
		p := &v.game.Positions()[ply]
		switch {
		case p.Turn() == movegen.White:
			rows = append(rows, fmt.Sprintf("%4d. %-9s", p.FullmoveNumber(), p.SAN(move)))
		case ply == 0:
			rows = append(rows, fmt.Sprintf("%4d. %-9s%s", p.FullmoveNumber(), "...", p.SAN(move)))
		default:
			rows[len(rows)-1] += p.SAN(move)
		}
	}
	if v.over() {
		rows = append(rows, strings.Repeat(" ", 6)+v.result())
	}
	return rows
}
