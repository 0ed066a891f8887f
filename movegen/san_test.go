package movegen

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

const (
	startFEN     = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	promotionFEN = "3r4/2P1Pk2/8/8/8/8/8/K7 w - - 0 1"
	// A pawn and a bishop can both take on c3.
	pawnOrBishopFEN = "4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1"
	threeKnightsFEN = "7k/8/8/1N3N2/8/1N6/8/K7 w - - 0 1"
)

func TestSANIsAsShortAsItCanBe(t *testing.T) {
	for _, tc := range []struct{ fen, uci, san string }{
		{startFEN, "e2e4", "e4"},
		{startFEN, "g1f3", "Nf3"},
		{kiwipete, "e1g1", "O-O"},
		{kiwipete, "e5f7", "Nxf7"},
		{threeKnightsFEN, "f5d4", "Nfd4"},
		{threeKnightsFEN, "b3d4", "N3d4"},
		{threeKnightsFEN, "b5d4", "Nb5d4"},
		{"4k3/4n3/1n6/8/8/8/8/K3R3 b - - 0 1", "b6d5", "Nd5"},
		{"2rkr3/2p1p3/8/8/8/8/8/R3K3 w Q - 0 1", "e1c1", "O-O-O#"},
		{"8/8/8/R2pP2k/8/8/8/K7 w - d6 0 2", "e5d6", "exd6+"},
		{promotionFEN, "c7d8n", "cxd8=N+"},
	} {
		p := mustParse(t, tc.fen, Standard)
		m, err := p.ParseUCI(tc.uci)
		if got := p.SAN(m); err != nil || got != tc.san {
			t.Errorf("%s in %s: got %s, %v, want %s", tc.uci, tc.fen, got, err, tc.san)
		}
	}
	if p := Start(); p.SAN(NoMove) != "0000" {
		t.Errorf("no move is written %s", p.SAN(NoMove))
	}
}

func TestMovesAreReadAsPeopleTypeThem(t *testing.T) {
	for _, tc := range []struct{ fen, uci, spellings string }{
		{startFEN, "e2e4", "e4,e2e4,e2-e4,e2–e4,E4,E2E4,Pe4,♙e4,e4!?, e4 ,e2 e4"},
		{startFEN, "b2b4", "b4,B4,b2b4,B2B4"},
		{startFEN, "b1c3", "Nc3,nc3,NC3,b1c3,Nb1-c3,Nbc3,N1c3,♘c3,♞c3,Nc3+,Nxc3"},
		{kiwipete, "e1g1", "O-O,0-0,o-o,OO,oo,O–O,O-O+,e1g1,e1h1,Ke1-g1"},
		{kiwipete, "e1c1", "O-O-O,0-0-0,o-o-o,OOO,e1c1"},
		{kiwipete, "d5e6", "dxe6,de6,d5xe6,d:e6,d×e6,DXE6"},
		{kiwipete, "e2a6", "Bxa6,bxa6,ba6,BXA6"},
		{pawnOrBishopFEN, "b2c3", "bxc3,bc3"},
		{pawnOrBishopFEN, "d2c3", "Bxc3,Bc3"},
		{promotionFEN, "e7e8q", "e8=Q,e8Q,e8q,e8=q,e7e8q,e8(Q),e8/Q,e8=♕,e8=Q+"},
		{promotionFEN, "e7e8b", "e8=B,e8b"},
		{"8/8/8/R2pP2k/8/8/8/K7 w - d6 0 2", "e5d6", "exd6,exd6 e.p.,exd6e.p.+,e5d6"},
	} {
		p := mustParse(t, tc.fen, Standard)
		for text := range strings.SplitSeq(tc.spellings, ",") {
			if m, err := p.ParseSAN(text); err != nil || p.UCI(m) != tc.uci {
				t.Errorf("%q in %s: got %s, %v, want %s", text, tc.fen, p.UCI(m), err, tc.uci)
			}
		}
	}
}

func TestBadMovesAreToldApart(t *testing.T) {
	for _, tc := range []struct {
		fen, spellings string
		want           error
	}{
		{startFEN, ",+,e,e9,i4,hello,Zf3,Sf3,Dd4,xe4,e4=X,Nf3f,Ngg1f3,é4,O-O-O-O,--", ErrMalformedMove},
		{startFEN, "e5,Nf4,Ke2,O-O,O-O-O,exd3,e4=Q,e7e5,e3e4,Bb1c3,Nd2", ErrIllegalMove},
		{kiwipete, "e6,Kg1", ErrIllegalMove},
		{"4k3/8/8/8/8/8/8/4KR2 w - - 0 1", "Kf1,e1f1", ErrIllegalMove},
		{"4k3/8/8/8/8/2n5/1P6/4K3 w - - 0 1", "Bxc3,c3", ErrIllegalMove},
		{promotionFEN, "e8=K,e8=P", ErrIllegalMove},
		{threeKnightsFEN, "Nd4,nd4,Nbd4,N5d4", ErrAmbiguousMove},
		{promotionFEN, "e8,e7e8", ErrAmbiguousMove},
	} {
		p := mustParse(t, tc.fen, Standard)
		for text := range strings.SplitSeq(tc.spellings, ",") {
			if m, err := p.ParseSAN(text); !errors.Is(err, tc.want) {
				t.Errorf("%q in %s: got %v, %v, want %v", text, tc.fen, m, err, tc.want)
			}
		}
	}
}

func TestAnAmbiguousMoveListsItsCandidates(t *testing.T) {
	p := mustParse(t, threeKnightsFEN, Standard)
	const want = "ambiguous move Nbd4: could be N3d4 or Nb5d4"
	if _, err := p.ParseSAN("Nbd4"); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestEveryMoveReadsBackFromItsSANAndCoordinates(t *testing.T) {
	eachRandomPosition(20, func(p *Position, legal []Move) {
		for _, m := range legal {
			for _, text := range []string{p.SAN(m), p.UCI(m)} {
				if got, err := p.ParseSAN(text); got != m {
					t.Fatalf("%s in %s: got %v, %v, want %v", text, p.FEN(), got, err, m)
				}
			}
		}
	})
}

func FuzzSAN(f *testing.F) {
	f.Add(kiwipete, "O-O")
	f.Add(promotionFEN, "c×d8(♘)+")
	f.Add(threeKnightsFEN, "nbd4")
	f.Fuzz(func(t *testing.T, fen, text string) {
		p, err := ParseFEN(fen, Chess960)
		if err != nil {
			return
		}
		m, err := p.ParseSAN(text)
		if err == nil && !slices.Contains(p.AppendMoves(nil, AllMoves), m) {
			t.Fatalf("%q gives %v, which is not legal", text, m)
		}
	})
}
