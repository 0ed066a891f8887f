package terminal

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"tabiya/movegen"
)

const (
	widestPanel = 44
	// narrowestLarge is the width that the large board needs with its panel.
	narrowestLarge = 78
	messageRows    = 3
	longThought    = 2 * time.Second
)

// table draws the board with its panel.
func (s *session) table(large, colored bool, width int) []string {
	m := s.match
	near := m.Seat.nearSide()
	if s.flipped {
		near = near.Other()
	}
	board := boardView{position: m.position(), near: near, marks: s.marks, colored: colored}
	if m.plies() > 0 {
		board.lastMove = m.game.Moves()[m.plies()-1]
	}
	lines := board.draw(large)
	room := width - visibleWidth(lines[0]) - 3
	if room < 20 {
		return lines
	}
	panel := panelView{match: m, near: near, colored: colored, width: min(room, widestPanel)}
	for i, row := range panel.draw(len(lines)) {
		lines[i] = strings.TrimRight(lines[i]+"  "+cut(row, room), " ")
	}
	return lines
}

// shownThought returns nil if there is no thinking to show.
func (s *session) shownThought() *thought {
	if !s.showThinking {
		return nil
	}
	return cmp.Or(s.thought, s.lastThought)
}

// screen draws all that stands above the prompt, in at most height rows.
func (s *session) screen(width, height int, colored bool) []string {
	if s.page != nil {
		return append(slices.Clone(s.page[:max(0, min(len(s.page), height-1))]), dim("Press Enter to see the board.", colored))
	}
	footer := paragraph(s.messages, width-1)
	if len(footer) <= messageRows {
		footer = append(lastRows(footer, messageRows), dim(s.reminder(), colored))
	}
	large := !s.showThinking && width >= narrowestLarge && height >= largeBoardHeight+len(footer)
	rows := s.table(large, colored, width)
	if s.showThinking {
		var iterations []string
		room := height - len(rows) - len(footer)
		if t := s.shownThought(); t != nil && room > 0 {
			table := t.table()
			iterations = slices.Concat(table[:1], lastRows(table[1:], room-1))
		}
		rows = append(rows, lastRows(iterations, room)...)
	}
	rows = append(rows, footer...)
	return rows[max(0, len(rows)-height):]
}

func dim(text string, colored bool) string {
	if colored {
		return "\x1b[2m" + text + reset
	}
	return text
}

// reminder names the commands that matter most just now.
func (s *session) reminder() string {
	switch {
	case s.question != nil:
		return ""
	case s.match.over():
		return "Commands: new, level, undo, save, tally, help, quit"
	case s.paused:
		return "Press Enter to go on."
	case s.match.Seat == None:
		return "Press Enter to pause. Commands: think, level, color, help, quit"
	case s.thought != nil && time.Since(s.thought.began) > longThought:
		return "Type go to have Tabiya move now."
	default:
		return "Commands: hint, undo, moves, level, draw, resign, new, help, quit"
	}
}

func (s *session) prompt() string {
	p := s.match.position()
	switch {
	case s.question != nil && s.question.enterMeansYes:
		return s.question.text + " (Y/n) "
	case s.question != nil:
		return s.question.text + " (y/N) "
	case s.match.over():
		return "Game over> "
	case s.paused:
		return "Paused> "
	case s.thought != nil:
		return "Tabiya is thinking> "
	}
	return turnPrompt(p, s.match.Seat)
}

func turnPrompt(p *movegen.Position, seat Seat) string {
	prompt := "Your move> "
	if seat == Both {
		prompt = p.Turn().String() + "'s move> "
	}
	if p.Checkers() != 0 {
		return "Check! " + prompt
	}
	return prompt
}
