package twoply

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tabiya/internal/testenv"
	"tabiya/movegen"
)

// byMakingMoves counts two plies with movegen, and the positions after the first.
func byMakingMoves(pos *movegen.Position) (nodes uint64, positions int) {
	var room [movegen.MaxMoves]movegen.Move
	var child movegen.Position
	moves := pos.AppendMoves(room[:0], movegen.AllMoves)
	for _, m := range moves {
		pos.MakeInto(&child, m)
		nodes += uint64(child.CountMoves())
	}
	return nodes, len(moves)
}

// checkTwoPlies compares the portable counter with movegen. It returns the number
// of positions whose moves they counted.
func checkTwoPlies(t *testing.T, c *Counter, pos *movegen.Position) int {
	want, positions := byMakingMoves(pos)
	if got := c.Count(pos); got != want {
		t.Fatalf("%s: counted %d, want %d", pos.FEN(), got, want)
	}
	return positions
}

func (c *Counter) countThreePortable(pos *movegen.Position) (nodes uint64) {
	var room [movegen.MaxMoves]movegen.Move
	var child movegen.Position
	for _, m := range pos.AppendMoves(room[:0], movegen.AllMoves) {
		pos.MakeInto(&child, m)
		nodes += c.Count(&child)
	}
	return nodes
}

// checkThreePlies compares each vector kernel that this processor can run with
// the portable counter.
func checkThreePlies(t *testing.T, c *Counter, pos *movegen.Position) {
	want := c.countThreePortable(pos)
	for _, r := range kernels {
		if got := c.countInBatches(pos, r); got != want {
			t.Fatalf("%s: %s counted %d, want %d", pos.FEN(), r.name, got, want)
		}
	}
}

func suitePositions(t *testing.T) (positions []movegen.Position) {
	for _, name := range []string{"perft.epd", "perft960.epd"} {
		text, err := os.ReadFile(filepath.Join(testenv.Root(t), "testdata", name))
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(text)) {
			fen, _, _ := strings.Cut(line, ";")
			pos, err := movegen.ParseFEN(fen, movegen.Chess960)
			if err != nil {
				t.Fatal(err)
			}
			positions = append(positions, pos)
		}
	}
	return positions
}

// scaled is a number of positions that -short makes smaller.
func scaled(positions int) int {
	if testing.Short() {
		return positions / 20
	}
	return positions
}

// playAndCheck checks each position of a random game.
func playAndCheck(t *testing.T, c *Counter, random *rand.Rand, pos movegen.Position, plies int) (positions int) {
	var room [movegen.MaxMoves]movegen.Move
	for range plies {
		positions += checkTwoPlies(t, c, &pos)
		if random.IntN(4) == 0 {
			checkThreePlies(t, c, &pos)
		}
		moves := pos.AppendMoves(room[:0], movegen.AllMoves)
		if len(moves) == 0 {
			break
		}
		pos.MakeInto(&pos, moves[random.IntN(len(moves))])
	}
	return positions
}

func TestCountersAgreeOnRandomGames(t *testing.T) {
	random, starts := rand.New(rand.NewPCG(1, 2)), suitePositions(t)
	var c Counter
	for positions := 0; positions < scaled(1_000_000); {
		positions += playAndCheck(t, &c, random, starts[random.IntN(len(starts))], 1+random.IntN(150))
	}
}

// scatter returns a FEN, often an impossible one, with pieces on random squares.
// Pins, checks and attacked castling paths are far more common there than in games.
func scatter(random *rand.Rand) string {
	board := []byte(strings.Repeat("1", 64))
	const pieces = "PPPNBRQpppnbrq"
	for range random.IntN(24) {
		if s, piece := random.IntN(64), pieces[random.IntN(len(pieces))]; s >= 8 && s < 56 || piece|' ' != 'p' {
			board[s] = piece
		}
	}
	for i, pieces := range []string{"rrk", "RRK"} {
		atHome := random.IntN(2) == 0
		for _, piece := range []byte(pieces) {
			if atHome {
				board[56*i+random.IntN(8)] = piece
			} else {
				board[random.IntN(64)] = piece
			}
		}
	}
	var ranks []string
	for s := 0; s < 64; s += 8 {
		ranks = append(ranks, string(board[s:s+8]))
	}
	return strings.Join(ranks, "/") + []string{" w", " b"}[random.IntN(2)] + " KQkq -"
}

func TestCountersAgreeOnScatteredPieces(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var c Counter
	for positions := 0; positions < scaled(500_000); {
		if pos, err := movegen.ParseFEN(scatter(random), movegen.Chess960); err == nil {
			positions += playAndCheck(t, &c, random, pos, 3)
		}
	}
}

func TestRareCases(t *testing.T) {
	for name, fen := range map[string]string{
		"218 moves":                           "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -",
		"some 200 replies":                    "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 b - -",
		"no move":                             "7k/5Q2/6K1/8/8/8/8/8 b - -",
		"eight pawns about to promote":        "n1r1b1q1/PPPPPPPP/8/8/8/8/k7/7K b - -",
		"castling rook shields the target":    "4k3/8/8/8/8/8/8/qR2K3 w B -",
		"the same for the replier":            "4k3/8/8/q7/8/8/8/1R3K2 b B -",
		"king castles without moving":         "6kr/8/8/8/8/8/8/6KR w Hh -",
		"en passant leaves a rank":            "8/2p5/8/KP5r/8/8/8/7k b - -",
		"en passant takes the checker":        "8/2p5/8/1P6/3K4/8/8/7k b - -",
		"double push discovers check":         "1b6/2p5/8/1P6/5K2/8/8/7k b - -",
		"two pawns may take en passant":       "7k/2p5/8/1P1P4/8/8/8/K7 b - -",
		"en passant at once":                  "7k/8/8/8/1pPp4/8/8/K7 b - c3",
		"a right outlives no castling":        "r5kr/8/8/8/8/8/8/R5KR w AHah -",
		"ten knights a side":                  "nnnnknnn/nnn5/8/8/8/8/5NNN/NNNKNNNN w - -",
		"many grouped moves to one square":    "7k/2n1n1pp/1n3n2/8/1n3n2/8/6PP/3R3K b - -",
		"from one step of a pawn to the next": "7k/8/8/8/r7/7r/P6P/4K3 b - -",
		"long lists for both sides":           "1QQQQQ1K/Q5RB/Q2Q2NB/Q7/7q/bn2q2q/br5q/k1qqqqq1 w - -",
		"checked by a pawn and a knight":      "7k/8/8/8/8/4n3/R1p5/3K4 w - -",
		"checked and pinned along one rank":   "7k/7r/8/r1N1K3/8/8/8/8 b - -",
	} {
		t.Run(name, func(t *testing.T) {
			pos, err := movegen.ParseFEN(fen, movegen.Chess960)
			if err != nil {
				t.Fatal(err)
			}
			c := new(Counter)
			checkTwoPlies(t, c, &pos)
			checkThreePlies(t, c, &pos)
			// The vector kernels begin a ply earlier.
			if pos.Checkers() == 0 {
				pos.PassInto(&pos)
				checkThreePlies(t, c, &pos)
			}
		})
	}
}

func TestCountDoesNotAllocate(t *testing.T) {
	positions, c := suitePositions(t), new(Counter)
	// The average is rounded down, so a stray allocation by the runtime is not ours.
	if n := testing.AllocsPerRun(4, func() {
		for i := range positions {
			c.Count(&positions[i])
			if HasVectors() {
				c.CountThree(&positions[i])
			}
		}
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
