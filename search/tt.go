package search

import (
	"tabiya/internal/bitboard/zobrist"
	"tabiya/movegen"
	"tabiya/tt"
)

// ttCutoffClock is the halfmove clock from which the table settles nothing: its
// scores may come from lines in which the fifty-move rule was further off.
const ttCutoffClock = 90

// ttKey keeps apart the scores that a handicap, contempt or other rules have
// changed, so that they never turn up in analysis. The table finds a key's place by
// its highest bits.
func (w *worker) ttKey(key uint64) uint64 { return w.shrink(key ^ w.ttSalt) }

// prefetchChild starts to load the entry that a move leads to, as soon as the
// move is known.
func (w *worker) prefetchChild(p *movegen.Position, m movegen.Move) {
	w.job.table.Prefetch(w.ttKey(keyAfter(p, m)))
}

// keyAfter guesses the key that a move leads to, without making it. It is wrong
// only for the rare special moves, where castling or en passant rights change, and
// beside [clockKey] at a high clock.
func keyAfter(p *movegen.Position, m movegen.Move) uint64 {
	from, to := m.From(), m.To()
	mover, victim := &zobrist.Pieces[p.PieceAt(from)&15], &zobrist.Pieces[p.PieceAt(to)&15]
	return p.Key() ^ mover[from] ^ mover[to] ^ victim[to] ^ zobrist.BlackToMove
}

// entryKey is the key under which the search keeps a position's entry.
func (w *worker) entryKey(p *movegen.Position) uint64 { return w.ttKey(clockKey(p)) }

func (w *worker) probeTT(n *node) {
	n.ttHit = w.job.table.Probe(w.entryKey(n.position), &n.entry)
	if n.entry.Bound != tt.NoBound {
		n.ttScore = scoreFromTT(n.entry.Score, n.ply, n.position.HalfmoveClock())
	}
	n.ttPV = n.isPV || n.entry.PV
}

// isTTCutoff is the transposition table (TT) cutoff: an earlier search, at
// least as deep, has the answer. PV nodes always search, which keeps the principal
// variation whole.
func (n *node) isTTCutoff() bool {
	return !n.isPV && int(n.entry.Depth) >= n.depth && n.excluded == movegen.NoMove &&
		boundDecides(n.entry.Bound, n.ttScore, n.beta) && n.position.HalfmoveClock() < ttCutoffClock
}

// hasProvedScore reports whether the table knows that the position at ply is won or lost.
func (w *worker) hasProvedScore(ply int) bool {
	n := node{position: &w.positions[ply], ply: ply, ttScore: noScore}
	w.probeTT(&n)
	return n.ttScore.isDecisive() && boundDecides(n.entry.Bound, n.ttScore, drawScore)
}

func (n *node) hasNoisyHashMove() bool {
	return n.entry.Move != movegen.NoMove && !n.position.IsQuiet(n.entry.Move)
}

func (w *worker) store(n *node, bound tt.Bound) {
	entry := tt.Entry{
		Move: n.bestMove, Score: n.best.toTT(n.ply), Eval: int16(n.rawEval),
		Depth: uint8(n.depth), Bound: bound, PV: n.ttPV,
	}
	w.job.table.Store(w.entryKey(n.position), &entry)
}

// evaluateNode sets the node's three evaluations. In check there are none,
// because the position is anything but static.
func (w *worker) evaluateNode(n *node) {
	if n.inCheck {
		n.rawEval, n.staticEval, n.eval = noScore, noScore, noScore
		w.stack(n.ply).staticEval = noScore
		return
	}
	if n.ttHit {
		n.rawEval = Score(n.entry.Eval)
	}
	if n.rawEval == noScore {
		n.rawEval = w.evaluate(n.ply)
		// Most nodes end without a result to store, and the next iteration meets them again.
		w.job.table.Store(w.entryKey(n.position), &tt.Entry{Eval: int16(n.rawEval), PV: n.ttPV})
	}
	n.correction = n.corrections.score()
	n.staticEval = n.correctedEval()
	w.stack(n.ply).staticEval = n.staticEval
	n.eval = n.staticEval
	if !n.ttScore.isDecisive() && boundDecides(n.entry.Bound, n.ttScore, n.eval) {
		n.eval = n.ttScore
	}
}

// lastMoveGain returns what the opponent's move did for its own evaluation, if
// there is one on both sides of it. It is told once, and not to the singular test.
func (w *worker) lastMoveGain(n *node) (gain Score, known bool) {
	before := w.stack(n.ply - 1).staticEval
	return -n.staticEval - before, !n.inCheck && before != noScore && n.excluded == movegen.NoMove
}

// isImproving is the improving heuristic. A side that stands better than at its
// previous turn is likelier to reach beta, and less likely to stay below alpha,
// than the evaluation alone suggests.
func (w *worker) isImproving(n *node) bool {
	before := w.stack(n.ply - 2).staticEval
	if before == noScore {
		before = w.stack(n.ply - 4).staticEval
	}
	return n.staticEval > before
}
