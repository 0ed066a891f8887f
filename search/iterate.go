package search

import (
	"cmp"
	"slices"

	"tabiya/movegen"
	"tabiya/tt"
)

// iterativeDeepening is iterative deepening (ID): each depth is searched in the order that the
// one before found best. It returns the best lines, best first.
func (w *worker) iterativeDeepening() []variation {
	w.root = root{moves: w.root.moves, legalMoves: w.positions[0].CountMoves()}
	lines, resumedDepth := w.resume()
	timer := newTimeManager(&w.positions[0])
	for w.root.depth = resumedDepth + 1; w.root.depth <= w.job.limits.Depth; w.root.depth++ {
		w.nodes++ // the root
		deeper := w.searchMultiPV(lines)
		if w.stopped {
			return w.linesAfterStop(lines, deeper)
		}
		lines, w.hasResult = deeper, true
		if !w.isMain {
			continue
		}
		w.job.validatePVs(lines)
		w.report(lines...)
		timer.update(&lines[0], w.effortOn(lines[0].moves[0]))
		if w.isForced() || !w.job.shouldDeepen(lines[0].moves[0], timer.softLimit(w.job.budget.soft)) {
			break
		}
	}
	return lines
}

// searchMultiPV is MultiPV: it finds the best line, then the best without that
// line's move, and so on.
func (w *worker) searchMultiPV(previous []variation) []variation {
	var lines []variation
	for len(lines) < min(w.job.lineCount, len(w.job.moves)) {
		w.chooseRootMoves(lines)
		var expected variation
		if i := slices.IndexFunc(previous, func(v variation) bool { return w.root.includes(v.moves[0]) }); i >= 0 {
			expected = previous[i]
		}
		w.aspirationSearch(expected)
		if w.stopped {
			break
		}
		lines = append(lines, w.root.line)
	}
	slices.SortStableFunc(lines, func(a, b variation) int {
		return cmp.Or(cmp.Compare(w.job.tablebases.rank(b.moves[0]), w.job.tablebases.rank(a.moves[0])), cmp.Compare(b.score, a.score))
	})
	return lines
}

// aspirationSearch searches the root with an aspiration window: it bets that the score
// stays near the expected one, and widens the window each time that it does not.
func (w *worker) aspirationSearch(expected variation) {
	w.root.line, w.root.firstMove, w.selDepth = variation{}, movegen.NoMove, 0
	alpha, beta, delta := -infinity, infinity, aspirationWindow+expected.score.abs()/aspirationScoreDivisor
	if expected.moves != nil {
		w.root.firstMove = expected.moves[0]
		if center := w.aspirationCenter(expected.score); w.root.depth >= aspirationDepth {
			alpha, beta = max(center-delta, -infinity), min(center+delta, infinity)
		}
	}
	for depth := w.root.depth; ; delta += delta * aspirationGrowth / 100 {
		score := w.search(alpha, beta, depth, 0, false)
		switch {
		case w.stopped || alpha < score && score < beta:
			return
		case score <= alpha:
			alpha, beta, depth = max(score-delta, -infinity), (alpha+beta)/2+1, w.root.depth
			w.reportBound(score, tt.Upper)
		default:
			// A move that is better than expected needs less proof.
			beta = min(score+delta, infinity)
			if !score.isDecisive() {
				depth = max(depth-1, w.root.depth-failHighReductionLimit, 1)
			}
			w.reportBound(score, tt.Lower)
		}
	}
}

// aspirationCenter averages the last score with those before it, since scores swing from one depth to the next.
func (w *worker) aspirationCenter(last Score) Score {
	if w.root.depth > 2 && w.job.lineCount == 1 && !last.isDecisive() && (last-w.root.average).abs() < aspirationJump {
		last = (last + w.root.average) / 2
	}
	w.root.average = last
	return last
}

func (w *worker) reportBound(score Score, bound tt.Bound) {
	if w.job.lineCount == 1 && w.reportsProgress() {
		moves := []movegen.Move{w.root.firstMove}
		w.report(variation{moves: moves, score: score, bound: bound, depth: w.root.depth, selDepth: w.selDepth})
	}
}

// linesAfterStop returns the lines to stand by when an iteration is interrupted.
// A move that has overtaken the old best is worth playing even so.
func (w *worker) linesAfterStop(finished, unfinished []variation) []variation {
	latest := w.root.line
	if len(unfinished) > 0 {
		latest = unfinished[0]
	}
	// A loss is not proved while moves remain to be searched.
	usable := latest.moves != nil && !latest.score.isLoss()
	overtook := usable && len(finished) == 1 && latest.moves[0] != finished[0].moves[0]
	switch {
	case usable && finished == nil, overtook && !w.job.tablebases.decide(&latest):
		if !latest.score.isWin() {
			latest.bound = tt.Exact // as near as there will be, and clients skip bounds
		}
		finished = []variation{latest}
	case finished == nil:
		finished = []variation{w.fallbackLine()}
	}
	if w.isMain {
		w.job.validatePVs(finished)
		w.report(finished...)
	}
	return finished
}

// effortOn returns the share of this thread's nodes that went into a root move.
func (w *worker) effortOn(m movegen.Move) float64 {
	return float64(w.root.nodes[slices.Index(w.job.moves, m)]) / float64(max(1, w.nodes))
}

// forcedMoveDepth is deep enough to give a forced move a fair score.
const forcedMoveDepth = 4

// isForced reports whether more thought would only waste the clock.
func (w *worker) isForced() bool {
	return w.root.legalMoves == 1 && w.root.depth >= forcedMoveDepth && w.job.limits.Clock != nil
}
