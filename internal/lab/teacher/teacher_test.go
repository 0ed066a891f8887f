package teacher

import (
	"bufio"
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"tabiya/internal/lab/shard"
	"tabiya/internal/testenv"
	"tabiya/movegen"
)

// TestMain lets the test program stand in for a plain engine that counts material.
func TestMain(m *testing.M) {
	if len(os.Args) != 2 || os.Args[1] != "plain" && os.Args[1] != "mute" {
		os.Exit(m.Run())
	}
	var p movegen.Position
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		switch word, rest, _ := strings.Cut(lines.Text(), " "); word {
		case "uci":
			fmt.Println("id name Plain\nuciok")
		case "isready":
			fmt.Println("readyok")
		case "position":
			p, _ = movegen.ParseFEN(strings.TrimPrefix(rest, "fen "), movegen.Standard)
		case "go":
			if os.Args[1] == "plain" {
				fmt.Printf("info depth 1 score cp 1 pv %v\ninfo depth 2 score cp %d pv %[1]v\n", p.LegalMoves()[0], lead(&p))
			}
			fmt.Println("bestmove", p.LegalMoves()[0])
		}
	}
	syscall.Exit(0)
}

func lead(p *movegen.Position) shard.Score {
	return shard.Score(100 * (p.Material(p.Turn()) - p.Material(p.Turn().Other())))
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
	teacher, err := Start(t.Context(), Config{Command: command, Depth: 1, Children: 4})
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
		teacher.client.Send(strings.Split(teacher.searchCommand(p), "\n")[0], "eval")
		var line []byte
		for !bytes.HasPrefix(line, []byte("Final evaluation")) {
			if line, err = teacher.client.ReadLine(); err != nil {
				t.Fatal(err)
			}
		}
		pawns, err := strconv.ParseFloat(strings.Fields(string(line))[2], 64)
		if p.Turn() == movegen.Black {
			pawns = -pawns
		}
		if miss := float64(game.Children[i].Score) - 100*pawns; err == nil && max(miss, -miss) <= 25 {
			near++
		}
	}
	if near < len(game.Children)*8/10 {
		t.Errorf("%d labels of %d are near the evaluation", near, len(game.Children))
	}
}

func TestLopsidedPliesGetChildrenLessOften(t *testing.T) {
	const trials = 2000
	random, start := rand.New(rand.NewPCG(1, 2)), movegen.Start()
	for score, want := range map[shard.Score]float64{0: 1, -250: 1, 500: 0.25, -500: 0.25, 900: 0.125, shard.Mate: 0.125} {
		game, children := &shard.Game{Start: start, Plies: []shard.Ply{{Move: start.LegalMoves()[0], Score: score}}}, 0
		for range trials {
			children += len(chooseChildren(game, 1, random))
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
		if score, pv, ok := parseInfo(line); ok && ifQuiet(score, &start, pv) != shard.Mate && max(score, -score) > maxScore {
			t.Errorf("score %d", score)
		}
	})
}
