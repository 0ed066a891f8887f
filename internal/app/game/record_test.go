package game

import (
	"testing"
	"time"
)

func TestVersionOneOfAGameIsReadAndWrittenUnchanged(t *testing.T) {
	saved := testdata(t, "game-v1.pgn")
	f := open(t, Config{Store: memory{"unfinished/a.pgn": saved}})
	now := f.now()
	want := Terms{Level: "1200", Depth: 2, Seat: Black, Clock: TimeControl{5 * time.Minute, 3 * time.Second}}
	if now.Terms != want || now.Help != HadHint || len(now.Moves) != 3 {
		t.Errorf("got %+v", now)
	}
	if now.Clocks != [2]time.Duration{301200 * time.Millisecond, 278 * time.Second} {
		t.Errorf("the clocks show %v", now.Clocks)
	}
	if got := f.PGN(); got != string(saved) {
		t.Errorf("written as\n%s", got)
	}
}

func FuzzStoredFiles(f *testing.F) {
	f.Add(testdata(f, "game-v1.pgn"))
	f.Add(testdata(f, "tally-v1.json"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if tally, err := decodeTally(data); err == nil && len(tally.Strengths()) != len(tally) {
			t.Fatal("a level has no row")
		}
		m, err := decodeWhole(string(data))
		if err != nil {
			return
		}
		if again, err := decodeWhole(m.encode()); err != nil || again.Terms != m.Terms || again.plies() != m.plies() {
			t.Fatalf("it reads back as %+v, %v", again, err)
		}
	})
}
