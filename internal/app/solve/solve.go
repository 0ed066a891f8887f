// Package solve runs test suites: positions in EPD whose answers are known.
package solve

import (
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
	Value  analysis.Value // for the side to move
	Depth  int
	Nodes  uint64
	Solved bool
	// Settled is the nodes from which the answer was right, if it is solved.
	Settled uint64
	// Err is how another engine failed. There is then no move.
	Err error
}

// Solver attempts problems.
type Solver struct {
	// Name is that of another engine, and is empty for Tabiya's own search.
	Name    string
	threads int
	// attempt is worthless if the context has ended.
	attempt func(context.Context, Problem) Attempt
	close   func()
}

// New returns a solver. The zero settings are one thread and [DefaultNodes].
func New(settings analysis.Settings) (*Solver, error) {
	pool, err := analysis.NewPool(settings.WithDefaultNodes(DefaultNodes))
	if err != nil {
		return nil, err
	}
	attempt := func(ctx context.Context, p Problem) Attempt {
		a := Attempt{Problem: p}
		_ = pool.Do(ctx, func(e *analysis.Engine) { a.search(ctx, e, limitOf(settings)) })
		return a
	}
	return &Solver{threads: pool.Threads(), attempt: attempt, close: func() {}}, nil
}

func limitOf(settings analysis.Settings) analysis.Limit {
	return settings.WithDefaultNodes(DefaultNodes).Limit
}

// Solve yields an attempt at each problem, in order, until the context ends.
func (s *Solver) Solve(ctx context.Context, problems []Problem) iter.Seq[Attempt] {
	// With some waiting for an engine, a slow position leaves no thread idle.
	return analysis.InOrder(ctx, slices.Values(problems), 2*s.threads-1, s.attempt)
}

// Close ends the processes of another engine.
func (s *Solver) Close() { s.close() }

func (a *Attempt) search(ctx context.Context, e *analysis.Engine, limit analysis.Limit) {
	result := e.Watch(ctx, movegen.NewGame(a.Position), limit, func(info search.Info) {
		a.observe(info.PV[0], analysis.ValueOf(info.Score), info.Nodes)
	})
	a.observe(result.Move, analysis.ValueOf(result.Score), result.Nodes)
	a.Depth = result.Depth
}

func (a *Attempt) observe(m movegen.Move, value analysis.Value, nodes uint64) {
	solved := a.isSolvedBy(m, value)
	switch {
	case !solved:
		a.Settled = 0
	case !a.Solved:
		a.Settled = nodes
	}
	a.Move, a.Value, a.Nodes, a.Solved = m, value, nodes, solved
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
