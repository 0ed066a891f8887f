package search

import (
	"tabiya/internal/engine/ending"
	"tabiya/movegen"
	"tabiya/tt"
)

// mayExtend keeps extensions from feeding on each other without end.
func (w *worker) mayExtend(n *node) bool { return n.ply < extensionReach*w.root.depth }

// deservesCheckExtension is the check extension: it follows a check that gives
// nothing away, when its few answers would otherwise fall beyond the horizon.
// After one forcing check it follows the next, since that is how a sacrifice mates.
func (w *worker) deservesCheckExtension(n *node, c *candidate) bool {
	return w.mayExtend(n) && (n.afterForcingCheck && w.stack(n.ply).isForcingCheck ||
		n.depth <= checkExtensionDepth && seeAtLeast(n.position, c.move, 0))
}

// isSingularCandidate reports whether the table has a lower bound for a move, from
// a search nearly as deep as this one. Where an ending is scored by steps towards
// the mate, a step exceeds the margin, and too many moves would seem singular.
func (n *node) isSingularCandidate(m movegen.Move) bool {
	return m == n.entry.Move && n.moveCount == 1 && n.depth >= singularDepth && n.ply > 0 &&
		int(n.entry.Depth) >= n.depth-singularDepthSlack && n.entry.Bound&tt.Lower != 0 && !n.ttScore.isDecisive() &&
		!ending.IsScoredBySteps(n.position)
}

// isLowDepthSingular stands in for the test at low depth. If the hash move has reached
// beta from a position that stands below alpha, it is probably the only one to.
func (n *node) isLowDepthSingular(m movegen.Move) bool {
	return m == n.entry.Move && n.moveCount == 1 && n.depth < singularDepth && n.isCut && !n.inCheck &&
		n.entry.Bound == tt.Lower && n.staticEval <= n.alpha-lowDepthSingularMargin
}

// singularSearch searches the node without its hash move. If all else is clearly
// worse, the node hangs on that one move, which earns a singular extension (SE),
// or a double or triple one. If another move reaches beta too, it is a multi-cut:
// two are unlikely both to be wrong, and the score is returned. Otherwise it is noScore.
func (w *worker) singularSearch(n *node, c *candidate) Score {
	if !w.mayExtend(n) {
		return noScore
	}
	singularBeta := n.ttScore - singularMargin*Score(n.depth)/16
	ss := w.stack(n.ply)
	ss.excluded = c.move
	others := w.search(singularBeta-1, singularBeta, (n.depth-1)/2, n.ply, n.isCut)
	ss.excluded = movegen.NoMove
	switch {
	case others < singularBeta-tripleExtensionMargin && !n.isPV && c.isQuiet:
		c.extension = 3
	case others < singularBeta-doubleExtensionMargin && !n.isPV:
		c.extension = 2
	case others < singularBeta:
		c.extension = 1
	case others >= n.beta && !n.isPV && !others.isDecisive():
		return others
	case n.ttScore >= n.beta || n.isCut:
		// A negative extension: other moves are nearly as good, so less depends on it.
		c.extension = -negativeExtension
	}
	return noScore
}
