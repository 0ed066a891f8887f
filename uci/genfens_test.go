package uci

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tabiya/internal/testenv"
	"tabiya/movegen"
)

func writeBook(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestOpeningsFollowTheSeed(t *testing.T) {
	first, again, other := piped(t, "genfens 3 seed 1 book None"), piped(t, "genfens 3 seed 1 book None", "quit"), piped(t, "genfens 3 seed 2 book ../testdata/openings.epd")
	if !slices.Equal(first, again) || slices.Equal(first, other) || len(first) != 3 || len(other) != 3 {
		t.Errorf("got %q, %q and %q", first, again, other)
	}
	for _, line := range append(first, other...) {
		if _, err := movegen.ParseFEN(strings.TrimPrefix(line, "info string genfens "), movegen.Standard); err != nil {
			t.Error(err)
		}
	}
}

func TestOpeningBookMayHaveAnyLineEndsAndAnyName(t *testing.T) {
	path := writeBook(t, "a  book.epd", "# two\r4k3/p7/8/8/8/8/P7/4K3 w - -\r\n4k3/8 w - -\n")
	for _, book := range []string{`"` + path + `"`, `"` + path + `" more`, path, path + " more words "} {
		if line := piped(t, "genfens 1 seed 1 book "+book)[0]; !strings.Contains(line, "line 3: invalid position") {
			t.Errorf("%s: got %q", book, line)
		}
	}
}

func TestOpeningsBeginWhereTheGamesOfAPGNBookEnd(t *testing.T) {
	const game = "[Event \"?\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O *\n\n"
	lines := piped(t, "genfens 2 seed 1 book "+writeBook(t, "book.PGN", game))
	// Eight or nine plies more make it move 13.
	if len(starting(lines, "info string genfens ")) != 2 || !strings.HasSuffix(lines[0], " 13") {
		t.Errorf("got %q", lines)
	}
	for text, cause := range map[string]string{game + "1. e4 e4 *": "game 2", "": "it holds no game", "1. e4 e5 3. Nf3 *": "left out"} {
		if line := piped(t, "genfens 1 seed 1 book "+writeBook(t, "book.pgn", text))[0]; !strings.Contains(line, cause) {
			t.Errorf("got %q, want %q", line, cause)
		}
	}
}

const (
	whiteToMove = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq -"
	blackToMove = "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq -"
)

// largeBook is three quarters one record, and then a quarter another.
func largeBook(first, second string) string {
	quarter := largeBookBytes/(3*len(first)+len(second)) + 1
	return strings.Repeat(first, 3*quarter) + strings.Repeat(second, quarter)
}

func TestLargeBookIsDrawnFromEvenly(t *testing.T) {
	testenv.Long(t)
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.HuffmanOnly) // the level is a valid one
	if _, err := packer.Write([]byte(strings.Repeat(largeBook(whiteToMove+"\n", blackToMove+"\n"), 3))); err != nil || packer.Close() != nil {
		t.Fatal("cannot compress the book")
	}
	for _, tc := range []struct {
		name, text string
		readWhole  bool
	}{
		{"lf.epd", largeBook(whiteToMove+"\n", blackToMove+"\n"), false},
		{"crlf.epd", largeBook(whiteToMove+" ;id \"a\"\r\n", blackToMove+" 0 1\r\n# b\r\n"), false},
		{"games.pgn", largeBook("[Event \"a\"]\n{"+strings.Repeat(".", 400)+"}\n1. e4\ne5 *\n", "[Event \"b\"]\r\n{"+strings.Repeat(".", 400)+"}\r\n1. d4 *\r\n"), false},
		{"cr.epd", largeBook(whiteToMove+"\r", blackToMove+"\r"), true},
		{"packed.epd.gz", packed.String(), true},
	} {
		book, random, seen := newStartBook(writeBook(t, tc.name, tc.text)), rand.New(rand.NewPCG(1, 1)), map[string]int{}
		for range 200 {
			p, err := book.draw(random, func(notice string) { t.Error(notice) })
			if err != nil {
				t.Fatal(err)
			}
			seen[strings.Join(strings.Fields(p.FEN())[:4], " ")]++
		}
		// 50 are expected, with a standard deviation of 6.
		if late := seen[blackToMove]; late < 32 || late > 68 || seen[whiteToMove] != 200-late || (book.all != nil) != tc.readWhole {
			t.Errorf("%s: drew %v, and holds %d positions", tc.name, seen, len(book.all))
		}
	}
}

func TestDoubtfulGameIsNoReasonToReadALargeBookWhole(t *testing.T) {
	padding := "[Event \"a\"]\n{" + strings.Repeat(".", 400) + "}\n"
	const sound, misnumbered = "1. d4 *", "1. e4 e5 3. Nf3 Nc6 *"
	text := largeBook(padding+sound+"\n"+padding+misnumbered+"\n", "")
	book, random, doubtful := newStartBook(writeBook(t, "book.pgn", text)), rand.New(rand.NewPCG(1, 1)), 0
	for range 20 {
		var notices []string
		p, err := book.draw(random, func(notice string) { notices = append(notices, notice) })
		if err != nil || book.all != nil {
			t.Fatalf("error %v, and %d games kept", err, len(book.all))
		}
		if isSound := strings.HasPrefix(p.FEN(), blackToMove); isSound != (len(notices) == 0) {
			t.Fatalf("%s came with %q", p.FEN(), notices)
		}
		for _, notice := range notices {
			var offset, game, line int
			_, err := fmt.Sscanf(strings.TrimPrefix(notice, book.path), ", after its first %d bytes: game %d, line %d", &offset, &game, &line)
			if err != nil || strings.Split(text[offset:], "\n")[line-1] != misnumbered {
				t.Fatalf("%q does not lead to the game (%v)", notice, err)
			}
			doubtful++
		}
	}
	if doubtful == 0 {
		t.Error("no doubtful game was drawn")
	}
}

func TestFaultInALargeBookIsNamedByItsLine(t *testing.T) {
	path := writeBook(t, "book.epd", largeBook(whiteToMove+"\n8/8 w - -\n", ""))
	if line := piped(t, "genfens 1 seed 1 book "+path)[0]; !strings.Contains(line, "line 2: invalid position") {
		t.Errorf("got %q", line)
	}
}
