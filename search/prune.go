package search

import "tabiya/movegen"

// pruneByMateDistance is mate distance pruning (MDP). It narrows the window to
// the scores that are possible at this ply, and reports whether nothing is left:
// a shorter mate is known.
func (n *node) pruneByMateDistance() bool {
	n.alpha = max(n.alpha, matedIn(n.ply))
	n.beta = min(n.beta, mateIn(n.ply+1))
	return n.alpha >= n.beta
}

// pruneNode tries to settle a zero-window node without searching its moves. It
// returns noScore if it cannot. An evaluation says nothing about a mate, so
// none of this applies when one is at stake.
func (w *worker) pruneNode(n *node) Score {
	switch {
	case n.beta.isWin() || n.isHunted():
		return noScore
	case n.passesReverseFutility():
		return (n.eval + n.beta) / 2
	case n.isRazorable():
		return w.razor(n)
	case w.mayTryNullMove(n):
		return w.nullMove(n)
	}
	return noScore
}

// passesReverseFutility is reverse futility pruning (RFP), or static null move:
// it bets that a lead this large will outlast the few plies that remain.
func (n *node) passesReverseFutility() bool {
	plies := n.depth
	if n.improving {
		plies--
	}
	return n.depth <= reverseFutilityDepth && n.eval-reverseFutilityMargin*Score(plies) >= n.beta
}

// isHuntingMate reports whether the side to move is already winning. Only mate
// is left to find then, and the way to it is often a sacrifice.
func (n *node) isHuntingMate() bool { return n.alpha >= mateHuntLead }

// isHunted is isHuntingMate for the other side, whose gain of material may be
// the bait.
func (n *node) isHunted() bool { return n.beta <= -mateHuntLead }

func (n *node) isRazorable() bool {
	return n.depth <= razoringDepth && !n.isHuntingMate() && n.eval+razoringMargin*Score(n.depth) < n.alpha
}

// razor is razoring: it bets that only a capture can make up a deficit this large.
func (w *worker) razor(n *node) Score {
	if score := w.quiesce(n.alpha, n.beta, n.ply); score <= n.alpha {
		return score
	}
	return noScore
}

// mayTryNullMove rules out the null move for a side with only pawns, where
// zugzwang is common, and right after another null move.
func (w *worker) mayTryNullMove(n *node) bool {
	return n.depth >= nullMoveDepth && n.eval >= n.beta && n.staticEval >= n.beta-nullMoveMargin*Score(n.depth) &&
		n.ply >= w.nullMoveFrom && w.frame(n.ply-1).move != movegen.NoMove && hasPieces(n.position)
}

// nullMove is null-move pruning (NMP): it bets that if even passing holds beta in
// a shallow search, some real move does. That is false in zugzwang, so a deep node
// must confirm it with a verification search, a shallow one in which nobody passes.
func (w *worker) nullMove(n *node) Score {
	surplus := min((n.eval-n.beta)/nullMoveSurplus, nullMoveSurplusLimit)
	depth := n.depth - nullMoveReduction - n.depth/nullMoveDepthDivisor - int(surplus)
	w.job.table.Prefetch(w.tableKey(w.playNullMove(n.ply)))
	f := w.frame(n.ply)
	f.move, f.continuation = movegen.NoMove, w.history.afterNoMove()
	score := -w.search(-n.beta, -n.alpha, depth, n.ply+1, false)
	if score < n.beta {
		return noScore
	}
	if n.depth >= nullMoveVerificationDepth && w.nullMoveFrom == 0 {
		w.nullMoveFrom = n.ply + 1 + depth*nullMoveVerificationSpan/100
		verified := w.search(n.alpha, n.beta, depth, n.ply, false) >= n.beta
		w.nullMoveFrom = 0
		if !verified {
			return noScore
		}
	}
	if score.isWin() {
		return n.beta // a win that needs a pass is not proved
	}
	return score
}

// mayPruneMoves waits for a move that avoids mate, so that skipping the others
// can never prove a false one.
func (n *node) mayPruneMoves() bool {
	return n.ply > 0 && !n.best.isLoss() && hasPieces(n.position)
}

// pruneMove reports whether a move is too unpromising to search. When that goes
// for all later quiet moves too, it tells the picker.
func (w *worker) pruneMove(n *node, c *candidate, moves *picker) bool {
	givesCheck := n.threats.givesCheck(n.position, c.move)
	if givesCheck && n.isHuntingMate() {
		return false
	}
	if !c.isQuiet || givesCheck {
		return moves.stage != goodNoisyStage && losesExchange(n, c, noisyExchangeMargin*Score(n.depth))
	}
	// A late move would be searched less deeply, so it is judged at that depth.
	depth := max(0, n.depth-c.reductionAfterHistory()/onePly)
	if n.isLateMove() || n.isFutile(depth) {
		moves.skipQuiets = true
		return true
	}
	return n.hasBadHistory(c) || losesExchange(n, c, quietExchangeMargin*Score(depth*depth))
}

// isLateMove is late-move pruning (LMP), or move-count pruning: it bets that near
// the horizon, a good quiet move would have come up by now.
func (n *node) isLateMove() bool {
	limit := lateMoveBase + n.depth*n.depth*lateMoveScale/16
	if !n.improving {
		limit = limit * lateMoveNotImproving / 100
	}
	return n.moveCount > limit
}

// isFutile is futility pruning (FP): it bets that no quiet move gains enough in a
// few plies to reach alpha.
func (n *node) isFutile(depth int) bool {
	return !n.inCheck && depth <= futilityDepth && !n.alpha.isWin() &&
		n.staticEval+futilityBase+futilityMargin*Score(depth) <= n.alpha
}

// hasBadHistory is history pruning: it bets that a move that keeps failing
// elsewhere fails here.
func (n *node) hasBadHistory(c *candidate) bool {
	return n.depth <= historyPruningDepth && c.history < -historyPruningMargin*n.depth
}

// losesExchange is SEE pruning: it bets that a sacrifice of more than the margin
// cannot pay off in the depth that is left.
func losesExchange(n *node, c *candidate, margin Score) bool {
	return !exchangeGains(n.position, c.move, -margin)
}
