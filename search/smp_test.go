package search

import (
	"testing"

	"tabiya/movegen"
)

func TestThreadsVoteForTheBestFoundedLine(t *testing.T) {
	const a, b movegen.Move = 1, 2
	line := func(m movegen.Move, score Score, depth int) variation {
		return variation{moves: []movegen.Move{m}, score: score, depth: depth}
	}
	for _, tc := range []struct {
		name  string
		lines []variation
		want  int
	}{
		{"a tie keeps the main line", []variation{line(a, 10, 10), line(b, 10, 10)}, 0},
		{"deeper and better", []variation{line(a, 10, 10), line(b, 20, 11)}, 1},
		{"deeper, but much worse", []variation{line(a, 60, 10), line(b, 10, 11)}, 0},
		{"far shallower, and a little better", []variation{line(a, 10, 20), line(b, 12, 8)}, 0},
		{"two against one", []variation{line(a, 12, 11), line(b, 10, 10), line(b, 10, 11)}, 2},
		{"one move, seen further", []variation{line(a, 50, 10), line(a, 10, 11)}, 1},
		{"a shorter mate", []variation{line(a, mateIn(5), 10), line(a, mateIn(5), 10), line(b, mateIn(3), 9)}, 2},
		{"deeper, without the mate", []variation{line(a, mateIn(5), 10), line(b, 900, 11), line(b, 900, 12)}, 0},
		{"deeper, without the loss", []variation{line(a, matedIn(4), 10), line(b, -900, 11)}, 0},
	} {
		if got := vote(tc.lines); got != &tc.lines[tc.want] {
			t.Errorf("%s: %+v won", tc.name, *got)
		}
	}
}
