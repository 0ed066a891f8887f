package ending

import (
	"math/rand/v2"
	"strings"
	"testing"

	"tabiya/internal/engine/syzygy"
	"tabiya/internal/testenv"
	"tabiya/movegen"
)

func parse(t *testing.T, fen string) *movegen.Position {
	t.Helper()
	p, err := movegen.ParseFEN(fen+" - - 0 1", movegen.Standard)
	if err != nil {
		t.Fatal(err)
	}
	return &p
}

// scoreOf is the evaluation of a position to which a network gives a score.
func scoreOf(p *movegen.Position, network int) int {
	if score, rule := Evaluate(p); rule != NoRule {
		return score
	}
	score, _ := Scale(p, network)
	return score
}

// The verdicts are those of the endgame books.
func TestTextbookEndings(t *testing.T) {
	for _, c := range []struct {
		name, fen     string
		dead, drawish bool
	}{
		{"the defender has the opposition", "8/8/4k3/8/4K3/4P3/8/8 w", true, true},
		{"the attacker has it", "8/8/4k3/8/4K3/4P3/8/8 b", false, false},
		{"king on the sixth", "4k3/8/4K3/4P3/8/8/8/8 w", false, false},
		{"rook's pawn", "8/8/8/8/p7/k7/8/1K6 b", true, true},
		{"four wrong bishops", "7k/8/8/7P/6K1/3B4/2B1B3/1B6 w", true, true},
		{"wrong bishop, two pawns", "k7/8/8/P1K5/P7/4B3/8/8 w", true, true},
		{"Black's wrong bishop", "8/8/4b3/p7/2k5/8/8/1K6 b", true, true},
		{"right bishop", "7k/8/8/7P/6K1/4B3/8/8 w", false, false},
		{"wrong bishop, far king", "8/8/8/7P/6K1/8/k3B3/8 w", false, false},
		{"wrong bishop, but a knight's pawn too", "7k/8/8/6PP/6K1/8/4B3/8 w", false, false},
		{"wrong bishop against a pawn", "7k/8/p7/7P/6K1/8/4B3/8 w", false, true},
		{"two knights", "8/8/8/3k4/8/8/4N3/3KN3 w", false, true},
		{"two knights against a pawn", "8/8/3p4/3k4/8/8/4N3/3KN3 w", false, false},
		{"rook against bishop", "7k/8/6K1/8/2b5/8/8/1R6 w", false, true},
		{"Vancura", "R7/6k1/P4r2/8/2K5/8/8/8 w", false, true},
		{"Black's Vancura", "8/8/8/5k2/8/2R4p/1K6/7r b", false, true},
		{"rook behind its pawn", "8/6k1/P4r2/8/2K5/8/8/R7 w", false, false},
		{"opposite bishops, one pawn", "8/4k3/4b3/4P3/5B2/4K3/8/8 w", false, true},
		{"opposite bishops, connected pawns", "8/4k3/4b3/4P3/3P1B2/4K3/8/8 w", false, true},
		{"Black's opposite bishops", "8/8/4k3/3p1b2/4p3/4B3/4K3/8 b", false, true},
		{"opposite bishops, pawns on the sixth", "4k3/8/3PP3/2K3B1/2b5/8/8/8 w", false, false},
		{"opposite bishops, pawns far apart", "8/4k3/4b3/1P4P1/5B2/4K3/8/8 w", false, false},
		{"like bishops, connected pawns", "8/4k3/4b3/4P3/3PB3/4K3/8/8 w", false, false},
		{"bishop against pawns", "8/8/2pp4/3k4/8/8/4B3/3K4 w", false, true},
	} {
		p := parse(t, c.fen)
		if got := IsDeadDraw(p); got != c.dead {
			t.Errorf("%s: a dead draw: %v", c.name, got)
		}
		if score := scoreOf(p, 400); (max(score, -score) < 100) != c.drawish {
			t.Errorf("%s: 400 became %d", c.name, score)
		}
	}
}

func TestQueenAgainstRookScoresMoreTheNearerItIsToPhilidorsWin(t *testing.T) {
	previous := 0
	for _, fen := range []string{
		"8/8/8/3kr3/8/8/8/KQ6 w", "8/4kr2/8/8/4K3/8/8/1Q6 w", "1k6/1r6/2K5/Q7/8/8/8/8 w",
	} {
		score := scoreOf(parse(t, fen), 0)
		if score <= previous {
			t.Errorf("%s scores %d, after %d", fen, score, previous)
		}
		previous = score
	}
	if score := scoreOf(parse(t, "1K6/1R6/2k5/q7/8/8/8/8 w"), 0); score != -previous {
		t.Errorf("the defender's score is %d, want %d", score, -previous)
	}
}

// scattered puts pieces on random squares, with half of the pawns on a rook file.
func scattered(pieces string, random *rand.Rand) (movegen.Position, bool) {
	board := []byte(strings.Repeat("11111111/", 8))
	for _, piece := range []byte(pieces) {
		file := random.IntN(8)
		if piece|' ' == 'p' && random.IntN(2) == 0 {
			file = 7 * random.IntN(2)
		}
		board[9*random.IntN(8)+file] = piece
	}
	fen := string(board[:len(board)-1])
	for run := 8; run > 1; run-- {
		fen = strings.ReplaceAll(fen, strings.Repeat("1", run), string(rune('0'+run)))
	}
	p, err := movegen.ParseFEN(fen+[]string{" w", " b"}[random.IntN(2)]+" - - 0 1", movegen.Standard)
	return p, err == nil && p.Occupied().Count() == len(pieces)
}

func TestExactRulesAgreeWithTheTablebases(t *testing.T) {
	testenv.Long(t)
	tables, err := syzygy.Open(testenv.Shared(t, "data/syzygy"))
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for _, pieces := range []string{"KPk", "Kkp", "KBPk", "Kkbp", "KPPk"} {
		draws := 0
		for range 25000 {
			p, ok := scattered(pieces, random)
			if !ok {
				continue
			}
			truth, _ := tables.ProbeWDL(&p)
			dead := IsDeadDraw(&p)
			if dead {
				draws++
			}
			if score := scoreOf(&p, 0); dead && truth != syzygy.Draw ||
				len(pieces) == 3 && (dead != (truth == syzygy.Draw) || score > 0 != (truth == syzygy.Win)) {
				t.Fatalf("%s is a %v, but dead is %v and the score %d", p.FEN(), truth, dead, score)
			}
		}
		if draws == 0 {
			t.Errorf("%s: no draw was seen", pieces)
		}
	}
}

func TestNoRuleAppliesWhereNoneMay(t *testing.T) {
	random, passedOver := rand.New(rand.NewPCG(3, 4)), 0
	for range 300 {
		p := *parse(t, "2b1k3/p1p3rp/8/8/8/8/PQ3P1P/1N2K3 w")
		for moves := p.LegalMoves(); len(moves) > 0 && p.HalfmoveClock() < 100; moves = p.LegalMoves() {
			p.MakeInto(&p, moves[random.IntN(len(moves))])
			if MayApply(&p) {
				continue
			}
			if passedOver++; scoreOf(&p, 321) != 321 || scoreOf(&p, -321) != -321 {
				t.Fatalf("a rule applies to %s", p.FEN())
			}
		}
	}
	if passedOver < 1000 {
		t.Errorf("only %d positions were passed over", passedOver)
	}
}
