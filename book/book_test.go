package book

import (
	"math"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"tabiya/internal/testenv"
	"tabiya/movegen"
)

// after returns the position that SAN moves reach from the start.
func after(t testing.TB, moves string) *movegen.Position {
	t.Helper()
	return playFrom(t, movegen.Start(), moves)
}

func playFrom(t testing.TB, pos movegen.Position, moves string) *movegen.Position {
	t.Helper()
	for san := range strings.FieldsSeq(moves) {
		move, err := pos.ParseSAN(san)
		if err != nil {
			t.Fatal(err)
		}
		pos = *child(&pos, move)
	}
	return &pos
}

func child(pos *movegen.Position, move movegen.Move) *movegen.Position {
	var next movegen.Position
	pos.MakeInto(&next, move)
	return &next
}

func mustParseFEN(t testing.TB, fen string, variant movegen.Variant) *movegen.Position {
	t.Helper()
	pos, err := movegen.ParseFEN(fen, variant)
	if err != nil {
		t.Fatal(err)
	}
	return &pos
}

func mustMoves(t testing.TB, b *Book, pos *movegen.Position) []Entry {
	t.Helper()
	entries, err := b.Moves(pos)
	if err != nil {
		t.Fatal(err)
	}
	return entries
}

// weights returns the book's moves in pos, in UCI notation.
func weights(t testing.TB, b *Book, pos *movegen.Position) map[string]int {
	t.Helper()
	found := map[string]int{}
	for _, entry := range mustMoves(t, b, pos) {
		found[pos.UCI(entry.Move)] = entry.Weight
	}
	return found
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func TestPickFollowsTheWeights(t *testing.T) {
	b := fromText(t, "A [1]: 1.c4\nB [6]: 1.e4\nC [3]: 1.d4")
	const draws = 10_000
	start, rng, counts := after(t, ""), seeded(1), map[string]float64{}
	for range draws {
		move, _ := b.Pick(start, rng)
		counts[start.UCI(move)]++
	}
	for move, want := range map[string]float64{"c2c4": 0.1, "e2e4": 0.6, "d2d4": 0.3} {
		if got := counts[move] / draws; math.Abs(got-want) > 0.02 {
			t.Errorf("%s has a share of %.3f, want %.1f", move, got, want)
		}
	}
}

func TestPickRepeatsWithTheSeed(t *testing.T) {
	game := func(seed uint64) (moves []movegen.Move) {
		pos, rng := after(t, ""), seeded(seed)
		for {
			move, _ := Builtin().Pick(pos, rng)
			if move == movegen.NoMove {
				return moves
			}
			moves, pos = append(moves, move), child(pos, move)
		}
	}
	if !slices.Equal(game(1), game(1)) {
		t.Error("one seed gave two games")
	}
	if slices.Equal(game(1), game(2)) {
		t.Error("two seeds gave one game")
	}
}

func TestMovesAreHeaviestFirstAndTheCallersOwn(t *testing.T) {
	b, start := fromText(t, "A [1]: 1.c4\nB [6]: 1.e4\nC [3]: 1.d4"), after(t, "")
	clear(mustMoves(t, b, start))
	var got []string
	for _, entry := range mustMoves(t, b, start) {
		got = append(got, start.UCI(entry.Move))
	}
	if want := []string{"e2e4", "d2d4", "c2c4"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestZeroBookIsEmpty(t *testing.T) {
	var b Book
	start := after(t, "")
	if move, err := b.Pick(start, seeded(1)); move != movegen.NoMove || err != nil || b.Name(start) != "" || b.Close() != nil {
		t.Error("the zero Book is not an empty book")
	}
}

// runPython returns the output of a program that needs python-chess.
func runPython(t *testing.T, args ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), testenv.Python(t), args...)
	command.Stderr = t.Output()
	output, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(output)
}
