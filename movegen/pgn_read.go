package movegen

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
)

// ReadPGN reads games in Portable Game Notation one at a time, in constant
// memory. The text may be UTF-8, Latin-1, or UTF-16 with a byte-order mark.
//
// For a bad game it yields an error that wraps [ErrInvalidPGN] and gives the
// game's number, the line and the move, and then goes on to the next game. Any
// other error is from r, and is the last thing yielded.
func ReadPGN(r io.Reader) iter.Seq2[*Game, error] {
	return func(yield func(*Game, error) bool) {
		reader := pgnReader{pgnScanner: newPGNScanner(r)}
		for number := 1; ; number++ {
			game, err := reader.readGame()
			switch {
			case reader.lines.Err() != nil && reader.atEnd:
				yield(nil, reader.lines.Err())
				return
			case errors.Is(err, io.EOF):
				return
			case err != nil:
				if !yield(nil, fmt.Errorf("%w: game %d, %w", ErrInvalidPGN, number, err)) {
					return
				}
				reader.skipGame()
			case !yield(game, nil):
				return
			}
		}
	}
}

// Notices returns what [ReadPGN] found doubtful in a game that it could still
// read, such as a result that contradicts the board. Each gives the game's
// number and the line. Show them to whoever supplied the text.
func (g *Game) Notices() []string { return slices.Clone(g.notices) }

// pgnReader finds where games begin and end, and hands what is between to a
// gameBuilder.
type pgnReader struct {
	*pgnScanner
	builder gameBuilder
	held    token // the first token of the next game, read too early
	holding bool
	atEnd   bool
	game    gameProgress
}

// gameProgress is what it takes to find the end of a game, even a bad one.
type gameProgress struct {
	begun, inMoves, ended bool
	firstTag              string
	depth                 int // of variations
}

func (r *pgnReader) readGame() (*Game, error) {
	r.game, r.gameBytes = gameProgress{}, len(r.rest)
	r.builder.reset()
	line := r.line
	for t, ok := r.nextInGame(); ok; t, ok = r.nextInGame() {
		line = t.line
		if err := r.builder.add(t); err != nil {
			return nil, err
		}
	}
	if !r.game.begun {
		return nil, io.EOF
	}
	return r.builder.finish(line)
}

func (r *pgnReader) skipGame() {
	for more := true; more; {
		_, more = r.nextInGame()
	}
}

// nextInGame returns the next token, unless the game is over. After the result,
// a comment on the same line still belongs to the game.
func (r *pgnReader) nextInGame() (token, bool) {
	if r.game.ended && (r.holding || r.peekInLine() != '{' && r.peekInLine() != ';') {
		return token{}, false
	}
	t := r.held
	if !r.holding {
		t = r.next()
	}
	r.atEnd = t.kind == endToken
	if r.holding = r.atEnd || r.game.isOverAt(t); r.holding {
		r.held, r.game.ended = t, true
		return token{}, false
	}
	r.game.record(t)
	return t, true
}

// isOverAt reports whether t begins another game, though this one has no result.
func (g *gameProgress) isOverAt(t token) bool {
	switch {
	case t.kind == tagToken && strings.Contains(t.text, `"`):
		return g.inMoves || t.afterBlank && g.firstTag != "" && tagName(t.text) == g.firstTag
	case t.kind == wordToken && t.afterBlank && g.inMoves && g.depth == 0:
		number, _ := cutMoveNumber(t.text)
		return number == "1."
	}
	return false
}

func (g *gameProgress) record(t token) {
	switch t.kind {
	case commentToken:
		return
	case tagToken:
		if g.firstTag == "" {
			g.firstTag = tagName(t.text)
		}
		g.begun = true
		return
	case openToken:
		g.depth++
	case closeToken:
		g.depth = max(0, g.depth-1)
	case wordToken:
		g.ended = g.depth == 0 && parseResult(t.text) != ""
	}
	g.begun, g.inMoves = true, true
}
