package search

import (
	"cmp"
	"slices"
	"testing"

	"tabiya/movegen"
)

// moveOrder returns the moves at ply 1 as the picker gives them.
func moveOrder(w *worker) (order []string) {
	var moves movePicker
	n := nodeAt(w, 0, 1, 1)
	w.startPicker(&moves, n)
	for m := moves.next(n); m != movegen.NoMove; m = moves.next(n) {
		order = append(order, m.String())
	}
	return order
}

// cutOffByMate searches until a mate in two cuts off at ply 1, and returns its move.
func cutOffByMate(t *testing.T, w *worker) movegen.Move {
	t.Helper()
	for depth := 3; zeroWindow(w, mateIn(4), depth) < mateIn(4); depth++ {
		if depth == 20 {
			t.Fatal("found no mate")
		}
	}
	return entryAt(w.job.table, w.positions[1]).Move
}

func TestEachMemoryOfACutoffBringsItsMoveForward(t *testing.T) {
	forgetHashMove := func(w *worker) { w.job.table.Clear() }
	forgetKiller := func(w *worker) { w.stack(1).killer = movegen.NoMove }
	forgetHistory := (*worker).clearHistories
	for name, others := range map[string][]func(*worker){
		"hash move": {forgetKiller, forgetHistory},
		"killer":    {forgetHashMove, forgetHistory},
		"history":   {forgetHashMove, forgetKiller},
	} {
		w := workerAt(t, quietMate)
		before, key := moveOrder(w), cutOffByMate(t, w).String()
		for _, forget := range others {
			forget(w)
		}
		// The two checks have a priority of their own.
		isCheck := func(m string) bool { return m == "h1h8" || m == "h1a1" }
		before, after := slices.DeleteFunc(before, isCheck), slices.DeleteFunc(moveOrder(w), isCheck)
		if before[0] == key || after[0] != key {
			t.Errorf("by the %s, %s goes from %v to %v", name, key, before, after)
		}
	}
}

func TestCutoffRewardsItsMoveAndBlamesThoseBeforeIt(t *testing.T) {
	w := workerAt(t, quietMate)
	first := moveOf(t, gameOf(t, quietMate), moveOrder(w)[0])
	key, n := cutOffByMate(t, w), nodeAt(w, 0, 1, 1)
	if won, failed := n.quiets.score(n.position, key), n.quiets.score(n.position, first); won <= 0 || failed >= 0 {
		t.Errorf("%v has %d, and %v has %d", key, won, first, failed)
	}
	afterSameMove := n.quiets.score(n.position, key)
	w.stack(0).pieceTo = pieceToOf(n.position, first)
	if afterAnother := nodeAt(w, 0, 1, 1).quiets.score(n.position, key); afterAnother <= 0 || afterAnother >= afterSameMove {
		t.Errorf("%v has %d after the same move, and %d after another", key, afterSameMove, afterAnother)
	}

	w = workerAt(t, "3r2k1/5ppp/8/8/8/8/5PPP/3R2K1 w - -")
	if capture := cutOffByMate(t, w); *w.history.capture(&w.positions[1], capture) <= 0 {
		t.Errorf("%v has no capture history", capture)
	}
}

func TestHistoryStaysInBoundsAndFollowsRecentResults(t *testing.T) {
	var h historyScore
	for _, bonus := range []int{historyBonusLimit, -historyMalusLimit} {
		for range 1000 {
			if h.add(bonus); h < -historyLimit || h > historyLimit {
				t.Fatalf("reached %d", h)
			}
		}
		if int(h)*bonus <= 0 {
			t.Errorf("%d after a run of %d", h, bonus)
		}
	}
}

func TestGoodCapturesComeFirstAndBadOnesLast(t *testing.T) {
	// The knight can take a queen or a rook, and the rook a guarded pawn.
	order := moveOrder(workerAt(t, "4k3/6p1/7p/1r3q2/3N4/8/PP6/K6R w - -"))
	if order[0] != "d4f5" || order[1] != "d4b5" || order[len(order)-1] != "h1h6" {
		t.Errorf("got %v", order)
	}
}

func TestCorrectionMovesTheEvaluationTowardsTheResult(t *testing.T) {
	for fen, direction := range map[string]Score{backRank: 1, "k7/8/1K6/8/8/p1p1p3/P1P1P3/7R b - -": -1} {
		w := workerAt(t, fen)
		before := staticEval(w)
		result := w.search(-infinity, infinity, 6, 1, false)
		if after := staticEval(w); (after-before)*direction <= 0 || !result.isMate() {
			t.Errorf("%s: a result of %v moved %v to %v", fen, result, before, after)
		}
	}
}

func TestCorrectionAddsNothingToALeadWithFewMen(t *testing.T) {
	w := workerAt(t, "k7/8/1K6/8/8/p7/P7/7R b - -")
	before := staticEval(w)
	if result := w.search(-infinity, infinity, 6, 1, false); !result.isLoss() || staticEval(w) != before {
		t.Errorf("a result of %v moved %v to %v", result, before, staticEval(w))
	}
}

func TestEvaluationFadesAsTheFiftyMoveRuleNears(t *testing.T) {
	if fresh, stale := staticEval(workerAt(t, backRank+" 0")), staticEval(workerAt(t, backRank+" 90")); stale <= 0 || stale >= fresh {
		t.Errorf("a rook is worth %v, and %v after 90 plies", fresh, stale)
	}
}

func TestQuietMoveIsCreditedWithWhatFollowsIt(t *testing.T) {
	for name, tc := range map[string]struct {
		learn     func(*worker, *node)
		direction int
	}{
		"a surprising fail-low": {func(w *worker, n *node) { n.isCut = true; w.recordResult(n, &failedMoves{}) }, 1},
		"an expected fail-low":  {func(w *worker, n *node) { w.recordResult(n, &failedMoves{}) }, 0},
		"a rise in evaluation":  {func(w *worker, n *node) { w.updateHistoryByEval(n, 50) }, 1},
		"a fall in evaluation":  {func(w *worker, n *node) { w.updateHistoryByEval(n, -50) }, -1},
	} {
		w := workerAt(t, middlegame)
		n, c := nodeAt(w, 0, 1, 5), candidate{move: moveOf(t, gameOf(t, middlegame), "h2h3"), isQuiet: true}
		w.makeCandidate(n, &c)
		var child node
		w.initNode(&child, -1, 0, 4, 2)
		w.evaluateNode(&child)
		child.best = -100
		tc.learn(w, &child)
		if got := n.quiets.score(n.position, c.move); cmp.Compare(got, 0) != tc.direction {
			t.Errorf("%s leaves a history of %d", name, got)
		}
	}
}

func TestHistoryAgesOnlyAfterEnoughSearch(t *testing.T) {
	w := workerAt(t, startFEN)
	score := &w.history.quiets[1][2][3]
	*score = -1000
	if w.history.age(1); *score != -1000 {
		t.Errorf("one node left %d of -1000", *score)
	}
	if w.history.age(1_000_000); *score != -500 {
		t.Errorf("a long search left %d of -1000", *score)
	}
}
