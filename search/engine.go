package search

import (
	"cmp"
	"context"
	"math/rand/v2"
	"runtime"

	"tabiya/eval"
	"tabiya/internal/engine/human"
	"tabiya/internal/engine/syzygy"
	"tabiya/movegen"
	"tabiya/tt"
)

// Engine searches positions, and carries what it learns from one move of a
// game to the next. Use it from one goroutine at a time.
type Engine struct {
	options    Options
	table      *tt.Table
	workers    []*worker
	network    eval.Network
	tablebases *syzygy.Tables
	player     *human.Player // nil until a rating needs it
	// warning is what the next search should report about the options.
	warning error
	// results are those of searches since the table was cleared; see resume.go.
	results map[uint64]tt.Entry
	// keepsTable is set from LoadHash until the next NewGame.
	keepsTable bool
	// gameSeed stands in for an Options.Seed of 0.
	gameSeed uint64
}

// New returns an engine with the default options. It allocates its tables at
// the first Configure or Search.
func New() *Engine {
	return &Engine{gameSeed: rand.Uint64()}
}

// NewGame forgets what earlier searches learned. With one thread, searches
// after it are exactly reproducible. The first call after [Engine.LoadHash] keeps
// the table.
func (e *Engine) NewGame() {
	e.gameSeed = rand.Uint64()
	if e.table != nil && !e.keepsTable {
		e.table.Clear()
		clear(e.results)
	}
	e.keepsTable = false
	for _, w := range e.workers {
		w.clearHistories()
	}
}

// ClearHash is NewGame, but never keeps the table.
func (e *Engine) ClearHash() {
	e.keepsTable = false
	e.NewGame()
}

// Free gives back the table's memory and closes the tablebases at once, rather than
// when the engine is collected. It leaves the engine as [New] made it.
func (e *Engine) Free() {
	if e.table != nil {
		e.table.Free()
	}
	if e.tablebases != nil {
		_ = e.tablebases.Close() // they were only read
	}
	*e = *New()
}

// Search chooses a move in the game's current position. It ends at the limits
// or with the context, and either way returns a legal move if there is one.
// Unless onInfo is nil, it is called with progress, on the caller's goroutine.
func (e *Engine) Search(ctx context.Context, game *movegen.Game, limits Limits, onInfo func(Info)) Result {
	j := newJob(ctx, game, limits, e.options.MoveOverhead)
	if e.table == nil && e.Configure(Options{}) != nil && e.Configure(Options{HashMB: 1}) != nil {
		panic("search: out of memory")
	}
	j.table, j.onInfo, j.lineCount, j.instrument = e.table, onInfo, e.options.MultiPV, e.options.Instrument
	j.mustYield = len(e.workers) >= runtime.GOMAXPROCS(0)
	if e.warning != nil && onInfo != nil {
		onInfo(Info{Message: e.warning.Error()})
		e.warning = nil
	}
	if j.movesIgnored && onInfo != nil {
		onInfo(Info{Message: "none of the moves to search is legal, so all legal moves are searched"})
	}
	e.table.NewSearch()
	best := e.dispatch(j)
	j.holdResult()
	return j.result(best)
}

// Evaluate returns the static evaluation that a search at full strength starts
// from, on the scale of [Info.Score], and says which rule or network gave it.
func (e *Engine) Evaluate(p movegen.Position) (score Score, source string) {
	raw, source := eval.NewEvaluator(e.network, 0).Explain(p)
	return normalize(Score(raw), &p), source
}

// dispatch hands a job to the search that the options call for.
func (e *Engine) dispatch(j *job) variation {
	main := e.workers[0]
	main.start(j)
	root, seed := &main.positions[0], cmp.Or(e.options.Seed, e.gameSeed)
	switch {
	case len(j.moves) == 0:
		return variation{score: noMoveScore(root, 0)}
	case j.instrument.Plain:
		return (&plain{tree: &main.tree, techniques: j.instrument.Techniques, quiescence: !j.instrument.NoQuiescence}).iterativeDeepening()
	case j.limits.isAnalysis() || e.options.Elo == 0 && e.options.Level == Hard:
		j.setContempt(e.options.Contempt)
		j.consultTablebases(e.tablebases, &e.options)
		j.followKQKRTable()
		defer e.noteResult(j)
		return e.fullSearch(j, e.workers, handicap{})
	case e.options.Elo != 0:
		return e.playRated(j, seed)
	default:
		return main.playLevel(e.options.Level, seed)
	}
}

func (e *Engine) fullSearch(j *job, workers []*worker, h handicap) variation {
	j.ttSalt ^= h.salt
	for _, w := range workers {
		w.handicap = h
		w.ttSalt, w.drawScores = j.ttSalt, [2]Score{-j.contempt, j.contempt}
	}
	j.normalizesScores = !j.instrument.RawScores
	if j.limits.Mate > 0 {
		return solveMate(j, workers)
	}
	return lazySMP(j, workers)
}
