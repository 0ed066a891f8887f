package datagen

import (
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tabiya/movegen"
)

func TestBookPositionsReachTheEndsOfLinesOnce(t *testing.T) {
	// The Berlin Wall, after 8.Qxd8+ Kxd8.
	const berlin = "r1bk1b1r/ppp2ppp/2p5/4Pn2/8/5N2/PPP2PPP/RNB2RK1 w - "
	positions, distinct := bookPositions(), map[uint64]bool{}
	for _, p := range positions {
		distinct[p.Key()] = true
	}
	if len(distinct) != len(positions) {
		t.Errorf("%d distinct positions of %d", len(distinct), len(positions))
	}
	if !slices.ContainsFunc(positions, func(p movegen.Position) bool { return strings.HasPrefix(p.FEN(), berlin) }) {
		t.Error("the Berlin Wall is missing")
	}
}

func TestBookOpeningsVaryAndKeepTheirShare(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	distinct, fromBook := map[uint64]bool{}, 0
	for range 2000 {
		p := Config{BookShare: 0.5}.chooseStart(nil, random).draw(random)
		if p.CountMoves() == 0 {
			t.Fatalf("no move in %s", p.FEN())
		}
		distinct[p.Key()] = true
		// A random opening ends in the fifth move, and nine in ten of the book's do not.
		if p.FullmoveNumber() != 5 {
			fromBook++
		}
	}
	if len(distinct) < 1990 || fromBook < 800 || fromBook > 1100 {
		t.Errorf("%d distinct, %d that are not random openings", len(distinct), fromBook)
	}
}

func TestGamesFromTheBookStartClose(t *testing.T) {
	c := testConfig(t, 1000, 1)
	c.Nodes, c.BookShare, c.Chess960Share, c.EndingShare, c.SacrificeShare = 10, 1, 0, 0, 0
	for _, g := range generate(t.Context(), t, c, io.Discard) {
		if score := g.Plies[0].Score; magnitude(score) > 250 {
			t.Errorf("%s starts at %d", g.Start.FEN(), score)
		}
	}
}
