package movegen

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func TestFENIsNormalised(t *testing.T) {
	tests := []struct {
		name     string
		variant  Variant
		in, want string
		repairs  int
	}{
		{"clean", Standard, kiwipete, kiwipete, 0},
		{"untidy", Standard, "\ufeff \"4k3/8/8/8/8/8/8/4K3\tb  - -\"\r\n", "4k3/8/8/8/8/8/8/4K3 b - - 0 1", 0},
		{"typeset", Standard, "“4k3/8/8/8/8/8/8/4K3 b – — 0\u20091”", "4k3/8/8/8/8/8/8/4K3 b - - 0 1", 0},
		{"a dash too many", Standard, "4k3/8/8/8/8/8/8/4K3 w - - - 3 9", "4k3/8/8/8/8/8/8/4K3 w - - 3 9", 0},
		{"a dash for the clock", Standard, "4k3/8/8/8/8/8/8/4K3 w - - - 9", "4k3/8/8/8/8/8/8/4K3 w - - 0 9", 0},
		{"move zero", Standard, "4k3/8/8/8/8/8/8/4K3 w - - 3 0", "4k3/8/8/8/8/8/8/4K3 w - - 3 1", 0},
		{"Shredder letters", Standard, "r3k2r/8/8/8/8/8/8/R3K2R w AHah -", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1", 0},
		{"rook gone", Standard, "r3k3/8/8/8/8/8/8/4K2R w KQkq -", "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1", 2},
		{"king moved", Standard, "4k3/8/8/8/8/8/8/R2K3R w KQ -", "4k3/8/8/8/8/8/8/R2K3R w - - 0 1", 2},
		{"outermost rook", Chess960, "4k3/8/8/8/8/8/8/RR1K2RR w HA -", "4k3/8/8/8/8/8/8/RR1K2RR w KQ - 0 1", 0},
		{"inner rook", Chess960, "4k3/8/8/8/8/8/8/RR1K2RR w BG -", "4k3/8/8/8/8/8/8/RR1K2RR w GB - 0 1", 0},
		{"no pawn stepped", Standard, "4k3/8/8/4P3/8/8/8/4K3 w - d6", "4k3/8/8/4P3/8/8/8/4K3 w - - 0 1", 1},
		{"wrong rank", Standard, "4k3/8/8/8/3pP3/8/8/4K3 w - e3", "4k3/8/8/8/3pP3/8/8/4K3 w - - 0 1", 1},
		{"no capturer", Standard, "4k3/8/8/3p4/8/8/8/4K3 w - d6", "4k3/8/8/3p4/8/8/8/4K3 w - - 0 1", 0},
	}
	for _, tc := range tests {
		p, repairs, err := RepairFEN(tc.in, tc.variant)
		if err != nil || p.FEN() != tc.want || len(repairs) != tc.repairs {
			t.Errorf("%s: got %q, repairs %q, error %v", tc.name, p.FEN(), repairs, err)
		}
	}
}

// wrappedFENs have %s in place of the FEN.
var wrappedFENs = []string{
	"`%s`", "```\n%s\n```", "```fen\n%s\n```", "FEN: %s", "fen:%s", "position fen %s", `[FEN "%s"]`, "**%s**",
	"Puzzle 12: `%s` (White to move)", "It is %s.", "[fen]%s[/fen]", "<code>%s</code>", "(%s)", "%s;",
}

func TestWhatSurroundsAFENIsPassedOver(t *testing.T) {
	for _, form := range wrappedFENs {
		if p, err := ParseFEN(fmt.Sprintf(form, kiwipete), Standard); err != nil || p.FEN() != kiwipete {
			t.Errorf("%q: got %s, %v", form, p.FEN(), err)
		}
	}
	// These say more than the position, and that must not be lost in silence.
	for _, form := range []string{"%s moves e2a6", "%s O-O", "%s %[1]s", `[FEN "%s"] 1. Bxa6`, `[White "A"] [FEN "%s"]`} {
		if _, err := ParseFEN(fmt.Sprintf(form, kiwipete), Standard); err == nil {
			t.Errorf("%q is read as a FEN", form)
		}
	}
}

func TestBadFENIsRefusedByCause(t *testing.T) {
	for fen, cause := range map[string]string{
		"":                                     "4 to 6 fields",
		"4k3/8/8/8/8/8/4K3 w - -":              "7 ranks",
		"4k3/8/8/8/8/8/8/4K3N w - -":           "rank 1 has 9 squares",
		"4k3/8/8/8/8/7/9/4K3 w - -":            "rank 3 has 7 squares",
		"4k3/8/8/8/8/7/18/4K3 w - -":           "rank 3 has 7 squares",
		"4k3/8/8//8/8/8/8/4K3 w - -":           "9 ranks",
		"4k3/8/8/8/8/8/8/4K2é w - -":           "'é' on rank 1",
		"4k3/8/8/8/8/8/8/4K3 w  -":             "not 3",
		"4k3/8/8/8/8/8/8/4K2X w - -":           "'X' on rank 1",
		"4k3/8/8/8/8/8/8/4K3 x - -":            "side to move",
		"4k3/8/8/8/8/8/8/4K3 w KxQ -":          "castling field",
		"4k3/8/8/8/8/8/8/4K3 w - e9":           "en-passant field",
		"4k3/8/8/8/8/8/8/4K3 w - - -1 1":       "halfmove clock",
		"k7/8/K7/8/8/8/8/8 w - - 0 4294967296": "move number",
		"4k3/8/8/8/8/8/8/8 w - -":              "White has no king",
		"3kk3/8/8/8/8/8/8/4K3 w - -":           "Black has 2 kings",
		"4k2P/8/8/8/8/8/8/4K3 w - -":           "pawn stands on h8",
		"4k3/8/8/8/8/8/8/3KR3 w - -":           "Black is in check",
		"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -":    "9 pawns",
		"4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - -":   "more pieces",
		"4k3/4r3/8/b7/8/5n2/8/4K3 w - -":       "more than two",
		"1rk5/pp6/8/8/8/8/PP6/1RK5 w Bb -":     "needs Chess960",
	} {
		_, err := ParseFEN(fen, Standard)
		if !errors.Is(err, ErrInvalidPosition) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: error %v, want one with %q", fen, err, cause)
		}
	}
}

func TestAMoveNumberHas32Bits(t *testing.T) {
	for number, next := range map[string]string{"65535": "65536", "99999": "100000", "4294967295": "4294967295"} {
		fen := "4k3/8/8/8/8/8/8/4K3 b - - 0 " + number
		game := readOne(t, `[FEN "`+fen+`"] `+number+"... Kd7 *")
		if got := game.Positions()[0].FEN(); got != fen {
			t.Errorf("%s came back as %s", fen, got)
		}
		if got := finalFEN(game); got != "8/3k4/8/8/8/8/8/4K3 w - - 1 "+next {
			t.Errorf("a move from %s gave %s", fen, got)
		}
	}
}

func TestScharnaglNumbers(t *testing.T) {
	for number, row := range map[int]string{0: "bbqnnrkr", 1: "bqnbnrkr", 518: "rnbqkbnr", 959: "rkrnnqbb"} {
		p, err := Start960(number)
		if err != nil || !strings.HasPrefix(p.FEN(), row+"/") {
			t.Errorf("number %d: got %s, %v, want %s", number, p.FEN(), err, row)
		}
	}
	if _, err := Start960(960); !errors.Is(err, ErrInvalidPosition) {
		t.Errorf("number 960: error %v", err)
	}
}

func FuzzFEN(f *testing.F) {
	for _, form := range wrappedFENs {
		f.Add(fmt.Sprintf(form, kiwipete), false, "e1g1")
	}
	f.Add("4k3/8/8/8/8/8/2P5/qRK4R w HB - 0 1", true, "O-O")
	f.Add("8/8/8/K1pP3r/8/8/8/6k1 w - c6", false, "d5c6")
	f.Fuzz(func(t *testing.T, fen string, chess960 bool, move string) {
		variant := Standard
		if chess960 {
			variant = Chess960
		}
		p, err := ParseFEN(fen, variant)
		if err != nil {
			return
		}
		if again := mustParse(t, p.FEN(), variant); again.Key() != p.Key() {
			t.Fatalf("%q reads back as %q", p.FEN(), again.FEN())
		}
		moves := p.AppendMoves(nil, AllMoves)
		if m, err := p.ParseUCI(move); err == nil {
			moves = append(moves, m)
		}
		for _, m := range moves {
			next, err := p.Play(m)
			if err != nil {
				t.Fatal(err)
			}
			mustParse(t, next.FEN(), variant)
		}
	})
}
