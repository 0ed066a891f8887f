package movegen

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tabiya/internal/testenv"
)

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func tempPGN(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "games.pgn")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestNotationCases(t *testing.T) {
	var cases []struct {
		ID, Group, Kind, FEN, UCI, SAN, Text string
		FinalFEN                             string `json:"final_fen"`
	}
	if err := json.Unmarshal([]byte(readFile(t, testenv.Shared(t, "data/cases.json"))), &cases); err != nil {
		t.Fatal(err)
	}
	seen := 0
	for _, tc := range cases {
		if tc.Group != "notation" {
			continue
		}
		seen++
		if tc.Kind == "pgn" {
			if got := finalFEN(readOne(t, tc.Text)); got != tc.FinalFEN {
				t.Errorf("%s: got %s, want %s", tc.ID, got, tc.FinalFEN)
			}
			continue
		}
		p := mustParse(t, tc.FEN, Standard)
		if m, err := p.ParseSAN(tc.SAN); err != nil || p.UCI(m) != tc.UCI || p.SAN(m) != tc.SAN {
			t.Errorf("%s: got %s, %s, %v", tc.ID, p.UCI(m), p.SAN(m), err)
		}
	}
	if seen == 0 {
		t.Error("no notation case was found")
	}
}

// realGames joins the files that other programs wrote, but for the antichess.
func realGames(t *testing.T) string {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(testenv.Shared(t, "data/pgn"), "*.pgn"))
	var joined strings.Builder
	for _, path := range paths {
		if !strings.Contains(path, "antichess") {
			joined.WriteString(strings.TrimPrefix(readFile(t, path), "\ufeff") + "\n\n")
		}
	}
	if joined.Len() == 0 {
		t.Fatal("no games were found")
	}
	return joined.String()
}

func TestRealFilesReadAsPythonChessReadsThem(t *testing.T) {
	t.Parallel()
	original := realGames(t) + annotatedGame
	referee := pythonScript(t, "check_pgn.py", tempPGN(t, original), tempPGN(t, export(t, original)))
	if report, err := referee.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, report)
	}
}

func TestAntichessIsRefusedByName(t *testing.T) {
	games, errs := readAll(readFile(t, testenv.Shared(t, "data/pgn/antichess-programfox.pgn")))
	if len(games) != 0 || len(errs) != 2 || !strings.Contains(errs[0].Error(), "Antichess") {
		t.Errorf("got %d games and %v", len(games), errs)
	}
}

func TestPGNExtractAcceptsTheExport(t *testing.T) {
	t.Parallel()
	text := export(t, realGames(t)+annotatedGame)
	for seed := range uint64(40) {
		text += randomGame(seed).PGN()
	}
	check := exec.CommandContext(t.Context(), testenv.Program(t, "pgn-extract"), "-s", "--allownullmoves", tempPGN(t, text))
	var complaints strings.Builder
	check.Stderr = &complaints
	accepted, err := check.Output()
	if got, want := strings.Count(string(accepted), "[Event "), strings.Count(text, "[Event "); err != nil || got != want || complaints.Len() > 0 {
		t.Errorf("%d of %d games accepted, %v\n%s", got, want, err, &complaints)
	}
}
