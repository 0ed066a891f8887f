package kqkr

import (
	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

// table holds the distance to mate (DTM) of the losses that have been found.
type table struct {
	// plies is, by placement and the queen's square, how long the mate takes with the weak
	// side to move, counting the move that led there. It is 0 where no loss is known.
	plies [placements][64]uint8
	// work is nil once every loss has been found.
	work *retrograde
}

// retrograde works backwards from mate, a move at a time. Each set is of the queen's squares.
type retrograde struct {
	plies uint8 // of the latest losses
	// won has the strong side to move. It starts as the positions in which the king could be
	// taken, so that an illegal move counts as one more that loses.
	won [placements]movegen.Bitboard
	// undecided and latest have the weak side to move; latest holds the longest losses so far.
	undecided, latest [placements]movegen.Bitboard
}

func newTable() *table {
	t := &table{work: &retrograde{plies: 1}}
	for i := range placements {
		if at := placementAt(i); at.isLegal() {
			t.work.won[i], t.work.undecided[i] = at.queenLines(at.weak), at.outOfCheck()
		}
	}
	t.findLosses()
	return t
}

func (t *table) pliesToMate(at placement, queen movegen.Square) int {
	at, m := at.mirrored()
	return int(t.plies[at.index()][m.square(queen)])
}

// grow adds the losses that are a move longer, and reports whether there were any.
func (t *table) grow() bool {
	if t.work == nil {
		return false
	}
	for i, lost := range &t.work.latest {
		if lost != 0 {
			t.work.undoStrongMoves(placementAt(i), lost)
		}
	}
	if t.work.plies += 2; !t.findLosses() {
		t.work = nil
	}
	return t.work != nil
}

// findLosses records the undecided positions in which every move loses.
func (t *table) findLosses() (found bool) {
	r := t.work
	for i, undecided := range &r.undecided {
		at := placementAt(i)
		lost := r.withoutEscape(at, undecided)
		r.undecided[i] &^= lost
		if r.plies == 1 {
			lost &= at.queenLines(at.weak) // the others are stalemate
		}
		r.latest[i], found = lost, found || lost != 0
		for queen := range lost.Squares() {
			t.plies[i][queen] = r.plies
		}
	}
	return found
}

// withoutEscape returns those of the queen's squares with which each of the weak side's moves
// loses. Taking the queen never does, since no set holds the square of another piece.
func (r *retrograde) withoutEscape(at placement, queens movegen.Bitboard) movegen.Bitboard {
	steps := bitboard.KingAttacks(at.weak) &^ (bitboard.KingAttacks(at.strong) | bitboard.Of(at.rook))
	for ; steps != 0 && queens != 0; steps &= steps - 1 {
		next := placement{at.strong, bitboard.First(steps), at.rook}
		if !at.hasRook() {
			next.rook = next.weak
		}
		queens &= r.won[next.index()]
	}
	if queens == 0 || !at.hasRook() {
		return queens
	}
	for to := range (bitboard.RookAttacks(at.rook, at.kings()) &^ at.kings()).Squares() {
		queens &= r.won[placement{at.strong, at.weak, to}.index()] | bitboard.Between(at.rook, to)
	}
	return queens
}

// undoStrongMoves marks as won every position from which a move leads to these losses.
func (r *retrograde) undoStrongMoves(at placement, lost movegen.Bitboard) {
	for queen := range lost.Squares() {
		from := at.queenLines(queen)
		r.won[at.index()] |= from
		if !at.hasRook() { // she may have taken it
			r.won[placement{at.strong, at.weak, queen}.index()] |= from
		}
	}
	for from := range (bitboard.KingAttacks(at.strong) &^ (bitboard.KingAttacks(at.weak) | at.occupied())).Squares() {
		r.addWins(placement{from, at.weak, at.rook}, lost)
		if !at.hasRook() {
			r.addWins(placement{from, at.weak, at.strong}, lost)
		}
	}
}

func (r *retrograde) addWins(at placement, queens movegen.Bitboard) {
	queens &^= at.occupied()
	at, m := at.mirrored()
	r.won[at.index()] |= m.set(queens)
}
