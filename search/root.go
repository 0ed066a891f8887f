package search

import (
	"slices"
	"time"

	"tabiya/movegen"
	"tabiya/tt"
)

// progressDelay is how long a search runs before it reports more than its
// finished iterations.
const progressDelay = 2 * time.Second

// root is what the root node needs beyond the other nodes.
type root struct {
	depth int
	// moves are those to search: the job's, less the heads of better lines.
	moves      []movegen.Move
	linesFound int
	legalMoves int
	firstMove  movegen.Move
	average    Score // of the iterations' scores
	// line is the latest to raise alpha at this depth, if it has moves.
	line variation
	// nodes counts the effort on each of the job's moves.
	nodes [movegen.MaxMoves]uint64
}

// chooseRootMoves sets the root up for the next line after those found.
func (w *worker) chooseRootMoves(found []variation) {
	moves := slices.DeleteFunc(append(w.root.moves[:0], w.job.moves...), func(m movegen.Move) bool {
		return slices.ContainsFunc(found, func(v variation) bool { return v.moves[0] == m })
	})
	w.root.moves, w.root.linesFound = w.job.tablebases.keepBest(moves), len(found)
}

func (r *root) includes(m movegen.Move) bool { return slices.Contains(r.moves, m) }

// hasAllMoves reports whether the root's result is the value of its position.
func (r *root) hasAllMoves() bool { return len(r.moves) == r.legalMoves }

func (w *worker) announceRootMove(m movegen.Move, number int) {
	if w.reportsProgress() {
		w.job.onInfo(Info{Depth: w.root.depth, CurrentMove: m, Rank: w.root.linesFound + number})
	}
}

func (w *worker) countRootNodes(m movegen.Move, nodes uint64) {
	w.root.nodes[slices.Index(w.job.moves, m)] += nodes
}

func (w *worker) reportsProgress() bool {
	return w.isMain && w.job.onInfo != nil && w.job.elapsed() > progressDelay
}

func (w *worker) recordRootLine(score, beta Score) {
	w.root.line = w.rootVariation(score, w.root.depth)
	w.root.firstMove = w.root.line.moves[0]
	if score >= beta {
		w.root.line.bound = tt.Lower
	}
}
