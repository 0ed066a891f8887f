package movegen

import (
	"slices"
	"strings"
)

const maxNAG = 1<<16 - 1

// line is a run of moves with their annotations. It holds no positions, which
// keeps a variation small.
type line struct {
	moves []Move
	notes notes
}

// notes[n] follows the nth move of a line. There may be fewer notes than moves.
type notes []note

type note struct {
	nags       []int
	comments   []string
	variations []line
	afterwards []string // the comments that follow the variations
}

// clone may share what is inside the notes, which is replaced and never changed.
func (l *line) clone() line { return line{slices.Clone(l.moves), slices.Clone(l.notes)} }

// replay returns start and the position after each move.
func (l *line) replay(start *Position) []Position {
	positions := make([]Position, len(l.moves)+1)
	positions[0] = *start
	for i, m := range l.moves {
		positions[i+1] = positions[i]
		positions[i+1].makeOrPass(m)
	}
	return positions
}

func (n *notes) at(ply int) note {
	if ply < 0 || ply >= len(*n) {
		return note{}
	}
	return (*n)[ply]
}

func (n *notes) edit(ply int) *note {
	if missing := ply + 1 - len(*n); missing > 0 {
		*n = append(*n, make([]note, missing)...)
	}
	return &(*n)[ply]
}

// addNAGs adds glyphs to the line's last move.
func (l *line) addNAGs(nags ...int) {
	if len(nags) > 0 {
		n := l.notes.edit(len(l.moves))
		n.nags = append(n.nags, nags...)
	}
}

// addComment adds a comment after all that the line has so far.
func (l *line) addComment(text string) {
	if text = tidyComment(text); text == "" {
		return
	}
	if n := l.notes.edit(len(l.moves)); n.variations == nil {
		n.comments = append(n.comments, text)
	} else {
		n.afterwards = append(n.afterwards, text)
	}
}

// tidyComment leaves single spaces between words, as a comment is wrapped anew
// when written, and no brace that would end it.
func tidyComment(text string) string {
	text = strings.ReplaceAll(printable(text), "}", ")")
	if !strings.Contains(text, "  ") {
		return strings.TrimSpace(text)
	}
	var tidy strings.Builder
	tidy.Grow(len(text))
	for word := range strings.FieldsSeq(text) {
		tidy.WriteString(word)
		tidy.WriteByte(' ')
	}
	return strings.TrimSpace(tidy.String())
}

// Comment returns the text that follows a move. Plies count from 1, and ply 0
// has the comment before the first move.
func (g *Game) Comment(ply int) string {
	n := g.notes.at(ply)
	return strings.Join(slices.Concat(n.comments, n.afterwards), " ")
}

// SetComment replaces what [Game.Comment] returns, and reports whether the game
// has such a ply. Line breaks become spaces and "}" becomes ")".
func (g *Game) SetComment(ply int, text string) bool {
	if ply < 0 || ply > g.history.plies {
		return false
	}
	n := g.notes.edit(ply)
	n.comments, n.afterwards = nil, nil
	if text = tidyComment(text); text != "" {
		n.comments = []string{text}
	}
	return true
}

// NAGs returns the numeric annotation glyphs of a move, such as 1 for "!".
// Plies count from 1.
func (g *Game) NAGs(ply int) []int { return slices.Clone(g.notes.at(ply).nags) }

// SetNAGs replaces what [Game.NAGs] returns, and reports whether the game has
// such a ply and each glyph is from 0 to 65535.
func (g *Game) SetNAGs(ply int, nags ...int) bool {
	if ply < 0 || ply > g.history.plies || slices.ContainsFunc(nags, func(nag int) bool { return nag < 0 || nag > maxNAG }) {
		return false
	}
	g.notes.edit(ply).nags = slices.Clone(nags)
	return true
}

// Variations returns the recorded alternatives to a move, each as a new game
// that starts from the position before it. Plies count from 1.
func (g *Game) Variations(ply int) []*Game {
	var games []*Game
	for _, variation := range g.notes.at(ply).variations {
		l := variation.clone()
		games = append(games, &Game{history: newHistory(l.moves, l.replay(&g.Positions()[ply-1])), notes: l.notes})
	}
	return games
}

// SetVariations replaces what [Game.Variations] returns with copies of the
// games' moves and annotations. It reports whether the game has such a ply, and
// each variation has a move and starts from the position before that ply.
func (g *Game) SetVariations(ply int, variations ...*Game) bool {
	if ply < 1 || ply > g.history.plies {
		return false
	}
	var lines []line
	for _, v := range variations {
		if v.history.plies == 0 || v.Positions()[0].key != g.Positions()[ply-1].key {
			return false
		}
		lines = append(lines, v.mainLine().clone())
	}
	n := g.notes.edit(ply)
	if n.variations = lines; lines == nil {
		n.comments, n.afterwards = slices.Concat(n.comments, n.afterwards), nil
	}
	return true
}

// makeOrPass makes a move of a record, which is legal or is the null move.
func (p *Position) makeOrPass(m Move) {
	if m == NoMove {
		p.PassInto(p)
	} else {
		p.MakeInto(p, m)
	}
}
