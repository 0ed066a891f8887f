package analysis

import (
	"context"
	"slices"
	"time"

	"tabiya/internal/app/idle"
	"tabiya/movegen"
	"tabiya/search"
	"tabiya/tt"
)

const (
	multiPV = 3
	// maxTime ends an analysis that was left open, before it drains a battery.
	maxTime = time.Minute
	// updateInterval holds back the first depths, which come faster than anyone reads.
	updateInterval = 250 * time.Millisecond
)

// SearchLog is how the engine chose a move.
type SearchLog struct {
	Position   movegen.Position
	FromBook   bool
	Iterations []search.Info // one for each depth that was finished
}

func isExact(info search.Info) bool { return len(info.PV) > 0 && info.Bound == tt.Exact }

// Add records an iteration, if it is exact. Earlier copies of the log do not change.
func (l *SearchLog) Add(info search.Info) {
	if isExact(info) {
		info.PV = slices.Clone(info.PV)
		l.Iterations = slices.DeleteFunc(slices.Clone(l.Iterations), func(old search.Info) bool { return old.Depth == info.Depth })
		l.Iterations = append(l.Iterations, info)
	}
}

// Update is the state of an analysis after a depth.
type Update struct {
	Depth int
	Lines []Line // the best first
	Log   SearchLog
}

// Analyser finds the best lines of one position after another, while a person
// watches. Unlike the engines of a [Pool], it keeps its table between them.
type Analyser struct{ standby Standby }

// Analyse reports on a game's position, which must have a legal move, until the
// context ends or a minute has passed.
func (a *Analyser) Analyse(ctx context.Context, game *movegen.Game, report func(Update)) error {
	engine, err := a.standby.Take(search.Options{MultiPV: multiPV})
	if err != nil {
		return err
	}
	defer a.standby.Put(engine, idle.Briefly)
	log := SearchLog{Position: game.Position()}
	best := make([]Line, min(multiPV, log.Position.CountMoves()))
	var unsent *Update
	lastSent := time.Now()
	engine.Search(ctx, game, search.Limits{MoveTime: maxTime}, func(info search.Info) {
		if !isExact(info) || info.Rank > len(best) {
			return
		}
		best[info.Rank-1] = Line{Moves: slices.Clone(info.PV), Value: ValueOf(info.Score)}
		if info.Rank == 1 {
			log.Add(info)
		}
		if info.Rank == len(best) && !slices.ContainsFunc(best, func(l Line) bool { return l.Moves == nil }) {
			unsent = &Update{info.Depth, slices.Clone(best), log}
		}
		if unsent != nil && time.Since(lastSent) >= updateInterval {
			report(*unsent)
			unsent, lastSent = nil, time.Now()
		}
	})
	if unsent != nil && ctx.Err() == nil {
		report(*unsent)
	}
	return nil
}
