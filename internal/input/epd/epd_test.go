package epd

import (
	"slices"
	"strings"
	"testing"

	"tabiya/internal/testenv"
)

const (
	rookEnding = "4k3/8/8/8/8/8/8/R3K3 w - -"
	pawnEnding = "4k3/8/8/8/8/8/P7/4K3 b - -"
)

func utf16(text string) string {
	return "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00"
}

var variants = map[string]string{
	"plain":           rookEnding + "\n" + pawnEnding + "\n",
	"CRLF":            rookEnding + "\r\n" + pawnEnding + "\r\n",
	"CR":              rookEnding + "\r" + pawnEnding + "\r",
	"byte order mark": "\ufeff" + rookEnding + "\n" + pawnEnding,
	"UTF-16":          utf16(rookEnding + "\r\n" + pawnEnding + "\r\n"),
	"comments":        "# a\n// b\n\n  " + rookEnding + "\n% c\n; d\n" + pawnEnding,
	"operations":      rookEnding + ` bm Ra8+; id "x";` + "\n" + pawnEnding + " 3 9",
}

func TestPositionsReadsEveryVariant(t *testing.T) {
	for name, text := range variants {
		positions, err := Positions(strings.NewReader(text))
		var got []string
		for _, p := range positions {
			got = append(got, p.FEN())
		}
		if want := []string{rookEnding + " 0 1", pawnEnding + " 0 1"}; !slices.Equal(got, want) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestPositionsNamesTheCause(t *testing.T) {
	testenv.Long(t)
	for text, cause := range map[string]string{
		"# only this":                  "no position",
		rookEnding + "\n\nwords":       "line 3: ",
		strings.Repeat("8", 1<<20+100): "line 1 is over the limit",
	} {
		if _, err := Positions(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.40q: got %v, want %q", text, err, cause)
		}
	}
}

func FuzzPositions(f *testing.F) {
	for _, text := range variants {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		positions, err := Positions(strings.NewReader(text))
		if (err == nil) == (len(positions) == 0) {
			t.Fatalf("%d positions, and the error %v", len(positions), err)
		}
		for _, p := range positions {
			if again, err := Positions(strings.NewReader(p.FEN())); err != nil || again[0].Key() != p.Key() {
				t.Fatalf("%s does not read back: %v", p.FEN(), err)
			}
		}
	})
}
