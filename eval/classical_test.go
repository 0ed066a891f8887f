package eval

import (
	"math/rand/v2"
	"testing"

	"tabiya/internal/input/flip"
	"tabiya/movegen"
)

func parse(t *testing.T, fen string) *movegen.Position {
	t.Helper()
	p, err := movegen.ParseFEN(fen, movegen.Standard)
	if err != nil {
		t.Fatal(err)
	}
	return &p
}

// flipped returns the same position with the colors exchanged.
func flipped(t *testing.T, p *movegen.Position) *movegen.Position {
	t.Helper()
	return parse(t, flip.FEN(p.FEN()))
}

func TestFlippedPositionScoresTheSame(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for range 40 {
		p := movegen.Start()
		for ply := 0; ply < 400 && p.CountMoves() > 0; ply++ {
			for name, evaluate := range map[string]func(*movegen.Position) int{"classical": Classical, "evaluator": func(p *movegen.Position) int { return new(Evaluator).Evaluate(*p) }} {
				if got, want := evaluate(flipped(t, &p)), evaluate(&p); got != want {
					t.Fatalf("%s: %s scores %d, and flipped %d", name, p.FEN(), want, got)
				}
			}
			moves := p.AppendMoves(nil, movegen.AllMoves)
			p.MakeInto(&p, moves[rng.IntN(len(moves))])
		}
	}
}

func TestClassicalKnowsTheRulesOfThumb(t *testing.T) {
	tests := []struct{ rule, better, worse string }{
		{"a rook beats a bishop", "4k3/p7/8/8/8/8/P7/2R1K3", "4k3/p7/8/8/8/8/P7/2B1K3"},
		{"knights belong in the centre", "4k3/p7/8/8/3N4/8/P7/4K3", "4k3/p7/8/8/N7/8/P7/4K3"},
		{"bishops belong on both colors", "4k3/p7/8/8/8/8/P7/2B1KB2", "4k3/p7/8/8/8/8/P7/2B1B1K1"},
		{"a king hides while queens are on", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQ1RK1", "rnbqkbnr/pppppppp/8/8/4K3/8/PPPPPPPP/RNBQ1R2"},
		{"a king comes out in the ending", "4k3/p7/8/8/4K3/8/P7/8", "4k3/p7/8/8/8/8/P7/6K1"},
		{"a bare king is driven to the edge", "3k4/8/3K4/8/8/8/8/R7", "8/8/8/3k4/8/3K4/8/R7"},
		{"and to the bishop's corner", "7k/8/5K2/8/8/8/8/2B1N3", "k7/8/2K5/8/8/8/8/2B1N3"},
	}
	for _, tc := range tests {
		better, worse := Classical(parse(t, tc.better+" w - -")), Classical(parse(t, tc.worse+" w - -"))
		if better <= worse {
			t.Errorf("%s: %d is not above %d", tc.rule, better, worse)
		}
	}
	if start := movegen.Start(); Classical(&start) != 0 {
		t.Errorf("the start scores %d", Classical(&start))
	}
}
