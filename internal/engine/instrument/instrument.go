// Package instrument lets Tabiya's own tools reach into a search without the search
// exporting anything for them. The settings ride on the context.
package instrument

import "context"

// Techniques is a set of the techniques of the plain search.
type Techniques uint

// The techniques. Those before Reductions are exact: they save nodes and leave
// the score as minimax gives it.
const (
	AlphaBeta Techniques = 1 << iota
	ZeroWindows
	CaptureOrdering
	Killers
	History
	Table
	Reductions
	CheckExtension

	Minimax  Techniques = 0
	Ordering            = CaptureOrdering | Killers | History
	All                 = CheckExtension<<1 - 1
)

// Settings change one search, and collect its counters.
type Settings struct {
	// SoftNodes ends the search after the iteration that reaches it.
	SoftNodes uint64
	// NoisySoftNodes is the same for a search in check, or whose best move so far
	// captures or promotes.
	NoisySoftNodes uint64
	// TableShift halves, that many times, the part of each hashed table that is
	// used. A game of very short searches then stays in the processor's cache.
	TableShift uint8
	// RawScores reports scores in the evaluation's own units.
	RawScores bool
	// Classical evaluates without the network.
	Classical bool
	// Plain runs the plain search with Techniques, in place of the full one.
	Plain      bool
	Techniques Techniques
	// NoQuiescence evaluates at the horizon, captures pending or not.
	NoQuiescence bool

	// QuiescenceNodes is set before each report, to the number of the search's
	// nodes that lay beyond the horizon.
	QuiescenceNodes uint64
}

type contextKey struct{}

// With returns a context that carries settings to a search.
func With(ctx context.Context, settings *Settings) context.Context {
	return context.WithValue(ctx, contextKey{}, settings)
}

// From returns the context's settings, or fresh ones that change nothing.
func From(ctx context.Context) *Settings {
	if settings, ok := ctx.Value(contextKey{}).(*Settings); ok {
		return settings
	}
	return new(Settings)
}
