package uci

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

const (
	saveHash, loadHash = "setoption name Save Hash", "setoption name Load Hash"
	smallNetwork       = "setoption name EvalFile value ../internal/engine/nnue/testdata/v1.nnue"
)

func hashFile(path string) string { return "setoption name Hash File value " + path }

// lastLine returns the last report of a search.
func lastLine(t *testing.T, lines []string) string {
	t.Helper()
	reports := starting(lines, "info depth")
	if len(reports) == 0 {
		t.Fatalf("no search in %q", lines)
	}
	return reports[len(reports)-1]
}

// figure returns the number after a word, in the last report.
func figure(t *testing.T, lines []string, word string) int {
	t.Helper()
	parts := regexp.MustCompile(` ` + word + ` (-?\d+)`).FindStringSubmatch(lastLine(t, lines))
	if parts == nil {
		t.Fatalf("no %s in %q", word, lastLine(t, lines))
	}
	n, _ := strconv.Atoi(parts[1])
	return n
}

func TestALoadedHashReachesItsDepthInATenthOfTheNodes(t *testing.T) {
	for _, setup := range []string{"", "setoption name MultiPV value 3", "setoption name Threads value 2"} {
		file := hashFile(filepath.Join(t.TempDir(), "my analysis.hash"))
		// The limit interrupts an iteration, as stop does.
		before := piped(t, setup, file, middlegame, "go nodes 40000", saveHash)
		depth := figure(t, before, "depth")
		after := piped(t, setup, file, "setoption name Hash value 3", loadHash, "ucinewgame", middlegame, "go depth "+strconv.Itoa(depth))
		if figure(t, after, "depth") != depth || figure(t, after, "nodes") > 4000 || figure(t, after, "cp") != figure(t, before, "cp") {
			t.Errorf("%s: %q, and after loading %q", setup, lastLine(t, before), after)
		}
	}
}

func TestALoadedHashSpeedsTheSearchOfOtherPositions(t *testing.T) {
	file := hashFile(filepath.Join(t.TempDir(), "a.hash"))
	var cold, warm int
	// The size of one search is much a matter of chance.
	for _, root := range []string{middlegame + " moves", "position startpos moves e2e4 c7c5", "position startpos moves d2d4 d7d5", "position startpos moves g1f3 g8f6"} {
		saving := piped(t, "setoption name OwnBook value false", file, root, "go depth 12", saveHash)
		next := root + " " + strings.Fields(starting(saving, "bestmove")[0])[1]
		cold += figure(t, piped(t, "setoption name OwnBook value false", next, "go depth 9"), "nodes")
		warm += figure(t, piped(t, "setoption name OwnBook value false", file, loadHash, next, "go depth 9"), "nodes")
	}
	if warm >= cold {
		t.Errorf("%d nodes with the file, %d without", warm, cold)
	}
}

func TestWhatForgetsALoadedHash(t *testing.T) {
	file := hashFile(filepath.Join(t.TempDir(), "a.hash"))
	fresh := figure(t, piped(t, file, middlegame, "go depth 7", saveHash), "nodes")
	for between, forgets := range map[string]bool{
		"ucinewgame":                   false,
		"setoption name Hash value 16": false,
		"ucinewgame\nucinewgame":       true,
		"setoption name Clear Hash":    true,
		smallNetwork + "\nsetoption name EvalFile value <empty>": true,
	} {
		if nodes := figure(t, piped(t, file, loadHash, between, middlegame, "go depth 7"), "nodes"); (nodes == fresh) != forgets {
			t.Errorf("after %q: %d nodes, and %d with no file", between, nodes, fresh)
		}
	}
}

// The same board, reached so that Black can repeat a position for the third time.
func TestASavedResultDoesNotHideARepetition(t *testing.T) {
	file := hashFile(filepath.Join(t.TempDir(), "a.hash"))
	const game = "position fen 6kn/5pp1/7p/8/8/8/5PPP/2Q3K1 w - - 0 1 moves c1d2 h8g6 d2c1"
	piped(t, file, game, "go depth 6", saveHash)
	if lines := piped(t, file, loadHash, game+" g6h8 c1d2 h8g6 d2c1", "go depth 6"); figure(t, lines, "cp") != 0 {
		t.Errorf("got %q", lines)
	}
}

// The moves are those that were printed when the file was saved.
func TestVersion1OfTheHashFileLoads(t *testing.T) {
	lines := piped(t, smallNetwork, hashFile("testdata/v1.hash"), loadHash,
		"position fen r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 1", "go depth 5", "position startpos", "go depth 5")
	expectLines(t, lines, "info string loaded 1637 positions", "bestmove e5e6 ponder a8a1", "bestmove b2b3 ponder b7b6")
	if reports := starting(lines, "info depth"); len(reports) != 2 {
		t.Errorf("it searched afresh: %q", reports)
	}
}

func TestHashFileProblemsAreNamed(t *testing.T) {
	folder := t.TempDir()
	games := filepath.Join(folder, "games.pgn")
	if err := os.WriteFile(games, []byte("1. e4 *"), 0o600); err != nil {
		t.Fatal(err)
	}
	for input, cause := range map[string]string{
		loadHash: "set the option Hash File first",
		saveHash: "set the option Hash File first",
		hashFile("testdata/v1.hash") + "\n" + loadHash:                           "but the built-in network (",
		hashFile(games) + "\n" + loadHash:                                        "games.pgn: not a Tabiya hash file",
		hashFile(folder) + "\n" + loadHash:                                       "not a regular file",
		hashFile(games) + "\ngo depth 1\n" + saveHash:                            "left as it is",
		hashFile(filepath.Join(folder, "a")) + "\n" + saveHash:                   "the hash table is empty",
		hashFile(filepath.Join(folder, "no", "a")) + "\ngo depth 1\n" + saveHash: "nothing is saved",
	} {
		if got := starting(piped(t, input), "info string"); len(got) != 1 || !strings.Contains(got[0], cause) {
			t.Errorf("%q: got %q, want %q", input, got, cause)
		}
	}
	if text, _ := os.ReadFile(games); string(text) != "1. e4 *" {
		t.Errorf("the games are now %q", text)
	}
}
