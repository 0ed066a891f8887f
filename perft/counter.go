package perft

import (
	"tabiya/internal/twoply"
	"tabiya/movegen"
)

// counter is one thread's walk of the tree.
type counter struct {
	lastTwo twoply.Counter
	halt    *halt
	noBulk  bool
	plies   [MaxDepth + 1]ply // by the depth that is left
}

// ply is the room that one level of the walk needs.
type ply struct {
	child movegen.Position
	moves [movegen.MaxMoves]movegen.Move
}

// count returns a number with no meaning once the count is halted.
func (c *counter) count(pos *movegen.Position, depth int) uint64 {
	switch {
	case depth == 0:
		return 1
	case depth == 1 && !c.noBulk:
		return uint64(pos.CountMoves())
	case depth == 2 && !c.noBulk:
		return c.lastTwo.Count(pos)
	case c.halt.stopped():
		return 0
	}
	var nodes uint64
	ply := &c.plies[depth]
	for _, m := range pos.AppendMoves(ply.moves[:0], movegen.AllMoves) {
		pos.MakeInto(&ply.child, m)
		nodes = c.halt.add(nodes, c.count(&ply.child, depth-1))
	}
	return nodes
}
