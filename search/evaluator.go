package search

import (
	"tabiya/eval"
	"tabiya/internal/engine/ending"
	"tabiya/internal/engine/nnue"
	"tabiya/movegen"
)

// evaluator is the static evaluation of one thread of the full search.
type evaluator struct {
	net      *nnue.Net // nil for the classical evaluation
	stack    *nnue.Stack
	handicap handicap
}

func (e *evaluator) use(net *nnue.Net) {
	if net != e.net && net != nil {
		e.stack = nnue.NewStack(net, maxPly)
	}
	e.net = net
}

// evaluate judges the last position of a path from the root.
func (e *evaluator) evaluate(path []movegen.Position) Score {
	score := e.judge(path)
	if e.handicap.noise != 0 {
		score += e.handicap.misjudgement(path[len(path)-1].Key())
	}
	return max(-maxEval, min(score, maxEval))
}

func (e *evaluator) judge(path []movegen.Position) Score {
	p := &path[len(path)-1]
	switch {
	case e.net == nil:
		return Score(eval.Classical(p))
	case ending.IsMopUp(p):
		// To a network these are all simply won; the mop-up term knows the way.
		return 2 * Score(eval.Classical(p))
	}
	return Score(ending.Amend(p, e.stack.Evaluate(path)))
}

// isKnownDraw is isDraw with the endings that theory settles exactly.
func (w *worker) isKnownDraw(ply int) bool {
	return w.isDraw(ply) || ending.IsDeadDraw(&w.positions[ply])
}
