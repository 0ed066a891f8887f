package search

import (
	"tabiya/movegen"
	"tabiya/tt"
)

// quiesce is quiescence search (QS, or qsearch): it plays out the captures at the
// horizon, so that no position is judged in the middle of an exchange. Unless in
// check, a side may stand pat instead.
func (w *worker) quiesce(alpha, beta Score, ply int) Score {
	if !w.enterNode(ply) || w.isKnownDraw(ply) {
		return w.drawAt(ply)
	}
	if ply >= maxPly || w.job.instrument.NoQuiescence {
		return w.evaluate(ply)
	}
	var n node
	w.initNode(&n, alpha, beta, 0, ply)
	w.probeTT(&n)
	if n.isTTCutoff() {
		return n.ttScore
	}
	w.evaluateNode(&n)
	if !n.inCheck {
		n.best, n.alpha = n.eval, max(alpha, n.eval)
	}
	if n.best >= beta {
		return n.softenedFailHigh()
	}
	w.searchNoisyMoves(&n)
	switch {
	case w.stopped:
		return drawScore
	case n.best == -infinity:
		return matedIn(ply)
	case n.best >= beta:
		n.best = n.softenedFailHigh()
		w.store(&n, tt.Lower)
	default:
		w.store(&n, tt.Upper)
	}
	return n.best
}

// softenedFailHigh is halfway back to beta. A score from the horizon is too
// rough a bound to be trusted far beyond the window.
func (n *node) softenedFailHigh() Score {
	if n.best.isDecisive() || n.beta.isDecisive() {
		return n.best
	}
	return (n.best + n.beta) / 2
}

// searchNoisyMoves searches captures and promotions, and in check as many quiet
// moves as it takes to show that it is not mate.
func (w *worker) searchNoisyMoves(n *node) {
	var moves movePicker
	if n.inCheck {
		w.prepareQuiets(n)
	}
	w.startQuiescencePicker(&moves, n)
	for n.best < n.beta && !w.stopped {
		m := moves.next(n)
		if m == movegen.NoMove {
			return
		}
		n.moveCount++
		w.prefetchChild(n.position, m)
		if !n.inCheck && w.pruneCapture(n, m) {
			continue
		}
		w.makeMove(n.ply, m)
		w.quiescenceNodes++
		w.updateBest(n, m, -w.quiesce(-n.beta, -n.alpha, n.ply+1))
		if !n.best.isLoss() {
			moves.skipQuiets, moves.skipBadNoisy = true, true
		}
	}
}

// pruneCapture is futility pruning (here also called delta pruning) and LMP for
// quiescence. It spares recaptures and promotions.
func (w *worker) pruneCapture(n *node, m movegen.Move) bool {
	if m.To() == w.stack(n.ply-1).move.To() || m.Promotion() != movegen.NoKind {
		return false
	}
	futilityScore := n.staticEval + quiescenceFutility
	if futilityScore <= n.alpha && !seeAtLeast(n.position, m, 1) {
		n.best = max(n.best, futilityScore)
		return true
	}
	return n.moveCount > quiescenceMoves
}
