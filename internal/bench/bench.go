// Package bench searches fixed positions to a fixed depth. The node count is a
// signature of the search, and the speed is a measure of the build and machine.
package bench

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"strings"
	"time"

	"tabiya/movegen"
	"tabiya/search"
)

// DefaultDepth is the depth of the count that commit messages quote.
const DefaultDepth = 13

// positions holds one FEN a line, taken from games of Tabiya against itself.
//
//go:embed positions.fen
var positions string

// Positions returns the positions that are searched.
func Positions() (all []movegen.Position, err error) {
	for fen := range strings.Lines(positions) {
		p, err := movegen.ParseFEN(fen, movegen.Standard)
		if err != nil {
			return nil, err
		}
		all = append(all, p)
	}
	return all, nil
}

// Result is the outcome of a run.
type Result struct {
	Nodes uint64
	Time  time.Duration
}

// String returns the line that OpenBench reads.
func (r Result) String() string {
	return fmt.Sprintf("%d nodes %d nps", r.Nodes, Speed(r.Nodes, r.Time))
}

// Speed returns nodes a second. The clock of Windows may not have ticked yet,
// so no time at all counts as a millisecond.
func Speed(nodes uint64, elapsed time.Duration) uint64 {
	return uint64(float64(nodes) / cmp.Or(elapsed, time.Millisecond).Seconds())
}

// Run searches each position with default options and an empty table.
func Run(ctx context.Context, depth int) (Result, error) {
	engine := search.New()
	if err := engine.Configure(search.Options{}); err != nil {
		return Result{}, err
	}
	all, err := Positions()
	if err != nil {
		return Result{}, err
	}
	var total Result
	for _, p := range all {
		engine.NewGame()
		result := engine.Search(ctx, movegen.NewGame(p), search.Limits{Depth: depth}, nil)
		total.Nodes += result.Nodes
		total.Time += result.Time
	}
	return total, ctx.Err()
}
