package search

import (
	"testing"

	"tabiya/internal/testenv"
)

// Each ending comes with either colour and on either wing, so that no one lucky tree passes.
func TestEndingsThatTheEvaluationMisjudges(t *testing.T) {
	testenv.Long(t)
	isLevel := func(r Result) bool { return r.Score.abs() <= 60 }
	isMate := func(r Result) bool { return r.Score.isWin() }
	for _, tc := range []struct {
		name  string
		fens  []string
		nodes uint64
		ok    func(Result) bool
	}{
		{"a fortress", []string{"1k6/1p6/1P6/8/8/8/4B3/6K1 w - -", "1k6/3b4/8/8/8/6p1/6P1/6K1 b - -"}, 1_000_000, isLevel},
		{"opposite bishops", []string{"8/4k3/4b3/4P3/3P1B2/4K3/8/8 w - -", "8/8/3k4/2b1p3/3p4/3B4/3K4/8 b - -"}, 500_000, isLevel},
		{"zugzwang with a rook", []string{"8/8/p1p5/1p5p/1P5p/8/PPP2K1p/4R1rk w - -", "KR1r4/P1k2ppp/8/P5p1/P5P1/5P1P/8/8 b - -"}, 1_000_000, isMate},
		{"a rook's long mate", []string{"8/8/8/4k3/8/8/8/R3K3 w - -", "3k3r/8/8/8/3K4/8/8/8 b - -"}, 3_000_000, isMate},
	} {
		t.Run(tc.name, func(t *testing.T) {
			t.Parallel()
			for _, fen := range tc.fens {
				if result, _ := searchOf(t, engineWith(t, Options{HashMB: 16}), gameOf(t, fen), Limits{Nodes: tc.nodes}); !tc.ok(result) {
					t.Errorf("%s: %v, %v", fen, result.Move, result.Score)
				}
			}
		})
	}
}
