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
	frames [framesBelow + maxPly + framesAbove + 1]frame
	// nullMoveFrom is the first ply at which passing is allowed.
	nullMoveFrom int
	tableShift   uint8 // the instruments'

	// The large tables come after every pointer, so the collector skips them.
	threats     [maxPly]threats
	badNoisy    [maxPly][movegen.MaxMoves]movegen.Move
	history     history
	corrections corrections
}

// These let a node look back and ahead without a range check.
const (
	framesBelow = 4
	framesAbove = 2
)

// frame is what other plies need to know about the node at one ply.
type frame struct {
	staticEval Score // noScore in check
	step
	// cutoffs counts those at this ply, since the node two plies up began.
	cutoffs int
	// killer is the killer move: the last quiet one to cut off at this ply.
	killer movegen.Move
	// excluded is a move that the node must leave out, during a test of
	// whether that move is singular.
	excluded movegen.Move
}

// step is the move being searched from a node. Its zero value is a pass.
type step struct {
	move    movegen.Move
	pieceTo pieceTo
	// isForcing marks a check that leaves few replies.
	isForcing bool
	// number is its place in the node's order, and reduction is what LMR has
	// taken off the present search of it, in plies.
	number, reduction int16
	// butterfly is its history, if it is a quiet move of the main search.
	butterfly *historyScore
}

func (w *worker) frame(ply int) *frame { return &w.frames[ply+framesBelow] }

func (w *worker) start(j *job) {
	w.history.age(w.nodes)
	w.tree.start(j)
	for i := range w.frames {
		w.frames[i] = frame{staticEval: noScore}
	}
	w.nullMoveFrom, w.tableShift = 0, j.instruments.TableShift
}

// clearHistories drops what the worker has learned in earlier searches.
func (w *worker) clearHistories() {
	w.history, w.corrections, w.nodes = history{}, corrections{}, 0
}

// descend makes a move from the node at ply.
func (w *worker) descend(ply int, m movegen.Move) *movegen.Position {
	w.frame(ply).step = step{move: m, pieceTo: pieceToOf(&w.positions[ply], m)}
	return w.play(ply, m)
}

// evaluate returns the evaluator's own line of the position at ply.
func (w *worker) evaluate(ply int) Score {
	return w.evaluator.evaluate(w.positions[:ply+1])
}
