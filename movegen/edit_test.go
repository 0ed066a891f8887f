package movegen

import (
	"errors"
	"strings"
	"testing"
)

func TestPlacingAndRemovingPieces(t *testing.T) {
	const fen = "r3k2r/8/8/8/3pP3/8/8/R3K2R b KQkq e3 0 9"
	for _, tc := range []struct {
		piece        rune
		square, want string
	}{
		{'N', "b1", "r3k2r/8/8/8/3pP3/8/8/RN2K2R b KQkq e3 0 9"},
		{'r', "h1", "White is in check"},
		{'B', "a1", "r3k2r/8/8/8/3pP3/8/8/B3K2R b Kkq e3 0 9"},
		{'R', "a8", "R3k2r/8/8/8/3pP3/8/8/R3K2R b KQk - 0 9"},
		{'k', "d7", "r6r/3k4/8/8/3pP3/8/8/R3K2R b KQ e3 0 9"},
		{'K', "e1", fen},
		{'N', "e2", "r3k2r/8/8/8/3pP3/8/4N3/R3K2R b KQkq - 0 9"},
		{'P', "c8", "a pawn stands on c8"},
		{'.', "h8", "r3k3/8/8/8/3pP3/8/8/R3K2R b KQq e3 0 9"},
		{'.', "e4", "r3k2r/8/8/8/3p4/8/8/R3K2R b KQkq - 0 9"},
		{'.', "e8", "Black has no king"},
		{'.', "z9", "not a square"},
	} {
		p := mustParse(t, fen, Standard)
		square, _ := ParseSquare(tc.square)
		got, err := p.Without(square)
		if tc.piece != '.' {
			got, err = p.With(pieceOfLetter(tc.piece), square)
		}
		if !strings.Contains(tc.want, "/") {
			if !errors.Is(err, ErrInvalidPosition) || !strings.Contains(err.Error(), tc.want) {
				t.Errorf("%c on %s: error %v, want %s", tc.piece, tc.square, err, tc.want)
			}
			continue
		}
		want := mustParse(t, tc.want, Standard)
		if err != nil || got.FEN() != tc.want || got.Key() != want.Key() || got.Checkers() != want.Checkers() {
			t.Errorf("%c on %s: got %s, %v, want %s", tc.piece, tc.square, got.FEN(), err, tc.want)
		}
	}
}

func TestOnlyAPieceCanBePlaced(t *testing.T) {
	p := Start()
	for _, piece := range []Piece{NoPiece, 7, 8, 17} {
		if _, err := p.With(piece, 24); !errors.Is(err, ErrInvalidPosition) {
			t.Errorf("piece %d: error %v", piece, err)
		}
	}
}
