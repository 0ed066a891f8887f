package uci

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"tabiya/movegen"
)

// lastPosition is the result of the last position command: a game, or the reason why
// there is none. No earlier game is kept, so none can be answered for by mistake.
type lastPosition struct {
	game *movegen.Game
	err  error

	// The command's words, kept to read them again in the other variant.
	setup, moves []string
}

func (s *session) setPosition(cmd command) {
	for _, notice := range s.lastPosition.set(cmd.args, s.settings.variant()) {
		s.warn("%s", notice)
	}
}

// set reads the arguments of a position command, and returns what the client
// should be told.
func (l *lastPosition) set(args []string, variant movegen.Variant) (notices []string) {
	*l = lastPosition{setup: args}
	if at := indexOfWord(args, "moves"); at >= 0 {
		l.setup, l.moves = args[:at], args[at+1:]
	}
	return l.read(variant)
}

// switchVariant reads the last position again under other castling rules.
func (l *lastPosition) switchVariant(variant movegen.Variant) {
	if len(l.setup) == 0 {
		return
	}
	if l.game != nil {
		for i, m := range l.game.Moves() {
			l.moves[i] = m.String() // the spelling that both variants accept
		}
	}
	l.read(variant)
}

func (l *lastPosition) read(variant movegen.Variant) (notices []string) {
	start, notices, err := startingPosition(l.setup, variant)
	l.game = nil
	if err == nil {
		l.game, err = replay(start, l.moves)
	}
	if errors.Is(err, movegen.ErrNeedsChess960) {
		err = fmt.Errorf("%w: set UCI_Chess960 to true", err)
	}
	if l.err = err; err != nil {
		return []string{err.Error()}
	}
	return notices
}

func startingPosition(setup []string, variant movegen.Variant) (movegen.Position, []string, error) {
	switch {
	case len(setup) == 1 && strings.EqualFold(setup[0], "startpos"):
		start := movegen.Start()
		return movegen.RepairFEN(start.FEN(), variant)
	case len(setup) > 0 && strings.EqualFold(setup[0], "fen"):
		return movegen.RepairFEN(strings.Join(setup[1:], " "), variant)
	}
	return movegen.Position{}, nil, errors.New("a position is startpos or fen FEN, and then perhaps moves MOVES")
}

func replay(start movegen.Position, moves []string) (*movegen.Game, error) {
	game := movegen.NewGame(start)
	for i, text := range moves {
		p := game.Position()
		m, err := p.ParseUCI(text)
		if err == nil {
			err = game.Play(m)
		}
		if err != nil {
			return nil, fmt.Errorf("move %d of the list: %w", i+1, err)
		}
	}
	return game, nil
}

// position returns the current position, or tells the client why there is none.
func (s *session) position() (movegen.Position, bool) {
	if s.lastPosition.err != nil {
		s.warn("no position: %v", s.lastPosition.err)
		return movegen.Position{}, false
	}
	return s.lastPosition.game.Position(), true
}

func indexOfWord(words []string, word string) int {
	return slices.IndexFunc(words, func(w string) bool { return strings.EqualFold(w, word) })
}

func hasWord(words []string, word string) bool { return indexOfWord(words, word) >= 0 }
