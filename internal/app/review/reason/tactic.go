package reason

import (
	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

// explain names the tactic behind a gain.
func (l *line) explain(g gain, stance Stance) Reason {
	r := l.shows(Kind{Material, stance}, g.to)
	r.Trade = l.trade(g)
	first := len(l.moves[:g.to]) - len(r.Line) // the winner's first move
	// Captures do not tell the whole story once a new queen stays on the board.
	isWhole := sum(r.Trade.Won)-sum(r.Trade.Given) == g.worth
	if pawn, ok := l.promoter(g, first); ok {
		if r.Theme, r.Men = Promotion, []Man{pawn}; !isWhole {
			r.Trade = Trade{}
		}
		return r
	}
	if !isWhole {
		return Reason{}
	}
	if prize := l.prize(g); prize >= first {
		if r.Theme, r.Men = l.tactic(first, prize, stance); r.Theme == Material && prize > first && l.isGivenAway(prize) {
			return Reason{}
		}
	}
	return r
}

// isGivenAway reports whether the man taken at a ply has just walked into it with
// no plain need. A lost search does that to put off something worse, which the
// line does not show.
func (l *line) isGivenAway(ply int) bool {
	step := l.moves[ply-1]
	passed, ok := pass(&l.positions[ply-1])
	isAnswer := step.To() == l.moves[ply-2].To()
	return ok && l.isTakenAtOnce(ply-1) && !isAnswer && exchange(&passed, step.From()) == 0
}

func sum(kinds []movegen.Kind) (pawns int) {
	for _, k := range kinds {
		pawns += worth[k]
	}
	return pawns
}

// promoter returns the pawn that queens in a gain, where it stands at the start.
func (l *line) promoter(g gain, start int) (Man, bool) {
	for ply := start; ply < g.to; ply += 2 {
		if m := l.moves[ply]; m.Promotion() == movegen.Queen {
			if ply > start && l.isTakenAtOnce(ply-1) {
				break // the other side has walked into it
			}
			// A queen that falls must cost the other side more than she took.
			kept := l.follow(m.To(), ply+1, g.to) != movegen.NoSquare
			return Man{movegen.Pawn, l.follow(m.From(), ply, start)}, kept || l.captured(ply) == movegen.NoKind
		}
	}
	return Man{}, false
}

// tactic finds how the man taken at the ply prize came to be lost. It looks at
// the capture itself if that is the winner's first move, and else at the two
// moves before it, as long as the way there is forced.
func (l *line) tactic(first, prize int, stance Stance) (Theme, []Man) {
	if prize == first {
		return l.immediate(prize, stance)
	}
	for ply := max(first, prize-4); ply < prize && l.isForcing(first, ply); ply += 2 {
		b := blow{line: l, ply: ply, prize: prize, board: &l.positions[ply+1], striker: l.moves[ply].To()}
		if b.victim = l.follow(l.victim(prize).Square, prize, ply+1); b.victim == movegen.NoSquare || l.moves[ply].IsCastling() {
			continue
		}
		for _, t := range []struct {
			theme Theme
			find  func() []Man
		}{{DiscoveredAttack, b.discovery}, {Fork, b.fork}, {Skewer, b.skewer}, {Pin, b.pin}, {Trap, b.trap}} {
			if men := t.find(); men != nil {
				return t.theme, men
			}
		}
	}
	if l.threatensMate(first) {
		return MateThreat, nil
	}
	return Material, nil
}

// isForcing reports whether each of the winner's moves between two plies is a check,
// or must be taken. A tactic after a quiet move may owe all to the defence that the
// line happens to choose.
func (l *line) isForcing(from, to int) bool {
	for ply := from; ply < to; ply += 2 {
		if l.positions[ply+1].Checkers() == 0 && !l.isTakenAtOnce(ply) {
			return false
		}
	}
	return true
}

func (l *line) isTakenAtOnce(ply int) bool {
	return ply+1 < len(l.moves) && l.moves[ply+1].To() == l.moves[ply].To()
}

// threatensMate reports whether a move is there to threaten mate in one.
func (l *line) threatensMate(ply int) bool {
	passed, ok := pass(&l.positions[ply+1])
	return ok && l.positions[ply].Checkers() == 0 && !l.isTakenAtOnce(ply) && mateInOne(&passed) != movegen.NoMove
}

// immediate is for a man who can be taken at once.
func (l *line) immediate(ply int, stance Stance) (Theme, []Man) {
	p, victim := &l.positions[ply], l.victim(ply)
	switch {
	case l.moves[ply].IsEnPassant():
		return Material, nil
	case stance != Allows && l.isRecapture():
		return Recapture, []Man{victim}
	case !isDefended(p, victim.Square) && l.positions[ply+1].Attackers(p.Turn().Other(), victim.Square) == 0:
		return Undefended, []Man{victim}
	}
	if men := l.pinnedDefender(ply); men != nil {
		return Pin, men
	}
	if attacker := manAt(p, l.moves[ply].From()); stance == Allows && worth[attacker.Kind] < worth[victim.Kind] {
		return Attacked, []Man{victim, attacker}
	}
	return Material, nil
}

// isRecapture reports whether the first move takes a man who has just captured.
func (l *line) isRecapture() bool {
	moves, positions := l.past.Moves(), l.past.Positions()
	last := len(moves) - 1
	return last >= 0 && moves[last] != movegen.NoMove && moves[last].To() == l.moves[0].To() &&
		positions[last].Captured(moves[last]) != movegen.NoKind
}

// pinnedDefender returns the only defender and the man behind him, if a pin stops
// him from taking back after a capture.
func (l *line) pinnedDefender(ply int) []Man {
	p, s := &l.positions[ply+1], l.moves[ply].To()
	defenders := p.Attackers(p.Turn(), s)
	if defenders.Count() != 1 || l.isTakenAtOnce(ply) {
		return nil
	}
	defender := bitboard.First(defenders)
	for pinner := range squares(sliders(p, p.Turn().Other()) &^ bitboard.Of(s)) {
		if men := pinBy(p, pinner, defender); men != nil {
			return men
		}
	}
	return nil
}

// pinBy returns a man and the better one behind him, if a slider pins him.
func pinBy(p *movegen.Position, pinner, front movegen.Square) []Man {
	back := behind(p, pinner, front)
	if back == movegen.NoSquare || !isTarget(p, pinner, back) || worth[p.PieceAt(back).Kind()] <= worth[p.PieceAt(front).Kind()] {
		return nil
	}
	return []Man{manAt(p, front), manAt(p, back)}
}
