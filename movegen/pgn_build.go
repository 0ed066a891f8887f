package movegen

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const maxVariationDepth = 1000

// glyphs holds the NAG of each sign that annotators write in its place.
var glyphs = map[string]int{
	"!": 1, "?": 2, "!!": 3, "??": 4, "!?": 5, "?!": 6, "□": 7, "=": 10, "∞": 13,
	"+=": 14, "+/=": 14, "⩲": 14, "=+": 15, "=/+": 15, "⩱": 15,
	"+/-": 16, "±": 16, "-/+": 17, "∓": 17, "+-": 18, "+−": 18, "-+": 19, "−+": 19,
}

// gameBuilder makes a Game from the tokens of one game. Its slices serve game
// after game.
type gameBuilder struct {
	game      *Game
	open      []openLine // the main line, then each variation still open
	positions []Position // of the main line; empty until the tags are over
	tagLine   int        // of the tag that sets up the board
	result    string
}

// openLine is a line that is being read.
type openLine struct {
	line
	previous, current Position
}

func (b *gameBuilder) reset() {
	*b = gameBuilder{
		game:      &Game{tags: make([]tag, 0, 12)},
		open:      append(b.open[:0], openLine{line: line{moves: make([]Move, 0, 128)}}),
		positions: b.positions[:0],
	}
}

func (b *gameBuilder) innermost() *openLine { return &b.open[len(b.open)-1] }

// add takes the next token. Its error begins with the place.
func (b *gameBuilder) add(t token) error {
	var err error
	switch t.kind {
	case oversizeToken:
		err = fmt.Errorf("the game is over %d MiB, the limit", maxGameBytes>>20)
	case faultToken:
		err = errors.New(t.text)
	case commentToken:
		b.innermost().addComment(t.text)
	case tagToken:
		if len(b.game.tags) == 0 {
			b.open[0].notes = nil // a comment above the tags is about the file
		}
		if name := tagName(t.text); name == "FEN" || name == "Variant" {
			b.tagLine = t.line
		}
		err = b.game.addTag(t.text)
	default:
		return b.addMovetext(t)
	}
	if err != nil {
		return fmt.Errorf("line %d: %w", t.line, err)
	}
	return nil
}

func (b *gameBuilder) addMovetext(t token) error {
	err := b.setUpBoard()
	if err != nil {
		return err
	}
	switch t.kind {
	case openToken:
		err = b.openVariation()
	case closeToken:
		err = b.closeVariation()
	default:
		err = b.addWord(t.text)
	}
	if err != nil {
		p := &b.innermost().current
		return fmt.Errorf("line %d, %v's move %d: %w", t.line, p.turn, p.fullmove, err)
	}
	return nil
}

func (b *gameBuilder) setUpBoard() error {
	if len(b.positions) > 0 {
		return nil
	}
	start, err := b.game.startFromTags()
	if err != nil {
		return fmt.Errorf("line %d: %w", b.tagLine, err)
	}
	b.open[0].current = start
	b.positions = append(b.positions, start)
	return nil
}

func (b *gameBuilder) openVariation() error {
	switch {
	case len(b.innermost().moves) == 0:
		return errors.New("a variation has no move to replace")
	case len(b.open) > maxVariationDepth:
		return fmt.Errorf("variations are nested over %d deep, the limit", maxVariationDepth)
	}
	b.open = append(b.open, openLine{current: b.innermost().previous})
	return nil
}

func (b *gameBuilder) closeVariation() error {
	if len(b.open) == 1 {
		return errors.New("a variation is closed that was not opened")
	}
	variation := b.innermost().line
	b.open = b.open[:len(b.open)-1]
	parent := b.innermost()
	if len(variation.moves) == 0 {
		parent.addComment(strings.Join(variation.note(0).comments, " "))
		return nil
	}
	n := parent.editNote(len(parent.moves))
	n.variations = append(n.variations, variation)
	return nil
}

func (b *gameBuilder) addWord(word string) error {
	if result := parseResult(word); result != "" {
		if len(b.open) == 1 {
			b.result = result
		}
		return nil
	}
	_, word = cutMoveNumber(word)
	end := len(word)
	for end > 0 && (word[end-1] == '!' || word[end-1] == '?') {
		end--
	}
	if err := b.addMoveOrGlyph(word[:end]); err != nil {
		return err
	}
	return b.addMoveOrGlyph(word[end:])
}

// cutMoveNumber splits "12...Nf6" after the dots. The digits of "0-0" stay.
func cutMoveNumber(word string) (number, rest string) {
	digits := 0
	for digits < len(word) && isDigit(word[digits]) {
		digits++
	}
	end := digits
	for end < len(word) && word[end] == '.' {
		end++
	}
	if strings.HasPrefix(word[end:], "…") {
		end += len("…")
	}
	if end == digits && (end < len(word) || word == "0000") {
		return "", word
	}
	return word[:end], word[end:]
}

func (b *gameBuilder) addMoveOrGlyph(word string) error {
	l := b.innermost()
	switch word {
	case "", "e.p.", "ep", "+", "#":
		return nil
	case "--", "Z0", "0000", "@@@@":
		if l.current.checkers != 0 {
			return fmt.Errorf("%w: a null move in check", ErrIllegalMove)
		}
		b.addMove(NoMove)
		return nil
	}
	if word[0] < 'A' || word[0] > 'z' {
		if nag, ok := parseNAG(word); ok {
			n := l.editNote(len(l.moves))
			n.nags = append(n.nags, nag)
			return nil
		}
	}
	m, err := l.current.parseSAN(word)
	if err == nil {
		b.addMove(m)
	}
	return err
}

func parseNAG(word string) (nag int, ok bool) {
	if digits, numeric := strings.CutPrefix(word, "$"); numeric {
		n, err := strconv.ParseUint(digits, 10, 16)
		return int(n), err == nil
	}
	nag, ok = glyphs[word]
	return nag, ok
}

func (b *gameBuilder) addMove(m Move) {
	l := b.innermost()
	l.moves = append(l.moves, m)
	l.previous = l.current
	l.current.makeOrPass(m)
	if len(b.open) == 1 {
		b.positions = append(b.positions, l.current)
	}
}

// finish returns the game, which ends on the given line. A decided Result tag
// counts for more than the result after the moves.
func (b *gameBuilder) finish(lastLine int) (*Game, error) {
	if err := b.setUpBoard(); err != nil {
		return nil, err
	}
	if len(b.open) > 1 {
		return nil, fmt.Errorf("line %d: a variation is not closed", lastLine)
	}
	g := b.game
	g.line, g.positions = b.open[0].line, slices.Clone(b.positions)
	result := parseResult(g.Tag("Result"))
	if b.result != "" && (result == "" || result == unfinished) {
		result = b.result
	}
	g.setTag("Result", result)
	return g, nil
}
