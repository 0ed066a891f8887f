package uci

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tabiya/book"
	"tabiya/internal/testenv"
	"tabiya/movegen"
)

func set(name string, value any) string {
	return fmt.Sprintf("setoption name %s value %v", name, value)
}

// choices returns the move that is played under each of some seeds.
func choices(t *testing.T, input ...string) (moves []string) {
	t.Helper()
	var all []string
	for seed := 1; seed <= 12; seed++ {
		all = slices.Concat(all, []string{set("Hash", 1), set("Seed", seed), "ucinewgame"}, input)
	}
	for _, line := range starting(piped(t, all...), "bestmove") {
		moves = append(moves, strings.Fields(line)[1])
	}
	return moves
}

func TestSkillLevelsAreRatings(t *testing.T) {
	play := func(options ...string) []string {
		return choices(t, append(options, middlegame, "go depth 4", "position startpos", "go")...)
	}
	limit := set("UCI_LimitStrength", true)
	for level, elo := range map[int]int{0: 400, 10: 1663, 19: 2800} {
		if got, want := play(set("Skill Level", level), easy), play(limit, set("UCI_Elo", elo)); !slices.Equal(got, want) {
			t.Errorf("level %d plays %v, and a rating of %d plays %v", level, got, elo, want)
		}
	}
	full, weakest := play(), play(set("Skill Level", 0))
	if slices.Equal(full, weakest) || !slices.Equal(full, play(set("Skill Level", 0), set("Skill Level", 20))) {
		t.Errorf("full strength plays %v, and level 0 %v", full, weakest)
	}
	if got := play(set("Skill Level", 19), limit, set("UCI_Elo", 400)); !slices.Equal(got, weakest) {
		t.Errorf("UCI_LimitStrength does not override it: %v", got)
	}
	if lines := piped(t, set("Skill Level", 0), set("UCI_AnalyseMode", true), middlegame, "go depth 8"); figure(t, lines, "depth") != 8 {
		t.Errorf("it weakens analysis: %q", lines)
	}
}

// Each side may repeat a position for the third time, or play on in a level opening.
var repetitions = map[string]string{
	"b8c6": "position startpos moves g1f3 b8c6 e2e4 e7e5 f3g1 c6b8 g1f3 b8c6 f3g1 c6b8 g1f3",
	"g1f3": "position startpos moves g1f3 e7e5 e2e4 b8c6 f3g1 c6b8 g1f3 b8c6 f3g1 c6b8",
}

func TestContemptDecidesWhetherToTakeADraw(t *testing.T) {
	for repeats, position := range repetitions {
		for contempt, wantsDraw := range map[int]bool{100: false, -100: true} {
			lines := piped(t, set("Contempt", contempt), position, "go depth 8")
			if took := strings.HasPrefix(lines[len(lines)-1], "bestmove "+repeats); took != wantsDraw {
				t.Errorf("contempt %d: %q", contempt, lastLine(t, lines))
			}
		}
	}
}

func TestEveryKindOfDrawCostsTheContempt(t *testing.T) {
	tables := set("SyzygyPath", testenv.Shared(t, "data/syzygy"))
	for name, input := range map[string]string{
		"repetition":  repetitions["b8c6"] + "\ngo depth 4 searchmoves b8c6",
		"stalemate":   "position fen 7k/8/6K1/8/8/8/8/5Q2 w - - 0 1\ngo depth 4 searchmoves f1f7",
		"fifty moves": "position fen 7k/8/8/8/8/8/R7/K7 w - - 99 80\ngo depth 4",
		"no material": "position fen 7k/8/8/8/8/8/N7/K7 b - - 0 1\ngo depth 4",
		"tablebase":   tables + "\nposition fen 6rk/8/8/8/8/8/n7/KR6 w - - 0 1\ngo depth 4 searchmoves a1a2",
	} {
		// The way to the evaluation's units and back may round by one.
		if cp := figure(t, piped(t, set("Contempt", 40), input), "cp"); cp < -41 || cp > -39 {
			t.Errorf("%s: scored %d", name, cp)
		}
	}
}

func TestAnalysisIgnoresContempt(t *testing.T) {
	const perpetual = "position fen 6k1/6p1/8/7Q/8/1r6/q4PPP/1r3NK1 w - - 0 1"
	// The game comes first, and leaves its scores in the table.
	c := connect(t)
	c.send(set("Contempt", 50), perpetual, "go depth 10")
	if lines := c.until("bestmove"); figure(t, lines, "cp") > -49 || figure(t, lines, "cp") < -51 {
		t.Errorf("in a game: %q", lastLine(t, lines))
	}
	c.send("go infinite")
	if lines := c.until("info depth 10 seldepth"); figure(t, lines, "cp") != 0 {
		t.Errorf("go infinite: %q", lastLine(t, lines))
	}
	c.send("stop")
	c.until("bestmove")
	c.send(set("UCI_AnalyseMode", true), "go depth 10")
	if lines := c.until("bestmove"); figure(t, lines, "cp") != 0 {
		t.Errorf("UCI_AnalyseMode: %q", lastLine(t, lines))
	}
}

// By python-chess, each of these is won or lost in over 100 plies.
func TestSyzygy50MoveRule(t *testing.T) {
	tables := set("SyzygyPath", testenv.Shared(t, "data/syzygy")+string(os.PathListSeparator)+testenv.Shared(t, "data/syzygy5"))
	for fen, sign := range map[string]int{
		"8/4k3/8/3n4/3B3K/8/8/1B6 w - - 0 1":   1,
		"1B6/8/8/8/1n6/7k/8/1K3B2 b - - 0 1":   -1,
		"3n2Kr/8/7k/8/4B3/8/8/6B1 w - - 40 60": 1, // after a capture
		"8/8/8/4k3/8/8/8/KBN5 w - - 80 100":    1, // with the clock
	} {
		input := []string{tables, "position fen " + fen, "go depth 4"}
		without := piped(t, slices.Concat(input, []string{set("Syzygy50MoveRule", false), "go depth 4"})...)
		again := piped(t, slices.Concat([]string{set("Syzygy50MoveRule", false)}, input, []string{set("Syzygy50MoveRule", true), "go depth 4"})...)
		if sign*figure(t, without, "cp") < 19_900 || figure(t, again, "cp") != 0 {
			t.Errorf("%s: %q without the rule, and %q with it", fen, lastLine(t, without), lastLine(t, again))
		}
		_, pv, _ := strings.Cut(lastLine(t, without), " pv ")
		if end := piped(t, "position fen "+fen+" moves "+pv, "go depth 1"); end[0] != "info depth 0 score mate 0" {
			t.Errorf("%s: the line %s ends in %q", fen, pv, end)
		}
	}
}

func TestSyzygyProbeDepthSparesOnlyTheLargestTables(t *testing.T) {
	hits := func(fen string, depth int) int {
		return figure(t, piped(t, set("SyzygyPath", testenv.Shared(t, "data/syzygy")), set("SyzygyProbeDepth", depth), "position fen "+fen, "go depth 9"), "tbhits")
	}
	const rookEnding = "8/5k2/r7/8/3P4/3K4/8/4R3 w - - 0 1"
	if all, deep, small := hits(rookEnding, 1), hits(rookEnding, 100), hits("8/8/8/4k3/8/8/8/KBN5 w - -", 100); deep >= all || deep == 0 || small == 0 {
		t.Errorf("%d hits at depth 1, %d at 100, and %d at the root", all, deep, small)
	}
}

func TestBookDepthIsTheLastMoveFromTheBook(t *testing.T) {
	for moves, want := range map[string]bool{"": true, "e2e4 e7e5 g1f3": true, "e2e4 e7e5 g1f3 b8c6": false} {
		lines := piped(t, set("Book Depth", 2), "position startpos moves "+moves, "go movetime 1")
		if got := len(starting(lines, "info string book move")) > 0; got != want {
			t.Errorf("after %q: %q", moves, lines)
		}
	}
}

func TestBestBookMoveIsAlwaysTheHeaviest(t *testing.T) {
	start := movegen.Start()
	entries, _ := book.Builtin().Moves(&start)
	heaviest := slices.MaxFunc(entries, func(a, b book.Entry) int { return a.Weight - b.Weight }).Move.String()
	if got := slices.Compact(choices(t, set("Best Book Move", true), "go")); !slices.Equal(got, []string{heaviest}) {
		t.Errorf("got %v, want %s", got, heaviest)
	}
	if got := slices.Compact(choices(t, "go")); len(got) < 2 {
		t.Errorf("without the option, got only %v", got)
	}
}

func TestPGNAsABookGetsTheCommandThatConvertsIt(t *testing.T) {
	for _, text := range []string{"1. e4 e5 2. d4 *", "[Event \"x\"]\r\n\r\n1. d4 (1. c4) d5 *\r\n"} {
		path := filepath.Join(t.TempDir(), "my lines.pgn")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		want := `tabiya book make "` + path + `" --output "` + strings.TrimSuffix(path, "pgn") + `bin"`
		if got := piped(t, set("BookFile", path)); len(got) != 1 || !strings.HasSuffix(got[0], want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// The flipped positions are python-chess's.
func TestFlip(t *testing.T) {
	for input, want := range map[string]string{
		"position startpos moves e2e4 a7a6 e4e5 d7d5":                                    "rnbqkbnr/pppp1ppp/8/8/3Pp3/P7/1PP1PPPP/RNBQKBNR b KQkq d3 0 3",
		"position fen r3k2r/8/8/8/8/8/1P6/R3K2R b Kq - 7 30":                             "r3k2r/1p6/8/8/8/8/8/R3K2R w Qk - 7 30",
		set("UCI_Chess960", true) + "\nposition fen 1rk4r/8/8/8/8/8/8/1RK3R1 w Bh - 0 1": "1rk3r1/8/8/8/8/8/8/1RK4R b Kq - 0 1",
	} {
		lines := piped(t, input, "d", "flip", "d", "flip", "d")
		if fens := starting(lines, "Fen", "info string"); len(fens) != 3 || fens[1] != "Fen: "+want || fens[2] != fens[0] {
			t.Errorf("%q: got %q", input, fens)
		}
	}
	expectLines(t, piped(t, mateInOne, "flip", "go depth 2"), "bestmove e8e1")
	expectLines(t, piped(t, "position fen 8/8", "flip"), "info string", "info string no position")
}
