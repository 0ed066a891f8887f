package human

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tabiya/internal/input/flip"
	"tabiya/internal/testenv"
	"tabiya/movegen"
)

// gameOf plays moves in SAN from a FEN, or from the start if that is empty.
func gameOf(t *testing.T, fen, moves string) *movegen.Game {
	t.Helper()
	start, err := movegen.Start(), error(nil)
	if fen != "" {
		if start, err = movegen.ParseFEN(fen, movegen.Standard); err != nil {
			t.Fatal(err)
		}
	}
	game := movegen.NewGame(start)
	for san := range strings.FieldsSeq(moves) {
		if err := game.Play(moveOf(t, game, san)); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func moveOf(t *testing.T, game *movegen.Game, san string) movegen.Move {
	t.Helper()
	m, err := game.Position().ParseSAN(san)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func whole(game *movegen.Game) History { return HistoryOf(game, len(game.Moves())) }

// chanceOf returns how likely a rating is to play one of some moves.
func chanceOf(t *testing.T, game *movegen.Game, rating int, moves string) (chance float64) {
	t.Helper()
	h := whole(game)
	candidates, _ := NewPlayer().Candidates(Builtin(), h, h.Position().LegalMoves(), rating, Limits{})
	weights, total := Builtin().SamplerAt(rating, h.Position()).Weights(candidates)
	for san := range strings.FieldsSeq(moves) {
		if i := slices.IndexFunc(candidates, func(c Candidate) bool { return c.Move == moveOf(t, game, san) }); i >= 0 {
			chance += float64(weights[i]) / float64(total)
		}
	}
	return chance
}

func TestExpNegIsTheExponential(t *testing.T) {
	for _, x := range []float64{0, 0.01, 1, 3, 10, 2000, 1e6} {
		if got := float64(expNeg(Logit(x*LogitUnit))) / (1 << 30); math.Abs(got-math.Exp(-x)) > 1e-3 {
			t.Errorf("exp(-%v) is %v", x, got)
		}
	}
}

func TestSamplesFollowTheWeights(t *testing.T) {
	// With half of the logit taken off again by the loss, the odds are e to 1.
	candidates := []Candidate{{Logit: LogitUnit, Score: 1, Loss: 128, Depth: 1}, {Score: 1}}
	rng, first := rand.New(rand.NewPCG(1, 1)), 0
	for range 10_000 {
		first += Sampler{InverseTemperature: 200, LossPenalty: LogitUnit / 128}.Sample(candidates, rng).Depth
	}
	if first < 7150 || first > 7470 {
		t.Errorf("drawn %d times in 10000, want about 7311", first)
	}
}

// mirror swaps the colors of a position without en passant.
func mirror(t *testing.T, p *movegen.Position) History {
	t.Helper()
	return whole(gameOf(t, strings.Join(strings.Fields(flip.FEN(p.FEN()))[:3], " ")+" -", ""))
}

func TestBothColorsSeeTheSameOfTheBoard(t *testing.T) {
	testenv.Long(t)
	// These depend on the order in which moves are generated.
	byOrder := func(f Feature) bool {
		return f >= qScoreLoss.at(0, 0, 0) || f >= threatens.at(0, 0, 0) && f < nearTheirLast.at(0, 0, 0) ||
			f >= bestScore.at(0, 0, 0) && f < materialLead.at(0, 0, 0)
	}
	features := func(h History) []Feature {
		input := NewPlayer().Extract(h, h.Position().LegalMoves())
		all := slices.Clone(input.Features)
		for _, o := range input.Moves {
			all = append(all, o.Features...)
		}
		return slices.Sorted(slices.Values(slices.DeleteFunc(all, byOrder)))
	}
	rng, p := rand.New(rand.NewPCG(2, 2)), movegen.Start()
	for ply := 0; ply < 200 && p.CountMoves() > 0; ply++ {
		if other := mirror(t, &p); !slices.Equal(features(other), features(mirror(t, other.Position()))) {
			t.Fatalf("%s looks different to Black", p.FEN())
		}
		moves := p.LegalMoves()
		p.MakeInto(&p, moves[rng.IntN(len(moves))])
	}
}

func TestEveryFeatureLiesInItsTable(t *testing.T) {
	testenv.Long(t)
	rng, player := rand.New(rand.NewPCG(3, 3)), NewPlayer()
	for number := range 8 {
		start, _ := movegen.Start960(100 * number)
		for game := movegen.NewGame(start); len(game.Moves()) < 150 && game.Position().CountMoves() > 0; {
			moves := game.Position().LegalMoves()
			// Tables that overlapped would sooner or later give one move a feature twice.
			for _, o := range player.Extract(whole(game), moves).Moves {
				once := slices.DeleteFunc(slices.Sorted(slices.Values(o.Features)), func(f Feature) bool {
					return f >= attacks.at(0, 0, 0) && f < threatens.at(0, 0, 0) // one for each piece
				})
				if once[0] < movesFrom.at(0, 0, 0) || int(once[len(once)-1]) >= featureCount || len(slices.Compact(slices.Clone(once))) != len(once) {
					t.Fatalf("%v in %s has %v", o.Move, game.Position().FEN(), o.Features)
				}
			}
			if err := game.Play(moves[rng.IntN(len(moves))]); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestEveryRatingTakesTheQueenBack(t *testing.T) {
	game := gameOf(t, "", "e4 e5 Nf3 d6 d4 exd4 Qxd4 Nc6 Qe3 Qf6 Nc3 Be6 Qg5 h6 Qxf6")
	for rating := MinRating; rating <= MaxRating; rating += RatingStep {
		if chance := chanceOf(t, game, rating, "Nxf6 gxf6"); chance < 0.9 {
			t.Errorf("%d takes it with a chance of %.2f", rating, chance)
		}
	}
}

func TestStrongRatingsTakeAFreePieceInAFamiliarPosition(t *testing.T) {
	for _, c := range []struct {
		moves, captures string
		at1800, at2400  float64
	}{
		{"e4 e5 Nf3 Qg5", "Nxg5", 0.95, 0.99},
		{"d4 d5 Nf3 e6 Bf4 Qh4", "Nxh4", 0.95, 0.99},
		{"e4 e5 Nf3 Nc6 Bc4 Bc5 c3 d6 O-O Qg5", "Nxg5 Bxf7+", 0.95, 0.99},
		{"d4 e6 Bg5", "Qxg5", 0.7, 0.95},
		{"e4 d5 Ba6", "Nxa6 bxa6", 0.7, 0.9},
	} {
		for rating, least := range map[int]float64{1800: c.at1800, 2400: c.at2400} {
			if chance := chanceOf(t, gameOf(t, "", c.moves), rating, c.captures); chance < least {
				t.Errorf("after %s, %d takes with a chance of %.3f", c.moves, rating, chance)
			}
		}
	}
}

func TestBeginnersOverlookAFreePiece(t *testing.T) {
	// People under 1400 take about seven in ten.
	if chance := chanceOf(t, gameOf(t, "", "d4 e6 Bg5"), 800, "Qxg5"); chance < 0.3 || chance > 0.9 {
		t.Errorf("800 takes the bishop with a chance of %.2f", chance)
	}
}

func TestGambitsAreOfferedAcceptedAndDeclined(t *testing.T) {
	for _, c := range []struct{ moves, choices string }{
		{"e4 e5", "f4"}, {"d4 d5", "c4"}, {"e4 c5 d4 cxd4", "c3"}, {"e4 e5 d4 exd4", "c3"}, {"e4 d5 exd5", "Nf6"},
		{"e4 e5 f4", "exf4"}, {"e4 e5 f4", "Bc5 d5"}, {"d4 d5 c4", "dxc4"}, {"d4 d5 c4", "e6 c6"},
	} {
		for _, rating := range []int{1200, 1800, 2400} {
			if chance := chanceOf(t, gameOf(t, "", c.moves), rating, c.choices); chance < 0.02 {
				t.Errorf("after %s, %d plays %s with a chance of %.3f", c.moves, rating, c.choices, chance)
			}
		}
	}
}

func TestAPoisonedQueenIsNotFree(t *testing.T) {
	// Bxd1 runs into Légal's mate.
	game := gameOf(t, "", "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5")
	if low, high := chanceOf(t, game, 1600, "Bxd1"), chanceOf(t, game, 2400, "Bxd1"); high >= low {
		t.Errorf("Bxd1 has a chance of %.3f at 1600, and of %.3f at 2400", low, high)
	}
}

func TestAFreePieceIsConsideredHoweverUnlikely(t *testing.T) {
	// This model likes every move but a capture.
	m := &Model{Rows: make([][Width]int8, featureCount)}
	for see := range seeValues.size() {
		row := &m.Rows[exchanges.at(0, 0, see)]
		for i := range row {
			row[i] = math.MaxInt8
		}
	}
	game := gameOf(t, "", "d4 e6 Bg5")
	moves := game.Position().LegalMoves()
	candidates, rest := NewPlayer().Candidates(m, whole(game), moves, MaxRating, Limits{})
	var all []movegen.Move
	for _, c := range slices.Concat(candidates, rest) {
		all = append(all, c.Move)
	}
	if !slices.Contains(all[:len(candidates)], moveOf(t, game, "Qxg5")) || !slices.Equal(slices.Sorted(slices.Values(all)), slices.Sorted(slices.Values(moves))) {
		t.Errorf("it considers the first %d of %v", len(candidates), all)
	}
}

func TestTheHungPiecePenaltySparesOtherMistakes(t *testing.T) {
	// Ng5 loses the knight to the queen, and a3 only some time.
	game, m := gameOf(t, "", "e4 e5 Nf3 Nc6 Bc4 Bc5"), Builtin()
	moves := []movegen.Move{moveOf(t, game, "O-O"), moveOf(t, game, "a3"), moveOf(t, game, "Ng5")}
	candidates, _ := NewPlayer().Candidates(m, whole(game), moves, 800, Limits{})
	without, _ := Sampler{SafeLead: Mate}.Weights(candidates)
	with, _ := Sampler{SafeLead: Mate, HungPiecePenalty: 1000}.Weights(candidates)
	for i, c := range candidates {
		if with[i] < without[i] != (c.Move == moves[2]) {
			t.Errorf("the weight of %v goes from %d to %d", c.Move, without[i], with[i])
		}
	}
}

func TestBeginnersSeeThatACheckingQueenCanBeTaken(t *testing.T) {
	for _, c := range []struct{ fen, moves, mistake string }{
		{"8/5p2/3n1k2/5P2/6Q1/6P1/8/6K1 w - - 0 48", "Qg5+", "Ke5"},
		{"6k1/1b3p1p/1pq3p1/3pB3/1P2nP2/PK2P3/1P4PP/5B1R b - - 0 24", "", "Qc4+"},
	} {
		if chance := chanceOf(t, gameOf(t, c.fen, c.moves), MinRating, c.mistake); chance > 0.1 {
			t.Errorf("%s has a chance of %.2f in %s", c.mistake, chance, c.fen)
		}
	}
}

func TestOnlyAPlayerWhoIsBehindChecksForEver(t *testing.T) {
	for _, c := range []struct {
		name, fen, moves, checks string
		goesOn                   bool
	}{
		{
			"ahead", "6k1/pp3rpp/2n3p1/4p3/4q3/P6K/8/3RR3 b - - 0 28",
			"Qf3+ Kh2 Qf2+ Kh1 Qh4+ Kg1 Qg5+ Kh1 Qh5+ Kg1 Qg4+ Kh1 Qf3+ Kg1", "Qf2+ Qg3+ Qg4+", false,
		},
		{
			"behind", "6k1/8/8/8/8/rr6/q5PP/4Q2K w - - 0 40",
			"Qe8+ Kg7 Qe7+ Kg6 Qe8+ Kg5 Qe5+ Kg6 Qe4+ Kg7 Qd4+ Kg8 Qd8+ Kg7", "Qd7+ Qe7+ Qc7+ Qg5+ Qd4+", true,
		},
	} {
		if chance := chanceOf(t, gameOf(t, c.fen, c.moves), 1200, c.checks); chance > 0.5 != c.goesOn {
			t.Errorf("%s, an eighth check in a row has a chance of %.2f", c.name, chance)
		}
	}
}

func TestOnlyLowRatingsFallForScholarsMate(t *testing.T) {
	game := gameOf(t, "", "e4 e5 Bc4 Nc6 Qh5")
	if low, high := chanceOf(t, game, 800, "Nf6"), chanceOf(t, game, 2400, "Nf6"); low < 0.02 || high > low/4 {
		t.Errorf("Nf6 has a chance of %.3f at 800, and of %.3f at 2400", low, high)
	}
}

func TestLogitsChangeSmoothlyWithTheRating(t *testing.T) {
	h := whole(gameOf(t, "", "e4 e5 Nf3"))
	input := NewPlayer().Extract(h, h.Position().LegalMoves())
	previous := Builtin().Logits(input, MinRating)
	for rating := MinRating; rating <= MaxRating+RatingStep; rating += 10 {
		logits := Builtin().Logits(input, rating)
		for i := range logits {
			if jump := logits[i] - previous[i]; max(jump, -jump) > LogitUnit/4 {
				t.Fatalf("%v jumps by %d at %d", input.Moves[i].Move, jump, rating)
			}
		}
		previous = logits
	}
}

func TestSearchKeepsToItsLimits(t *testing.T) {
	for _, fen := range []string{
		"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
		"rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w - -",
	} {
		h, player := whole(gameOf(t, fen, "")), NewPlayer()
		moves := h.Position().LegalMoves()
		player.Extract(h, moves)
		qScore := player.Nodes()
		for _, tc := range []struct {
			limits Limits
			most   int
		}{
			{Limits{}, maxNodes}, {Limits{Depth: 1}, qScore}, {Limits{Nodes: 1}, qScore},
			{Limits{Stop: func() bool { return true }}, qScore + pollInterval},
		} {
			player.Candidates(Builtin(), h, moves, MaxRating, tc.limits)
			if player.Nodes() > tc.most+movegen.MaxMoves {
				t.Errorf("%s took %d nodes under %+v", fen, player.Nodes(), tc.limits)
			}
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(builtinFile)
	f.Add(builtinFile[:100])
	f.Add([]byte("TBHM"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if m, err := Decode(data); err == nil && !bytes.Equal(m.Encode(), data) {
			t.Error("the model is written differently")
		}
	})
}
