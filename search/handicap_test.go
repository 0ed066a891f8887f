package search

import (
	"math/rand/v2"
	"testing"

	"tabiya/internal/testenv"
	"tabiya/movegen"
)

func TestTheLimitedSearchTakesOverEvenly(t *testing.T) {
	rng, start, later := rand.New(rand.NewPCG(1, 1)), movegen.Start(), gameOf(t, middlegame).Position()
	for elo, want := range map[int]int{MinElo: 0, 2400: 0, 2500: 250, 2700: 750, MaxElo: 1000} {
		got := 0
		for range 1000 {
			if _, searches := handicapFor(elo, &later, rng); searches {
				got++
			}
			if _, searches := handicapFor(elo, &start, rng); searches {
				t.Fatalf("%d searches for its first move", elo)
			}
		}
		if slack := min(want, 1000-want, 50); got < want-slack || got > want+slack {
			t.Errorf("%d searches for %d moves of 1000, want %d", elo, got, want)
		}
	}
}

func TestRatedPlayDependsOnTheSeedAlone(t *testing.T) {
	games := map[uint64]string{}
	for _, seed := range []uint64{1, 2, 1} {
		e, game := engineWith(t, Options{Elo: 1400, Seed: seed, Threads: 1 + len(games)}), movegen.NewGame(movegen.Start())
		playOut(t, game, [2]*Engine{e, e}, Limits{Depth: MaxDepth}, 40)
		end := game.Position()
		if earlier, ok := games[seed]; ok && earlier != end.FEN() {
			t.Errorf("seed %d played two games", seed)
		}
		games[seed] = end.FEN()
	}
	if games[1] == games[2] {
		t.Error("two seeds played one game")
	}
}

func TestEveryRatingTakesMateInOne(t *testing.T) {
	testenv.Long(t)
	rng := rand.New(rand.NewPCG(3, 3))
	for elo := MinElo; elo <= MaxElo; {
		game := randomGame(rng, 20+rng.IntN(80))
		if p := game.Position(); hasMate(&p, 1) {
			if result, _ := searchOf(t, engineWith(t, Options{Elo: elo, Seed: 1}), game, Limits{}); !forcesMate(&p, result.Move, 1) {
				t.Errorf("%d played %v in %s", elo, result.Move, p.FEN())
			}
			elo += 50
		}
	}
}

func TestTheHighestRatingTakesAFreePieceInTheOpening(t *testing.T) {
	const start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 moves "
	for moves, want := range map[string]string{"e2e4 e7e5 g1f3 d8g5": "f3g5", "d2d4 e7e6 c1g5": "d8g5"} {
		for seed := range uint64(scaled(40)) {
			result, _ := searchOf(t, engineWith(t, Options{Elo: MaxElo, Seed: seed + 1}), gameOf(t, start+moves), Limits{})
			if result.Move.String() != want {
				t.Errorf("seed %d played %v after %s", seed+1, result.Move, moves)
			}
		}
	}
}

func TestLosingPlayerKeepsItsPieces(t *testing.T) {
	// White is a queen and a rook down, and any of Rd8, Rd7 and Rd5 loses the rook too.
	game := gameOf(t, "r1q3k1/pp3ppp/4p3/8/8/P6P/1P3PPK/3R4 w - -")
	var thrown []movegen.Move
	for seed := range uint64(40) {
		result, _ := searchOf(t, engineWith(t, Options{Elo: 800 + 400*int(seed%4), Seed: seed + 1}), game, Limits{})
		if p := game.Position(); !seeAtLeast(&p, result.Move, -100) {
			thrown = append(thrown, result.Move)
		}
	}
	// People who are losing hang a piece about once in twenty moves.
	if len(thrown) > 2 {
		t.Errorf("in 40 tries it played %v", thrown)
	}
}

func TestWonEndingsAreWon(t *testing.T) {
	tests := []struct {
		name    string
		pieces  []movegen.Kind
		options Options
	}{
		{"queen", []movegen.Kind{movegen.Queen}, Options{}},
		{"rook", []movegen.Kind{movegen.Rook}, Options{}},
		{"two bishops", []movegen.Kind{movegen.Bishop, movegen.Bishop}, Options{}},
		{"queen at 800", []movegen.Kind{movegen.Queen}, Options{Elo: 800, Seed: 1}},
		{"rook at 1200", []movegen.Kind{movegen.Rook}, Options{Elo: 1200, Seed: 1}},
		{"queen at Medium", []movegen.Kind{movegen.Queen}, Options{Level: Medium, Seed: 1}},
	}
	for _, tc := range tests {
		t.Run(tc.name, func(t *testing.T) {
			t.Parallel()
			rng := rand.New(rand.NewPCG(4, 4))
			for range scaled(6) {
				start := randomEnding(t, rng, tc.pieces)
				players := [2]*Engine{engineWith(t, tc.options), engineWith(t, Options{})}
				if outcome := playOut(t, movegen.NewGame(start), players, Limits{Nodes: 15_000}, 100); outcome.Reason != movegen.Checkmate {
					t.Errorf("%s ended %v", start.FEN(), outcome.Reason)
				}
			}
		})
	}
}

// randomEnding gives White the move, and pieces that are out of the king's reach.
func randomEnding(t *testing.T, rng *rand.Rand, pieces []movegen.Kind) movegen.Position {
	t.Helper()
	for {
		game := gameOf(t, "8/8/2k5/8/8/8/8/6K1 w - -")
		p, err := game.Position(), error(nil)
		for range 2 * rng.IntN(10) {
			moves := p.AppendMoves(nil, movegen.AllMoves)
			p.MakeInto(&p, moves[rng.IntN(len(moves))])
		}
		for _, kind := range pieces {
			if s := movegen.Square(rng.IntN(64)); err == nil && p.PieceAt(s) == movegen.NoPiece && p.Attackers(movegen.Black, s) == 0 {
				p, err = p.With(movegen.NewPiece(movegen.White, kind), s)
			}
		}
		if err == nil && p.Occupied().Count() == 2+len(pieces) && !p.InsufficientMaterial() {
			return p
		}
	}
}
