// Package eval judges a position without searching it. An [Evaluator] is what
// the engine plays by, and [Classical] is the small evaluation of its weak levels.
//
// Scores are for the side to move, in units near a centipawn. The search rescales
// them before it reports them, so that 100 wins half of the games.
package eval

import (
	"cmp"

	"tabiya/internal/engine/ending"
	"tabiya/internal/engine/nnue"
	"tabiya/movegen"
)

// MaxScore bounds an Evaluator's scores, either way.
const MaxScore = 19_000

// Network is the weights of a neural network (NNUE), which any number of
// evaluators may share. The zero value is the built-in one.
type Network struct {
	net  *nnue.Net
	name string
}

// LoadNetwork reads a network's file.
func LoadNetwork(path string) (Network, error) {
	net, err := nnue.Load(path)
	return Network{net, "the network " + path}, err
}

// String returns "the built-in network", or names the file.
func (n Network) String() string { return cmp.Or(n.name, "the built-in network") }

func (n Network) weights() *nnue.Net {
	if n.net == nil {
		return nnue.Builtin()
	}
	return n.net
}

// Evaluator is the static evaluation: a rule where theory knows the ending, and
// otherwise a network. The zero value has the built-in network. Use one from one
// goroutine at a time.
type Evaluator struct {
	network Network
	stack   *nnue.Stack
	maxPath int // the most positions that the stack has room for
}

// NewEvaluator returns an evaluator that is incremental on paths of up to maxPly moves.
func NewEvaluator(network Network, maxPly int) *Evaluator {
	maxPly = max(0, maxPly)
	return &Evaluator{network, nnue.NewStack(network.weights(), maxPly), maxPly + 1}
}

// Evaluate returns the score of a position.
func (e *Evaluator) Evaluate(p movegen.Position) int { return e.EvaluatePath([]movegen.Position{p}) }

// EvaluatePath is Evaluate for the last position of a path, in which each follows
// from the one before by a move or a null move. It updates the network from the
// positions that it has seen, which is much faster, and does not allocate.
func (e *Evaluator) EvaluatePath(path []movegen.Position) int {
	if len(path) <= e.maxPath && !ending.MayApply(&path[len(path)-1]) {
		return e.stack.Evaluate(path)
	}
	score, _ := e.evaluate(path)
	return score
}

// Explain is Evaluate, but also says in words which rule or network gave the score.
func (e *Evaluator) Explain(p movegen.Position) (score int, source string) {
	score, rule := e.evaluate([]movegen.Position{p})
	switch rule {
	case ending.NoRule:
		return score, e.network.String()
	case ending.Drawish:
		return score, e.network.String() + ", scaled down by the rule for " + rule.String()
	}
	return score, "the rule for " + rule.String()
}

func (e *Evaluator) evaluate(path []movegen.Position) (score int, rule ending.Rule) {
	p := &path[len(path)-1]
	switch score, rule = ending.Evaluate(p); {
	case rule == ending.MopUp:
		// To a network these are all simply won. Doubled, the classical score is on its scale.
		score = 2 * Classical(p)
	case rule != ending.NoRule: // the rule has given the score
	case len(path) <= e.maxPath:
		score, rule = ending.Scale(p, e.stack.Evaluate(path))
	default:
		score, rule = ending.Scale(p, e.network.weights().Evaluate(p))
	}
	return max(-MaxScore, min(score, MaxScore)), rule
}
