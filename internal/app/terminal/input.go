package terminal

import (
	"context"
	"errors"
	"slices"
	"strings"

	"tabiya/movegen"
)

// question is one that waits for yes or no. The game stands still meanwhile.
type question struct {
	text          string
	yes, no       func()
	enterMeansYes bool
	// otherwise takes a line that is neither answer.
	otherwise func(ctx context.Context, line string)
}

// ask poses a question that anything but yes turns down.
func (s *session) ask(text string, yes func()) {
	s.stopThinking()
	s.question = &question{text: text, yes: yes, no: func() { s.say("The game goes on.") }, otherwise: s.handle}
}

func (s *session) answer(ctx context.Context, line string) {
	q := s.question
	s.question = nil
	switch word := strings.ToLower(line); {
	case word == "y" || word == "yes" || word == "" && q.enterMeansYes:
		q.yes()
	case word == "n" || word == "no" || word == "":
		q.no()
	default:
		q.otherwise(ctx, line)
	}
}

// handle acts on a typed line.
func (s *session) handle(ctx context.Context, line string) {
	closesPage := s.page != nil
	s.messages, s.page, s.marks = nil, nil, 0
	if s.question != nil {
		s.answer(ctx, line)
		return
	}
	word, arg, _ := strings.Cut(line, " ")
	if c, ok := findCommand(word); ok {
		s.typedAhead = nil
		s.runCommand(ctx, c, strings.TrimSpace(arg))
		return
	}
	switch {
	case line != "":
		s.enterMove(line)
	case !closesPage && (s.paused || s.match.Seat == None):
		s.paused = !s.paused
		s.stopThinking()
	}
}

func (s *session) runCommand(ctx context.Context, c command, arg string) {
	var err error
	switch {
	case c.args == "" && arg != "":
		err = errUsage
	case c.inPlay && s.match.over():
		err = errGameOver
	default:
		err = c.run(s, ctx, arg)
	}
	if errors.Is(err, errUsage) {
		s.say("Type %s to %s.", c.usage(), c.summary)
	} else {
		s.complain(err)
	}
}

func (s *session) enterMove(text string) {
	m := s.match
	p := m.position()
	move, err := p.ParseSAN(text)
	square, isSquare := movegen.ParseSquare(strings.ToLower(text))
	switch {
	case errors.Is(err, movegen.ErrMalformedMove):
		s.say("%.20q is not a move or a command. Type help to see both.", text)
	case m.over():
		s.complain(errGameOver)
	case m.Seat == None:
		s.say("You are watching. Type color white or color black to take over.")
	case s.thought != nil || !m.Seat.has(p.Turn()):
		s.paused, s.typedAhead = false, append(s.typedAhead, text)
		s.say("%.20s will be played after Tabiya's move.", text)
	case err == nil:
		s.paused = false
		s.playMove(move, m.name(p.Turn()))
	case isSquare && p.Side(p.Turn()).Has(square):
		s.showMovesFrom(square)
	default:
		s.typedAhead = nil
		s.complain(err)
		if errors.Is(err, movegen.ErrIllegalMove) {
			s.say("%s", explainIllegal(p, text))
		}
	}
}

// complete finishes a command's name, if only one fits.
func complete(line string) (string, bool) {
	fits := slices.DeleteFunc(commands(), func(c command) bool { return !strings.HasPrefix(c.name, line) })
	if len(fits) != 1 {
		return "", false
	}
	return fits[0].name + " ", true
}
