package search

import "tabiya/movegen"

// mayPruneMoves waits for a move that avoids mate, so that skipping the others
// can never prove a false one.
func (n *node) mayPruneMoves() bool {
	return n.ply > 0 && !n.best.isLoss() && hasNonPawnMaterial(n.position)
}

// pruneMove reports whether a move is too unpromising to search. When that goes
// for all later quiet moves too, it tells the picker.
func (w *worker) pruneMove(n *node, c *candidate, moves *movePicker) bool {
	givesCheck := n.threats.givesCheck(n.position, c.move)
	if givesCheck && n.isWinning() {
		return false
	}
	if moves.stage == badNoisyStage && !givesCheck && n.isFutileCapture(c.move) {
		return true
	}
	if !c.isQuiet || givesCheck {
		return moves.stage != goodNoisyStage && failsSEE(n, c, noisySEEMargin*Score(n.depth))
	}
	// A late move would be searched less deeply, so it is judged at that depth.
	depth := max(0, n.depth-c.reductionAfterHistory()/onePly)
	if n.isLateMove(c) || n.isFutile(depth) {
		moves.skipQuiets = true
		return true
	}
	return n.hasBadHistory(c) || failsSEE(n, c, quietSEEMargin*Score(depth*depth))
}

// isLateMove is late-move pruning (LMP), or move-count pruning: it bets that near
// the horizon, a good quiet move would have come up by now. A good history buys
// a little more time.
func (n *node) isLateMove(c *candidate) bool {
	limit := lateMoveBase + n.depth*n.depth*lateMoveScale/16
	if !n.improving {
		limit = limit * lateMoveNotImproving / 100
	}
	return n.moveCount > limit+c.history*lateMoveHistory/(32*1024)
}

// isFutile is futility pruning (FP): it bets that no quiet move gains enough in a
// few plies to reach alpha.
func (n *node) isFutile(depth int) bool {
	return !n.inCheck && depth <= futilityDepth && !n.alpha.isWin() &&
		n.staticEval+futilityBase+futilityMargin*Score(depth) <= n.alpha
}

// isFutileCapture is the same bet on a capture that loses material.
func (n *node) isFutileCapture(m movegen.Move) bool {
	futilityGain := captureFutilityMargin*Score(n.depth) + Score(seeValues[n.position.Captured(m)&7]/8)
	return !n.inCheck && n.depth <= captureFutilityDepth && !n.alpha.isWin() && n.staticEval+futilityGain <= n.alpha
}

// hasBadHistory is history pruning: it bets that a move that keeps failing
// elsewhere fails here.
func (n *node) hasBadHistory(c *candidate) bool {
	return n.depth <= historyPruningDepth && c.history < -historyPruningMargin*n.depth
}

// failsSEE is SEE pruning: it bets that a sacrifice of more than the margin
// cannot pay off in the depth that is left.
func failsSEE(n *node, c *candidate, margin Score) bool {
	return !n.threats.isUntouched(c.move) && !seeAtLeast(n.position, c.move, -margin)
}
