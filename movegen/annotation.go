package movegen

import (
	"slices"
	"strings"
)

// line is a run of moves with their annotations. It holds no positions, which
// keeps a variation small.
type line struct {
	moves []Move
	notes []note // notes[n] follows the nth move; it may be shorter than moves
}

type note struct {
	nags       []int
	comments   []string
	variations []line
	afterwards []string // the comments that follow the variations
}

func (l *line) note(ply int) note {
	if ply < 0 || ply >= len(l.notes) {
		return note{}
	}
	return l.notes[ply]
}

func (l *line) editNote(ply int) *note {
	if missing := ply + 1 - len(l.notes); missing > 0 {
		l.notes = append(l.notes, make([]note, missing)...)
	}
	return &l.notes[ply]
}

// addComment adds a comment after all that the line has so far.
func (l *line) addComment(text string) {
	if text = tidyComment(text); text == "" {
		return
	}
	if n := l.editNote(len(l.moves)); n.variations == nil {
		n.comments = append(n.comments, text)
	} else {
		n.afterwards = append(n.afterwards, text)
	}
}

// tidyComment leaves single spaces between words, as a comment is wrapped anew
// when written, and no brace that would end it.
func tidyComment(text string) string {
	text = strings.ReplaceAll(printable(text), "}", ")")
	if strings.Contains(text, "  ") {
		return strings.Join(strings.Fields(text), " ")
	}
	return strings.TrimSpace(text)
}

// Comment returns the text that follows a move. Plies count from 1, and ply 0
// has the comment before the first move.
func (g *Game) Comment(ply int) string {
	n := g.note(ply)
	return strings.Join(slices.Concat(n.comments, n.afterwards), " ")
}

// SetComment replaces what [Game.Comment] returns, and reports whether the game
// has such a ply. Line breaks become spaces and "}" becomes ")".
func (g *Game) SetComment(ply int, text string) bool {
	if ply < 0 || ply > len(g.moves) {
		return false
	}
	n := g.editNote(ply)
	n.comments, n.afterwards = nil, nil
	if text = tidyComment(text); text != "" {
		n.comments = []string{text}
	}
	return true
}

// NAGs returns the numeric annotation glyphs of a move, such as 1 for "!".
// Plies count from 1.
func (g *Game) NAGs(ply int) []int { return slices.Clone(g.note(ply).nags) }

// Variations returns the recorded alternatives to a move, each as a new game
// that starts from the position before it. Plies count from 1.
func (g *Game) Variations(ply int) []*Game {
	var games []*Game
	for _, variation := range g.note(ply).variations {
		game := NewGame(g.positions[ply-1])
		game.line = line{slices.Clone(variation.moves), slices.Clone(variation.notes)}
		for _, m := range variation.moves {
			next := game.Position()
			next.advance(m)
			game.positions = append(game.positions, next)
		}
		games = append(games, game)
	}
	return games
}

// advance makes a move of a record, which is legal or is the null move.
func (p *Position) advance(m Move) {
	if m == NoMove {
		p.PassInto(p)
	} else {
		p.MakeInto(p, m)
	}
}
