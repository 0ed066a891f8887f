package search

import (
	"tabiya/internal/engine/ending"
	"tabiya/movegen"
	"tabiya/tt"
)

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
	case n.beta.isWin() || n.isLosing():
		return noScore
	case n.passesReverseFutility():
		return (n.eval + n.beta) / 2
	case n.isRazorable():
		return w.razor(n)
	case w.mayTryNullMove(n):
		if score := w.nullMove(n); score != noScore || w.stopped {
			return score
		}
	}
	return w.probCut(n)
}

// passesReverseFutility is reverse futility pruning (RFP), or static null move:
// it bets that a lead this large will outlast the few plies that remain.
func (n *node) passesReverseFutility() bool {
	margin := reverseFutilityMargin * Score(n.depth)
	if n.improving {
		margin -= reverseFutilityImproving
	}
	return n.depth <= reverseFutilityDepth && n.eval-max(0, margin) >= n.beta
}

// isWinning reports whether the side to move is already winning. Only mate
// is left to find then, and the way to it is often a sacrifice.
func (n *node) isWinning() bool { return n.alpha >= winningScore && n.sacrificeMayMate(n.alpha) }

// isLosing is isWinning for the other side, whose gain of material may come
// from such a sacrifice.
func (n *node) isLosing() bool { return n.beta <= -winningScore && n.sacrificeMayMate(-n.beta) }

// sacrificeMayMate is false where the way is long and quiet: in a technical ending, and with
// a long mate of a bare king in hand. To follow every row of checks would make the tree explode.
func (n *node) sacrificeMayMate(inHand Score) bool {
	isLongMate := inHand.isWin() && inHand < mateIn(longMatePlies)
	return !n.isTechnicalEnding && (!isLongMate || !ending.HasBareKing(n.position))
}

// putsChecksFirst reports whether a check matters more here than the material.
// After a sacrifice the attacker stands far below alpha, where razoring and
// futility pruning would drop the quiet checks that mate.
func (n *node) putsChecksFirst() bool { return n.afterForcingCheck || n.isWinning() }

// isRazorable leaves out the nodes that need their quiet checks, which quiescence
// does not play.
func (n *node) isRazorable() bool {
	return n.depth <= razoringDepth && !n.putsChecksFirst() && n.eval+razoringMargin*Score(n.depth) < n.alpha
}

// razor is razoring: it bets that only a capture can make up a deficit this large.
func (w *worker) razor(n *node) Score {
	if score := w.quiesce(n.alpha, n.beta, n.ply); score <= n.alpha {
		return score
	}
	return noScore
}

// mayTryNullMove keeps the null move to cut nodes. It rules it out right after
// another null move, and where zugzwang is likely.
func (w *worker) mayTryNullMove(n *node) bool {
	return n.isCut && n.depth >= nullMoveDepth && n.eval >= n.beta && n.staticEval >= n.beta-nullMoveMargin*Score(n.depth) &&
		n.ply >= w.nullMoveFrom && w.stack(n.ply-1).move != movegen.NoMove && !n.risksZugzwang()
}

// risksZugzwang is true in a technical ending, for a side with only pawns, and for one
// with a single piece and few moves.
func (n *node) risksZugzwang() bool {
	p := n.position
	pieces := (p.Side(p.Turn()) &^ (p.OfKind(movegen.Pawn) | p.OfKind(movegen.King))).Count()
	return n.isTechnicalEnding || pieces == 0 || pieces == 1 && p.CountMoves() <= zugzwangMoves
}

// nullMove is null-move pruning (NMP): it bets that if even passing holds beta in
// a shallow search, some real move does. That is false in zugzwang, so a deep node
// must confirm it with a verification search, a shallow one in which nobody passes.
func (w *worker) nullMove(n *node) Score {
	surplus := min((n.eval-n.beta)/nullMoveSurplus, nullMoveSurplusLimit)
	depth := n.depth - nullMoveReduction - n.depth/nullMoveDepthDivisor - int(surplus)
	if n.hasNoisyHashMove() {
		depth-- // a capture is in hand as well
	}
	w.job.table.Prefetch(w.ttKey(w.playNullMove(n.ply).Key()))
	w.stack(n.ply).currentMove = currentMove{}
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

// probCut is ProbCut: it bets that a capture that beats beta by a wide margin in a
// shallow search still beats it in the full one. Quiescence weeds out the rest first.
func (w *worker) probCut(n *node) Score {
	beta := n.beta + probCutMargin
	if n.depth < probCutDepth || beta.isDecisive() || n.ttScore != noScore && n.ttScore < beta {
		return noScore
	}
	var moves movePicker
	w.startQuiescencePicker(&moves, n)
	for m := moves.next(n); m != movegen.NoMove && !w.stopped; m = moves.next(n) {
		if !seeAtLeast(n.position, m, beta-n.staticEval) {
			continue
		}
		w.makeMove(n.ply, m)
		score, depth := -w.quiesce(-beta, -beta+1, n.ply+1), max(0, n.depth-probCutReduction)
		if score >= beta {
			score = -w.search(-beta, -beta+1, depth, n.ply+1, !n.isCut)
		}
		if score >= beta && !w.stopped {
			n.best, n.bestMove, n.depth = score, m, depth+1
			w.store(n, tt.Lower)
			return score
		}
	}
	return noScore
}
