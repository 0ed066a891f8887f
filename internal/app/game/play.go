package game

import (
	"cmp"
	"context"

	"tabiya/movegen"
)

func (c Play) apply(_ context.Context, s *Session) error {
	switch g := s.current; {
	case g.over():
		return ErrGameOver
	case g.HumanSide == None:
		return ErrWatching
	case s.searchJob != nil || !g.HumanSide.Has(g.turn()):
		return ErrEnginesTurn
	}
	if err := s.play(c.Move, false); err != nil {
		return err
	}
	s.paused = false
	return nil
}

func (Go) apply(ctx context.Context, s *Session) error {
	g := s.current
	if g.over() {
		return ErrGameOver
	}
	s.paused = false
	switch {
	case s.searchJob != nil:
		s.searchJob.Cancel()
	case g.HumanSide.Has(g.turn()):
		g.noteAssistance(EngineMoved)
		return s.startThinking(ctx)
	}
	return nil
}

func (Hint) apply(ctx context.Context, s *Session) error {
	g := s.current
	switch {
	case g.over():
		return ErrGameOver
	case g.HumanSide.AgainstEngine() && !g.HumanSide.Has(g.turn()):
		return ErrEnginesTurn
	}
	reviewer, err := s.loadReviewer()
	if err != nil {
		return err
	}
	move, why, err := reviewer.Hint(ctx, g.game)
	if err != nil {
		return err
	}
	g.noteAssistance(HadHint)
	s.changed()
	s.emit(Hinted{move, why})
	return nil
}

func (c Claim) apply(ctx context.Context, s *Session) error {
	g := s.current
	reason, move := g.claim()
	if c.Move != movegen.NoMove {
		reason, move = g.game.ClaimableDrawWith(c.Move), c.Move
	}
	switch {
	case g.over():
		return ErrGameOver
	case reason == movegen.NotOver:
		return ErrNoClaim
	case move != movegen.NoMove:
		if err := (Play{move}).apply(ctx, s); err != nil || g.over() {
			return err
		}
	}
	s.finish(Drawn, endingOf(reason))
	return nil
}

// claim returns the draw that a person can claim, and the move that it needs, if any.
func (g *gameState) claim() (movegen.Reason, movegen.Move) {
	if reason := g.game.ClaimableDraw(); reason != movegen.NotOver || !g.HumanSide.Has(g.turn()) {
		return reason, movegen.NoMove
	}
	for _, move := range g.position().LegalMoves() {
		if reason := g.game.ClaimableDrawWith(move); reason != movegen.NotOver {
			return reason, move
		}
	}
	return movegen.NotOver, movegen.NoMove
}

func (OfferDraw) apply(ctx context.Context, s *Session) error {
	switch g := s.current; {
	case g.over():
		return ErrGameOver
	case g.HumanSide == None:
		return ErrWatching
	case g.HumanSide.AgainstEngine():
		accepted, err := s.opponent.acceptsDraw(ctx, g)
		if err != nil {
			return err
		}
		if s.emit(DrawAnswered{accepted}); !accepted {
			return nil
		}
	}
	s.finish(Drawn, ByAgreement)
	return nil
}

func (c Resign) apply(_ context.Context, s *Session) error {
	g := s.current
	switch {
	case g.over():
		return ErrGameOver
	case g.HumanSide == None:
		return ErrWatching
	case c.Side != "" && (!c.Side.AgainstEngine() || !g.HumanSide.Has(c.Side.Orientation())):
		return ErrNotYours
	}
	s.finish(g.forfeitBy(resigner(cmp.Or(c.Side, g.HumanSide), g.turn())), ByResignation)
	return nil
}

func resigner(side HumanSide, turn movegen.Color) movegen.Color {
	if side == Both {
		return turn
	}
	return side.Orientation()
}
