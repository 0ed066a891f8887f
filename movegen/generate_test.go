package movegen

import (
	"math/rand/v2"
	"slices"
	"testing"
)

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

func mustParse(tb testing.TB, fen string, variant Variant) Position {
	tb.Helper()
	p, err := ParseFEN(fen, variant)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

func countLeaves(p *Position, depth int) int {
	if depth == 1 {
		return p.CountMoves()
	}
	var next Position
	total := 0
	for _, m := range p.AppendMoves(make([]Move, 0, MaxMoves), AllMoves) {
		p.MakeInto(&next, m)
		total += countLeaves(&next, depth-1)
	}
	return total
}

// The standard counts are the Chess Programming Wiki's, the others Stockfish's.
func TestPublishedMoveCounts(t *testing.T) {
	tests := []struct {
		fen         string
		variant     Variant
		depth, want int
	}{
		{"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", Standard, 4, 197281},
		{kiwipete, Standard, 4, 4085603},
		{"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", Standard, 5, 674624},
		{"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", Standard, 4, 422333},
		{"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", Standard, 4, 2103487},
		{"1bk1nnbK/4q1PP/2q4q/q4q2/3q4/1q4q1/4q3/r6r b - - 0 1", Standard, 1, 218},
		{"4k3/8/8/8/8/8/2P5/qRK4R w HB - 0 1", Chess960, 4, 116586},
		{"r4kr1/6p1/8/8/8/8/6P1/R4KR1 w GAga - 0 1", Chess960, 4, 96459},
	}
	for _, tc := range tests {
		p := mustParse(t, tc.fen, tc.variant)
		if got := countLeaves(&p, tc.depth); got != tc.want {
			t.Errorf("%s: %d leaves at depth %d, want %d", tc.fen, got, tc.depth, tc.want)
		}
	}
}

func TestSpecialMoves(t *testing.T) {
	tests := []struct {
		name, fen, move string
		legal           bool
	}{
		{"short castling", "4k3/8/8/8/8/8/8/R3K2R w KQ -", "e1g1", true},
		{"long castling", "4k3/8/8/8/8/8/8/R3K2R w KQ -", "e1c1", true},
		{"castling without the right", "4k3/8/8/8/8/8/8/R3K2R w Q -", "e1g1", false},
		{"castling out of check", "4k3/4r3/8/8/8/8/8/R3K2R w KQ -", "e1g1", false},
		{"castling through check", "4k3/5r2/8/8/8/8/8/R3K2R w KQ -", "e1g1", false},
		{"castling into check", "4k3/6r1/8/8/8/8/8/R3K2R w KQ -", "e1g1", false},
		{"castling through a piece", "4k3/8/8/8/8/8/8/R3KB1R w KQ -", "e1g1", false},
		{"castling with the rook's path blocked", "4k3/8/8/8/8/8/8/RN2K2R w KQ -", "e1c1", false},
		{"castling with the rook attacked", "4k3/7r/8/8/8/8/8/R3K2R w KQ -", "e1g1", true},
		{"castling with the rook's path attacked", "4k3/1r6/8/8/8/8/8/R3K2R w KQ -", "e1c1", true},
		{"en passant", "4k3/8/8/2pP4/8/8/8/4K3 w - c6", "d5c6", true},
		{"en passant too late", "4k3/8/8/2pP4/8/8/8/4K3 w - -", "d5c6", false},
		{"en passant that opens the rank", "4k3/8/8/K1pP3r/8/8/8/8 w - c6", "d5c6", false},
		{"en passant off a diagonal pin", "4k3/5b2/8/2pP4/8/1K6/8/8 w - c6", "d5c6", false},
		{"en passant along a diagonal pin", "4k3/1b6/8/2pP4/8/5K2/8/8 w - c6", "d5c6", true},
		{"en passant that takes the checker", "4k3/8/8/2pP4/1K6/8/8/8 w - c6", "d5c6", true},
		{"under-promotion", "4k3/P7/8/8/8/8/8/4K3 w - -", "a7a8n", true},
		{"promotion to nothing", "4k3/P7/8/8/8/8/8/4K3 w - -", "a7a8", false},
		{"promotion to a king", "4k3/P7/8/8/8/8/8/4K3 w - -", "a7a8k", false},
	}
	for _, tc := range tests {
		p := mustParse(t, tc.fen, Standard)
		generated := slices.ContainsFunc(p.AppendMoves(nil, AllMoves), func(m Move) bool { return p.UCI(m) == tc.move })
		_, err := p.ParseUCI(tc.move)
		if generated != tc.legal || (err == nil) != tc.legal {
			t.Errorf("%s: generated %v, read with error %v, want legal %v", tc.name, generated, err, tc.legal)
		}
	}
}

// eachRandomPosition visits the positions of seeded random games, every other
// one of them Chess960.
func eachRandomPosition(games int, visit func(p *Position, legal []Move)) {
	rng := rand.New(rand.NewPCG(7, 7))
	for game := range games {
		p := Start()
		if game%2 == 1 {
			p, _ = Start960(rng.IntN(960))
		}
		for range 200 {
			legal := p.AppendMoves(nil, AllMoves)
			visit(&p, legal)
			if len(legal) == 0 {
				break
			}
			p.MakeInto(&p, legal[rng.IntN(len(legal))])
		}
	}
}

func TestIsLegalAgreesWithGenerationOnEveryBitPattern(t *testing.T) {
	seen := 0
	eachRandomPosition(40, func(p *Position, legal []Move) {
		if seen++; seen%20 != 0 && !p.canEnPassant() {
			return
		}
		var accepted []Move
		for bits := range 1 << 16 {
			if p.IsLegal(Move(bits)) {
				accepted = append(accepted, Move(bits))
			}
		}
		if want := slices.Sorted(slices.Values(legal)); !slices.Equal(accepted, want) {
			t.Fatalf("%s: IsLegal accepts %v, generated %v", p.FEN(), accepted, want)
		}
	})
}

func TestNoisyAndQuietMovesSplitTheLegalOnes(t *testing.T) {
	eachRandomPosition(50, func(p *Position, legal []Move) {
		noisy, quiet := p.AppendMoves(nil, NoisyMoves), p.AppendMoves(nil, QuietMoves)
		for _, m := range legal {
			isNoisy := p.Captured(m) != NoKind || m.Promotion() != NoKind
			if slices.Contains(noisy, m) != isNoisy || slices.Contains(quiet, m) == isNoisy {
				t.Fatalf("%s: %v is in the wrong selection", p.FEN(), m)
			}
		}
		if len(noisy)+len(quiet) != len(legal) {
			t.Fatalf("%s: %d noisy and %d quiet of %d moves", p.FEN(), len(noisy), len(quiet), len(legal))
		}
	})
}

func TestIncrementalStateEqualsAFreshRead(t *testing.T) {
	eachRandomPosition(100, func(p *Position, legal []Move) {
		fresh := mustParse(t, p.FEN(), p.Variant())
		fresh.flags |= p.flags & enPassantSquare // a FEN leaves out a square with no capture
		if fresh != *p {
			t.Fatalf("%s: played %+v, read %+v", p.FEN(), *p, fresh)
		}
		for _, m := range legal {
			if got, err := p.ParseUCI(p.UCI(m)); got != m {
				t.Fatalf("%s: %v reads back as %v, %v", p.FEN(), m, got, err)
			}
		}
	})
}

func TestPassChangesOnlyTheTurn(t *testing.T) {
	p := mustParse(t, "4k3/8/8/2pP4/8/8/8/4K3 w - c6 0 1", Standard)
	p.PassInto(&p)
	if want := mustParse(t, "4k3/8/8/2pP4/8/8/8/4K3 b - - 1 1", Standard); p != want {
		t.Errorf("got %s, want %s", p.FEN(), want.FEN())
	}
}

func TestGeneratingAndMakingDoNotAllocate(t *testing.T) {
	p := mustParse(t, kiwipete, Standard)
	if allocs := testing.AllocsPerRun(3, func() { countLeaves(&p, 3) }); allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}
