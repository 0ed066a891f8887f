package syzygy

import (
	"fmt"
	"slices"
	"testing"

	"tabiya/movegen"
)

// The outcomes were checked with python-chess.
func TestLineKeepsTheGoodMovesAndGoesOnFromTheTables(t *testing.T) {
	const rook = "8/8/8/8/8/8/1k6/R3K3 w - - "
	all, onlyWDL := open(t, withFiveMen(t)), open(t, folderWith(t, "KRvK.rtbw"))
	for _, c := range []struct {
		name, fen, proposed string
		tables              *Tables
		outcome             WDL
		kept                int
		end                 string
	}{
		{"a win thrown away", "7k/3K4/3R4/8/8/8/6n1/8 w - - 0 1", "d6d4 g2e3 d7e6 h8g7 d4d3 e3c4 e6f5", all, Win, 6, "mate"},
		{"a repetition", rook + "0 1", "a1a8 b2b3 a8a7 b3b2 a7a8 b2b3 a8a7", all, Win, 6, "mate"},
		{"a move too slow", "k7/8/2K5/8/8/8/8/7R w - - 97 90", "c6b6 a8b8 h1h2", all, Win, 2, "mate"},
		{"a draw thrown away", "8/8/8/3k4/8/8/r7/1R2K3 w - - 0 1", "b1b8 d5d4 b8b2 a2b2", all, Draw, 2, "4 plies"},
		{"no DTZ", rook + "0 1", "a1a8 b2b3 a8a3 b3a3", onlyWDL, Win, 2, "4 plies"},
		{"a cursed win", "1B6/8/1nk5/8/K7/1B6/8/8 w - - 60 90", "a4a5", all, CursedWin, 1, "40 plies"},
	} {
		proposed := play(t, c.fen, c.proposed).Moves()
		game := play(t, c.fen, "")
		line, kept := c.tables.NewLine(game, proposed, 1, c.outcome), 1
		for line.Accept() {
			kept++
		}
		for more := true; more; {
			more = line.Extend()
		}
		moves := line.Moves()
		for _, m := range moves {
			if game.ClaimableDraw() != movegen.NotOver || game.Play(m) != nil {
				t.Fatalf("%s: %v cannot be played", c.name, moves)
			}
		}
		end := fmt.Sprint(len(moves), " plies")
		if game.Outcome() == (movegen.Outcome{Reason: movegen.Checkmate, Winner: movegen.White}) {
			end = "mate"
		}
		if kept != c.kept || !slices.Equal(moves[:kept], proposed[:kept]) || end != c.end {
			t.Errorf("%s: kept %d moves, and got %s with %v", c.name, kept, end, moves)
		}
	}
}
