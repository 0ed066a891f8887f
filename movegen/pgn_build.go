package movegen

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tabiya/movegen/internal/pasted"
)

// glyphs holds the NAG of each sign that annotators write in its place.
var glyphs = map[string]int{
	"!": 1, "?": 2, "!!": 3, "??": 4, "!?": 5, "?!": 6, "□": 7, "=": 10, "∞": 13,
	"+=": 14, "+/=": 14, "⩲": 14, "=+": 15, "=/+": 15, "⩱": 15,
	"+/-": 16, "±": 16, "-/+": 17, "∓": 17, "+-": 18, "-+": 19,
	"⨀": 22, "⟳": 32, "↑": 36, "→": 40, "=∞": 44, "=/∞": 44, "⇆": 132, "⊕": 138, "△": 140,
	"∇": 141, "⌓": 142, "≤": 143, "RR": 145, "N": 146, "TN": 146,
}

// gameBuilder makes a Game from the tokens of one game. Its slices serve game
// after game.
type gameBuilder struct {
	game       *Game
	open       []openLine // the main line, then each variation still open
	positions  []Position // of the main line; empty until the tags are over
	gameNumber int
	line       int               // of the last token
	tagLine    int               // of the tag that sets up the board
	spellings  map[string]string // how the names FEN and Variant were written
	result     string
	size       gameSize
	noticeState
}

// openLine is a line that is being read.
type openLine struct {
	line
	previous, current Position
	result            string // of a variation
}

func (b *gameBuilder) reset(gameNumber int) {
	*b = gameBuilder{
		game:       &Game{tags: make([]tag, 0, 12)},
		open:       append(b.open[:0], openLine{line: line{moves: make([]Move, 0, 128)}}),
		positions:  b.positions[:0],
		gameNumber: gameNumber,
		spellings:  map[string]string{},
	}
}

func (b *gameBuilder) innermost() *openLine { return &b.open[len(b.open)-1] }

// add takes the next token. Its error begins with the place.
func (b *gameBuilder) add(t token) error {
	b.line = t.line
	var err error
	switch t.kind {
	case oversizeToken:
		err = fmt.Errorf("the game is over %d MiB, %w", maxGameBytes>>20, errLimit)
	case errorToken:
		err = errors.New(t.text)
	case proseToken:
		if len(b.game.tags)+len(b.positions) > 0 || pasted.HasNotation(t.text) {
			b.notice("the text %.40q is left out", t.text)
		}
	case lineCommentToken:
		b.checkLineComment(t.text)
		err = b.addComment(t.text)
	case commentToken:
		b.checkComment(t.text)
		err = b.addComment(t.text)
	case tagToken:
		err = b.addTag(t.text)
	default:
		return b.addMovetext(t)
	}
	if err != nil {
		return fmt.Errorf("line %d: %w", t.line, err)
	}
	return nil
}

// addTrailer takes what follows the result.
func (b *gameBuilder) addTrailer(trailer []token) error {
	defer func(last int) { b.line = last }(b.line) // where the game ends, for messages
	for _, t := range trailer {
		if err := b.add(t); err != nil {
			return err
		}
	}
	return nil
}

func (b *gameBuilder) addComment(text string) error {
	b.size.notes++
	b.innermost().addComment(text)
	return b.checkLimits()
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
	if err == nil && !b.size.isSmall() {
		err = b.checkLimits()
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
	start, err := b.startFromTags()
	if err != nil {
		return fmt.Errorf("line %d: %w", b.tagLine, err)
	}
	b.open[0].current = start
	b.positions = append(b.positions, start)
	return nil
}

func (b *gameBuilder) openVariation() error {
	if len(b.innermost().moves) == 0 {
		return errors.New("a variation has no move to replace")
	}
	b.number = ""
	b.size.variations++
	b.open = append(b.open, openLine{current: b.innermost().previous})
	return nil
}

func (b *gameBuilder) closeVariation() error {
	if len(b.open) == 1 {
		if b.number != "" { // as in "1) e4"
			return nil
		}
		return errors.New("a variation is closed that was not opened")
	}
	variation, result := b.innermost().line, b.innermost().result
	b.open, b.number = b.open[:len(b.open)-1], ""
	parent := b.innermost()
	if len(variation.moves) > 0 {
		n := parent.notes.edit(len(parent.moves))
		n.variations = append(n.variations, variation)
		return nil
	}
	// With no move in them, parentheses only set off a remark, a sign or a result.
	parent.addComment(strings.Join(variation.notes.at(0).comments, " "))
	parent.addNAGs(variation.notes.at(0).nags...)
	if len(b.open) == 1 && result != "" {
		b.result = result
	}
	return nil
}

func (b *gameBuilder) addWord(word string) error {
	if result := parseResult(word); result != "" {
		if len(b.open) == 1 {
			b.result = result
		} else {
			b.innermost().result = result
		}
		return nil
	}
	number, word := cutMoveNumber(word)
	if number != "" && isDigit(number[0]) {
		b.number = number
	}
	end := len(word)
	for end > 0 && (word[end-1] == '!' || word[end-1] == '?') {
		end--
	}
	if end > 0 {
		if err := b.addMoveOrGlyph(word[:end]); err != nil {
			return err
		}
	}
	if end == len(word) {
		return nil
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
	if end == digits && (end < len(word) || word == "0000") {
		return "", word
	}
	return word[:end], word[end:]
}

func (b *gameBuilder) addMoveOrGlyph(word string) error {
	l := b.innermost()
	switch word {
	case "+", "#":
		return nil
	case "---":
		// Where a move's number is due, it is only a dash.
		if b.number == "" && (b.size.plies == 0 || b.numbered && l.current.turn == White) {
			return nil
		}
		fallthrough
	case "--", "Z0", "0000", "@@@@", "<>":
		if l.current.checkers != 0 {
			return fmt.Errorf("%w: a null move in check", ErrIllegalMove)
		}
		if b.number != "" {
			b.checkMoveNumber()
		}
		b.addMove(NoMove)
		return nil
	case pasted.DoubleForfeit:
		if b.readsAsDoubleForfeit() {
			return nil
		}
	}
	// After a move number, an N can only be the start of a knight's move.
	if word[0] < 'A' || word[0] > 'z' || word == "RR" || (word == "N" || word == "TN") && b.number == "" {
		if nag, ok := parseNAG(word); ok {
			b.size.notes++
			b.afterNovelty = word == "N"
			l.addNAGs(nag)
			return nil
		}
	}
	if b.number != "" {
		b.checkMoveNumber()
	}
	if b.afterNovelty {
		b.checkNovelty(word)
	}
	m, err := l.current.parseSAN(word)
	if err != nil {
		return b.explainBadMove(word, err)
	}
	b.addMove(m)
	return nil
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
	b.size.plies++
	l.moves = append(l.moves, m)
	l.previous = l.current
	l.current.makeOrPass(m)
	if len(b.open) == 1 {
		b.positions = append(b.positions, l.current)
	}
}

func (b *gameBuilder) finish(atEndOfText bool) (*Game, error) {
	if err := b.setUpBoard(); err != nil {
		return nil, err
	}
	if len(b.open) > 1 {
		return nil, fmt.Errorf("line %d: a variation is not closed", b.line)
	}
	g := b.game
	g.history, g.notes = newHistory(b.open[0].moves, slices.Clone(b.positions)), b.open[0].notes
	b.resolveFinalZeros()
	b.checkEnd(atEndOfText)
	g.setTag("Result", b.resolveResult())
	return g, nil
}
