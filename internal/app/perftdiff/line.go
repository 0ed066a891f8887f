package perftdiff

import (
	"slices"
	"strings"

	"tabiya/movegen"
)

// Line is a position and legal moves from it.
type Line struct {
	Start movegen.Position
	Moves []movegen.Move
}

// End returns the position after the moves.
func (l Line) End() movegen.Position {
	pos := l.Start
	for _, m := range l.Moves {
		pos.MakeInto(&pos, m)
	}
	return pos
}

func (l Line) then(m movegen.Move) Line {
	return Line{l.Start, append(slices.Clip(l.Moves), m)}
}

// from returns the line that starts after the first n moves.
func (l Line) from(n int) Line {
	return Line{Line{l.Start, l.Moves[:n]}.End(), l.Moves[n:]}
}

func (l Line) moveTexts() []string {
	texts := make([]string, len(l.Moves))
	pos := l.Start
	for i, m := range l.Moves {
		texts[i] = pos.UCI(m)
		pos.MakeInto(&pos, m)
	}
	return texts
}

// fen keeps the en-passant square even when the capture is illegal, since that
// is just what an engine may get wrong.
func fen(pos movegen.Position) string {
	fields := strings.Fields(pos.FEN())
	square, _ := pos.EnPassant()
	fields[3] = square.String()
	return strings.Join(fields, " ")
}
