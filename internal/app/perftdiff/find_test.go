package perftdiff

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"tabiya/internal/testenv"
	"tabiya/movegen"
	"tabiya/perft"
)

const (
	startFEN  = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	kiwipete  = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
	position3 = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"
	position5 = "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8"
	shuffled  = "1rk2qrb/pb1ppp2/2p1n3/1p3PQp/4N2n/1PB5/P1PPP1P1/1RKN2RB w GBgb - 0 11"
)

func faulty(t *testing.T, fault string, protocol Protocol) *Engine {
	engine := &Engine{Command: `"` + must(os.Executable()) + `"  faulty ` + fault, Protocol: protocol, Timeout: time.Minute}
	t.Cleanup(engine.Close)
	return engine
}

func find(t *testing.T, engine *Engine, fen string, depth int) (*Fault, error) {
	variant := movegen.Standard
	if fen == shuffled {
		variant = movegen.Chess960
	}
	return Find(t.Context(), engine, Line{Start: must(movegen.ParseFEN(fen, variant))}, depth, perft.Options{})
}

func TestPlantedFaultsArePinnedDown(t *testing.T) {
	for _, c := range []struct {
		fault, fen string
		cause      Cause
		depth      int
		report     []string
	}{
		{"castle-through-check", kiwipete, Generator, 3, []string{"Illegal:      e1g1\n"}},
		{"pinned-en-passant", position3, Generator, 2, []string{"Illegal:      f4", "4 . R . . ", "3 0 1\n"}},
		{"no-bishop-promotion", position5, Generator, 1, []string{"counts 43, and the right count is 44", "Missing:      d7c8b\n"}},
		{"stale-right", position5, MakeMove, 3, []string{"Illegal:      e1g1\n", "make-move is at fault", "making f2h1"}},
		{"en-passant-twice", kiwipete, Generator, 2, []string{"Moves:        a2a4\n", "Listed twice: b4a3\n"}},
		{"miscount", startFEN, Counting, 2, []string{"counts 21 under e2e4, and the right count is 20"}},
		{"narrow-total", startFEN, Total, 2, []string{"adds them up to 144, not 400"}},
	} {
		for _, protocol := range []Protocol{UCI, Perftree} {
			t.Run(c.fault+"/"+string(protocol), func(t *testing.T) {
				fault, err := find(t, faulty(t, c.fault, protocol), c.fen, 5)
				if err != nil || fault == nil {
					t.Fatalf("fault %v, error %v", fault, err)
				}
				lacking := func(text string) bool { return !strings.Contains(fault.String(), text) }
				if fault.Cause != c.cause || fault.Depth != c.depth || slices.ContainsFunc(c.report, lacking) {
					t.Errorf("%s, want %s at depth %d with %q:\n%v", fault.Cause, c.cause, c.depth, c.report, fault)
				}
				checkWayToFault(t, fault)
			})
		}
	}
}

// checkWayToFault checks that the moves of a report lead to its FEN.
func checkWayToFault(t *testing.T, fault *Fault) {
	t.Helper()
	pos := must(movegen.ParseFEN(fault.Start, movegen.Standard))
	for _, text := range fault.Moves {
		pos = must(pos.Play(must(pos.ParseUCI(text))))
	}
	if pos != must(movegen.ParseFEN(fault.FEN, movegen.Standard)) {
		t.Errorf("%v lead to %s, not %s", fault.Moves, pos.FEN(), fault.FEN)
	}
}

func TestMakeMoveFaultIsTracedToAnEarlierMove(t *testing.T) {
	// The bishop must leave f1 and the knight move again before castling shows.
	fault, err := find(t, faulty(t, "stale-right", UCI), "4k3/8/8/8/8/6n1/8/4KB1R b K - 0 1", 4)
	if err != nil || fault == nil || len(fault.Moves) != 3 || fault.Move != "g3h1" || fault.Before != fault.Start {
		t.Errorf("error %v, fault:\n%v", err, fault)
	}
}

func TestSoundEnginesHaveNoFault(t *testing.T) {
	check := func(t *testing.T, engine *Engine) {
		for _, fen := range []string{kiwipete, position3, shuffled, "7k/6Q1/6K1/8/8/8/8/8 b - - 0 1"} {
			if fault, err := find(t, engine, fen, 3); fault != nil || err != nil {
				t.Errorf("error %v, fault:\n%v", err, fault)
			}
		}
	}
	t.Run("test engine", func(t *testing.T) { check(t, faulty(t, "none", UCI)) })
	t.Run("Stockfish", func(t *testing.T) {
		engine := &Engine{Command: testenv.Program(t, "stockfish"), Protocol: UCI, Timeout: time.Minute}
		defer engine.Close()
		check(t, engine)
	})
}

func TestBrokenEnginesGetAClearMessage(t *testing.T) {
	for _, c := range []struct {
		fault    string
		protocol Protocol
		want     []string
	}{
		{"crash", UCI, []string{"ended (exit status 3)", "go perft 2", "index out of range"}},
		{"crash", Perftree, []string{"ended (exit status 3)", `"2" "rnbqkbnr`, "index out of range"}},
		{"search", UCI, []string{`does not know "go perft"`}},
		{"total-only", UCI, []string{"gave a total, but no line", "Nodes: 20"}},
		{"flood", UCI, []string{"more than 1024 moves"}},
		{"mute", UCI, []string{`did not answer "uci"`}},
		{"hang", Perftree, []string{"gave no count for 50ms"}},
	} {
		engine := faulty(t, c.fault, c.protocol)
		if c.fault == "mute" || c.fault == "hang" {
			engine.Timeout = 50 * time.Millisecond
		}
		_, err := find(t, engine, startFEN, 3)
		if err == nil || slices.ContainsFunc(c.want, func(text string) bool { return !strings.Contains(err.Error(), text) }) {
			t.Errorf("%s by %s: want %q in the error %v", c.fault, c.protocol, c.want, err)
		}
	}
	_, err := find(t, &Engine{Command: "./no-such-engine", Timeout: time.Minute}, startFEN, 1)
	if err == nil || !strings.Contains(err.Error(), "./no-such-engine cannot be started") {
		t.Errorf("error %v", err)
	}
}

func TestEngineIsRestartedAfterACrash(t *testing.T) {
	engine := faulty(t, "crash", UCI)
	_, crash := find(t, engine, startFEN, 2)
	if fault, err := find(t, engine, kiwipete, 1); crash == nil || fault != nil || err != nil {
		t.Errorf("after %v: error %v, fault %v", crash, err, fault)
	}
}

func TestSpellingsOfACount(t *testing.T) {
	for text, want := range map[string]string{
		"e2e4: 1600": "e2e4", "e2e4 1600": "e2e4", "E2E4 - 1,600": "e2e4", "a7b8Q\t=\t1600": "a7b8q",
		"Nodes searched: 1600": "nodes searched", "1600": "",
	} {
		if label, nodes, ok := parseCount(text); label != want || nodes != 1600 || !ok || isMove(label) == isTotal(label) {
			t.Errorf("%q gave %q, %d, %v", text, label, nodes, ok)
		}
	}
}

func FuzzParseCount(f *testing.F) {
	f.Add("e2e4: 600")
	f.Add("Nodes searched: 8,902")
	f.Fuzz(func(t *testing.T, text string) {
		label, _, ok := parseCount(text)
		if ok && (!strings.ContainsAny(text, "0123456789") || isMove(label) && isTotal(label)) {
			t.Errorf("%q gave %q", text, label)
		}
	})
}
