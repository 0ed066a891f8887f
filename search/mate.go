package search

import (
	"slices"

	"tabiya/internal/engine/instrument"
)

// mateProver serves a search for mate. The full search finds most mates sooner,
// but its pruning can hide one for good; so between its iterations the plain
// search tries every move, for mate in one, in two, and so on.
type mateProver struct {
	plain
	ruledOut int // there is no mate in this many moves
	spent    uint64
}

func newMateProver(w *worker) *mateProver {
	if !w.isMain || w.job.limits.Mate <= 0 {
		return nil
	}
	return &mateProver{plain: plain{tree: &w.tree, techniques: instrument.AlphaBeta | instrument.Ordering}}
}

// advance works on the question for about as long as the full search has, and
// reports whether it is now answered. It puts a mate that it finds into lines.
func (m *mateProver) advance(lines []variation) bool {
	wanted := min(m.job.limits.Mate, MaxDepth/2)
	if lines[0].score >= mateIn(2*wanted-1) {
		return true
	}
	for m.ruledOut < wanted {
		plies := 2*m.ruledOut + 1
		score, finished := m.searchForMate(plies)
		if !finished {
			return false
		}
		if score >= mateIn(plies) {
			putFirst(lines, m.rootVariation(score, lines[0].depth))
			return true
		}
		m.ruledOut++
	}
	return true
}

// searchForMate searches with a window that only a mate can enter, and gives up when the
// prover has had its half of the nodes.
func (m *mateProver) searchForMate(plies int) (score Score, finished bool) {
	before := m.nodes
	if before <= 2*m.spent {
		return noScore, false
	}
	m.nodeQuota = before + (before - 2*m.spent)
	score = m.search(mateIn(plies)-1, infinity, plies, 0)
	finished = !m.stopped
	m.spent += m.nodes - before
	// If a real limit stopped it, the next poll finds that out again.
	m.nodeQuota, m.stopped = 0, false
	return score, finished
}

// putFirst puts a line first, in place of the one with the same move, or else of
// the worst.
func putFirst(lines []variation, best variation) {
	replaced := slices.IndexFunc(lines, func(v variation) bool { return v.moves[0] == best.moves[0] })
	if replaced < 0 {
		replaced = len(lines) - 1
	}
	copy(lines[1:], lines[:replaced])
	lines[0] = best
}
