package uci

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"tabiya/eval"
	"tabiya/internal/engine/instrument"
	"tabiya/internal/engine/wdl"
	"tabiya/movegen"
	"tabiya/search"
)

func TestEvalKnowsTheEndings(t *testing.T) {
	// 2072 is twice the classical score of the second, before it is normalized.
	for fen, want := range map[string]string{
		"7k/8/8/8/8/7P/7P/KB6 w":  "+0.00 (White's side), from the rule for a dead draw",
		"7k/8/8/8/8/7P/7P/KB6 b":  "+0.00 (White's side), from the rule for a dead draw",
		"8/8/3k4/8/8/3KBN2/8/8 w": fmt.Sprintf("%+.2f (White's side), from the rule for mating a bare king", float64(wdl.Fitted().Centipawns(2072, 6))/100),
	} {
		if got := piped(t, "position fen "+fen+" - -", "eval"); got[len(got)-1] != "Final evaluation: "+want {
			t.Errorf("%s: got %q, want %q", fen, got, want)
		}
	}
}

func TestEvalNamesTheNetworkInUse(t *testing.T) {
	const path = "../internal/engine/nnue/testdata/v1.nnue"
	network, err := eval.LoadNetwork(path)
	if err != nil {
		t.Fatal(err)
	}
	got := starting(piped(t, "setoption name EvalFile value "+path, "eval", "setoption name EvalFile value <empty>", "eval"), "Final")
	for i, n := range []eval.Network{network, {}} {
		if want := evalLine(eval.NewEvaluator(n, 0), movegen.Start()); got[i] != want || strings.HasSuffix(want, path) != (i == 0) {
			t.Errorf("got %q, want %q", got[i], want)
		}
	}
}

// evalLine is what eval should print, by the library.
func evalLine(e *eval.Evaluator, p movegen.Position) string {
	score, source := e.Explain(p)
	if score = wdl.Fitted().Centipawns(score, wdl.Material(&p)); p.Turn() == movegen.Black {
		score = -score
	}
	return fmt.Sprintf("Final evaluation: %+.2f (White's side), from %s", float64(score)/100, source)
}

// randomPosition plays random moves from the start, or from two kings and up to
// four random pieces.
func randomPosition(rng *rand.Rand, isEnding bool) movegen.Position {
	p := movegen.Start()
	plies := rng.IntN(80)
	if isEnding {
		p, _ = movegen.ParseFEN("8/8/2k5/8/8/5K2/8/8 w - -", movegen.Standard)
		for range 1 + rng.IntN(4) {
			piece := movegen.NewPiece(movegen.Color(rng.IntN(2)), movegen.Pawn+movegen.Kind(rng.IntN(5)))
			if next, err := p.With(piece, movegen.Square(rng.IntN(64))); err == nil {
				p = next
			}
		}
		plies /= 4
	}
	for moves := p.LegalMoves(); plies > 0 && len(moves) > 0; plies, moves = plies-1, p.LegalMoves() {
		p.MakeInto(&p, moves[rng.IntN(len(moves))])
	}
	return p
}

func TestEvalTheLibraryAndTheSearchAgree(t *testing.T) {
	count := 10_000
	if testing.Short() {
		count = 2000
	}
	// One move to depth 1, with no quiescence, scores what the tree makes of the position after it.
	engine := search.New()
	if err := engine.Configure(search.Options{HashMB: 1, Instrument: instrument.Options{RawScores: true, NoQuiescence: true}}); err != nil {
		t.Fatal(err)
	}
	var library eval.Evaluator
	var input, want []string
	sources := map[string]bool{}
	for rng := rand.New(rand.NewPCG(1, 1)); len(want) < count; {
		parent := randomPosition(rng, len(want)%2 == 0)
		moves := parent.LegalMoves()
		if len(moves) == 0 {
			continue
		}
		m := moves[rng.IntN(len(moves))]
		p, _ := parent.Play(m)
		if p.Checkers() != 0 { // a check is extended, and never evaluated
			continue
		}
		score, source := library.Explain(p)
		result := engine.Search(t.Context(), movegen.NewGame(parent), search.Limits{Depth: 1, Moves: []movegen.Move{m}}, nil)
		if int(-result.Score) != score {
			t.Fatalf("%s: the search has %d, and the library %d from %s", p.FEN(), -result.Score, score, source)
		}
		sources[source] = true
		input, want = append(input, "position fen "+p.FEN(), "eval"), append(want, evalLine(&library, p))
	}
	got := starting(piped(t, input...), "Final")
	if len(got) != count || len(sources) != 6 {
		t.Fatalf("%d answers, from %v", len(got), sources)
	}
	for i := range want {
		if got[i] != want[i] {
			t.Fatalf("%s: got %q, want %q", input[2*i], got[i], want[i])
		}
	}
}
