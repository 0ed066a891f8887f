package movegen

import (
	"iter"
	"slices"
	"sync/atomic"
)

// history is the moves of a game and the positions between them. What it has
// recorded is never overwritten, because a caller may hold it as a slice. So the
// moves that follow an undo go in a linked list, which is copied into new slices
// only if those are asked for.
type history struct {
	trunk  record
	branch *step // the last of the moves after the trunk, or nil
	plies  int   // in both
	// cut says that the trunk was once longer, and so cannot grow in place.
	cut bool
	// The position after a branch is in latest, unless undone points to it. It goes
	// to the heap only if a move follows, so trying one move after another is cheap.
	latest Position
	undone *Position
}

// record has one position more than it has moves.
type record struct {
	moves     []Move
	positions []Position
}

// orStart gives the zero value the start of standard chess.
func (r *record) orStart() *record {
	if r.positions == nil {
		return &record{positions: []Position{standardStart()}}
	}
	return r
}

// step is a move of a branch.
type step struct {
	previous *step
	before   *Position
	// whole caches the record up to here. It is atomic since readers fill it in.
	whole atomic.Pointer[record]
	move  Move
}

func newHistory(moves []Move, positions []Position) history {
	return history{trunk: record{moves, positions}, plies: len(moves)}
}

func (h *history) current() *Position {
	switch {
	case h.branch == nil:
		return &h.trunk.orStart().positions[h.plies]
	case h.undone != nil:
		return h.undone
	}
	return &h.latest
}

// backwards yields each position with its ply, from the current one to the start.
func (h *history) backwards() iter.Seq2[int, *Position] {
	return func(yield func(int, *Position) bool) {
		ply, after := h.plies, h.current()
		for s := h.branch; s != nil; s, ply, after = s.previous, ply-1, s.before {
			if !yield(ply, after) {
				return
			}
		}
		for positions := h.trunk.orStart().positions; ply >= 0 && yield(ply, &positions[ply]); {
			ply--
		}
	}
}

// whole returns trunk and branch as one record.
func (h *history) whole() *record {
	if h.branch == nil {
		return h.trunk.orStart()
	}
	if r := h.branch.whole.Load(); r != nil {
		return r
	}
	r := &record{make([]Move, h.plies), make([]Position, h.plies+1)}
	copy(r.moves, h.trunk.moves)
	copy(r.positions, h.trunk.positions)
	r.positions[h.plies] = *h.current()
	for s, ply := h.branch, h.plies-1; s != nil; s, ply = s.previous, ply-1 {
		r.moves[ply], r.positions[ply] = s.move, *s.before
	}
	h.branch.whole.Store(r)
	return r
}

// flatten makes the whole record the trunk, if a reader has already paid for it.
func (h *history) flatten() {
	if h.branch != nil {
		if r := h.branch.whole.Load(); r != nil {
			*h = newHistory(r.moves, r.positions)
		}
	}
}

// push adds a legal move.
func (h *history) push(m Move) {
	h.flatten()
	before := h.current()
	if h.plies++; h.cut {
		if before == &h.latest {
			before = new(h.latest)
		}
		h.branch, h.undone = &step{previous: h.branch, before: before, move: m}, nil
		before.MakeInto(&h.latest, m)
		return
	}
	h.trunk = record{append(h.trunk.moves, m), append(h.trunk.orStart().positions, Position{})}
	before.MakeInto(&h.trunk.positions[h.plies], m)
}

// pop takes back the last move, which there must be.
func (h *history) pop() {
	h.flatten()
	if h.plies--; h.branch != nil {
		h.branch, h.undone = h.branch.previous, h.branch.before
		return
	}
	h.trunk, h.cut = record{h.trunk.moves[:h.plies], h.trunk.positions[:h.plies+1]}, true
}

func (h *history) clone() history {
	r := h.whole()
	return newHistory(slices.Clone(r.moves), slices.Clone(r.positions))
}
