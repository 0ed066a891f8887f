package search

import (
	"time"

	"tabiya/internal/engine/kqkr"
	"tabiya/internal/engine/syzygy"
)

// kqkrStepTime is more than one step of the table takes.
const kqkrStepTime = 20 * time.Millisecond

// followKQKRTable leaves the root only the moves that mate soonest with queen against rook.
// The search still scores them, and plays alone where the table could lead into a draw by
// the rules, of which it knows nothing, or where the caller wants other moves looked at.
func (j *job) followKQKRTable() {
	root := j.game.Position()
	if !kqkr.Applies(&root) || j.tablebases.rootMoves != nil || j.lineCount > 1 || j.limits.Mate > 0 || syzygy.HasRepetition(j.game) {
		return
	}
	// On a short clock the table is finished over several moves.
	mustStop := func() bool {
		return j.ctx.Err() != nil || j.elapsed() >= min(j.budget.soft, j.budget.hard-kqkrStepTime)/2
	}
	if moves, plies := kqkr.Quickest(&root, j.moves, mustStop); moves != nil && root.HalfmoveClock()+plies <= fiftyMoves {
		j.moves = moves
	}
}
