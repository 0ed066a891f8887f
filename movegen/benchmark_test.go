package movegen

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
)

var benchmarkPGN = flag.String("pgn", "", "time FEN and SAN on the games of this `file`, and not on random ones")

// sampleSize is more positions than a processor can learn the branches of. With one
// position over and over, text seems far quicker than it is.
const sampleSize = 8192

// played is a position of a game, and the move that was made there.
type played struct {
	position Position
	fen      string
	move     Move
}

func sampleGames(b *testing.B) (games []*Game) {
	if *benchmarkPGN == "" {
		for seed := range uint64(100) {
			games = append(games, randomGame(4*seed)) // which is standard chess
		}
		return games
	}
	text, err := os.ReadFile(*benchmarkPGN)
	if err != nil {
		b.Fatal(err)
	}
	for game, err := range ReadPGN(bytes.NewReader(text)) {
		if err != nil {
			b.Fatal(err)
		}
		games = append(games, game)
	}
	return games
}

func samplePositions(b *testing.B) *[sampleSize]played {
	var all []played
	for _, game := range sampleGames(b) {
		for i, m := range game.Moves() {
			p := game.Positions()[i]
			if all = append(all, played{p, p.FEN(), m}); len(all) == sampleSize {
				return (*[sampleSize]played)(all)
			}
		}
	}
	b.Fatalf("the games have %d positions, and %d are needed", len(all), sampleSize)
	return nil
}

func BenchmarkParseFEN(b *testing.B) {
	all := samplePositions(b)
	for i := 0; b.Loop(); i++ {
		_, _ = ParseFEN(all[i%sampleSize].fen, Standard)
	}
}

func BenchmarkFEN(b *testing.B) {
	all := samplePositions(b)
	for i := 0; b.Loop(); i++ {
		_ = all[i%sampleSize].position.FEN()
	}
}

func BenchmarkUndoThenPlay(b *testing.B) {
	for _, plies := range []int{100, 4000} {
		b.Run(fmt.Sprint(plies, " plies"), func(b *testing.B) {
			game := playGame(b, startFEN, strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", plies/4))
			moves := game.Positions()[plies-1].LegalMoves()
			for i := 0; b.Loop(); i++ {
				if !game.Undo() || game.Play(moves[i%16]) != nil {
					b.Fatal("the move was refused")
				}
			}
		})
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
	all := samplePositions(b)
	for i := 0; b.Loop(); i++ {
		_ = all[i%sampleSize].position.SAN(all[i%sampleSize].move)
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
