package search

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"tabiya/internal/engine/mate"
	"tabiya/movegen"
	"tabiya/tt"
)

const (
	// solverShare is how many nodes the solver has for each of the full search's, which
	// cost about twice as much.
	solverShare = 8
	// firstTurnNodes is enough for a move worth playing, should there be no mate.
	firstTurnNodes = 2000
	// shortMatePlies is the longest mate that takes next to no time to rule out.
	shortMatePlies = 6
	// shorteningNodes is the least that is spent on whether a mate is the shortest.
	shorteningNodes = 500_000
)

// mateSearch is a search with [Limits.Mate]. Every thread runs the solver, and the first
// also gives turns to the full search. That has a move to play if there is no mate,
// and sees long mates in game positions sooner; the solver then proves them.
type mateSearch struct {
	*job
	workers []*worker
	solver  *mate.Solver
	// proved has the solver's lines, and searched the full search's.
	proved, searched []variation
	// solverNodes and searchNodes count the first thread's.
	solverNodes, searchNodes, nextTurn uint64
	// interrupts is asked at each of the first thread's polls.
	interrupts func() bool
}

func solveMate(j *job, workers []*worker) variation {
	m := &mateSearch{job: j, workers: workers}
	m.solver = mate.New(j.game, j.table, len(workers), m.poll)
	for _, w := range workers[1:] {
		w.start(j)
		w.hasResult = true
	}
	main := workers[0]
	main.root = root{moves: main.root.moves, legalMoves: main.positions[0].CountMoves(), depth: 1}
	m.searchTurn()

	moves := min(j.limits.Mate, mate.MaxPlies/2)
	if !m.findMates(2*moves - 1) {
		m.findMates(2 * moves)
	}
	lines := m.lines()
	j.completePVs(lines)
	j.reportProblems()
	main.report(lines...)
	return lines[0]
}

// findMates proves as many lines as are wanted, and reports whether there is any. With
// odd plies they are the keys, and with even plies the longest defences.
func (m *mateSearch) findMates(plies int) bool {
	moves := slices.Clone(m.moves)
	for len(m.proved) < m.lineCount && len(moves) > 0 {
		verdict, line := m.ask(moves, plies, math.MaxUint64)
		switch {
		case verdict != mate.NoMate || plies%2 == 0:
		case len(m.proved) == 0:
			m.conclude(fmt.Sprint("no mate in ", (plies+1)/2))
		default:
			m.conclude(fmt.Sprint("no other move mates in ", (plies+1)/2))
		}
		if verdict != mate.Mate {
			break
		}
		m.proved = append(m.proved, variation{})
		line = m.shorten(moves, line)
		moves = slices.DeleteFunc(moves, func(move movegen.Move) bool { return move == line[0] })
	}
	return len(m.proved) > 0
}

// shorten shows a line, and then looks for a shorter one. To rule that out can take far
// longer than to find the mate did, so each try gets only as much as has been spent.
func (m *mateSearch) shorten(moves, line []movegen.Move) []movegen.Move {
	m.show(line)
	nodes, ruledOut := max(m.solverNodes, shorteningNodes), 0
	for ruledOut < len(line)-2 {
		plies := len(line) - 2
		if short := shortMatePlies - plies%2; ruledOut < short {
			plies = min(plies, short)
		}
		switch verdict, shorter := m.ask(moves, plies, m.solverNodes+nodes); verdict {
		case mate.Mate:
			line = shorter
			m.show(line)
		case mate.NoMate:
			ruledOut = plies
		default:
			return line
		}
	}
	if len(line) > 2 {
		// The disproof has found the defences that really last.
		if verdict, exact := m.ask(moves, len(line), m.solverNodes+nodes); verdict == mate.Mate {
			line = exact
			m.proved[len(m.proved)-1].moves = line
		}
		if len(m.proved) == 1 {
			m.conclude("there is no shorter mate")
		}
	}
	return line
}

// ask puts a question to the solver, which gives up when solverNodes reaches the limit.
// Once the full search sees the mate, the solver starts again along that search's moves.
func (m *mateSearch) ask(moves []movegen.Move, plies int, limit uint64) (mate.Verdict, []movegen.Move) {
	seen := func() bool {
		best := slices.IndexFunc(m.searched, func(v variation) bool { return slices.Contains(moves, v.moves[0]) })
		return best >= 0 && (plies%2 == 1 && m.searched[best].score >= mateIn(plies) || plies%2 == 0 && m.searched[best].score <= matedIn(plies))
	}
	// A side that is being mated need not finish ruling out a mate of its own.
	futile := func() bool { return m.solverNodes >= limit || plies%2 == 1 && m.isBeingMated() }
	q := mate.Question{Plies: plies, Moves: moves}
	if !seen() && !m.mustStop() {
		m.interrupts = func() bool { return seen() || futile() }
		if verdict, line := m.solver.Solve(q); verdict != mate.Stopped {
			return verdict, line
		}
	}
	if !seen() || m.mustStop() {
		return mate.Stopped, nil
	}
	q.Hint, m.interrupts = m.hint, func() bool { return false }
	return m.solver.Solve(q)
}

func (m *mateSearch) isBeingMated() bool {
	return m.searched[0].score <= matedIn(2*min(m.limits.Mate, mate.MaxPlies/2))
}

// hint returns the move with which the full search has found a mate within the plies.
func (m *mateSearch) hint(p *movegen.Position, plies int) movegen.Move {
	var entry tt.Entry
	if m.table.Probe(m.workers[0].entryKey(p), &entry) && entry.Bound&tt.Lower != 0 && Score(entry.Score) >= mateIn(plies) {
		return entry.Move
	}
	return movegen.NoMove
}

// poll counts a solver thread's nodes, and reports whether it must stop.
func (m *mateSearch) poll(thread int, nodes uint64) bool {
	w := m.workers[thread]
	w.nodes += nodes
	if w.poll(); w.stopped || !w.isMain {
		return w.stopped
	}
	if m.solverNodes += nodes; m.solverNodes >= m.nextTurn {
		m.searchTurn()
	}
	return m.interrupts()
}

// searchTurn carries the full search on until it has had its share. An iteration that is
// cut short starts again at the next turn, so the turns grow.
func (m *mateSearch) searchTurn() {
	w := m.workers[0]
	before := w.nodes
	quota := before + max(firstTurnNodes+m.solverNodes/solverShare, m.searchNodes+1) - m.searchNodes
	for w.root.depth <= m.limits.Depth && !m.stop.Load() {
		if w.hasResult {
			w.nodeQuota = quota
		}
		w.nodes++ // the root
		deeper := w.searchMultiPV(m.searched)
		if w.stopped {
			if m.searched == nil {
				m.searched = w.linesAfterStop(nil, deeper)
			}
			break
		}
		m.searched, w.hasResult = deeper, true
		m.validatePVs(m.searched)
		if len(m.proved) == 0 {
			w.report(m.searched...)
		}
		// The deepest iteration is no limit of the caller's, and leaves the solver to go on.
		if w.root.depth == m.limits.Depth && w.root.depth < MaxDepth || !m.shouldDeepen(deeper[0].moves[0], m.budget.soft) {
			m.stop.Store(true)
		}
		w.root.depth++
	}
	// If a real limit stopped it, the next poll finds that out again.
	w.nodeQuota, w.stopped = 0, false
	m.searchNodes += w.nodes - before
	m.nextTurn = solverShare * m.searchNodes * 3 / 2
	if w.root.depth > MaxDepth {
		m.nextTurn = math.MaxUint64
	}
}

// show makes a line the latest of the proved ones, and reports them.
func (m *mateSearch) show(line []movegen.Move) {
	score := mateIn(len(line))
	if len(line)%2 == 0 {
		score = -score
	}
	depth := max(len(line), m.searched[0].depth)
	m.proved[len(m.proved)-1] = variation{moves: line, score: score, bound: tt.Exact, depth: depth, selDepth: len(line)}
	m.workers[0].report(m.lines()...)
}

// lines returns the proved lines, best first, and then the full search's for other moves.
func (m *mateSearch) lines() []variation {
	lines := slices.Clone(m.proved)
	slices.SortStableFunc(lines, func(a, b variation) int { return cmp.Compare(b.score, a.score) })
	for _, other := range m.searched {
		isNew := !slices.ContainsFunc(lines, func(v variation) bool { return v.moves[0] == other.moves[0] })
		if isNew && len(lines) < m.lineCount && (len(m.proved) == 0 || other.score <= lines[len(lines)-1].score) {
			lines = append(lines, other)
		}
	}
	return lines
}

// conclude reports what has been ruled out.
func (m *mateSearch) conclude(message string) {
	if len(m.moves) < m.workers[0].root.legalMoves {
		message += " among the moves to search"
	}
	if m.onInfo != nil {
		m.onInfo(Info{Message: message})
	}
}
