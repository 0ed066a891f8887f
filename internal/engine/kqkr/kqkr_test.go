package kqkr

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"tabiya/internal/engine/syzygy"
	"tabiya/internal/testenv"
	"tabiya/movegen"
)

func never() bool { return false }

func quickestOf(p *movegen.Position, mustStop func() bool) ([]movegen.Move, int) {
	return Quickest(p, p.AppendMoves(nil, movegen.AllMoves), mustStop)
}

var gaps = regexp.MustCompile(`\.+`)

// randomPosition has the queen's side, of either colour, to move.
func randomPosition(random *rand.Rand) movegen.Position {
	for {
		board, side := []byte("......../......../......../......../......../......../......../........"), random.IntN(2)
		for _, piece := range []byte([]string{"KQkr", "kqKR"}[side]) {
			board[9*random.IntN(8)+random.IntN(8)] = piece
		}
		fen := gaps.ReplaceAllStringFunc(string(board), func(gap string) string { return strconv.Itoa(len(gap)) })
		if p, err := movegen.ParseFEN(fen+[]string{" w", " b"}[side]+" - - 0 1", movegen.Standard); err == nil && Applies(&p) {
			return p
		}
	}
}

func TestItWinsJustWhereSyzygyDoes(t *testing.T) {
	testenv.Long(t)
	tables, err := syzygy.Open(testenv.Shared(t, "data/syzygy"))
	if err != nil {
		t.Fatal(err)
	}
	random, others := rand.New(rand.NewPCG(1, 1)), 0
	for range 20_000 {
		p := randomPosition(random)
		for _, m := range p.AppendMoves(nil, movegen.AllMoves) {
			var next movegen.Position
			p.MakeInto(&next, m)
			truth, _ := tables.ProbeWDL(&next)
			if wins, _ := Quickest(&p, []movegen.Move{m}, never); (wins != nil) != (truth == syzygy.Loss) {
				t.Fatalf("%v after %v: %v, and Syzygy has %v", p.FEN(), m, wins, truth)
			} else if wins == nil {
				others++
			}
		}
	}
	if others == 0 {
		t.Error("every move won")
	}
}

func wholeTable() *table {
	table := newTable()
	for table.work != nil {
		table.grow()
	}
	return table
}

// Thompson's tables give 35 moves.
func TestTheLongestMateIsThePublishedOne(t *testing.T) {
	testenv.Long(t)
	table, longest := wholeTable(), uint8(0)
	for i := range table.plies {
		longest = max(longest, slices.Max(table.plies[i][:]))
	}
	// The longest loss has the rook's side to move, and a move of the queen's side is counted before it.
	if longest != 2*35+1 {
		t.Errorf("the longest takes %d plies", longest)
	}
}

func TestAnInterruptedTableGoesOn(t *testing.T) {
	shared.table = nil
	// Philidor's position, which is mate in 10.
	p, err := movegen.ParseFEN("1k6/1r6/2K5/Q7/8/8/8/8 w - - 0 1", movegen.Standard)
	if err != nil {
		t.Fatal(err)
	}
	calls, stop := 1, true
	afterOneStep := func() bool { stop = !stop; return stop }
	moves, plies := quickestOf(&p, afterOneStep)
	for ; moves == nil && calls < 100; calls++ {
		moves, plies = quickestOf(&p, afterOneStep)
	}
	if calls == 1 || plies != 19 {
		t.Errorf("%v mate in %d plies, after %d calls", moves, plies, calls)
	}
}

func BenchmarkTable(b *testing.B) {
	for b.Loop() {
		wholeTable()
	}
}
