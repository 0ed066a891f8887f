package eval

import (
	"tabiya/internal/engine/nnue"
	"tabiya/movegen"
)

// Neural is the opinion of the built-in network, which Hard plays by. It works
// from scratch; the search gets the same values incrementally.
func Neural(p *movegen.Position) int { return nnue.Builtin().Evaluate(p) }
