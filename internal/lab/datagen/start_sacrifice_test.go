package datagen

import (
	"io"
	"slices"
	"strings"
	"testing"

	"tabiya/internal/lab/shard"
	"tabiya/movegen"
)

func TestSacrificesGiveUpMaterialNearTheKing(t *testing.T) {
	for fen, want := range map[string]string{
		"r4rk1/ppp2ppp/8/8/8/3B4/PPP2PPP/R2Q2K1 w - - 0 1": "Bg6 Bxh7+", // and not Ba6, which is far away
		"r4rk1/ppp2ppp/8/8/8/3B4/PPP2PPP/R5K1 w - - 0 1":   "",
	} {
		p, err := movegen.ParseFEN(fen, movegen.Standard)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, m := range sacrifices(&p) {
			got = append(got, p.SAN(m))
		}
		if slices.Sort(got); strings.Join(got, " ") != want {
			t.Errorf("%s: got %v, want %s", fen, got, want)
		}
	}
}

func TestAGameAfterASacrificeIsShortAndStartsWithSomethingToTake(t *testing.T) {
	c := testConfig(t, 300, 1)
	c.SacrificeShare, c.EndingShare = 1, 0
	games, offers := generate(t.Context(), t, c, io.Discard), 0
	for _, game := range games {
		if slices.ContainsFunc(game.Start.AppendMoves(nil, movegen.NoisyMoves), func(m movegen.Move) bool { return game.Start.SEE(m) > 0 }) {
			offers++
		}
		last := game.Plies[len(game.Plies)-1].Score
		if len(game.Plies) > attackPlies || len(game.Plies) == attackPlies && magnitude(last) > stallScore && game.Result == shard.Draw {
			t.Errorf("%s: %d plies, and the result %v at a score of %d", game.Start.FEN(), len(game.Plies), game.Result, last)
		}
	}
	// SEE sees no pin, so a few sacrifices cannot be taken.
	if offers < len(games)*8/10 {
		t.Errorf("%d of %d games start with an offer", offers, len(games))
	}
}
