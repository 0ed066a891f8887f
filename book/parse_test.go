package book

import (
	"maps"
	"strings"
	"testing"
)

func fromText(t *testing.T, text string) *Book {
	t.Helper()
	lines, err := parseLines(formatHeader + "\n" + text)
	if err != nil {
		t.Fatal(err)
	}
	return &Book{repertoire: newRepertoire(lines)}
}

const sampleLines = `
# A comment.
Open [2]: 1.e4 e5
  Knight: 2.Nf3 | 2...Nc6
    Spanish [5]: 3.Bb5 a6
    Italian: 3.Bc4
  Gambit [black]: 2.f4 | 2...exf4 3.Nf3 d5
Flank: 1.Nf3 | 1...Nc6 2.e4 e5 3.Bb5 Nf6
`

func TestWeightsColoursAndTranspositions(t *testing.T) {
	b := fromText(t, sampleLines)
	for moves, want := range map[string]map[string]int{
		"":                  {"e2e4": 7, "g1f3": 1},
		"e4":                {"e7e5": 9},
		"e4 e5":             {"g1f3": 7},
		"e4 e5 f4":          {"e5f4": 2},
		"e4 e5 f4 exf4":     {},
		"e4 e5 f4 exf4 Nf3": {"d7d5": 2},
		"e4 e5 Nf3 Nc6":     {"f1b5": 6, "f1c4": 2},
		"Nf3 e5 e4 Nc6 Bb5": {"a7a6": 5, "g8f6": 1},
		"a3":                {},
	} {
		if got := weights(t, b, after(t, moves)); !maps.Equal(got, want) {
			t.Errorf("after %q: got %v, want %v", moves, got, want)
		}
	}
}

func TestNamesStartAtTheirDefinition(t *testing.T) {
	b := fromText(t, sampleLines)
	for moves, want := range map[string]string{
		"e4":                   "",
		"e4 e5":                "Open",
		"e4 e5 Nf3 Nc6 Bb5":    "Open: Knight",
		"e4 e5 Nf3 Nc6 Bb5 a6": "Open: Knight, Spanish",
		"e4 e5 f4 exf4":        "Open: Gambit",
		"Nf3 Nc6 e4":           "Flank",
		"Nf3 Nc6 e4 e5":        "Open: Knight",
	} {
		if got := b.Name(after(t, moves)); got != want {
			t.Errorf("after %q: got %q, want %q", moves, got, want)
		}
	}
}

func TestTextSavedOnWindows(t *testing.T) {
	lines, err := parseLines("\uFEFF" + strings.ReplaceAll(formatHeader+sampleLines, "\n", " \r\n"))
	if err != nil || len(lines) != 6 {
		t.Errorf("got %d lines and error %v, want 6 lines", len(lines), err)
	}
}

func TestBadTextIsRefusedByLine(t *testing.T) {
	for text, want := range map[string]string{
		"1.e4 e5":              `line 2: expected "Name`,
		": 1.e4":               `line 2: expected "Name`,
		"A [2: 1.e4":           `line 2: expected "Name`,
		"A [0]: 1.e4":          `line 2: tag "0"`,
		"A [red]: 1.e4":        `line 2: tag "red"`,
		"A:":                   "line 2: no moves",
		"A: | 1.e4":            "line 2: \"|\" must come once",
		"A: 1.e4 | e5 | 2.d4":  "line 2: \"|\" must come once",
		"A: 1.e4 Ke7":          "Ke7",
		"  A: 1.e4":            "line 2: indent",
		"A: 1.e4\n B: 1...e5":  "line 3: indent",
		"A: 1.e4\n\tB: 1...e5": "line 3: indent",
		"A: 1.e4 e5\nB: 2.Nf3": `line 3: "2.Nf3": this is move 1`,
	} {
		if _, err := parseLines(formatHeader + "\n" + text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got error %v, want %q", text, err, want)
		}
	}
	if _, err := parseLines("repertoire 2\nA: 1.e4"); err == nil {
		t.Error("an unknown version was accepted")
	}
}

func FuzzParseLines(f *testing.F) {
	f.Add(formatHeader + sampleLines)
	f.Fuzz(func(t *testing.T, text string) {
		lines, err := parseLines(text)
		if err != nil {
			return
		}
		b := &Book{repertoire: newRepertoire(lines)}
		for _, l := range lines {
			if b.Name(&l.end) == "" {
				t.Errorf("%q ends in a position with no name", l.name)
			}
		}
	})
}
