package datagen

import (
	"context"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"tabiya/internal/lab/shard"
	"tabiya/internal/testenv"
	"tabiya/movegen"
)

func testConfig(t *testing.T, positions, threads int) Config {
	return Config{
		Folder: t.TempDir(), Seed: 5, Positions: positions, Nodes: 60, Threads: threads, WinScore: 1000, Takebacks: 2,
		Chess960Share: 0.5, BookShare: 0.5, EndingShare: 0.2, SacrificeShare: 0.2, HastyShare: 0.3, PlayOutShare: 0.5, ReportEvery: time.Hour,
	}
}

// generate runs c, and returns all the games of its folder by number.
func generate(ctx context.Context, t *testing.T, c Config, log io.Writer) map[uint32]*shard.Game {
	t.Helper()
	if err := Run(ctx, c, log); err != nil {
		t.Fatal(err)
	}
	games := map[uint32]*shard.Game{}
	for game, err := range shard.Games([]string{c.Folder}, io.Discard) {
		if err != nil {
			t.Fatal(err)
		}
		if games[game.Number] != nil {
			t.Fatalf("game %d is stored twice", game.Number)
		}
		games[game.Number] = game
	}
	return games
}

func TestAnInterruptedRunGoesOnAsIfUnbroken(t *testing.T) {
	want := generate(t.Context(), t, testConfig(t, 600, 1), io.Discard)

	c := testConfig(t, 600, 1)
	c.ReportEvery = 0
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	before := generate(ctx, t, c, writerFunc(func(line string) {
		if strings.Contains(line, "from 2 games") {
			cancel()
		}
	}))
	if len(before) < 2 || len(before) >= len(want) {
		t.Fatalf("%d games of %d before the interruption", len(before), len(want))
	}
	if got := generate(t.Context(), t, c, io.Discard); !reflect.DeepEqual(got, want) {
		t.Errorf("%d games that differ from the %d of one run", len(got), len(want))
	}
}

type writerFunc func(string)

func (f writerFunc) Write(p []byte) (int, error) {
	f(string(p))
	return len(p), nil
}

func TestThreadsPlayTheSameGames(t *testing.T) {
	c := testConfig(t, 500, 3)
	var total tally
	alone, err := c.newEngine()
	if err != nil {
		t.Fatal(err)
	}
	for number, got := range generate(t.Context(), t, c, io.Discard) {
		total.add(got)
		want, err := selfPlay{Config: c, engine: alone}.play(t.Context(), number)
		if err != nil || got.Start.FEN() != want.Start.FEN() || !slices.Equal(got.Plies, want.Plies) || got.Result != want.Result {
			t.Errorf("game %d differs, error %v", number, err)
		}
	}
	if total.positions < c.Positions {
		t.Errorf("only %d positions", total.positions)
	}
}

func TestOpeningsVary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	distinct, chess960, black := map[uint64]bool{}, 0, 0
	for range 2000 {
		p := Config{Chess960Share: 0.25}.chooseStart(nil, random).draw(random)
		if p.CountMoves() == 0 || p.FullmoveNumber() != 5 {
			t.Fatalf("bad opening %s", p.FEN())
		}
		distinct[p.Key()] = true
		chess960 += int(p.Variant())
		black += int(p.Turn())
	}
	if len(distinct) < 1995 || chess960 < 400 || chess960 > 600 || black < 900 || black > 1100 {
		t.Errorf("%d distinct, %d Chess960, %d with Black to move", len(distinct), chess960, black)
	}
}

func TestEachSideGetsABackRankOfItsOwn(t *testing.T) {
	random, alike := rand.New(rand.NewPCG(1, 1)), 0
	for range 200 {
		p := doubleChess960(random)
		ranks := strings.Split(strings.Fields(p.FEN())[0], "/")
		if p.Castling() != p.OfKind(movegen.Rook) || p.Occupied().Count() != 32 {
			t.Fatalf("bad start %s", p.FEN())
		}
		if strings.EqualFold(ranks[0], ranks[7]) {
			alike++
		}
	}
	if alike > 3 {
		t.Errorf("%d of 200 starts are symmetrical", alike)
	}
}

func TestSharesOfEndingsAndHastyPlies(t *testing.T) {
	testenv.Long(t)
	c := testConfig(t, 2500, 1)
	c.Nodes, c.EndingShare, c.HastyShare = 10, 0.5, 0.5
	games := generate(t.Context(), t, c, io.Discard)
	var endings, plies, hasty int
	for _, g := range games {
		if g.Start.FullmoveNumber() == 1 {
			endings++
		}
		for _, ply := range g.Plies {
			if plies++; ply.Hasty {
				hasty++
			}
		}
	}
	if 3*endings < len(games) || 3*endings > 2*len(games) || 20*hasty < 9*plies || 20*hasty > 11*plies {
		t.Errorf("%d endings in %d games, %d hasty plies in %d", endings, len(games), hasty, plies)
	}
}

func TestReferee(t *testing.T) {
	const rooks = "r3k3/8/8/8/8/8/8/1R2K3 w - - "
	for _, c := range []struct {
		name, fen, moves string
		scores           []shard.Score // repeated as needed
		playOut, over    bool
		want             shard.Result
	}{
		{"mate", "k7/8/1K6/8/8/8/8/7R w - - 0 1", "h1h8", []shard.Score{0}, false, true, shard.WhiteWins},
		{"stalemate", "k7/8/1K6/8/8/8/8/2Q5 w - - 0 1", "c1c7", []shard.Score{900}, false, true, shard.Draw},
		{"fifty moves", rooks + "99 80", "b1b2", []shard.Score{500}, false, true, shard.Draw},
		{"repetition", rooks + "0 1", "b1b2 a8a7 b2b1 a7a8 b1b2 a8a7 b2b1 a7a8", []shard.Score{300}, false, true, shard.Draw},
		{"stalled", rooks + "39 80", "b1b2", []shard.Score{100}, false, true, shard.Draw},
		{"slow but winning", rooks + "39 80", "b1b2", []shard.Score{400}, false, false, 0},
		{"agreed win", rooks + "0 1", "b1b2 a8a7 b2b3 a7a6", []shard.Score{-1100, 1100}, false, true, shard.BlackWins},
		{"both claim it", rooks + "0 1", "b1b2 a8a7 b2b3 a7a6", []shard.Score{1100}, false, false, 0},
		{"played out", rooks + "0 1", "b1b2 a8a7 b2b3 a7a6", []shard.Score{1100, -1100}, true, false, 0},
		{"mate seen", rooks + "0 1", "b1b2 a8a7 b2b3 a7a6", []shard.Score{shard.Mate, -shard.Mate}, true, true, shard.WhiteWins},
		{"level too early", rooks + "0 1", "b1b2 a8a7 b2b3 a7a6 b3b4 a6a5 b4b5 a5a4", []shard.Score{0}, false, false, 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			start, err := movegen.ParseFEN(c.fen, movegen.Standard)
			if err != nil {
				t.Fatal(err)
			}
			game, judge, moves := movegen.NewGame(start), referee{playOut: c.playOut, winScore: 1000}, strings.Fields(c.moves)
			for i, text := range moves {
				p := game.Position()
				move, err := p.ParseUCI(text)
				if err != nil || game.Play(move) != nil {
					t.Fatal(err)
				}
				result, over := judge.judge(game, c.scores[i%len(c.scores)])
				if over != (c.over && i == len(moves)-1) || over && result != c.want {
					t.Fatalf("after %s: result %d, over %v", text, result, over)
				}
			}
		})
	}
}

func TestProgressCountsOnlyThisRunInItsRate(t *testing.T) {
	p := progress{tally{10, 3000, [3]int{2, 3, 5}}, 9000, 1000, 20 * time.Second}
	if got, want := p.String(), "3000 positions from 10 games (+5 =3 -2), 0.36 million an hour, 1m0s left"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// BenchmarkGames is for profiling self-play at its usual node limit.
func BenchmarkGames(b *testing.B) {
	c := Config{Seed: 1, Nodes: 400, WinScore: 1000, HastyShare: 0.5, EndingShare: 0.2, Chess960Share: 0.1, PlayOutShare: 0.2}
	engine, err := c.newEngine()
	if err != nil {
		b.Fatal(err)
	}
	var total tally
	for b.Loop() {
		game, err := selfPlay{Config: c, engine: engine}.play(b.Context(), uint32(total.games))
		if err != nil {
			b.Fatal(err)
		}
		total.add(game)
	}
	b.ReportMetric(float64(total.positions)/b.Elapsed().Hours(), "positions/h")
}

func TestSelfPlayStopsSoonerOnlyWhereItLearnsNothing(t *testing.T) {
	const nodes = 20_000
	for fen, stopsSooner := range map[string]bool{
		"4k3/pp6/8/1r3q2/3N4/8/PP6/K2R4 w - -":                 true, // the queen hangs
		"4k3/pp6/8/8/8/8/PP6/r3K2R w - -":                      true, // in check
		"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -": false,
	} {
		p, _ := movegen.ParseFEN(fen, movegen.Standard)
		e, err := Config{Nodes: nodes}.newEngine()
		if err != nil {
			t.Fatal(err)
		}
		e.noisyNodes = 100
		if spent := e.Search(t.Context(), movegen.NewGame(p), e.limits(p, nodes), nil).Nodes; spent < 100 || spent < nodes != stopsSooner {
			t.Errorf("%s: %d nodes", fen, spent)
		}
	}
}
