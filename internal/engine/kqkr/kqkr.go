// Package kqkr wins with queen against rook (KQKR), which no evaluation leads a short
// search through: the rook's best defences are broken by moves that look like steps back.
// It works out the distance to mate of every position, in memory and when first asked.
package kqkr

import (
	"sync"

	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

// shared is the same for every engine of a process, so it is worked out once.
var shared struct {
	sync.Mutex
	*table
}

// Applies reports whether the side to move has a queen against a rook, and there are no other pieces.
func Applies(p *movegen.Position) bool {
	return p.Occupied().Count() == 4 && p.Pieces(p.Turn(), movegen.Queen) != 0 &&
		p.Pieces(p.Turn().Other(), movegen.Rook) != 0 && p.Castling() == 0
}

// Quickest returns those of the moves that mate soonest, in a position to which the package
// [Applies], and how many plies the mate takes. It returns none if none wins, or if mustStop ends
// the work on the table first. That is asked before each step of a few milliseconds, and the next call goes on from there.
func Quickest(p *movegen.Position, moves []movegen.Move, mustStop func() bool) (quickest []movegen.Move, plies int) {
	for growing := true; ; growing = grow() {
		// The table grows from the shortest mates, so the first that it knows is the quickest.
		if quickest, plies = lookUp(p, moves); quickest != nil || !growing || mustStop() {
			return quickest, plies
		}
	}
}

func lookUp(p *movegen.Position, moves []movegen.Move) (quickest []movegen.Move, plies int) {
	shared.Lock()
	defer shared.Unlock()
	if shared.table == nil {
		return nil, 0
	}
	for _, m := range moves {
		var next movegen.Position
		p.MakeInto(&next, m)
		switch n := shared.pliesToMate(placementOf(&next), bitboard.First(next.OfKind(movegen.Queen))); {
		case n == 0:
		case n < plies || plies == 0:
			quickest, plies = append(quickest[:0], m), n
		case n == plies:
			quickest = append(quickest, m)
		}
	}
	return quickest, plies
}

// grow takes one step, and reports false once the table is complete.
func grow() bool {
	shared.Lock()
	defer shared.Unlock()
	if shared.table == nil {
		shared.table = newTable()
		return true
	}
	return shared.grow()
}

// placementOf takes a position with the weak side to move.
func placementOf(p *movegen.Position) placement {
	at := placement{strong: p.King(p.Turn().Other()), weak: p.King(p.Turn()), rook: p.King(p.Turn())}
	if rooks := p.OfKind(movegen.Rook); rooks != 0 {
		at.rook = bitboard.First(rooks)
	}
	return at
}
