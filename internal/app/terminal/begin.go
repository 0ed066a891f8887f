package terminal

import (
	"context"

	"tabiya/movegen"
)

// begin chooses the first game: the one asked for, or else an unfinished one.
func (s *session) begin() error {
	if s.config.Load != "" {
		m, err := readMatch(s.config.Load, 1)
		if err == nil {
			s.takeUp(m, s.config.Settings)
		}
		return err
	}
	if s.config.Start != nil {
		s.startGame(s.config.Settings, *s.config.Start)
		s.match.noteHelp("it began from a set-up position")
		return nil
	}
	if s.config.Seat == None {
		s.startChosenGame()
		return nil
	}
	saved, problems := s.store.latestUnfinished()
	for _, problem := range problems {
		s.complain(problem)
	}
	if saved == nil {
		s.startChosenGame()
	} else {
		s.offer(saved)
	}
	return nil
}

func (s *session) startChosenGame() {
	s.startGame(s.config.Settings, s.startingPosition(s.config.Chess960))
}

func (s *session) startingPosition(chess960 bool) movegen.Position {
	if !chess960 {
		return movegen.Start()
	}
	start, _ := movegen.Start960(s.rng.IntN(960))
	return start
}

func (s *session) startGame(chosen Settings, start movegen.Position) {
	s.switchTo(newMatch(s.settle(chosen, start.Turn()), start))
	s.introduce()
}

// settle fills in what was not chosen. By default the person has the next move.
func (s *session) settle(chosen Settings, turn movegen.Color) Settings {
	settings := chosen.over(Settings{Level: Medium, Seat: seatOf(turn)})
	if settings.Seat == Random {
		settings.Seat = seatOf(movegen.Color(s.rng.IntN(2)))
	}
	return settings
}

func (s *session) switchTo(m *match) {
	s.stopThinking()
	s.opponent.newGame()
	s.match, s.lastThought, s.savedAs = m, nil, ""
	s.paused, s.flipped = false, false
}

// introduce says who plays, and how to make a move.
func (s *session) introduce() {
	m := s.match
	switch {
	case m.over():
		s.say("%s", m.verdict())
		return
	case m.Seat == None:
		s.say("Tabiya plays itself at level %s.", m.strength())
		return
	case m.Seat == Both:
		s.say("Two people play.")
	default:
		s.say("You play %v, at level %s.", m.Seat.nearSide(), m.strength())
	}
	if m.plies() == 0 {
		s.say("Type a move, such as %s, or a square to see its moves.", exampleMove(m.Seat.nearSide(), m.position()))
	}
}

// offer shows an unfinished game, and asks whether to go on with it. A script
// that does not expect the question gets a new game.
func (s *session) offer(saved *match) {
	s.switchTo(saved)
	s.say("You left a game of %s at move %d.", saved.game.Tag("Date"), saved.position().FullmoveNumber())
	s.question = &question{
		text: "Go on with this unfinished game?",
		yes:  func() { s.introduce() },
		no: func() {
			s.putAway()
			s.startChosenGame()
		},
		enterMeansYes: true,
		otherwise: func(ctx context.Context, line string) {
			if s.console.live() {
				s.handle(ctx, line)
				return
			}
			s.startChosenGame()
			s.unread = line
		},
	}
}
