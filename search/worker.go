package search

import "tabiya/movegen"

// worker is one thread of the full search. Workers share only their job, and
// through it the table.
type worker struct {
	tree
	isMain    bool
	evaluator evaluator
	root      root
	// frames[ply+framesBelow] is the frame of a ply; see frame.
	frames [framesBelow + maxPly + 2]frame
	// nullMoveFrom is the first ply at which passing is allowed.
	nullMoveFrom int

	// The large tables come after every pointer, so the collector skips them.
	threats     [maxPly]threats
	badNoisy    [maxPly][movegen.MaxMoves]movegen.Move
	history     history
	corrections corrections
}

// framesBelow lets a node near the root look back without a range check.
const framesBelow = 4

// frame is what other plies need to know about the node at one ply.
type frame struct {
	staticEval Score // noScore in check
	// move is the move being searched, NoMove for a pass, and continuation is
	// the history of the moves that follow it.
	move         movegen.Move
	continuation *pieceToHistory
	// killer is the killer move: the last quiet one to cut off at this ply.
	killer movegen.Move
	// excluded is a move that the node must leave out, during a test of
	// whether that move is singular.
	excluded movegen.Move
}

func (w *worker) frame(ply int) *frame { return &w.frames[ply+framesBelow] }

func (w *worker) start(j *job) {
	w.tree.start(j)
	for i := range w.frames {
		w.frames[i] = frame{staticEval: noScore, continuation: w.history.afterNoMove()}
	}
	w.nullMoveFrom = 0
}

// clearHistories drops what the worker has learned in earlier searches.
func (w *worker) clearHistories() {
	w.history, w.corrections = history{}, corrections{}
}

// descend makes a move from the node at ply.
func (w *worker) descend(ply int, m movegen.Move) *movegen.Position {
	child := w.play(ply, m)
	f := w.frame(ply)
	f.move, f.continuation = m, w.history.after(&w.positions[ply], m)
	return child
}

// evaluate returns the evaluator's own line of the position at ply.
func (w *worker) evaluate(ply int) Score {
	return w.evaluator.evaluate(w.positions[:ply+1])
}
