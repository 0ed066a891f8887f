package movegen

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"tabiya/movegen/internal/pasted"
)

// maxNotices is enough to tell that a game needs a look.
const maxNotices = 10

// Notices returns what [ReadPGN] found doubtful in a game that it could still
// read, such as a result that contradicts the board. Each gives the game's
// number and the line. Show them to whoever supplied the text.
func (g *Game) Notices() []string { return slices.Clone(g.notices) }

// noticeState is what a gameBuilder keeps to tell a damaged game from a whole one.
type noticeState struct {
	number       string // the move number that waits for its move, with its dots
	numbered     bool   // a move has had one
	numberOffset int64  // from a FEN's move number to the text's
	misnumbered  string // about the first number that was wrong
	afterNovelty bool   // the last word was the sign N
	zerosPly     int    // of the main line's last "0-0" without a number
}

func (b *gameBuilder) notice(format string, args ...any) {
	if g := b.game; len(g.notices) < maxNotices {
		g.notices = append(g.notices, fmt.Sprintf("game %d, line %d: ", b.gameNumber, b.line)+fmt.Sprintf(format, args...))
	}
}

// checkMoveNumber holds the number before a move to the board. After a FEN,
// people count from wherever they like.
func (b *gameBuilder) checkMoveNumber() {
	text := b.number
	b.number = ""
	if b.misnumbered != "" {
		return
	}
	p := &b.innermost().current
	var number int64
	for i := 0; i < len(text) && isDigit(text[i]); i++ {
		number = 10*number + int64(text[i]-'0')
	}
	if !b.numbered && b.game.Tag("FEN") != "" {
		b.numberOffset = number - int64(p.fullmove)
	}
	b.numbered = true
	if due := int64(p.fullmove) + b.numberOffset; number != due || p.turn == White && strings.HasSuffix(text, "...") {
		b.misnumbered = fmt.Sprintf("the move number %.16q stands before %v's move %d, so a move may be left out or doubled",
			text, p.turn, due)
		b.notice("%s", b.misnumbered)
	}
}

// checkNovelty looks out for "N f6", which may be a knight's move.
func (b *gameBuilder) checkNovelty(move string) {
	if _, err := b.innermost().current.parseSAN("N" + move); err == nil {
		b.notice(`"N %s" is read as a novelty and a pawn's move, but may be N%[1]s`, move)
	}
	b.afterNovelty = false
}

// checkLineComment looks out for "1. e4 e5; 2. Nf3".
func (b *gameBuilder) checkLineComment(text string) {
	next := int64(b.innermost().current.fullmove) + b.numberOffset
	if len(b.innermost().moves) > 0 && strings.HasPrefix(strings.TrimSpace(text), strconv.FormatInt(next, 10)+".") {
		b.notice("the moves after the semicolon are read as a comment")
	}
}

// checkComment looks out for a lost brace where the scanner cannot, within a line.
func (b *gameBuilder) checkComment(text string) {
	if len(b.positions) > 0 && strings.Contains(text, "{") && pasted.HoldsEndOfGame(text) {
		b.notice("a comment holds a { and the start of another game, so its } may be missing")
	}
}

// explainBadMove adds the likely cause to the error of a move.
func (b *gameBuilder) explainBadMove(move string, err error) error {
	switch {
	case errors.Is(err, ErrMalformedMove) && strings.Contains(move, "-K") || strings.Contains(move, "-Q"):
		return fmt.Errorf("%w; descriptive notation is not read", err)
	case errors.Is(err, ErrMalformedMove) && hasForeignLetter(move):
		return fmt.Errorf("%w; the piece letters must be the English K, Q, R, B and N", err)
	case b.misnumbered != "":
		return fmt.Errorf("%w; %s", err, b.misnumbered)
	}
	return err
}

// hasForeignLetter reports whether English letters would make text a move.
func hasForeignLetter(text string) bool {
	english := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsUpper(r):
			return 'Q'
		case r >= utf8.RuneSelf && unicode.IsLetter(r): // the second letter of a Russian king
			return -1
		}
		return r
	}, text)
	_, ok := parsePattern(english)
	return ok
}

// resultTag returns the standard spelling of the Result tag, or DoubleForfeit,
// or "".
func (b *gameBuilder) resultTag() string {
	value := b.game.Tag("Result")
	if result := parseResult(value); result != "" || value == "" {
		return result
	}
	if value = pasted.ResultTag(value); value == pasted.DoubleForfeit {
		return value
	}
	return parseResult(value)
}

// readsAsDoubleForfeit reports whether "0-0" can only be a double forfeit. If it may be
// castling, only the end of the game will tell.
func (b *gameBuilder) readsAsDoubleForfeit() bool {
	l := b.innermost()
	if len(b.open) > 1 || b.number != "" {
		return false
	}
	if _, err := l.current.parseSAN("O-O"); err == nil {
		b.zerosPly = len(l.moves) + 1
	} else if len(l.moves) == 0 || b.resultTag() == pasted.DoubleForfeit {
		b.result = pasted.DoubleForfeit
		return true
	}
	return false
}

// resolveFinalZeros decides about a "0-0" that nothing has followed.
func (b *gameBuilder) resolveFinalZeros() {
	g := b.game
	switch {
	case b.result != "" || b.zerosPly == 0 || b.zerosPly != g.history.plies:
	case b.resultTag() == pasted.DoubleForfeit:
		comment := g.Comment(b.zerosPly)
		g.Undo()
		rest := g.mainLine()
		rest.addComment(comment)
		g.notes = rest.notes
		b.result = pasted.DoubleForfeit
	case b.numbered && g.Position().Turn() == Black:
		b.notice("the last 0-0 has no move number: it is read as castling, but may be a double forfeit")
	}
}

// resolveResult returns the result. A decided tag counts for more than what
// follows the moves.
func (b *gameBuilder) resolveResult() string {
	result, written := b.resultTag(), b.game.Tag("Result")
	switch {
	case result == "" && strings.Trim(written, "? ") != "":
		b.notice("the Result tag %.20q is no result, and is left out", written)
	case isDecided(result) && isDecided(b.result) && result != b.result:
		b.notice("the Result tag's %s is kept, but the result after the moves is %s", result, b.result)
	}
	if !isDecided(result) && b.result != "" && (b.result != unfinished || result == "") {
		result = b.result
	}
	if result == pasted.DoubleForfeit {
		b.notice("PGN has no result for a double forfeit, so it becomes *")
		return unfinished
	}
	// Games are played on past the draws that count moves or repetitions.
	if o := b.game.Outcome(); isDecided(result) && o.Reason != NotOver && o.Reason <= InsufficientMaterial && o.String() != result {
		b.notice("the result is %s, but the board shows %v, which is %v", result, o.Reason, o)
	}
	return result
}

func isDecided(result string) bool { return result != unfinished && parseResult(result) != "" }

// checkEnd looks out for a download that was cut off. Moves that someone typed
// often have no result, but a program writes one.
func (b *gameBuilder) checkEnd(atEndOfText bool) {
	switch {
	case b.result != "":
	case atEndOfText && (b.game.tagIndex("Event") >= 0 || b.game.tagIndex("Result") >= 0):
		b.notice("the text ends with no result after the moves, and may be cut off")
	case strings.HasSuffix(b.number, "."):
		b.notice("the game ends with a move number, and may be cut off")
	}
}
