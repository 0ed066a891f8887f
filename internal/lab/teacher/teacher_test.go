package teacher

import (
	"bufio"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"syscall"
	"testing"

	"tabiya/internal/lab/shard"
	"tabiya/internal/testenv"
	"tabiya/movegen"
)

// TestMain lets the test program stand in for an engine that counts material.
func TestMain(m *testing.M) {
	names := map[string]string{"plain": "Plain", "mute": "Plain", "biased": "Stockfish's stand-in"}
	if len(os.Args) != 2 || names[os.Args[1]] == "" {
		os.Exit(m.Run())
	}
	var (
		p, child    movegen.Position
		corrections [2]shard.Score
	)
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		switch word, rest, _ := strings.Cut(lines.Text(), " "); word {
		case "uci":
			fmt.Printf("id name %s\nuciok\n", names[os.Args[1]])
		case "isready":
			fmt.Println("readyok")
		case "position":
			p, _ = movegen.ParseFEN(strings.TrimPrefix(rest, "fen "), movegen.Standard)
		case "eval":
			fmt.Printf("Final evaluation   %+d.00 (white side)\n", p.Material(movegen.White)-p.Material(movegen.Black))
		case "go":
			switch os.Args[1] {
			case "plain":
				fmt.Printf("info depth 1 score cp 1 pv %v\ninfo depth 2 score cp %d pv %[1]v\n", p.LegalMoves()[0], lead(&p))
			case "biased":
				for _, text := range strings.Fields(rest)[3:] {
					m, _ := p.ParseUCI(text)
					p.MakeInto(&child, m)
					fmt.Printf("info score cp %d pv %v\n", -lead(&child)-optimism(&child)-corrections[child.Turn()], m)
				}
				corrections[p.Turn()] = 40
			}
			fmt.Println("bestmove", p.LegalMoves()[0])
		}
	}
	syscall.Exit(0)
}

func lead(p *movegen.Position) shard.Score {
	return shard.Score(100 * (p.Material(p.Turn()) - p.Material(p.Turn().Other())))
}

// optimism shrinks with the material, and is smaller before anything has happened.
func optimism(p *movegen.Position) shard.Score {
	if start := movegen.Start(); (start.Occupied() &^ p.Occupied()).Count() <= 1 {
		return 20
	}
	return shard.Score(p.Occupied().Count() + 4)
}

// label returns a game of random moves, as an engine has scored it.
func label(t *testing.T, command string) (*Teacher, *shard.Game, error) {
	random := rand.New(rand.NewPCG(1, 2))
	game := &shard.Game{Start: movegen.Start()}
	for p := game.Start; len(game.Plies) < 70; {
		m := p.LegalMoves()[random.IntN(p.CountMoves())]
		game.Plies = append(game.Plies, shard.Ply{Move: m})
		p.MakeInto(&p, m)
	}
	teacher, err := Start(t.Context(), Config{Command: command, Depth: 1, Children: 4, PlyShare: 1})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(teacher.Close)
	return teacher, game, teacher.Label(game, random)
}

func TestAnyEngineScoresEachChildForItsMover(t *testing.T) {
	_, game, err := label(t, `"`+os.Args[0]+`" plain`)
	if err != nil || len(game.Children) < 30 {
		t.Fatalf("%d children, error %v", len(game.Children), err)
	}
	for i, p := range game.ChildPositions() {
		if got := game.Children[i].Score; got != lead(p) || p.Checkers() != 0 || !p.IsQuiet(p.LegalMoves()[0]) {
			t.Errorf("%s has the score %d", p.FEN(), got)
		}
	}
}

func TestAnEngineThatGivesNoScoreIsNamed(t *testing.T) {
	if _, _, err := label(t, `"`+os.Args[0]+`" mute`); err == nil || !strings.Contains(err.Error(), "mute gave a move without a score") {
		t.Errorf("got %v", err)
	}
}

// Stockfish's "eval" is too slow for training, but says what the labels should be.
func TestLabelsAreStockfishsStaticEvaluation(t *testing.T) {
	teacher, game, err := label(t, testenv.Program(t, "stockfish"))
	if err != nil || !teacher.batched || len(game.Children) < 50 {
		t.Fatalf("%d children, error %v", len(game.Children), err)
	}
	near := 0
	for i, p := range game.ChildPositions() {
		static, err := teacher.staticScore(p)
		if err != nil {
			t.Fatal(err)
		}
		if math.Abs(float64(game.Children[i].Score)-static) <= 25 {
			near++
		}
	}
	if near < len(game.Children)*8/10 {
		t.Errorf("%d labels of %d are near the evaluation", near, len(game.Children))
	}
}

// The stand-in adds optimism for the side to move, as Stockfish does, and 40 more
// for a side that has been at the root, as its correction history may.
func TestLabelsAreFreeOfWhatSearchesAddToTheEvaluation(t *testing.T) {
	_, game, err := label(t, `"`+os.Args[0]+`" biased`)
	if err != nil || len(game.Children) < 50 {
		t.Fatalf("%d children, error %v", len(game.Children), err)
	}
	for i, p := range game.ChildPositions() {
		if miss := game.Children[i].Score - lead(p); miss != 0 && optimism(p) != 20 {
			t.Errorf("%s is scored %d too high", p.FEN(), miss)
		}
	}
}

func TestLopsidedPliesGetChildrenLessOften(t *testing.T) {
	const trials = 2000
	random, start := rand.New(rand.NewPCG(1, 2)), movegen.Start()
	for score, want := range map[shard.Score]float64{0: 0.8, -250: 0.8, 500: 0.2, -500: 0.2, 900: 0.1, shard.Mate: 0.1} {
		game, children := &shard.Game{Start: start, Plies: []shard.Ply{{Move: start.LegalMoves()[0], Score: score}}}, 0
		for range trials {
			children += len(chooseChildren(game, 1, 0.8, random))
		}
		if got := float64(children) / trials; got < want-0.03 || got > want+0.03 {
			t.Errorf("at %d, %.3f of the plies get children, want %v", score, got, want)
		}
	}
}

func TestAChildLeavesNothingToTake(t *testing.T) {
	p, err := movegen.ParseFEN("4k3/8/4p3/8/8/2N5/8/R3K2R w KQ - 0 1", movegen.Standard)
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]bool{"Ne4": true, "Nd5": false, "Ra8+": false, "O-O": false} {
		if m, err := p.ParseSAN(text); err != nil || leadsToQuiet(&p, m) != want {
			t.Errorf("%s: want %v, error %v", text, want, err)
		}
	}
}

func FuzzInfo(f *testing.F) {
	f.Add([]byte("info depth 1 multipv 2 score cp -31 nodes 9 pv e2e4 e7e5"))
	f.Add([]byte("info score mate -2 pv h7h8q"))
	f.Add([]byte("info score cp 99999999 upperbound pv "))
	f.Fuzz(func(t *testing.T, line []byte) {
		start := movegen.Start()
		if score, pv, ok := parseInfo(line); ok && ifQuiet(score, &start, string(pv)) != shard.Mate && max(score, -score) > maxScore {
			t.Errorf("score %d", score)
		}
	})
}
