package perft_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tabiya/internal/app/perftsuite"
	"tabiya/internal/testenv"
	"tabiya/movegen"
	"tabiya/perft"
)

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"

func parse(t *testing.T, fen string) movegen.Position {
	t.Helper()
	pos, err := movegen.ParseFEN(fen, movegen.Standard)
	if err != nil {
		t.Fatal(err)
	}
	return pos
}

// checkSuite checks each count of a file in testdata that is at most maxNodes.
func checkSuite(t *testing.T, name string, maxNodes uint64, opts perft.Options) {
	text, err := os.ReadFile(filepath.Join(testenv.Root(t), "testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	cases, err := perftsuite.Read(strings.NewReader(string(text)), movegen.Standard)
	if err != nil || len(cases) < 200 {
		t.Fatalf("%d cases, error %v", len(cases), err)
	}
	if testing.Short() {
		maxNodes /= 20
	}
	for _, c := range cases {
		if c.Err != nil {
			t.Fatalf("line %d: %v", c.Line, c.Err)
		}
		for _, want := range c.Counts {
			if want.Nodes > maxNodes {
				break
			}
			if got, err := perft.Count(t.Context(), c.Position, want.Depth, opts); got != want.Nodes {
				t.Fatalf("line %d, depth %d: counted %d (%v), want %d", c.Line, want.Depth, got, err, want.Nodes)
			}
		}
	}
}

func TestCountsMatchStockfish(t *testing.T) {
	for _, name := range []string{"perft.epd", "perft960.epd"} {
		t.Run(name, func(t *testing.T) {
			checkSuite(t, name, 1_000_000, perft.Options{})
			checkSuite(t, name, 40_000, perft.Options{NoBulk: true, Threads: 3})
		})
	}
}

func TestHashTableChangesNoCount(t *testing.T) {
	for _, c := range []struct {
		fen   string
		depth int
		want  uint64
	}{
		// Positions here differ by nothing but en passant, or a castling right,
		// and the first fills the table.
		{"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 6, 11030083},
		{"8/8/1k6/2b5/2pP4/8/5K2/8 b - d3", 6, 1440467},
		{"3k4/8/8/8/8/8/8/R3K3 w Q -", 6, 803711},
	} {
		for _, opts := range []perft.Options{{HashMB: 1}, {HashMB: 3, Threads: 4}, {HashMB: 1, NoBulk: true}} {
			if testing.Short() && opts.Threads == 0 {
				continue
			}
			if got, err := perft.Count(t.Context(), parse(t, c.fen), c.depth, opts); got != c.want {
				t.Errorf("%s with %+v: counted %d (%v), want %d", c.fen, opts, got, err, c.want)
			}
		}
	}
}

func TestHashTableTooLargeIsAnError(t *testing.T) {
	for _, depth := range []int{1, 6} {
		_, err := perft.Count(t.Context(), movegen.Start(), depth, perft.Options{HashMB: 1 << 40})
		if err == nil || !strings.Contains(err.Error(), "cannot allocate") {
			t.Errorf("depth %d: error %v", depth, err)
		}
	}
}

func TestDepthLimits(t *testing.T) {
	mated := parse(t, "7k/6Q1/6K1/8/8/8/8/8 b - -")
	for depth, want := range map[int]uint64{0: 1, 1: 0, perft.MaxDepth: 0} {
		if got, err := perft.Count(t.Context(), mated, depth, perft.Options{}); got != want || err != nil {
			t.Errorf("depth %d: counted %d (%v), want %d", depth, got, err, want)
		}
	}
	for _, depth := range []int{-1, 21} {
		_, countErr := perft.Count(t.Context(), mated, depth, perft.Options{})
		_, statsErr := perft.Breakdown(t.Context(), mated, depth, perft.Options{})
		if !errors.Is(countErr, perft.ErrDepth) || !errors.Is(statsErr, perft.ErrDepth) || !strings.Contains(countErr.Error(), "20") {
			t.Errorf("depth %d: errors %v and %v", depth, countErr, statsErr)
		}
	}
}

// The counts would take years if they went on.
func TestCancellationEndsACount(t *testing.T) {
	for _, opts := range []perft.Options{{}, {NoBulk: true}, {Threads: 4, HashMB: 1}} {
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Millisecond)
		_, countErr := perft.Count(ctx, movegen.Start(), 15, opts)
		cancel()
		ctx, cancel = context.WithTimeout(t.Context(), 5*time.Millisecond)
		_, statsErr := perft.Breakdown(ctx, movegen.Start(), 15, opts)
		cancel()
		if !errors.Is(countErr, context.DeadlineExceeded) || !errors.Is(statsErr, context.DeadlineExceeded) {
			t.Errorf("%+v: errors %v and %v", opts, countErr, statsErr)
		}
	}
}

func TestOneLegalMoveIsStillCutIntoSmallSteps(t *testing.T) {
	pos := parse(t, "rnbqkbnr/ppppp1pp/8/5p1Q/4P3/8/PPPP1PPP/RNB1KBNR b KQkq -")
	var steps []float64
	branches, err := perft.Divide(t.Context(), pos, 6, perft.Options{Threads: 2, Progress: func(done float64) {
		steps = append(steps, done)
	}})
	if err != nil || len(branches) != 1 {
		t.Fatalf("%d branches, error %v", len(branches), err)
	}
	if len(steps) < 500 || !slices.IsSorted(steps) || steps[0] > 0.05 || steps[len(steps)-1] < 0.999 {
		t.Errorf("%d steps from %v to %v", len(steps), steps[0], steps[len(steps)-1])
	}
}

// The tables are those of the Chess Programming Wiki's "Perft Results".
func TestBreakdownMatchesPublishedTables(t *testing.T) {
	start := movegen.Start()
	for fen, rows := range map[string][][9]uint64{
		start.FEN(): {
			{1}, {20}, {400}, {8902, 34, 0, 0, 0, 12}, {197281, 1576, 0, 0, 0, 469, 0, 0, 8},
			{4865609, 82719, 258, 0, 0, 27351, 6, 0, 347},
		},
		kiwipete: {
			{1}, {48, 8, 0, 2}, {2039, 351, 1, 91, 0, 3}, {97862, 17102, 45, 3162, 0, 993, 0, 0, 1},
			{4085603, 757163, 1929, 128013, 15172, 25523, 42, 6, 43},
		},
		"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -": {
			{1}, {14, 1, 0, 0, 0, 2}, {191, 14, 0, 0, 0, 10}, {2812, 209, 2, 0, 0, 267, 3},
			{43238, 3348, 123, 0, 0, 1680, 106, 0, 17}, {674624, 52051, 1165, 0, 0, 52950, 1292, 3},
		},
	} {
		for depth, want := range rows {
			if testing.Short() && want[0] > 1_000_000 {
				break
			}
			s, err := perft.Breakdown(t.Context(), parse(t, fen), depth, perft.Options{Threads: 2})
			got := [9]uint64{s.Nodes, s.Captures, s.EnPassant, s.Castles, s.Promotions, s.Checks, s.DiscoveredChecks, s.DoubleChecks, s.Mates}
			if got != want {
				t.Errorf("%s, depth %d: got %v (%v), want %v", fen, depth, got, err, want)
			}
		}
	}
}

func TestCheckByACastlingRookIsNotDiscovered(t *testing.T) {
	// Rf1, Rh8 and castling.
	s, err := perft.Breakdown(t.Context(), parse(t, "5k2/8/8/8/8/8/8/4K2R w K -"), 1, perft.Options{})
	if err != nil || s.Checks != 3 || s.DiscoveredChecks != 0 {
		t.Errorf("%+v, error %v", s, err)
	}
}
