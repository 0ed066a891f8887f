package movegen

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// pgnWidth is the longest line of moves: export format stays under 80 columns.
const pgnWidth = 79

// roster holds the tags that every game has, with the values for "unknown".
var roster = [...]tag{
	{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"},
	{"White", "?"}, {"Black", "?"}, {"Result", unfinished},
}

// PGN returns the game in PGN export format, ending with a blank line, so that
// games can be joined. The result is the Result tag, or without one the
// [Game.Outcome].
func (g *Game) PGN() string {
	result := g.Tag("Result")
	if result == "" {
		result = g.Outcome().String()
	}
	w := pgnWriter{text: make([]byte, 0, 512+8*g.history.plies)}
	for _, t := range g.exportTags(result) {
		w.writeTag(t)
	}
	w.newLine()
	w.writeLine(g.mainLine(), g.Positions())
	w.writeWord(result)
	return string(append(w.text, "\n\n"...))
}

// exportTags returns the roster, then the other tags in ASCII order.
func (g *Game) exportTags(result string) []tag {
	export := Game{tags: append(make([]tag, 0, len(roster)+len(g.tags)+3), roster[:]...)}
	for _, t := range g.tags {
		if i := slices.IndexFunc(roster[:], func(r tag) bool { return r.name == t.name }); i >= 0 {
			export.tags[i].value = cmp.Or(t.value, roster[i].value)
		} else {
			export.tags = append(export.tags, t)
		}
	}
	export.setTag("Result", result)
	start := &g.Positions()[0]
	if *start != standardStart() || g.Tag("FEN") != "" {
		export.setTag("FEN", start.FEN())
		export.setTag("SetUp", "1")
	}
	if start.Variant() == Chess960 {
		export.setTag("Variant", cmp.Or(g.Tag("Variant"), "Chess960"))
	}
	slices.SortFunc(export.tags[len(roster):], func(a, b tag) int { return strings.Compare(a.name, b.name) })
	return export.tags
}

// pgnWriter fills lines with words.
type pgnWriter struct {
	text      []byte
	lineStart int
	wordStart int
	joined    bool // the next word continues the last, as after "("
}

func (w *pgnWriter) writeTag(t tag) {
	w.text = append(append(append(w.text, '['), t.name...), ` "`...)
	w.text = append(append(w.text, tagEscaper.Replace(t.value)...), `"]`...)
	w.newLine()
}

func (w *pgnWriter) newLine() {
	w.text = append(w.text, '\n')
	w.lineStart = len(w.text)
}

func (w *pgnWriter) beginWord() {
	if !w.joined {
		if len(w.text) > w.lineStart {
			w.text = append(w.text, ' ')
		}
		w.wordStart = len(w.text)
	}
	w.joined = false
}

// endWord moves the last word to a new line if it does not fit.
func (w *pgnWriter) endWord() {
	if len(w.text)-w.lineStart > pgnWidth && w.wordStart > w.lineStart {
		w.text[w.wordStart-1] = '\n'
		w.lineStart = w.wordStart
	}
}

func (w *pgnWriter) writeWord(word string) {
	w.beginWord()
	w.text = append(w.text, word...)
	w.endWord()
}

// writeLine takes the position before each move, and the one after the last.
func (w *pgnWriter) writeLine(l *line, positions []Position) {
	w.writeNote(l.notes.at(0), &positions[0])
	numbered := true
	for i, m := range l.moves {
		w.writeMove(&positions[i], m, &positions[i+1], numbered)
		numbered = i+1 < len(l.notes) && w.writeNote(l.notes[i+1], &positions[i])
	}
}

// writeMove keeps a move on one line with its number. Black's move has a number
// only if asked.
func (w *pgnWriter) writeMove(p *Position, m Move, next *Position, numbered bool) {
	w.beginWord()
	if p.turn == White || numbered {
		w.text = strconv.AppendUint(w.text, uint64(p.fullmove), 10)
		w.text = append(w.text, [2]string{". ", "... "}[p.turn&1]...)
	}
	if m == NoMove {
		w.text = append(w.text, "--"...)
	} else {
		w.text = append(append(w.text, p.bareSAN(m)...), next.checkSign()...)
	}
	w.endWord()
}

// writeNote annotates the move made from before, and reports whether that
// interrupted the moves.
func (w *pgnWriter) writeNote(n note, before *Position) bool {
	for _, nag := range n.nags {
		w.writeWord("$" + strconv.Itoa(nag))
	}
	w.writeComments(n.comments)
	for i := range n.variations {
		w.writeWord("(")
		w.joined = true
		w.writeLine(&n.variations[i], n.variations[i].replay(before))
		w.writeClosingParenthesis()
	}
	w.writeComments(n.afterwards)
	return len(n.comments)+len(n.variations) > 0
}

func (w *pgnWriter) writeClosingParenthesis() {
	w.joined = len(w.text)-w.wordStart < pgnWidth
	w.writeWord(")")
}

func (w *pgnWriter) writeComments(comments []string) {
	for _, comment := range comments {
		if len(comment)+len("({})") <= pgnWidth {
			w.writeWord("{" + comment + "}")
			continue
		}
		inCommand, hasBrace := false, strings.Contains(comment, "{")
		for word := range strings.SplitSeq("{"+comment+"}", " ") {
			// At the start of a line, % would hide the line from a reader. And not
			// all readers know a command such as [%eval 0.35] that is on two lines.
			// Before a brace, a line that begins like a game would end the comment.
			if word[0] == '%' || inCommand || hasBrace && (word[0] == '[' || strings.HasPrefix(word, "1.")) {
				w.joined, word = true, " "+word
			}
			inCommand = strings.Contains(word, "[%") && !strings.Contains(word, "]")
			w.writeWord(word)
		}
	}
}
