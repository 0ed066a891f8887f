package perft

import (
	"testing"

	"tabiya/movegen"
)

func BenchmarkCount(b *testing.B) {
	for _, c := range []struct {
		name, fen string
		depth     int
		nodes     uint64
	}{
		{"start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 6, 119060324},
		{"kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 5, 193690690},
		{"position3", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 7, 178633661},
		{"position4", "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 6, 706045033},
		{"position5", "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", 5, 89941194},
		{"position6", "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - -", 5, 164075551},
	} {
		b.Run(c.name, func(b *testing.B) {
			pos, err := movegen.ParseFEN(c.fen, movegen.Standard)
			if err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				if nodes, err := Count(b.Context(), pos, c.depth, Options{}); nodes != c.nodes {
					b.Fatalf("counted %d (%v), want %d", nodes, err, c.nodes)
				}
			}
			b.ReportMetric(float64(c.nodes)*float64(b.N)/b.Elapsed().Seconds()/1e6, "Mleaves/s")
		})
	}
}
