package search

import (
	"slices"

	"tabiya/internal/engine/syzygy"
	"tabiya/movegen"
	"tabiya/tt"
)

// A table alone saves only about half of the way back to its old depth, because PV
// nodes take no cutoff from it. So a saved table also holds the result of each
// search, under keys of its own, and iterative deepening resumes from there.

// resultKey is the key of one of a job's lines. The factor is arbitrary, but part
// of the file's format.
func (j *job) resultKey(line int) uint64 {
	root := j.game.Position()
	return root.Key() ^ j.ttSalt ^ uint64(j.lineCount<<16+line)*0x3c6ef372fe94f82b
}

// hasPlainResult reports whether the job's result is the position's alone, and owes
// nothing to the limits, the tablebases, or a draw that the game's history brings near.
func (j *job) hasPlainResult() bool {
	if j.limits.Moves != nil || j.limits.Mate > 0 || j.limits.Clock != nil || j.tablebases.rootMoves != nil {
		return false
	}
	root := j.game.Position()
	return root.HalfmoveClock() < ttCutoffClock && !syzygy.HasRepetition(j.game)
}

// noteResult keeps a finished job's lines for SaveHash.
func (e *Engine) noteResult(j *job) {
	if !j.hasPlainResult() {
		return
	}
	if e.results == nil {
		e.results = map[uint64]tt.Entry{}
	}
	for i, line := range j.lines {
		if key := j.resultKey(i); line.bound == tt.Exact && line.depth > max(1, int(e.results[key].Depth)) {
			e.results[key] = tt.Entry{Move: line.moves[0], Score: line.score.toTT(0), Depth: uint8(line.depth), Bound: tt.Exact}
		}
	}
}

// storeResults puts the noted results in the table, unless it has deeper ones.
func (e *Engine) storeResults() {
	for key, result := range e.results {
		var old tt.Entry
		if !e.table.Probe(key, &old) || old.Depth <= result.Depth {
			e.table.Store(key, &result)
		}
	}
}

// resume reports and returns the lines that a saved table has for the root, with
// their depth. That is 0 if the search must start afresh.
func (w *worker) resume() (lines []variation, depth int) {
	j, root := w.job, &w.positions[0]
	for i := range min(j.lineCount, len(j.moves)) {
		var result tt.Entry
		if !j.table.Probe(j.resultKey(i), &result) || int(result.Depth) > j.limits.Depth || !slices.Contains(j.moves, result.Move) {
			return nil, 0
		}
		line := variation{score: scoreFromTT(result.Score, 0, root.HalfmoveClock()), bound: tt.Exact, depth: int(result.Depth)}
		if line.score == noScore || i > 0 && line.depth != depth || !j.hasPlainResult() {
			return nil, 0
		}
		line.moves = w.followHashMoves(result.Move, line.depth)
		line.selDepth = line.depth
		lines, depth = append(lines, line), line.depth
	}
	if w.hasResult = true; w.isMain {
		j.validatePVs(lines)
		w.report(lines...)
	}
	return lines, depth
}

// followHashMoves returns a line of up to that many plies, from a move at the root.
func (w *worker) followHashMoves(m movegen.Move, plies int) (moves []movegen.Move) {
	for ply := 0; ply < plies && w.positions[ply].IsLegal(m); ply++ {
		moves = append(moves, m)
		var entry tt.Entry
		if child := w.play(ply, m); w.isDraw(ply+1) || !w.job.table.Probe(w.entryKey(child), &entry) {
			break
		}
		m = entry.Move
	}
	return moves
}
