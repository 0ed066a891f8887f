package bitboard

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func square(name string) Square {
	s, _ := ParseSquare(name)
	return s
}

func TestGeometry(t *testing.T) {
	tests := []struct {
		name string
		got  Bitboard
		want string
	}{
		{"white pawn on the edge", PawnAttacks(0, square("a2")), "b3"},
		{"black pawn", PawnAttacks(1, square("e7")), "d6 f6"},
		{"knight in the corner", KnightAttacks(square("h8")), "g6 f7"},
		{"king in the corner", KingAttacks(square("a1")), "b1 a2 b2"},
		{"blocked rook", RookAttacks(square("a1"), Of(square("c1"))|Of(square("a2"))), "b1 c1 a2"},
		{"blocked bishop", BishopAttacks(square("b1"), Of(square("d3"))), "a2 c2 d3"},
		{"between on a diagonal", Between(square("f6"), square("c3")), "d4 e5"},
		{"between a knight's move apart", Between(square("a1"), square("b3")), ""},
		{"line", Line(square("b1"), square("a2")), "b1 a2"},
	}
	for _, tc := range tests {
		var names []string
		for b := tc.got; b != 0; b &= b - 1 {
			names = append(names, First(b).String())
		}
		if got := strings.Join(names, " "); got != tc.want {
			t.Errorf("%s: got %q, want %q", tc.name, got, tc.want)
		}
	}
}

func TestSlidersMatchARayWalk(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for s := range NoSquare {
		for range 2000 {
			occupied := Bitboard(rng.Uint64() & rng.Uint64())
			if got, want := RookAttacks(s, occupied), walk(s, straights, occupied); got != want {
				t.Fatalf("rook on %v, occupied %#x: got %#x, want %#x", s, occupied, got, want)
			}
			if got, want := BishopAttacks(s, occupied), walk(s, diagonals, occupied); got != want {
				t.Fatalf("bishop on %v, occupied %#x: got %#x, want %#x", s, occupied, got, want)
			}
		}
	}
}

func TestOffBoardNamesAreRefused(t *testing.T) {
	for _, name := range []string{"", "e", "e9", "i1", "e44", "E4"} {
		if s, ok := ParseSquare(name); ok {
			t.Errorf("ParseSquare(%q) = %v", name, s)
		}
	}
	if All.Has(NoSquare) {
		t.Error("the full board holds NoSquare")
	}
}
