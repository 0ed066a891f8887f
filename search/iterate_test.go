package search

import (
	"testing"

	"tabiya/movegen"
	"tabiya/tt"
)

func TestAspirationEndsWithTheExactScoreHoweverWrongTheGuess(t *testing.T) {
	for fen, want := range map[string]Score{backRank: mateIn(1), zugzwang: matedIn(2)} {
		w := workerAt(t, fen)
		w.root.depth = aspirationDepth + 2
		w.chooseRootMoves(nil)
		w.aspirate(variation{moves: w.job.moves[:1], score: 0})
		if line := w.root.line; line.score != want || line.bound != tt.Exact || len(line.moves) != int(mateScore-want.abs()) {
			t.Errorf("%s: got %+v", fen, line)
		}
	}
}

func TestInterruptedIterationCountsOnlyIfItFoundBetter(t *testing.T) {
	old := variation{moves: []movegen.Move{1}, depth: 5}
	for _, tc := range []struct {
		name   string
		latest variation
		want   movegen.Move
	}{
		{"nothing yet", variation{}, 1},
		{"a new best move", variation{moves: []movegen.Move{2}, score: 30, depth: 6}, 2},
		{"a move that is only mated later", variation{moves: []movegen.Move{2}, score: matedIn(8), depth: 6}, 1},
	} {
		w := workerAt(t, startFEN)
		w.root.line = tc.latest
		if got := w.linesAfterStop([]variation{old}, nil)[0].moves[0]; got != tc.want {
			t.Errorf("%s: stood by move %d", tc.name, got)
		}
	}
}

func TestHelperOverrulesOnlyWithABetterFoundedLine(t *testing.T) {
	line := func(score Score, depth int) *variation { return &variation{score: score, depth: depth} }
	for _, tc := range []struct {
		name         string
		helper, main *variation
		want         bool
	}{
		{"deeper and better", line(20, 11), line(10, 10), true},
		{"shallower and better", line(20, 9), line(10, 10), false},
		{"a shorter mate", line(mateIn(3), 9), line(mateIn(5), 10), true},
		{"deeper, without the mate", line(900, 11), line(mateIn(5), 10), false},
		{"deeper, without the loss", line(-900, 11), line(matedIn(4), 10), false},
	} {
		if got := tc.helper.outranks(tc.main); got != tc.want {
			t.Errorf("%s: overrules is %v", tc.name, got)
		}
	}
}
