package eval

import (
	"math/rand/v2"
	"strings"
	"testing"

	"tabiya/movegen"
)

func TestExplainNamesTheRuleOrNetwork(t *testing.T) {
	for fen, want := range map[string]string{
		"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w": "the built-in network",
		"7k/8/8/8/8/7P/7P/KB6 w":                        "the rule for a dead draw",
		"7k/8/8/8/8/8/8/KN6 w":                          "the rule for a dead draw",
		"8/8/4k3/8/4K3/4P3/8/8 w":                       "the rule for a dead draw",
		"8/8/4k3/8/4K3/4P3/8/8 b":                       "the rule for king and pawn against king",
		"8/8/3k4/8/8/3KBN2/8/8 w":                       "the rule for mating a bare king",
		"8/8/8/3kr3/8/8/8/KQ6 w":                        "the rule for queen against rook",
		"8/8/8/3k4/8/8/4N3/3KN3 w":                      "the built-in network, scaled down by the rule for a drawish ending",
	} {
		score, source := new(Evaluator).Explain(*parse(t, fen+" - -"))
		if source != want || strings.HasSuffix(want, "dead draw") && score != 0 {
			t.Errorf("%s: %d, from %s", fen, score, source)
		}
	}
}

// No rule knows these endings. The verdicts are those of the endgame books.
func TestTheNetworkKnowsTextbookEndings(t *testing.T) {
	for _, c := range []struct {
		name, fen string
		drawish   bool
	}{
		{"queen against a bishop's pawn", "8/8/6K1/4Q3/8/8/2p5/1k6 w", true},
		{"queen against a rook's pawn", "8/8/1K6/3Q4/8/8/7p/6k1 w", true},
		{"queen against a knight's pawn", "8/8/6K1/4Q3/8/8/1p6/2k5 w", false},
		{"queen on the queening square", "8/8/6K1/8/8/1k6/2p5/2Q5 w", false},
		{"rook against knight", "8/8/3kn3/8/2K5/8/8/R7 w", true},
		{"rook against a stray knight", "4k3/8/3K4/8/8/8/1n6/7R w", false},
		{"Philidor", "4k3/7R/r7/3KP3/8/8/8/8 w", true},
		{"Lucena", "1K1k4/1P6/8/8/8/8/r7/2R5 w", false},
	} {
		if score := new(Evaluator).Evaluate(*parse(t, c.fen+" - -")); (max(score, -score) < 100) != c.drawish {
			t.Errorf("%s scores %d", c.name, score)
		}
	}
}

func TestExtraPawnNeverLowersAWonEnding(t *testing.T) {
	var e Evaluator
	for _, pieces := range []string{"2BN4", "2BB4", "2R5", "2Q5"} {
		without := e.Evaluate(*parse(t, "8/8/7k/8/8/8/"+pieces+"/K7 b - -"))
		if with := e.Evaluate(*parse(t, "8/8/7k/8/8/7P/"+pieces+"/K7 b - -")); with >= without {
			t.Errorf("%s: Black scores %d against a pawn more, and %d without", pieces, with, without)
		}
	}
}

func TestPathsOfAnyLengthScoreAsTheirLastPositionDoes(t *testing.T) {
	rng, e := rand.New(rand.NewPCG(3, 3)), NewEvaluator(Network{}, 200)
	for range 10 {
		for path := []movegen.Position{movegen.Start()}; len(path) < 400 && path[len(path)-1].CountMoves() > 0; {
			p := path[len(path)-1]
			if got, want := e.EvaluatePath(path), new(Evaluator).Evaluate(p); got != want {
				t.Fatalf("%s scores %d, and %d from scratch", p.FEN(), got, want)
			}
			moves := p.LegalMoves()
			p.MakeInto(&p, moves[rng.IntN(len(moves))])
			if path = append(path, p); len(path)%50 == 0 && testing.AllocsPerRun(1, func() { e.EvaluatePath(path) }) != 0 {
				t.Fatalf("%s allocates", p.FEN())
			}
		}
	}
}
