package search

import (
	"tabiya/internal/engine/ending"
	"tabiya/movegen"
	"tabiya/tt"
)

// node is the state of one call of search or quiesce. It lives on the stack,
// because some techniques search the same ply again from inside it.
type node struct {
	position    *movegen.Position
	alpha, beta Score
	depth, ply  int

	isPV              bool // the window is open, so the exact value is wanted
	ttPV              bool // it is on a principal variation (PV), or once was
	isCut             bool // a cut node: a move is expected to reach beta
	inCheck           bool
	afterForcingCheck bool // the side's last move was a forcing check
	// isTechnicalEnding marks an ending that is won step by step, by a score made for it.
	isTechnicalEnding bool
	excluded          movegen.Move

	ttHit   bool
	entry   tt.Entry
	ttScore Score // the entry's, as seen from this ply; or noScore

	rawEval     Score // the evaluator's; noScore until known
	corrections correctionEntries
	correction  Score // what those add
	staticEval  Score // after correction
	eval        Score // sharpened by the table
	improving   bool  // staticEval is up on the side's previous turn

	// These are prepared only once moves are to be searched.
	threats *threats
	quiets  quietHistory

	moveCount int
	best      Score
	bestMove  movegen.Move
}

// search is fail-soft alpha-beta in negamax form. It returns the value of the
// position at ply if that lies between alpha and beta, and otherwise a bound
// beyond them. It tries the cheap ways to settle the node first, and searches the
// moves only if all of those fail.
func (w *worker) search(alpha, beta Score, depth, ply int, isCut bool) Score {
	// A PV node takes no TT cutoff, so it follows a known mate beyond the horizon. If it
	// did not, the root would fail high on that mate and then lose it, again and again.
	if depth <= 0 && beta-alpha > 1 && w.hasProvedScore(ply) {
		depth = 1
	}
	if depth <= 0 || ply >= maxPly {
		return w.quiesce(alpha, beta, ply)
	}
	if !w.enterNode(ply) || ply > 0 && w.isKnownDraw(ply) {
		return w.drawAt(ply)
	}
	if draw := w.drawAt(ply); alpha < draw && w.hasUpcomingRepetition(ply) {
		if alpha = draw; alpha >= beta {
			return alpha
		}
	}
	var n node
	w.initNode(&n, alpha, beta, min(depth, maxPly-1), ply)
	n.isCut, n.afterForcingCheck, n.excluded = isCut, w.stack(ply-2).isForcingCheck, w.stack(ply).excluded
	if ply > 0 && n.pruneByMateDistance() {
		return n.alpha
	}

	w.probeTT(&n)
	if n.isTTCutoff() {
		w.updateHistoryOnTTCutoff(&n)
		return n.ttScore
	}
	if w.mayProbe(&n) && w.probeTablebases(&n) {
		return n.best
	}
	w.evaluateNode(&n)
	n.improving = w.isImproving(&n)
	w.stack(ply+1).killer, w.stack(ply+2).cutoffs = movegen.NoMove, 0
	if gain, known := w.lastMoveGain(&n); known {
		w.updateHistoryByEval(&n, gain)
		w.adjustDepthInHindsight(&n, gain)
	}

	if !n.isPV && !n.inCheck && n.excluded == movegen.NoMove {
		if score := w.pruneNode(&n); score != noScore || w.stopped {
			return score
		}
	}
	n.internalIterativeReduction()
	return w.searchMoves(&n)
}

func (w *worker) initNode(n *node, alpha, beta Score, depth, ply int) {
	n.position, n.threats = &w.positions[ply], &w.threats[ply]
	n.alpha, n.beta, n.depth, n.ply = alpha, beta, depth, ply
	n.isPV = beta-alpha > 1
	n.inCheck, n.isTechnicalEnding = n.position.Checkers() != 0, ending.IsTechnical(n.position)
	n.ttScore, n.rawEval, n.best = noScore, noScore, -infinity
	n.corrections = w.correctionEntries(ply)
	n.corrections.prefetch()
}

// searchMoves searches the moves of a node, best guess first, until one
// reaches beta, and learns from the result.
func (w *worker) searchMoves(n *node) Score {
	var moves movePicker
	var failed failedMoves
	w.prepareQuiets(n)
	w.startPicker(&moves, n)
	for n.best < n.beta {
		c := candidate{move: moves.next(n)}
		if c.move == movegen.NoMove {
			break
		}
		if c.move == n.excluded || n.ply == 0 && !w.root.includes(c.move) {
			continue
		}
		n.moveCount++
		w.prefetchChild(n.position, c.move)
		w.scoreCandidate(n, &c)
		if n.mayPruneMoves() && w.pruneMove(n, &c, &moves) {
			continue
		}
		if n.isSingularCandidate(c.move) {
			if score := w.singularSearch(n, &c); score != noScore || w.stopped {
				return score
			}
		} else if n.isLowDepthSingular(c.move) && w.mayExtend(n) {
			c.extension = 1
		}
		score := w.searchMove(n, &c)
		if w.stopped {
			return drawScore
		}
		if !w.updateBest(n, c.move, score) {
			failed.add(c.move)
		}
	}
	if n.moveCount == 0 {
		switch {
		case n.excluded != movegen.NoMove:
			return n.alpha // the excluded move is the only one
		case n.inCheck:
			return matedIn(n.ply)
		}
		return w.drawAt(n.ply)
	}
	w.recordResult(n, &failed)
	return n.best
}

// updateBest takes in a move's score, and reports whether it raised alpha.
func (w *worker) updateBest(n *node, m movegen.Move, score Score) bool {
	n.best = max(n.best, score)
	if score <= n.alpha {
		return false
	}
	n.bestMove = m
	if n.isPV {
		w.updatePV(n.ply, m)
		if n.ply == 0 {
			w.recordRootLine(score, n.beta)
		}
	}
	n.alpha = score
	return true
}

// recordResult passes the result of a node on to the histories and the table.
func (w *worker) recordResult(n *node, failed *failedMoves) {
	if n.best >= n.beta {
		w.updateHistories(n, failed)
		w.stack(n.ply).cutoffs++
	} else if n.bestMove == movegen.NoMove && n.excluded == movegen.NoMove {
		w.updateHistoryOnFailLow(n)
	}
	if n.excluded == movegen.NoMove && (n.ply > 0 || w.root.hasAllMoves()) {
		w.updateCorrections(n)
		w.store(n, n.bound())
	}
}

func (n *node) bound() tt.Bound {
	switch {
	case n.best >= n.beta:
		return tt.Lower
	case n.bestMove != movegen.NoMove:
		return tt.Exact
	default:
		return tt.Upper
	}
}
