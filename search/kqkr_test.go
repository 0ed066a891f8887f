package search

import (
	"testing"

	"tabiya/internal/testenv"
	"tabiya/movegen"
)

func TestAQueenBreaksTheThirdRankDefenceWithoutSearching(t *testing.T) {
	testenv.Long(t)
	game := gameOf(t, "3k4/5Q2/1r6/3K4/8/8/8/8 w - -")
	players := [2]*Engine{engineWith(t, Options{HashMB: 1}), engineWith(t, Options{HashMB: 1})}
	for !isOver(game) {
		p := game.Position()
		limits := Limits{Nodes: 5000}
		if p.Turn() == movegen.White && p.Occupied().Count() == 4 {
			limits = Limits{Depth: 1}
		}
		play(t, game, players[p.Turn()].Search(t.Context(), game, limits, nil).Move)
	}
	if p := game.Position(); game.Outcome().Reason != movegen.Checkmate || p.Turn() != movegen.Black {
		t.Errorf("no win: %s", game.PGN())
	}
}

func TestAQueenTakesTheRookWhenTheQuickestMateComesTooLate(t *testing.T) {
	// Qc8+ mates in two, and taking the rook resets the clock.
	const board = "k7/8/2K1Q3/8/8/8/4r3/8 w - - "
	for clock, want := range map[string]string{"0": "e6c8", "98": "e6e2"} {
		if result, _ := searchOf(t, engineWith(t, Options{HashMB: 1}), gameOf(t, board+clock+" 80"), Limits{Depth: 6}); result.Move.String() != want {
			t.Errorf("with the clock at %s: %v, want %s", clock, result.Move, want)
		}
	}
}
