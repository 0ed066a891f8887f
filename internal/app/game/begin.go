package game

import (
	"context"

	"tabiya/movegen"
)

func (s *Session) begin() {
	s.shelf.recoverGames(s.report)
	switch config := s.config; {
	case config.Bookmark != nil && s.resume(*config.Bookmark):
	case config.Record != nil:
		s.load(config.Record.match, config.Terms)
	case config.Start != nil:
		if !config.Revisited || !s.offerFrom(config.Start) {
			s.startConfigured()
		}
	case config.Seat == None || !s.offer(s.shelf.takeLatest(s.report)):
		s.startConfigured()
	}
}

func (s *Session) offer(saved *match) bool {
	if saved == nil {
		return false
	}
	s.switchTo(saved)
	s.held = true
	s.emit(Offered{})
	return true
}

func (c Decline) apply(_ context.Context, s *Session) error {
	if !c.OfferAgain {
		s.putAway()
	}
	s.startConfigured()
	return nil
}

func (c NewGame) apply(_ context.Context, s *Session) error {
	terms := s.next.Terms
	if s.config.Seat == Random && terms.Seat.FacesEngine() {
		terms.Seat = Random
	}
	s.putAway()
	s.start(c.Terms.or(terms), s.startingPosition(s.next.chess960))
	return nil
}

func (c Load) apply(_ context.Context, s *Session) error {
	m := c.Record.match
	if m.Level == "" {
		m.Level, m.Depth = s.match.Level, s.match.Depth
	}
	s.putAway()
	s.load(m, Terms{})
	return nil
}

// load keeps the game out of the tally, because a file can be played from again
// and again.
func (s *Session) load(m *match, chosen Terms) {
	if m.over() && m.Seat == "" {
		m.Seat = Both // nobody here has won or lost it
	}
	m.Terms = s.withDefaults(chosen.or(m.Terms), m.turn())
	m.noteHelp(WasLoaded)
	m.browsing = true
	s.switchTo(m)
	s.emit(Began{})
}

func (s *Session) startConfigured() {
	if s.config.Start == nil {
		s.start(s.config.Terms, s.startingPosition(s.config.Chess960))
		return
	}
	s.start(s.config.Terms, *s.config.Start)
	s.match.noteHelp(WasSetUp)
}

func (s *Session) startingPosition(chess960 bool) movegen.Position {
	if !chess960 {
		return movegen.Start()
	}
	start, _ := movegen.Start960(s.rng.IntN(960))
	return start
}

func (s *Session) start(chosen Terms, start movegen.Position) {
	s.switchTo(newMatch(s.withDefaults(chosen, start.Turn()), start))
	s.emit(Began{})
}

// withDefaults fills in what was not chosen. The person gets the next move.
func (s *Session) withDefaults(chosen Terms, turn movegen.Color) Terms {
	terms := chosen.or(Terms{Level: Medium, Seat: SeatOf(turn)})
	if terms.Seat == Random {
		terms.Seat = SeatOf(movegen.Color(s.rng.IntN(2)))
	}
	return terms
}

func (s *Session) switchTo(m *match) {
	s.stopThinking()
	s.opponent.newGame()
	if s.match != nil {
		s.match.unlock()
	}
	s.match, s.lastThought, s.saveErr = m, nil, nil
	s.paused, s.held = false, false
	s.next.Level, s.next.Depth = m.Level, m.Depth
	if m.isOwn() {
		s.next.Terms, s.next.chess960 = m.Terms, m.position().Variant() == movegen.Chess960
	}
}
