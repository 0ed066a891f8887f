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

// internalIterativeReduction is internal iterative reduction (IIR). A node that should
// have a best move and has none in the table would be searched in a poor order;
// a shallower search finds one for the next visit.
func (n *node) internalIterativeReduction() {
	if n.entry.Move == movegen.NoMove && n.depth >= internalReductionDepth && n.ply > 0 && (n.isPV || n.isCut) {
		n.depth--
	}
}

// adjustDepthInHindsight corrects the reduction of the opponent's move, now that its
// gain is known: a good move was reduced too much, and a bad one too little.
func (w *worker) adjustDepthInHindsight(n *node, gain Score) {
	switch reduction := int(w.stack(n.ply - 1).reduction); {
	case reduction >= hindsightReduction && gain > 0:
		n.depth++
	case reduction > 0 && gain < -hindsightMargin && n.depth > 1 && !n.ttPV:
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
func (w *worker) lateMoveReduction(n *node, c *candidate) int {
	if c.givesCheck && n.putsChecksFirst() {
		return 0
	}
	r := c.reductionAfterHistory() - lateMoveDiscount - n.importance()
	if !c.isQuiet {
		r -= noisyReductionDiscount
	} else if n.hasNoisyHashMove() {
		r += noisyHashMoveReduction
	}
	if n.isCut {
		r += cutNodeReduction
	}
	if !n.improving {
		r += notImprovingReduction
	}
	if n.ttScore != noScore && n.ttScore <= n.alpha {
		r += hashFailLowReduction // an earlier search found nothing here
	}
	if c.givesCheck {
		r -= checkDiscount
	}
	if n.threats.kingZone.Has(c.move.To()) {
		r -= kingZoneDiscount
	}
	if c.move == w.stack(n.ply).killer {
		r -= killerDiscount
	}
	if w.stack(n.ply+1).cutoffs > manyCutoffs {
		r += manyCutoffsReduction // move after move has been refuted here
	}
	if !n.inCheck {
		r -= correctionDiscount * int(n.correction.abs()-usualCorrection) // the evaluation is not to be trusted here
	}
	return max(0, r/onePly)
}

// importance is how much less a node's moves are reduced, because the root's choice is likelier to turn on them.
func (n *node) importance() (discount int) {
	if n.isPV {
		discount += pvDiscount
	}
	if n.ttPV {
		discount += ttPVDiscount
		if int(n.entry.Depth) >= n.depth {
			discount += deepPVDiscount
		}
	}
	if n.ply > 0 && n.ply <= lowPlies && n.ply%2 == 0 {
		discount += lowPlyDiscount // these follow up the root's move
	}
	return discount
}

// searchReduced tries the child at less depth, and if it beats alpha even so,
// re-searches it in full. How clearly it did decides what "in full" is, which it
// returns.
func (w *worker) searchReduced(n *node, c *candidate, depth int) (score Score, fullDepth int) {
	ss, reduced := w.stack(n.ply), max(1, depth-w.lateMoveReduction(n, c))
	ss.reduction = int16(depth - reduced)
	score = -w.search(-n.alpha-1, -n.alpha, reduced, n.ply+1, true)
	ss.reduction = 0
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
		if c.isQuiet && !w.stopped {
			w.updateHistoryOnResearch(n, c.move, score, depth)
		}
	}
	return score, depth
}
