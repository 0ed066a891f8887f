package game

import (
	"context"

	"tabiya/movegen"
)

// SetUp starts a game on terms that owe nothing to the last one's, so that it can
// drop the clocks or change the rules. Later games follow it.
type SetUp struct {
	Terms
	Chess960 bool
	Start    *movegen.Position // nil for the usual start
}

func (c SetUp) apply(_ context.Context, s *Session) error {
	s.putAway()
	s.config.Terms, s.config.Chess960, s.config.Start = c.Terms, c.Chess960, c.Start
	s.startConfigured()
	return nil
}
