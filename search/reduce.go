package search

import (
	"math"

	"tabiya/movegen"
)

// onePly is a ply in the units of a reduction.
const onePly = 1024

// logs holds 32 times the natural logarithm. Rounding it once keeps floating
// point, which differs between processors, out of the search.
var logs = func() (table [256]int) {
	for i := 1; i < len(table); i++ {
		table[i] = int(math.Round(32 * math.Log(float64(i))))
	}
	return table
}()

// reduceWithoutHashMove is internal iterative reduction (IIR). A node that should
// have a best move and has none in the table would be searched in a poor order;
// a shallower search finds one for the next visit.
func (n *node) reduceWithoutHashMove() {
	if n.entry.Move == movegen.NoMove && n.depth >= internalReductionDepth && n.ply > 0 && (n.isPV || n.isCut) {
		n.depth--
	}
}

func baseReduction(depth, moveCount int) int {
	return reductionBase + logs[uint8(depth)]*logs[uint8(moveCount)]*reductionScale/(32*32)
}

func (c *candidate) reductionAfterHistory() int {
	return c.reduction - c.history*historyDiscount/1024
}

// lateMoveReduction is late-move reduction (LMR). It returns how many plies to
// take off a move: the less likely it is to be the best, the more.
func (n *node) lateMoveReduction(c *candidate, givesCheck bool) int {
	if givesCheck && n.isHuntingMate() {
		return 0
	}
	r := c.reductionAfterHistory()
	if !c.isQuiet {
		r -= noisyReductionDiscount
	} else if n.entry.Move != movegen.NoMove && !isQuiet(n.position, n.entry.Move) {
		r += noisyHashMoveReduction
	}
	if n.isPV {
		r -= pvDiscount
	}
	if n.wasPV {
		r -= formerPVDiscount
	}
	if n.isCut {
		r += cutNodeReduction
	}
	if !n.improving {
		r += notImprovingReduction
	}
	if givesCheck {
		r -= checkDiscount
	}
	return max(0, r/onePly)
}

// searchReduced tries the child at less depth, and if it beats alpha even so,
// re-searches it in full. How clearly it did decides what "in full" is, which it
// returns.
func (w *worker) searchReduced(n *node, depth, reduction int) (score Score, fullDepth int) {
	reduced := max(1, depth-reduction)
	score = -w.search(-n.alpha-1, -n.alpha, reduced, n.ply+1, true)
	if score <= n.alpha || reduced >= depth {
		return score, depth
	}
	switch {
	case score > n.best+deeperResearchMargin+deeperResearchScale*Score(depth) && w.mayExtend(n):
		depth++
	case score < n.best+shallowerResearchScale*Score(depth) && n.ply > 0:
		depth--
	}
	if depth > reduced {
		score = -w.search(-n.alpha-1, -n.alpha, depth, n.ply+1, !n.isCut)
	}
	return score, depth
}
