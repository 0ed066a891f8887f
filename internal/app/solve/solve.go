// Package solve runs test suites: positions in EPD whose answers are known.
package solve

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"tabiya/internal/app/analysis"
	"tabiya/movegen"
	"tabiya/search"
)

// DefaultNodes is the limit for each position.
const DefaultNodes = 100_000

// Attempt is what the engine made of a problem.
type Attempt struct {
	Problem
	Move   movegen.Move
	Score  search.Score // for the side to move
	Depth  int
	Nodes  uint64
	Solved bool
	// Settled is the nodes from which the answer was right, if it is solved.
	Settled uint64
}

// Solver attempts problems.
type Solver struct {
	pool  *analysis.Pool
	limit analysis.Limit
}

// New returns a solver. The zero settings are one thread and [DefaultNodes].
func New(settings analysis.Settings) (*Solver, error) {
	pool, err := analysis.NewPool(settings)
	if err != nil {
		return nil, err
	}
	return &Solver{pool: pool, limit: cmp.Or(settings.Limit, analysis.Limit{Nodes: DefaultNodes})}, nil
}

// Solve yields an attempt at each problem, in order, until the context ends.
func (s *Solver) Solve(ctx context.Context, problems []Problem) iter.Seq[Attempt] {
	// With some waiting for an engine, a slow position leaves no thread idle.
	return analysis.InOrder(ctx, slices.Values(problems), 2*s.pool.Threads()-1, s.attempt)
}

// attempt is worthless if the context has ended.
func (s *Solver) attempt(ctx context.Context, p Problem) Attempt {
	a := Attempt{Problem: p}
	_ = s.pool.Do(ctx, func(e *analysis.Engine) {
		result := e.Watch(ctx, movegen.NewGame(p.Position), s.limit, func(info search.Info) { a.observe(info.PV[0], info.Score, info.Nodes) })
		a.observe(result.Move, result.Score, result.Nodes)
		a.Depth = result.Depth
	})
	return a
}

func (a *Attempt) observe(m movegen.Move, score search.Score, nodes uint64) {
	solved := a.isSolvedBy(m, analysis.ValueOf(score))
	switch {
	case !solved:
		a.Settled = 0
	case !a.Solved:
		a.Settled = nodes
	}
	a.Move, a.Score, a.Nodes, a.Solved = m, score, nodes, solved
}

// Tally adds up attempts.
type Tally struct {
	Solved    int `json:"solved"`
	Total     int `json:"total"`
	Points    int `json:"points"`
	MaxPoints int `json:"max_points"`
}

// Add counts an attempt.
func (t *Tally) Add(a *Attempt) {
	if t.Total++; a.Solved {
		t.Solved++
	}
	t.Points += a.Points[a.Move]
	t.MaxPoints += a.MaxPoints()
}
