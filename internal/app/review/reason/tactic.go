package reason

import (
	"cmp"
	"slices"

	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

// explain names the tactic behind a gain.
func (l *line) explain(g gain, stance Stance) Reason {
	r := l.shows(Kind{Material, stance}, g.to)
	r.Trade = l.trade(g)
	first := len(l.moves[:g.to]) - len(r.Line) // the winner's first move
	if pawn, ok := l.promoter(g, first); ok {
		r.Theme, r.Men = Promotion, []Man{pawn}
		return r
	}
	if len(r.Trade.Won) == 0 || sum(r.Trade.Won)-sum(r.Trade.Given) != g.worth {
		return Reason{} // promotions have muddled the account
	}
	if prize := l.prize(g); prize >= first {
		r.Theme, r.Men = l.tactic(first, prize, stance)
	}
	return r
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
			// A queen that falls must cost the other side more than she took.
			kept := l.follow(m.To(), ply+1, g.to) != movegen.NoSquare
			return Man{movegen.Pawn, l.follow(m.From(), ply, start)}, kept || l.captured(ply) == movegen.NoKind
		}
	}
	return Man{}, false
}

// tactic finds how the man taken at the ply prize came to be lost. It looks at
// the capture itself if that is the winner's first move, and else at the two
// moves before it.
func (l *line) tactic(first, prize int, stance Stance) (Theme, []Man) {
	if prize == first {
		return l.immediate(prize, stance)
	}
	for ply := max(first, prize-4); ply < prize; ply += 2 {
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
	return Material, nil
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
	return Material, nil
}

// isRecapture reports whether the first move takes a man who has just captured.
func (l *line) isRecapture() bool {
	moves, positions := l.past.Moves(), l.past.Positions()
	last := len(moves) - 1
	return last >= 0 && moves[last] != movegen.NoMove && moves[last].To() == l.moves[0].To() &&
		positions[last].Captured(moves[last]) != movegen.NoKind
}

// pinnedDefender returns the only defender and his king, if a pin stops him from
// taking back after a capture.
func (l *line) pinnedDefender(ply int) []Man {
	p, s := &l.positions[ply+1], l.moves[ply].To()
	defenders, king := p.Attackers(p.Turn(), s), p.King(p.Turn())
	if defenders.Count() != 1 {
		return nil
	}
	defender := bitboard.First(defenders)
	for pinner := range squares(sliders(p, p.Turn().Other()) &^ bitboard.Of(s)) {
		if behind(p, pinner, defender) == king {
			return []Man{manAt(p, defender), manAt(p, king)}
		}
	}
	return nil
}

// blow is a move that may be why a man is taken later. Each of its methods
// returns the men concerned if the move is that tactic, and the line cashes it.
type blow struct {
	*line
	ply, prize int
	// board is the position after the move, and the squares are on it.
	board           *movegen.Position
	striker, victim movegen.Square
}

// isTakenBy reports whether the man on a square takes the victim, and neither
// has moved in between.
func (b *blow) isTakenBy(s movegen.Square) bool {
	m := b.moves[b.prize]
	return m.From() == s && m.To() == b.victim && b.follow(s, b.ply+1, b.prize) == s
}

// fork: one man attacks two, and only one can be saved.
func (b *blow) fork() []Man {
	if !b.isTakenBy(b.striker) || !attacks(b.board, b.striker, b.victim) {
		return nil
	}
	var others []Man
	for s := range squares(b.board.Side(b.board.Turn()) &^ bitboard.Of(b.victim)) {
		isLesser := worth[b.board.PieceAt(s).Kind()] < min(worth[b.board.PieceAt(b.victim).Kind()], worth[movegen.Knight])
		if attacks(b.board, b.striker, s) && isTarget(b.board, b.striker, s) && !isLesser {
			others = append(others, manAt(b.board, s))
		}
	}
	if others == nil {
		return nil
	}
	byWorth := func(x, y Man) int { return cmp.Compare(y.Kind, x.Kind) }
	men := []Man{slices.MinFunc(others, byWorth), manAt(b.board, b.victim)}
	slices.SortStableFunc(men, byWorth)
	return men
}

// skewer: the man in front must step aside, and the one behind falls.
func (b *blow) skewer() []Man {
	front := b.moves[b.ply+1].From()
	if !b.isTakenBy(b.striker) || behind(b.board, b.striker, front) != b.victim || !isTarget(b.board, b.striker, front) {
		return nil
	}
	men := []Man{manAt(b.board, front), manAt(b.board, b.victim)}
	if worth[men[0].Kind] < worth[men[1].Kind] || men[0].Kind == movegen.Pawn {
		return nil
	}
	return men
}

// pin: the victim cannot run, because a better man stands behind him. The move
// makes the pin, or attacks him once more.
func (b *blow) pin() []Man {
	if !attacks(b.board, b.striker, b.victim) || b.board.Checkers() != 0 {
		return nil
	}
	for pinner := range squares(sliders(b.board, b.board.Turn().Other())) {
		back := behind(b.board, pinner, b.victim)
		if back == movegen.NoSquare || !isTarget(b.board, pinner, back) {
			continue
		}
		men, takenOn := []Man{manAt(b.board, b.victim), manAt(b.board, back)}, b.moves[b.prize].To()
		if men[0].Kind != movegen.Pawn && worth[men[1].Kind] > worth[men[0].Kind] && (takenOn == b.victim || takenOn == pinner) {
			return men
		}
	}
	return nil
}

// discovery: the move uncovers another piece's attack, so that it makes two
// threats, and one of them is carried out.
func (b *blow) discovery() []Man {
	vacated := b.moves[b.ply].From()
	for piece := range squares(sliders(b.board, b.board.Turn().Other()) &^ bitboard.Of(b.striker)) {
		for target := range squares(b.board.Side(b.board.Turn())) {
			if !bitboard.Between(piece, target).Has(vacated) || !attacks(b.board, piece, target) {
				continue
			}
			distracts := b.board.PieceAt(target).Kind() >= movegen.Queen && isTarget(b.board, piece, target)
			if target == b.victim && b.isTakenBy(piece) || distracts && b.isTakenBy(b.striker) {
				return []Man{manAt(b.board, piece), manAt(b.board, target)}
			}
		}
	}
	return nil
}

// trap: a piece is attacked, and is lost on every square that it can go to.
func (b *blow) trap() []Man {
	passed, ok := pass(b.board)
	if !ok || b.board.PieceAt(b.victim).Kind() == movegen.Pawn || !attacks(b.board, b.striker, b.victim) || exchange(&passed, b.victim) < 2 {
		return nil
	}
	for _, m := range legalMoves(b.board) {
		if m.From() == b.victim && yield(b.board, m) >= 0 {
			return nil
		}
	}
	return []Man{manAt(b.board, b.victim)}
}
