package reason

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"tabiya/internal/app/analysis"
	"tabiya/internal/testenv"
	"tabiya/movegen"
)

// gameOf returns the game that goes from a position through some moves.
func gameOf(t *testing.T, fen, moves string) *movegen.Game {
	t.Helper()
	start, err := movegen.ParseFEN(fen, movegen.Standard)
	if err != nil {
		t.Fatal(err)
	}
	game := movegen.NewGame(start)
	for _, m := range lineOf(t, game, moves, 0).Moves {
		if err := game.Play(m); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

// lineOf returns a line as a search would. One that ends in mate has that value.
func lineOf(t *testing.T, game *movegen.Game, moves string, centipawns int) analysis.Line {
	t.Helper()
	l, p := analysis.Line{Value: analysis.Value{Centipawns: centipawns}}, game.Position()
	for san := range strings.FieldsSeq(moves) {
		m, err := p.ParseSAN(san)
		if err != nil {
			t.Fatal(err)
		}
		l.Moves, p = append(l.Moves, m), after(&p, m)
	}
	if isCheckmate(&p) {
		l.Value = analysis.Value{Centipawns: 31000, Mate: (len(l.Moves) + 1) / 2, IsMate: true}
		if len(l.Moves)%2 == 0 {
			l.Value = l.Value.Negated()
		}
	}
	return l
}

const start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

func TestAgainstMove(t *testing.T) {
	for _, tc := range []struct {
		fen, past, played, best string
		after, before           int
		want                    string
	}{
		{start, "f3 e5", "g4 Qh4#", "e4", 0, 0, "It allows mate in one: 2... Qh4#."},
		{"7k/8/8/8/8/8/R7/1R2K3 w - -", "", "Ke2 Kg7", "Ra7 Kg8 Rb8#", 400, 0, "It misses mate in two: 1. Ra7 Kg8 2. Rb8#."},
		{"7k/8/5K2/8/8/8/8/6Q1 w - -", "", "Qg6", "Qg7#", 0, 0, "It gives stalemate."},
		{"4k3/p7/4b3/8/8/8/P7/4KB2 w - -", "", "Bc4 Bxc4 a3", "a3 a6", -500, 0, "It leaves the bishop on c4 undefended: 1... Bxc4."},
		{start, "e4 e5 Qh5 Nc6", "Qxf7+ Kxf7 Nf3", "Bc4 g6", -900, 0, "It leaves the queen on f7 undefended, and loses the queen for a pawn: 3... Kxf7."},
		{"4k3/p7/4p3/3n4/8/8/P7/3QK3 w - -", "", "Qxd5 exd5 a3", "a3 a6", -100, 500, "It leaves the queen on d5 under attack by a pawn, and loses the queen for a knight: 1... exd5."},
		{"4k3/p7/4b3/8/8/8/PP6/2R1K3 w - -", "b3 a6", "Rc4 Bxc4 bxc4 Kd7 Kd2", "Kd2 Kd7", 0, 300, "It leaves the rook on c4 under attack by a bishop, and loses a rook for a bishop: 2... Bxc4 3. bxc4."},
		{"4k3/8/8/8/3n4/8/7P/R3K3 w - -", "", "h3 Nc2+ Kd2 Nxa1 h4", "Kd2 Kd7", -200, 300, "It allows a fork of king and rook, and loses a rook: 1... Nc2+ 2. Kd2 Nxa1."},
		{"4k3/8/8/8/3n4/8/7P/R3K3 b - -", "", "Kd7 Kd2", "Nc2+ Kd2 Nxa1 h4", -300, 200, "It misses a fork of king and rook, which wins a rook: 1... Nc2+ 2. Kd2 Nxa1."},
		{"4r1k1/5p2/8/8/4N3/3P4/8/4K2R w - -", "", "Rh2 f5 Rh3 fxe4 dxe4 Rxe4+ Kd2", "Kd2 f5 Nc3", 0, 400, "It loses a knight to a pin of the knight on e4 against the king: 1... f5 2. Rh3 fxe4 3. dxe4 Rxe4+."},
		{"4r1k1/8/8/2b5/8/8/3PN3/4K2R w - -", "", "d4 Bxd4 Kd2", "Kd1 Kg7", 200, 400, "It loses a pawn to a pin of the knight on e2 against the king: 1... Bxd4."},
		{"4k3/p3q3/8/8/8/8/5P2/3R2K1 b - -", "", "a6 Re1 Qe6 Rxe6+ Kd7 Rxa6", "Kf8 Kg2", -900, 900, "It loses the queen to a pin of the queen on e7 against the king: 2. Re1 Qe6 3. Rxe6+."},
		{"r5k1/8/8/8/8/8/7R/3K4 w - -", "", "Kd2 Ra2+ Kd3 Rxh2", "Rd2 Kf7", -900, 0, "It loses a rook to a skewer of king and rook: 1... Ra2+ 2. Kd3 Rxh2."},
		{"4r1k1/8/8/4n3/8/8/1Q6/3K4 w - -", "", "Ke1 Nc4+ Kf1 Nxb2", "Qb5 Kf8", -900, 0, "It loses the queen to a discovered check by the rook on e8: 1... Nc4+ 2. Kf1 Nxb2."},
		{"4k3/8/8/1pp5/8/1B6/PPP5/4K3 w - -", "", "Ke2 c4 Kd2 cxb3 axb3 Kd7 Kd3", "Bd5 Kd7", 300, 700, "It lets the bishop on b3 be trapped, and loses a bishop for a pawn: 1... c4 2. Kd2 cxb3 3. axb3."},
		{"7k/8/8/8/p7/8/3K4/8 w - -", "", "Ke3 a3 Kd3 a2 Kc2 a1=Q", "Kc3 Kg7", -900, 0, "It lets the pawn on a4 queen: 1... a3 2. Kd3 a2 3. Kc2 a1=Q."},
		{start, "e4 e5 Nf3 Qg5", "d3 Qe7", "Nxg5 h6 Nf3", 50, 900, "It misses the capture of the free queen on g5: 3. Nxg5."},
		{start, "e4 e5 Nf3", "Qg5 Nxg5 Be7 Bc4 Bxg5 d4 h6", "Nc6 Bb5", -900, 0, "It leaves the queen on g5 undefended: 3. Nxg5."},
		{start, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", "Nf6 Ba4", "dxc6 O-O f6", -400, 0, "It fails to take back on c6: 4... dxc6."},
		{"8/8/8/4k3/8/3K4/4P3/8 w - -", "", "e4 Ke6", "Ke3 Kd5", 0, 19990, "It turns a won ending into a draw."},
		{"8/8/4k3/8/4K3/4P3/8/8 b - -", "", "Kd7 Ke5", "Kd6 Kd4", -19990, 0, "It turns a drawn ending into a loss."},
		{"4k3/8/8/8/8/8/8/R3K3 w - -", "Ra2 Kd8 Ra1 Ke8 Ra2 Kd8", "Ra1 Ke8", "Ra7 Kc8", 0, 600, "It allows a draw by repetition: 4... Ke8."},
		{"r1b1kb1r/pp1p1ppp/5q2/2p1p3/2PnP3/3P1N2/PP3PPP/R1BQKB1R w KQkq -", "", "Bg5 Nxf3+ Qxf3 Qxg5 g3", "Nxd4 cxd4", -450, 0, "It loses a bishop to the removal of the knight on f3, the defender of g5: 1... Nxf3+ 2. Qxf3 Qxg5."},
		{"rn2k2r/pp2bppp/4pn2/3q4/3P2b1/5N2/PP2BPPP/RNBQ1RK1 w kq -", "", "Ne5 Bxe2 Qxe2 Qxd4 Nc3 O-O", "Nc3 Qd7", -70, 70, "It loses a pawn to an overload of the queen on d1, the guard of both d4 and e2: 1... Bxe2 2. Qxe2 Qxd4."},
		{"4r2k/p7/1p2PqP1/2p4p/4Q1P1/8/5RKP/8 b - -", "", "Qxe6 Rf8+ Rxf8 Qxe6 hxg4 Qxg4 a5", "Qe7 gxh5", -500, 0, "It loses the queen for a rook and a pawn to a deflection of the rook on e8 from guarding e6: 2. Rf8+ Rxf8 3. Qxe6."},
		{"2kr4/pp1rbppp/6q1/3N1b2/5P2/6P1/PPP3QP/2KRR3 b - -", "", "Qc6 Nxe7+ Rxe7 Qxc6+ bxc6 Rxe7 Rf8", "Bc5 Nc3", -600, 200, "It loses a rook to an in-between move before the capture on e7: 2. Nxe7+ Rxe7 3. Qxc6+ bxc6 4. Rxe7."},
		{"6k1/4pp1p/5bp1/8/5B2/6P1/b3PPBP/3R2K1 b - -", "", "Be6 Bh6 Bd5 Rxd5 e6 Rc5", "Bb3 Rc1", -880, -400, "It loses a bishop to a tactic on the weak back rank: 2. Bh6 Bd5 3. Rxd5."},
		{"8/p7/1p2nkr1/2p4R/2Pn4/3R2P1/PP3BK1/8 w - -", "", "Re3 Nf4+ Kh2 Nxh5 a3", "Bxd4+ cxd4", -200, 200, "It allows a fork of king and rook, and loses a rook: 1... Nf4+ 2. Kh2 Nxh5. The pawn on g3 is pinned."},
		{"r2qk2r/1ppb1Nbp/p5p1/3p4/3PnB2/PQ2P3/1P1N1PPP/R4RK1 b kq -", "", "Kxf7 Qxd5+ Kf8 Qxe4 Bc6 Qd3", "Nxd2 Qd3 Qe7", -350, -50, "It allows a fork of king and knight, and gives back a knight and a pawn: 2. Qxd5+ Kf8 3. Qxe4."},
		{"8/p3k3/2r5/8/8/2R2P2/P3K1P1/8 b - -", "", "Re6+ Re3 Rxe3+ Kxe3 Ke6", "Ra6 a3", -400, -100, "It leads to a lost pawn ending: 2. Re3 Rxe3+ 3. Kxe3."},
		{start, "e3 d5", "Qh5 Nf6 Qd1 e5", "d4 Nf6", -80, 10, "It lets the queen on h5 be driven away with gain of time: 2... Nf6 3. Qd1."},
		{start, "e4 e5", "Ke2 Nf6 d3", "Nf3 Nc6", -120, 30, "It loses the right to castle."},
		{start, "e4 e5", "h4 Nf6 d3", "Nf3 Nc6", -50, 30, "It neglects development, with the knight on g1 still at home."},
		{"3rr1k1/pp3ppp/1n1qp3/8/P2Pb3/1P2BN1P/5PP1/2RQR1K1 w - -", "", "Qd2 Bxf3 gxf3 Nd5 Kh1 Kh8", "Ne5 f6 Nc4", -110, 10, "It leaves doubled pawns on the f-file: 1... Bxf3 2. gxf3."},
		{"rnbq1rk1/1p3pp1/p2p1n1p/3NP3/4P3/3B4/PPP1N1PP/R2Q1RK1 b - -", "", "dxe5 Nxf6+ gxf6 Ng3 Nc6 c3 Kh7 Nh5", "Nxd5 exd5 dxe5 Ng3 Nd7", -220, -50, "It weakens the pawns that shelter the king on g8: 2. Nxf6+ gxf6."},
		{"rn1qkbnr/ppp2ppp/4p3/5b2/3P4/2NBB3/PPP2PPP/R2QK1NR b KQkq -", "", "c6 Bxf5 exf5 Nf3 Nf6", "Bxd3 Qxd3 Nf6", -100, -30, "It leaves doubled pawns on the f-file: 2. Bxf5 exf5."},

		// None of these may be given a concrete reason: a plain exchange, a piece
		// that is lost anyway, one that is won back after a check, and one that is
		// thrown away for no cause that the line shows.
		{start, "e4 e5 Nf3 Nc6 Bb5 a6", "Bxc6 dxc6 O-O f6", "Ba4 Nf6", -100, 100, "It lowers White's winning chances from 59% to 41%."},
		{"4k3/8/8/8/8/8/2n4P/R3K3 w - -", "", "Kd1 Nxa1 h4", "Kd2 Nxa1 h4", -100, 100, "It lowers White's winning chances from 59% to 41%."},
		{"3qk3/8/8/8/8/8/4BP2/3QK3 w - -", "", "f3 Qxd1+ Kxd1 Ke7 Kd2", "f4 Ke7", -100, 100, "It lowers White's winning chances from 59% to 41%."},
		{start, "e4 e5", "Nf3 Nc6 Nd4 exd4 d3", "Nc3 Nc6", -100, 100, "It lowers White's winning chances from 59% to 41%."},
	} {
		game := gameOf(t, tc.fen, tc.past)
		r := AgainstMove(game, lineOf(t, game, tc.played, tc.after), lineOf(t, game, tc.best, tc.before), nil)
		if r.String() != tc.want {
			t.Errorf("%s, %s:\n got %v\nwant %s", tc.fen, tc.played, r, tc.want)
		}
	}
}

// scripted knows one defence that people expect, and what follows it.
type scripted struct {
	t     *testing.T
	moves string
}

func (s scripted) Search(game *movegen.Game, _ ...movegen.Move) analysis.Line {
	return lineOf(s.t, game, s.moves, 0)
}

func (s scripted) HumanMoves(game *movegen.Game) []analysis.HumanMove {
	return []analysis.HumanMove{{Move: s.Search(game).First(), Share: 1}}
}

func TestTheExpectedDefenceIsShownToFail(t *testing.T) {
	game := gameOf(t, "r2qk2r/1ppb1pbp/p4np1/3pN3/3P1B2/PQ2P3/1P1N1PPP/R4RK1 b kq - 1 13", "")
	r := AgainstMove(game, lineOf(t, game, "Ne4 Nxe4 Bc8 Nc5", -500), lineOf(t, game, "Bc8 Qb4", -100), scripted{t, "dxe4 Qxf7#"})
	if want := "It loses a knight: 14. Nxe4. If 14... dxe4, then 15. Qxf7#."; r.String() != want {
		t.Errorf("got %v, want %s", r, want)
	}
}

func TestForMove(t *testing.T) {
	for _, tc := range []struct{ fen, past, best, want string }{
		{"7k/8/8/8/8/8/R7/1R2K3 w - -", "", "Ra7 Kg8 Rb8#", "It forces mate in two: 1. Ra7 Kg8 2. Rb8#."},
		{start, "e4 e5 Nf3 Qg5", "Nxg5 h6 Nf3", "It takes the free queen on g5: 3. Nxg5."},
		{start, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", "dxc6 O-O f6", "It takes back on c6: 4... dxc6."},
		{"4k3/8/8/8/3n4/8/7P/R3K3 b - -", "", "Nc2+ Kd2 Nxa1 h4", "It wins a rook by a fork of king and rook: 1... Nc2+ 2. Kd2 Nxa1."},
		{"6k1/4pp1p/4bbp1/8/5B2/8/5PPP/3R2K1 w - -", "", "Rd3 Kg7", "It starts the best line: 1. Rd3 Kg7."},
		{"6k1/2b2p1p/6p1/8/8/5Q2/1B3PPP/6K1 w - -", "", "Qf6 Be5 Bxe5 Kf8 h3", "It threatens mate, and wins a bishop: 1. Qf6 Be5 2. Bxe5."},
		{start, "e4 e5 Bc4 Nc6 Qh5", "g6 Qf3 Nf6", "It stops the threat of mate: 4. Qxf7#."},
		{start, "e4 Nf6 e5", "Nd5 d4 d6", "It saves the knight on f6, which is under attack."},
		{"4k3/8/8/3bb3/8/8/8/N1B1K2R w K -", "", "O-O Kd7", "It saves the rook on h1, which is under attack."},
		{start, "e4 f5 Qh5+", "g6 Qe2", "It is the only legal move."},
		{"6k1/6p1/8/7Q/8/8/rr6/7K w - -", "", "Qe8+ Kh7 Qh5+ Kg8 Qe8+", "It holds a draw by repetition: 1. Qe8+ Kh7 2. Qh5+ Kg8 3. Qe8+."},
	} {
		game := gameOf(t, tc.fen, tc.past)
		if r := ForMove(game, lineOf(t, game, tc.best, 0)); r.String() != tc.want {
			t.Errorf("%s, %s:\n got %v\nwant %s", tc.fen, tc.best, r, tc.want)
		}
	}
}

// randomLine favours captures, so that much happens in it.
func randomLine(random *rand.Rand, p movegen.Position, plies int) analysis.Line {
	l := analysis.Line{Value: analysis.Value{Centipawns: 100 * (random.IntN(9) - 4)}}
	for moves := p.LegalMoves(); len(moves) > 0 && len(l.Moves) < plies; moves = p.LegalMoves() {
		m := moves[random.IntN(len(moves))]
		for try := 0; try < 8 && p.Captured(m) == movegen.NoKind; try++ {
			m = moves[random.IntN(len(moves))]
		}
		l.Moves, p = append(l.Moves, m), after(&p, m)
	}
	return l
}

func TestAnyLinesGiveAWholeSentence(t *testing.T) {
	testenv.Long(t)
	random, themes := rand.New(rand.NewPCG(1, 2)), map[Theme]bool{}
	pattern := regexp.MustCompile("^" + Pattern() + "$")
	for range 40 {
		first, _ := movegen.Start960(random.IntN(960))
		game := movegen.NewGame(first)
		for _, m := range randomLine(random, first, 120).Moves {
			played, best := randomLine(random, game.Position(), 1+random.IntN(16)), randomLine(random, game.Position(), 1+random.IntN(16))
			for _, r := range []Reason{AgainstMove(game, played, best, nil), ForMove(game, best)} {
				themes[r.Theme] = true
				if r.Role != Achieves && r.IsConcrete() && !pattern.MatchString(r.String()) {
					t.Errorf("a second review would not know %q", r)
				}
				text := r.String() + r.Kind.String()
				for _, flaw := range []string{"%!", "none", "  ", "It :", " .", " :", " on -"} {
					if strings.Contains(text, flaw) {
						t.Fatalf("%v after %s", text, game.PGN())
					}
				}
			}
			if err := game.Play(m); err != nil {
				t.Fatal(err)
			}
		}
	}
	if len(themes) < 12 {
		t.Errorf("only these themes came up: %v", themes)
	}
}

func TestEveryThemeIsWorded(t *testing.T) {
	for theme, wording := range wordings {
		if wording.claims == (byRole{}) {
			t.Errorf("theme %d has no claim", theme)
		}
		for role, claim := range wording.claims {
			r := Reason{Kind: Kind{Theme(theme), Role(role)}}
			if claim != "" && (r.Kind.String() == "" || strings.Contains(r.String(), "$")) {
				t.Errorf("%q is named %q, and reads %q", claim, r.Kind, r)
			}
		}
	}
}
