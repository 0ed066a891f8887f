package datagen

import (
	"fmt"
	"io"
	"os/exec"
	"strings"
	"testing"

	"tabiya/internal/lab/shard"
	"tabiya/internal/testenv"
	"tabiya/movegen"
)

// whitePoints asks python-chess for White's points in each of some positions.
func whitePoints(t *testing.T, tables string, fens []string) []string {
	const script = `
import sys, chess, chess.syzygy
tables = chess.syzygy.open_tablebase(sys.argv[1])
for fen in sys.stdin:
    board = chess.Board(fen)
    print("%g" % (0.5 + tables.probe_wdl(board) / (4 if board.turn else -4)))`
	python := exec.CommandContext(t.Context(), testenv.Python(t), "-c", script, tables)
	python.Stdin = strings.NewReader(strings.Join(fens, "\n"))
	out, err := python.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(out))
}

func TestTablebasesLabelDrawnPositionsAndEndGames(t *testing.T) {
	c := testConfig(t, 300, 1)
	c.Tablebases, c.EndingShare = testenv.Shared(t, "data/syzygy"), 1
	if err := Draw(t.Context(), c, io.Discard); err != nil {
		t.Fatal(err)
	}
	c.Seed, c.Positions = c.Seed+1, 800
	if err := Run(t.Context(), c, io.Discard); err != nil {
		t.Fatal(err)
	}
	var fens, results []string
	for game, err := range shard.Games([]string{c.Folder}, io.Discard) {
		if err != nil {
			t.Fatal(err)
		}
		p, points := game.Start, game.Result.Points(game.Start.Turn())
		for _, ply := range game.Plies {
			if p.Occupied().Count() > 4 {
				p.MakeInto(&p, ply.Move)
			} else if len(game.Plies) > 1 || ply.Score > 0 != (points == 1) || ply.Score < 0 != (points == 0) {
				t.Fatalf("%s scores %d, in a game of %d plies and %v points", p.FEN(), ply.Score, len(game.Plies), points)
			}
		}
		if p.Occupied().Count() <= 4 {
			fens, results = append(fens, p.FEN()), append(results, fmt.Sprint(game.Result.Points(movegen.White)))
		}
	}
	if len(fens) < 305 {
		t.Fatalf("only %d games reached the tables", len(fens)-300)
	}
	for i, want := range whitePoints(t, c.Tablebases, fens) {
		if results[i] != want {
			t.Errorf("%s: White got %s, want %s", fens[i], results[i], want)
		}
	}
}
