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
		w.aspirationSearch(variation{moves: w.job.moves[:1], score: 0})
		if line := w.root.line; line.score != want || line.bound != tt.Exact || len(line.moves) != int(mateScore-want.abs()) {
			t.Errorf("%s: got %+v", fen, line)
		}
	}
}

func TestAspirationFollowsASwingHalfwayAndAJumpAllTheWay(t *testing.T) {
	w := workerAt(t, startFEN)
	w.job.lineCount = 1
	for i, tc := range []struct{ last, want Score }{{20, 20}, {40, 30}, {10, 20}, {500, 500}, {mateIn(9), mateIn(9)}, {mateIn(5), mateIn(5)}} {
		if w.root.depth = 2 + i; w.aspirationCenter(tc.last) != tc.want {
			t.Errorf("after %d at depth %d, the center is not %d", tc.last, 1+i, tc.want)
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

func TestSoftNodesEndTheIterationThatReachesThem(t *testing.T) {
	result, lines := searchOf(t, engineWith(t, Options{}), gameOf(t, middlegame), Limits{SoftNodes: 5000})
	if last := len(lines) - 1; lines[last-1].Nodes >= 5000 || result.Nodes < 5000 || lines[last].Depth != last+1 {
		t.Errorf("stopped at %d nodes, after %+v", result.Nodes, lines)
	}
}

func TestStopAfterIsAskedAfterEachIteration(t *testing.T) {
	var asked []Info
	limits := Limits{Depth: 10, StopAfter: func(best movegen.Move, nodes uint64) bool {
		asked = append(asked, Info{CurrentMove: best, Nodes: nodes})
		return len(asked) == 3
	}}
	result, lines := searchOf(t, engineWith(t, Options{}), gameOf(t, middlegame), limits)
	if result.Depth != 3 || len(lines) != 3 {
		t.Fatalf("stopped at depth %d", result.Depth)
	}
	for i, line := range lines {
		if asked[i].CurrentMove != line.PV[0] || asked[i].Nodes != line.Nodes {
			t.Errorf("asked about %+v after %+v", asked[i], line)
		}
	}
}
