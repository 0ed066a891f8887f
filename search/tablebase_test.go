package search

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tabiya/internal/testenv"
	"tabiya/movegen"
)

func TestTablebasesDecideTheRootAndTheTree(t *testing.T) {
	e := engineWith(t, Options{SyzygyPath: testenv.Shared(t, "data/syzygy")})
	tests := []struct {
		name, fen string
		want      Chances
	}{
		{"bishop and knight", "8/8/8/4k3/8/8/8/KBN5 w - -", Chances{Win: 1000}},
		{"too late for them", "8/8/8/4k3/8/8/8/KBN5 w - - 80 100", Chances{Draw: 1000}},
		{"wrong bishop", "7k/8/8/7P/8/3B4/8/K7 w - -", Chances{Draw: 1000}},
		{"lost", "8/8/8/4k3/8/8/8/KBN5 b - -", Chances{Loss: 1000}},
		{"a capture away", "8/8/8/4k3/8/1n6/8/1BNK4 w - -", Chances{Win: 1000}},
	}
	for _, tc := range tests {
		_, lines := searchOf(t, e, gameOf(t, tc.fen), Limits{Depth: 4})
		if last := lines[len(lines)-1]; last.Chances != tc.want || last.TablebaseHits == 0 {
			t.Errorf("%s: %+v", tc.name, last)
		}
	}
}

func TestTablebasesWinEvenAtDepthOne(t *testing.T) {
	e := engineWith(t, Options{SyzygyPath: testenv.Shared(t, "data/syzygy"), MultiPV: 3})
	if outcome := playOut(t, gameOf(t, "8/8/8/4k3/8/8/8/KBN5 w - -"), [2]*Engine{e, e}, Limits{Depth: 1}, 200); outcome.Reason != movegen.Checkmate {
		t.Errorf("ended %v", outcome.Reason)
	}
}

func fiveMenEngine(t *testing.T) *Engine {
	path := testenv.Shared(t, "data/syzygy") + string(os.PathListSeparator) + testenv.Shared(t, "data/syzygy5")
	return engineWith(t, Options{SyzygyPath: path})
}

// The distances to a zeroing move are python-chess's.
func TestCursedWinsAreDraws(t *testing.T) {
	e := fiveMenEngine(t)
	for _, tc := range []struct {
		name, fen string
		want      Chances
	}{
		{"a win in 99 plies", "8/8/2K2B2/8/8/4k3/4n3/1B6 w - - 0 1", Chances{Win: 1000}},
		{"the same, two plies later", "8/8/2K2B2/8/8/4k3/4n3/1B6 w - - 2 9", Chances{Draw: 1000}},
		{"a win in 105", "8/4k3/8/3n4/3B3K/8/8/1B6 w - - 0 1", Chances{Draw: 1000}},
		{"a loss in 96", "8/4K3/7B/6n1/8/8/6B1/4k3 b - - 0 1", Chances{Loss: 1000}},
		{"a loss in 108", "1B6/8/8/8/1n6/7k/8/1K3B2 b - - 0 1", Chances{Draw: 1000}},
	} {
		_, lines := searchOf(t, e, gameOf(t, tc.fen), Limits{Depth: 3, Clock: &Clock{Remaining: time.Hour}})
		if last := lines[len(lines)-1]; last.Chances != tc.want {
			t.Errorf("%s: %+v", tc.name, last)
		}
	}
}

func TestProbeInTheTreeTellsACursedWinFromAWin(t *testing.T) {
	e := fiveMenEngine(t)
	// White's only move takes the rook, and Black then lasts 100 plies, or 116.
	for fen, want := range map[string]Score{
		"5n2/5k1K/7r/B7/6B1/8/8/8 w - - 40 60": tablebaseScore - 1,
		"3n2Kr/8/7k/8/4B3/8/8/6B1 w - - 40 60": drawScore,
	} {
		if result, _ := searchOf(t, e, gameOf(t, fen), Limits{Depth: 4, Clock: &Clock{Remaining: time.Hour}}); result.Score != want {
			t.Errorf("%s: scored %v, want %v", fen, result.Score, want)
		}
	}
}

func TestFiveMenAreWonAndHeldAtTheLimit(t *testing.T) {
	testenv.Long(t)
	e := fiveMenEngine(t)
	for fen, isWon := range map[string]bool{
		"6B1/8/K4B1k/8/8/8/8/7n w - - 7 9":    true,  // 91 plies to go
		"5n2/8/6k1/8/1B6/2K2B2/8/8 b - - 0 1": false, // 102, after Ne6 alone
	} {
		outcome := playOut(t, gameOf(t, fen), [2]*Engine{e, e}, Limits{Depth: 1}, 300)
		if won := outcome.Reason == movegen.Checkmate; won != isWon {
			t.Errorf("%s ended %v", fen, outcome.Reason)
		}
	}
}

func TestLimitedPlayUsesNoTablebases(t *testing.T) {
	path := testenv.Shared(t, "data/syzygy")
	for _, options := range []Options{{SyzygyPath: path, Elo: MaxElo}, {SyzygyPath: path, SyzygyProbeLimit: 2}} {
		_, lines := searchOf(t, engineWith(t, options), gameOf(t, "8/8/8/4k3/8/8/8/KBN5 w - -"), Limits{Depth: 4})
		if hits := lines[len(lines)-1].TablebaseHits; hits != 0 {
			t.Errorf("%+v: %d hits", options, hits)
		}
	}
}

func TestBadTablebasesAreNamedAndPlayGoesOn(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "KRvK.rtbw"), []byte("not a table"), 0o644); err != nil {
		t.Fatal(err)
	}
	e := engineWith(t, Options{SyzygyPath: folder + string(os.PathListSeparator) + "no-such-folder"})
	messages := ""
	result := e.Search(t.Context(), gameOf(t, "1k6/8/8/2K5/8/8/8/6R1 w - -"), Limits{Depth: 12}, func(info Info) { messages += info.Message })
	if !strings.Contains(messages, "KRvK.rtbw") || !strings.Contains(messages, "no-such-folder") || !result.Score.isWin() {
		t.Errorf("scored %v, with messages %q", result.Score, messages)
	}
}
