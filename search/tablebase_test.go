package search

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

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
