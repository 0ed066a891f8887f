package reason

import (
	"cmp"
	"slices"

	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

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
	if others == nil || !isTarget(b.board, b.striker, b.victim) {
		return nil
	}
	byWorth := func(x, y Man) int { return cmp.Compare(y.Kind, x.Kind) }
	men := []Man{slices.MinFunc(others, byWorth), manAt(b.board, b.victim)}
	slices.SortStableFunc(men, byWorth)
	if men[1].Kind == movegen.Pawn && men[0].Kind < movegen.Rook {
		return nil // too slight to be called one
	}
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
		men := pinBy(b.board, pinner, b.victim)
		if men != nil && men[0].Kind != movegen.Pawn && bitboard.Line(pinner, b.victim).Has(b.moves[b.prize].To()) {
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
