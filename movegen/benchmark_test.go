package movegen

import (
	"strings"
	"testing"
)

func BenchmarkParseFEN(b *testing.B) {
	for b.Loop() {
		_, _ = ParseFEN(kiwipete, Standard)
	}
}

func BenchmarkFEN(b *testing.B) {
	p := mustParse(b, kiwipete, Standard)
	for b.Loop() {
		_ = p.FEN()
	}
}

func BenchmarkAppendMoves(b *testing.B) {
	p := mustParse(b, kiwipete, Standard)
	moves := make([]Move, 0, MaxMoves)
	for b.Loop() {
		moves = p.AppendMoves(moves[:0], AllMoves)
	}
}

func BenchmarkMakeInto(b *testing.B) {
	p := mustParse(b, kiwipete, Standard)
	moves := p.AppendMoves(nil, AllMoves)
	var next Position
	for i := 0; b.Loop(); i++ {
		p.MakeInto(&next, moves[i%len(moves)])
	}
}

func BenchmarkSAN(b *testing.B) {
	p := mustParse(b, kiwipete, Standard)
	moves := p.AppendMoves(nil, AllMoves)
	for i := 0; b.Loop(); i++ {
		_ = p.SAN(moves[i%len(moves)])
	}
}

func BenchmarkParseSAN(b *testing.B) {
	p := mustParse(b, kiwipete, Standard)
	var sans []string
	for _, m := range p.AppendMoves(nil, AllMoves) {
		sans = append(sans, p.SAN(m))
	}
	for i := 0; b.Loop(); i++ {
		_, _ = p.ParseSAN(sans[i%len(sans)])
	}
}

func BenchmarkReadPGN(b *testing.B) {
	var games strings.Builder
	for seed := range uint64(100) {
		games.WriteString(randomGame(seed).PGN())
	}
	b.SetBytes(int64(games.Len()))
	for b.Loop() {
		readAll(games.String())
	}
}

func BenchmarkWritePGN(b *testing.B) {
	game := randomGame(2)
	b.SetBytes(int64(len(game.PGN())))
	for b.Loop() {
		_ = game.PGN()
	}
}
