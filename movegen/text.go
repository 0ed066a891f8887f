package movegen

import (
	"bytes"
	"fmt"
	"strings"

	"tabiya/internal/bitboard"
	"tabiya/movegen/internal/pasted"
)

// String returns a diagram of the board from White's side, in FEN letters.
func (p Position) String() string {
	var diagram strings.Builder
	for rank := 7; rank >= 0; rank-- {
		diagram.WriteByte('1' + byte(rank))
		for file := range 8 {
			diagram.WriteString(" " + p.PieceAt(bitboard.At(file, rank)).String())
		}
		diagram.WriteByte('\n')
	}
	diagram.WriteString("  a b c d e f g h")
	return diagram.String()
}

// MarshalText makes a position a FEN in JSON and its like, and the zero value
// an empty text. Chess960 has its castling rights as file letters
// (Shredder-FEN), by which [Position.UnmarshalText] knows the variant.
func (p Position) MarshalText() ([]byte, error) {
	if p == (Position{}) {
		return []byte{}, nil
	}
	return p.writeFEN(new(fenBuffer), p.Variant() == Chess960), nil
}

// UnmarshalText reads a FEN as [ParseFEN] does. The variant is Chess960 if the
// castling rights need it, or are file letters.
func (p *Position) UnmarshalText(text []byte) error {
	if len(bytes.TrimSpace(text)) == 0 {
		*p = Position{}
		return nil
	}
	variant := variantOfFEN(string(text))
	if fields := pasted.FENFields(string(text)); len(fields) > 2 && strings.ContainsAny(strings.ToLower(fields[2]), "abcdefgh") {
		variant = Chess960
	}
	parsed, err := ParseFEN(string(text), variant)
	if err == nil {
		*p = parsed
	}
	return err
}

// String returns [Game.PGN] without the blank line at its end.
func (g Game) String() string { return strings.TrimSpace(g.PGN()) }

// MarshalText makes a game its PGN in JSON and its like.
func (g Game) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText reads the PGN of exactly one game, as [ReadPGN] does.
func (g *Game) UnmarshalText(text []byte) error {
	var only *Game
	for game, err := range ReadPGN(bytes.NewReader(text)) {
		if err != nil {
			return err
		}
		if only != nil {
			return fmt.Errorf("%w: there is more than one game", ErrInvalidPGN)
		}
		only = game
	}
	if only == nil {
		return fmt.Errorf("%w: there is no game", ErrInvalidPGN)
	}
	*g = *only
	return nil
}
