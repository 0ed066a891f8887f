package search

import (
	"testing"

	"tabiya/internal/engine/instrument"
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

func TestSelfPlayStopsSoonerOnlyWhereItLearnsNothing(t *testing.T) {
	const inCheck = "4k3/pp6/8/8/8/8/PP6/r3K2R w - -"
	for fen, stopsSooner := range map[string]bool{queenHangs: true, inCheck: true, startFEN: false} {
		ctx := instrument.With(t.Context(), &instrument.Settings{SoftNodes: 5000, NoisySoftNodes: 100})
		if nodes := engineWith(t, Options{}).Search(ctx, gameOf(t, fen), Limits{}, nil).Nodes; nodes < 100 || nodes < 5000 != stopsSooner {
			t.Errorf("%s: %d nodes", fen, nodes)
		}
	}
}
