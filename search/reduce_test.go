package search

import "testing"

func TestEachSignMovesTheReductionItsWay(t *testing.T) {
	c := candidate{move: moveOf(t, gameOf(t, middlegame), "h2h3"), isQuiet: true}
	// Summed over every fraction of a ply, so that rounding hides no change.
	total := func(change func(*worker, *node)) (plies int) {
		w := workerAt(t, middlegame)
		n := nodeAt(w, 0, 1, 10)
		change(w, n)
		for c.reduction = 5 * onePly; c.reduction < 6*onePly; c.reduction++ {
			plies += w.lateMoveReduction(n, &c)
		}
		return plies
	}
	usual := total(func(*worker, *node) {})
	for name, tc := range map[string]struct {
		change    func(*worker, *node)
		direction int
	}{
		"the killer":                     {func(w *worker, _ *node) { w.stack(1).killer = c.move }, -1},
		"many cutoffs":                   {func(w *worker, _ *node) { w.stack(2).cutoffs = 10 }, 1},
		"a cut node":                     {func(_ *worker, n *node) { n.isCut = true }, 1},
		"an attack on the king":          {func(_ *worker, n *node) { n.threats.kingZone = 1 << c.move.To() }, -1},
		"a follow-up to the root's move": {func(_ *worker, n *node) { n.ply = 2 }, -1},
		"a stored fail-low":              {func(_ *worker, n *node) { n.ttScore = n.alpha }, 1},
	} {
		if got := total(tc.change); (got-usual)*tc.direction <= 0 {
			t.Errorf("%s makes %d of %d", name, got, usual)
		}
	}
}

func TestHindsightRevisesOnlyAReducedMove(t *testing.T) {
	for _, tc := range []struct {
		reduction int16
		gain      Score
		want      int
	}{{0, 500, 0}, {0, -500, 0}, {6, 500, 1}, {6, -500, -1}, {6, 0, 0}} {
		w := workerAt(t, middlegame)
		n := nodeAt(w, 0, 1, 8)
		w.stack(0).reduction = tc.reduction
		if w.adjustDepthInHindsight(n, tc.gain); n.depth-8 != tc.want {
			t.Errorf("%+v: the depth changed by %d", tc, n.depth-8)
		}
	}
}
