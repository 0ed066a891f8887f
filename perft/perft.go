// Package perft counts the sequences of legal moves of a given length. The
// counts are known for many positions, which makes them the usual test of a
// move generator.
package perft

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/bits"

	"tabiya/movegen"
)

// MaxDepth is the greatest depth that can be counted.
const MaxDepth = 20

// The limits of a count. The errors of this package wrap them.
var (
	ErrDepth    = fmt.Errorf("the depth must be from 0 to %d", MaxDepth)
	ErrOverflow = errors.New("the count is over the limit of 2^64-1")
)

// Options say how to count; none changes the result. The zero value counts on
// one thread with no hash table.
type Options struct {
	// Threads is the number of goroutines that share the work.
	Threads int
	// HashMB is the size in MiB of a table that saves counting a position
	// twice. It lasts for one call.
	HashMB int
	// NoBulk makes every move of the last ply, from the move lists of movegen,
	// instead of only counting them.
	NoBulk bool
	// Progress, if set, is told the estimated share of the work that is done,
	// from 0 to 1. Calls never overlap, and hold up the count while they last.
	Progress func(done float64)
}

// Branch is a legal move and the number of sequences that begin with it.
type Branch struct {
	Move  movegen.Move
	Nodes uint64
}

// Count returns the number of sequences of depth legal moves from a position.
// Depth 0 counts 1. If ctx ends first, Count returns its error.
func Count(ctx context.Context, pos movegen.Position, depth int, opts Options) (uint64, error) {
	branches, err := Divide(ctx, pos, depth, opts)
	if err != nil {
		return 0, err
	}
	if depth == 0 {
		return 1, nil
	}
	var total uint64
	for _, branch := range branches {
		total += branch.Nodes
	}
	return total, nil
}

// Divide is [Count] for each legal move, in no promised order. The sum of the
// branches never overflows. At depth 0 there are none.
func Divide(ctx context.Context, pos movegen.Position, depth int, opts Options) ([]Branch, error) {
	if err := checkDepth(depth); err != nil {
		return nil, err
	}
	if depth == 0 {
		return nil, ctx.Err()
	}
	table, err := newTable(opts.HashMB, depth)
	if err != nil {
		return nil, fmt.Errorf("hash table: %w", err)
	}
	defer table.free()

	moves := pos.AppendMoves(nil, movegen.AllMoves)
	branches := make([]Branch, len(moves))
	tasks := appendChildren(nil, &task{pos: pos, depth: depth, share: 1}, moves)
	for i, m := range moves {
		branches[i].Move, tasks[i].branch = m, i
	}
	var total uint64
	err = runTasks(ctx, split(tasks, opts.Threads), opts, func(halt *halt) worker {
		c := &counter{halt: halt, table: table, noBulk: opts.NoBulk}
		return func(t *task) func() {
			nodes := c.count(&t.pos, t.depth)
			return func() {
				branches[t.branch].Nodes += nodes
				total = halt.add(total, nodes)
			}
		}
	})
	if err != nil {
		return nil, err
	}
	return branches, nil
}

func checkDepth(depth int) error {
	if depth < 0 || depth > MaxDepth {
		return fmt.Errorf("%w, not %d", ErrDepth, depth)
	}
	return nil
}

// add returns a+b, and halts the count if that overflows.
func (h *halt) add(a, b uint64) uint64 {
	sum, carry := bits.Add64(a, b, 0)
	if carry != 0 {
		h.stop(ErrOverflow)
		return math.MaxUint64
	}
	return sum
}
