package search

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"unsafe"

	"tabiya/internal/memory"
	"tabiya/movegen"
	"tabiya/tt"
)

// Engine searches positions, and carries what it learns from one move of a
// game to the next. Use it from one goroutine at a time.
type Engine struct {
	options Options
	table   *tt.Table
	workers []*worker
	// gameSeed stands in for an Options.Seed of 0.
	gameSeed uint64
}

// New returns an engine with the default options. It allocates its tables at
// the first Configure or Search.
func New() *Engine {
	return &Engine{gameSeed: rand.Uint64()}
}

// Configure sets the options, and does the slow work that they need, so that
// no search has to. Options that have not changed cost nothing. After an error
// the engine is as it was.
func (e *Engine) Configure(options Options) error {
	options = options.withDefaults()
	if err := options.validate(); err != nil {
		return err
	}
	if extra := options.Threads - len(e.workers); extra > 1 {
		if err := memory.Check(extra * workerMegabytes); err != nil {
			return fmt.Errorf("%d threads: %w", options.Threads, err)
		}
	}
	if options.HashMB != e.options.HashMB {
		table, err := tt.New(options.HashMB)
		if err != nil {
			return err
		}
		if e.table != nil {
			e.table.Free()
		}
		e.table = table
	}
	e.hire(options.Threads)
	e.options = options
	return nil
}

const workerMegabytes = int(unsafe.Sizeof(worker{}))/memory.Megabyte + 1

// hire adds or dismisses workers until there is one for each thread.
func (e *Engine) hire(threads int) {
	for len(e.workers) < threads {
		w := &worker{isMain: len(e.workers) == 0}
		w.forget() // touches its memory now, and not on the clock
		e.workers = append(e.workers, w)
	}
	e.workers = slices.Delete(e.workers, threads, len(e.workers))
}

// NewGame forgets what earlier searches learned. With one thread, searches
// after it are exactly reproducible.
func (e *Engine) NewGame() {
	e.gameSeed = rand.Uint64()
	if e.table != nil {
		e.table.Clear()
	}
	for _, w := range e.workers {
		w.forget()
	}
}

// Search chooses a move in the game's current position. It ends at the limits
// or with the context, and either way returns a legal move if there is one.
// Unless onInfo is nil, it is called with progress, on the caller's goroutine.
func (e *Engine) Search(ctx context.Context, game *movegen.Game, limits Limits, onInfo func(Info)) Result {
	j := newJob(ctx, game, limits, e.options.MoveOverhead)
	if e.table == nil && e.Configure(Options{}) != nil && e.Configure(Options{HashMB: 1}) != nil {
		panic("search: out of memory")
	}
	j.table, j.onInfo, j.lineCount = e.table, onInfo, e.options.MultiPV
	e.table.NewSearch()
	best := e.choose(j)
	j.holdResult()
	return j.result(best)
}

func (e *Engine) choose(j *job) variation {
	e.workers[0].start(j)
	t := &e.workers[0].tree
	switch {
	case len(j.moves) == 0:
		return variation{score: noMoveScore(&t.positions[0], 0)}
	case j.probe.Plain:
		return (&plain{tree: t, techniques: j.probe.Techniques, quiescence: !j.probe.NoQuiescence}).deepen()
	case e.options.Level != Hard && !j.limits.isAnalysis():
		return t.playLevel(e.options.Level, cmp.Or(e.options.Seed, e.gameSeed))
	default:
		return searchInParallel(j, e.workers)
	}
}
