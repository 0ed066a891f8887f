package terminal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tabiya/internal/app/game"
)

var errUsage = errors.New("wrong arguments")

type command struct {
	name, args, summary string
	run                 func(s *session, ctx context.Context, arg string) error
	inPlay              bool // only while the game goes on
}

func (c command) usage() string { return strings.TrimSpace(c.name + " " + c.args) }

// advice is the summary without the star for help, which only the list explains.
func (c command) advice() string { return strings.NewReplacer(" (*)", "", " *", "").Replace(c.summary) }

func commands() []command {
	return []command{
		{"moves", "[SQUARE]", "show the legal moves, of one piece or of all", (*session).moves, true},
		{"hint", "", "get a good move *", sends(game.Hint{}), true},
		{"go", "", "have Tabiya make this move *, or hurry its own", sends(game.Go{}), true},
		{"undo", "", "take back your move and the reply *", sends(game.Undo{}), false},
		{"back", "N", "go back to move N *", (*session).back, false},
		{"swap", "", "change sides *", (*session).swap, true},
		{"color", "COLOR", "play white, black, both (two people) or none (watch) *", (*session).color, false},
		{"level", "LEVEL", "choose easy, medium, hard, or a rating such as 1200 *", (*session).level, false},
		{"think", "", "show or hide Tabiya's thinking *", (*session).think, false},
		{"flip", "", "turn the board round", (*session).flip, false},
		{"pause", "", "stop the clocks and the engine", (*session).pause, true},
		{"draw", "", "offer a draw", (*session).draw, true},
		{"claim", "", "claim a draw by repetition or fifty moves", sends(game.Claim{}), true},
		{"resign", "", "give up", (*session).resign, true},
		{"save", "[FILE]", "write the game as PGN", (*session).save, false},
		{"load", "FILE [N]", "go on from a PGN file's first or Nth game *", (*session).load, false},
		{"new", "[COLOR]", "start a new game", (*session).newGame, false},
		{"tally", "", "see your results; a game with help (*) does not count", (*session).showTally, false},
		{"quit", "", "leave; the game is offered again next time", (*session).quit, false},
		{"help", "", "see the commands", (*session).help, false},
	}
}

// sends makes a typed command of one that needs nothing from the face.
func sends(c game.Command) func(*session, context.Context, string) error {
	return func(s *session, ctx context.Context, _ string) error { return s.do(ctx, c) }
}

var synonyms = map[string]string{
	"?": "help", "h": "help", "q": "quit", "exit": "quit", "u": "undo", "takeback": "undo", "legal": "moves",
	"switch": "swap", "colour": "color", "thinking": "think", "stats": "tally", "goto": "back",
}

func findCommand(word string) (command, bool) {
	word = strings.ToLower(word)
	all := commands()
	if i := slices.IndexFunc(all, func(c command) bool { return c.name == cmp.Or(synonyms[word], word) }); i >= 0 {
		return all[i], true
	}
	return command{}, false
}

func (s *session) help(context.Context, string) error {
	s.page = []string{
		"Type a move by its squares (e2e4, g1f3) or in chess notation (e4, Nf3, exd5).",
		"K king, Q queen, R rook, B bishop, N knight. O-O and O-O-O castle; e8Q promotes.",
	}
	for _, c := range commands() {
		if c.name != "help" {
			s.page = append(s.page, fmt.Sprintf("  %-16s%s", c.usage(), c.summary))
		}
	}
	return nil
}

func (s *session) quit(context.Context, string) error {
	s.quitting = true
	return nil
}
