package movegen

import (
	"strings"

	"tabiya/internal/bitboard"
)

// String returns a diagram of the board from White's side, in FEN letters.
func (p *Position) String() string {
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
