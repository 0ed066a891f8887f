package book

import (
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tabiya/movegen"
)

func bundledLines(t testing.TB) []*line {
	t.Helper()
	lines, err := parseLines(repertoireText)
	if err != nil {
		t.Fatal(err)
	}
	return lines
}

// replay plays l from start, and calls visit before each move.
func replay(start *movegen.Position, l *line, visit func(*movegen.Position, movegen.Move)) *movegen.Position {
	if l == nil {
		return start
	}
	pos := replay(start, l.parent, visit)
	for _, s := range l.steps {
		visit(pos, s.move)
		pos = child(pos, s.move)
	}
	return pos
}

func TestEveryLineReplays(t *testing.T) {
	const mainLinePlies = 12
	names := map[string]bool{}
	positions := [2]map[uint64]bool{{}, {}}
	for _, l := range bundledLines(t) {
		if l.hasChildren {
			continue
		}
		replay(after(t, ""), l, func(pos *movegen.Position, move movegen.Move) {
			if !l.playedBy[pos.Turn()] {
				return
			}
			if weights(t, Builtin(), pos)[pos.UCI(move)] < l.weight {
				t.Errorf("%s: the book lacks %s in %s", l.name, pos.SAN(move), pos.FEN())
			}
			positions[pos.Turn()][pos.Key()] = true
		})
		if l.plies >= mainLinePlies {
			names[l.name] = true
		}
	}
	white, black := len(positions[movegen.White]), len(positions[movegen.Black])
	t.Logf("%d named main lines; %d positions for White, %d for Black", len(names), white, black)
	if len(names) < 300 || white < 1500 || black < 1500 {
		t.Error("want 300 named main lines, and 1,500 positions for each colour")
	}
}

// A cycle would let two copies of the book repeat moves into a draw.
func TestBookHasNoCycle(t *testing.T) {
	finished := map[uint64]bool{} // false while a position is on the path
	var walk func(pos *movegen.Position)
	walk = func(pos *movegen.Position) {
		if done, seen := finished[pos.Key()]; seen {
			if !done {
				t.Errorf("the book returns to %s", pos.FEN())
			}
			return
		}
		finished[pos.Key()] = false
		for _, entry := range mustMoves(t, Builtin(), pos) {
			walk(child(pos, entry.Move))
		}
		finished[pos.Key()] = true
	}
	walk(after(t, ""))
}

func TestWellKnownNames(t *testing.T) {
	for moves, want := range map[string]string{
		"":                                      "",
		"a4 h5":                                 "",
		"e4":                                    "King's Pawn Opening",
		"e4 c5":                                 "Sicilian Defence",
		"e4 c5 Nf3 d6":                          "Sicilian Defence",
		"e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6":  "Sicilian Defence: Najdorf Variation",
		"e4 e5 Nf3 Nc6 Bb5":                     "Ruy Lopez",
		"e4 e5 f4":                              "King's Gambit",
		"d4 d5 c4":                              "Queen's Gambit",
		"c4 e6 Nc3 Nf6 d4 Bb4":                  "Nimzo-Indian Defence",
		"e4 c6 d4 d5 Nd2 dxe4 Nxe4 Bf5 Ng3 Bg6": "Caro-Kann Defence: Classical Variation",
	} {
		if got := Builtin().Name(after(t, moves)); got != want {
			t.Errorf("after %q: got %q, want %q", moves, got, want)
		}
	}
}

func TestGambitIsAnsweredButNotPlayed(t *testing.T) {
	if weights(t, Builtin(), after(t, "e4 e5"))["f2f4"] != 0 {
		t.Error("the book plays the King's Gambit")
	}
	if weights(t, Builtin(), after(t, "e4 e5 f4"))["e5f4"] == 0 {
		t.Error("the book does not accept the King's Gambit")
	}
}

func TestUsualStartUnderChess960(t *testing.T) {
	const berlin = "e4 e5 Nf3 Nc6 Bb5 Nf6"
	start := mustParseFEN(t, after(t, "").FEN(), movegen.Chess960)
	pos := playFrom(t, *start, berlin)
	want := weights(t, Builtin(), after(t, berlin))
	want["e1h1"] = want["e1g1"]
	delete(want, "e1g1")
	if got := weights(t, Builtin(), pos); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// The script reads the text with python-chess, and must judge exactly the moves
// that the book plays.
func TestCheckScriptSeesTheSameBook(t *testing.T) {
	listed := map[uint64][]Entry{}
	for row := range strings.Lines(runPython(t, "../scripts/check_book.py", "--list")) {
		fields := strings.Split(strings.TrimSpace(row), "\t")
		pos := mustParseFEN(t, fields[0], movegen.Standard)
		move, err := pos.ParseUCI(fields[1])
		if err != nil {
			t.Fatal(err)
		}
		weight, err := strconv.Atoi(fields[2])
		if err != nil {
			t.Fatal(err)
		}
		listed[pos.Key()] = append(listed[pos.Key()], Entry{Move: move, Weight: weight})
	}
	if entries := bundledRepertoire().entries; !maps.EqualFunc(listed, entries, slices.Equal) {
		t.Errorf("the script's %d positions differ from the book's %d", len(listed), len(entries))
	}
}

func readOpenings(t *testing.T, name string, variant movegen.Variant) map[uint64]string {
	t.Helper()
	text, err := os.ReadFile("../testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	openings := map[uint64]string{}
	for row := range strings.Lines(string(text)) {
		fen := strings.TrimSpace(row)
		key := mustParseFEN(t, fen, variant).Key()
		if openings[key] != "" {
			t.Errorf("%s has %s twice", name, fen)
		}
		openings[key] = fen
	}
	return openings
}

func TestMatchOpeningsComeFromTheRepertoire(t *testing.T) {
	openings := readOpenings(t, "openings.epd", movegen.Standard)
	if len(openings) < 250 {
		t.Errorf("only %d openings", len(openings))
	}
	for key, fen := range openings {
		if bundledRepertoire().names[key] == "" {
			t.Errorf("%s is not in the repertoire: run scripts/check_book.py --openings", fen)
		}
	}
}

func TestChess960OpeningsAreEveryStart(t *testing.T) {
	openings := readOpenings(t, "openings960.epd", movegen.Chess960)
	for number := range 960 {
		start, err := movegen.Start960(number)
		if err != nil || openings[start.Key()] == "" {
			t.Errorf("start %d is missing (error %v)", number, err)
		}
	}
}

func BenchmarkDecodeBuiltin(b *testing.B) {
	for b.Loop() {
		newRepertoire(bundledLines(b))
	}
}
