package review

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"tabiya/internal/app/analysis"
	"tabiya/internal/testenv"
	"tabiya/movegen"
)

// carelessGame is played by a shallow search that often moves at random.
func carelessGame(t *testing.T, r *Reviewer, random *rand.Rand) *movegen.Game {
	t.Helper()
	game := movegen.NewGame(movegen.Start())
	_ = r.pool.Do(t.Context(), func(e *analysis.Engine) {
		for len(game.Moves()) < 40 && game.Outcome().Reason == movegen.NotOver {
			p := game.Position()
			moves := p.AppendMoves(nil, movegen.AllMoves)
			m := moves[random.IntN(len(moves))]
			if random.IntN(2) == 0 {
				m = e.Search(t.Context(), game, analysis.Limit{Depth: 1}).First()
			}
			_ = game.Play(m)
		}
	})
	return game
}

func TestOtherProgramsAgree(t *testing.T) {
	testenv.Long(t)
	python, pgnExtract := testenv.Python(t), testenv.Program(t, "pgn-extract")
	script := func(name string) string { return filepath.Join(testenv.Root(t), "scripts", name) }
	run := func(input string, args ...string) (string, error) {
		cmd := exec.CommandContext(t.Context(), args[0], args[1:]...)
		cmd.Stdin = strings.NewReader(input)
		output, err := cmd.CombinedOutput()
		return string(output), err
	}

	reviewer, random := newReviewer(t, 1), rand.New(rand.NewPCG(1, 2))
	var objects, pgn bytes.Buffer
	for _, game := range []*movegen.Game{read(t, hungQueen), carelessGame(t, reviewer, random), carelessGame(t, reviewer, random), carelessGame(t, reviewer, random)} {
		report, _ := reviewer.Review(t.Context(), game, nil)
		if err := json.NewEncoder(&objects).Encode(report); err != nil {
			t.Fatal(err)
		}
		pgn.WriteString(annotated(t, report, game).PGN())
	}

	if output, err := run(objects.String(), python, script("check_review.py")); err != nil || !regexp.MustCompile(`^\d\d+ reasons, 0 false`).MatchString(output) {
		t.Errorf("check_review.py: %v\n%s", err, output)
	}
	lies := strings.ReplaceAll(objects.String(), "leaves the queen on g5", "leaves the rook on g5")
	if output, err := run(lies, python, script("check_review.py")); err == nil || !strings.Contains(output, "no rook on g5") {
		t.Errorf("check_review.py believes a false reason: %s", output)
	}

	path := filepath.Join(t.TempDir(), "reviewed.pgn")
	if err := os.WriteFile(path, pgn.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, args := range [][]string{{python, script("check_pgn.py"), path, path}, {pgnExtract, "-r", "-s", "--quiet", path}} {
		if output, err := run("", args...); err != nil || output != "" {
			t.Errorf("%v: %v\n%s", args, err, output)
		}
	}
}
