package datagen

import (
	"io"
	"strings"
	"testing"

	"tabiya/internal/lab/shard"
	"tabiya/internal/testenv"
	"tabiya/movegen"
)

func TestATakebackReturnsToTheLosersLastGoodPosition(t *testing.T) {
	for _, c := range []struct {
		name      string
		scores    []shard.Score // of each mover, and then of the side to move
		left      int
		wantPlies int
	}{
		{"still close", []shard.Score{10, -10, 20, -20, -199}, 1, 4},
		{"White's last move", []shard.Score{10, -10, 20, 300, -300}, 1, 2},
		{"Black's last move", []shard.Score{10, -10, 20, -20, 300}, 1, 3},
		{"Black's slow decline", []shard.Score{10, -10, 120, -150, 300}, 1, 1},
		{"lost from the start", []shard.Score{-150, 150, -180, 190, -300}, 1, 4},
		{"none left", []shard.Score{10, -10, 20, -20, 300}, 0, 4},
	} {
		start := movegen.Start()
		game, record := movegen.NewGame(start), &shard.Game{Start: start}
		keys := []uint64{start.Key()}
		for i, text := range strings.Fields("e2e4 e7e5 g1f3 b8c6") {
			move, err := game.Position().ParseUCI(text)
			if err != nil || game.Play(move) != nil {
				t.Fatal(text, err)
			}
			record.Plies, keys = append(record.Plies, shard.Ply{Move: move, Score: c.scores[i]}), append(keys, game.Position().Key())
		}
		rest := takebacks{left: c.left, lopsided: 200}
		undone := rest.undo(game, record, c.scores[4])
		if undone != (c.wantPlies < 4) || undone != (rest.left < c.left) || len(record.Plies) != c.wantPlies || game.Position().Key() != keys[c.wantPlies] {
			t.Errorf("%s: undone %v, with %d plies and %d takebacks left", c.name, undone, len(record.Plies), rest.left)
		}
	}
}

func TestTakebacksKeepGamesClose(t *testing.T) {
	testenv.Long(t)
	closeShare := func(takebacks int) float64 {
		c := testConfig(t, 3000, 1)
		c.Nodes, c.Takebacks, c.HastyShare, c.EndingShare = 10, takebacks, 0, 0
		var near, all float64
		for _, game := range generate(t.Context(), t, c, io.Discard) {
			for _, ply := range game.Plies {
				if all++; magnitude(ply.Score) < 200 {
					near++
				}
			}
		}
		return near / all
	}
	if without, with := closeShare(0), closeShare(12); with < 1.3*without {
		t.Errorf("%.2f of the plies are close with takebacks, and %.2f without", with, without)
	}
}
