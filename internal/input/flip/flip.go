// Package flip swaps the colours and turns the board over, in notation.
package flip

import (
	"slices"
	"strings"
	"unicode"
)

// FEN flips a valid FEN of four fields or more.
func FEN(fen string) string {
	const board, turn, castling, enPassant = 0, 1, 2, 3
	fields := strings.Fields(fen)
	ranks := strings.Split(fields[board], "/")
	slices.Reverse(ranks)
	fields[board] = strings.Map(swapCase, strings.Join(ranks, "/"))
	fields[turn] = map[string]string{"w": "b", "b": "w"}[fields[turn]]
	fields[castling] = strings.Map(swapCase, fields[castling])
	fields[enPassant] = Squares(fields[enPassant])
	return strings.Join(fields, " ")
}

// Squares flips each square in a text, such as some moves in UCI's notation.
func Squares(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= '1' && r <= '8' {
			return '1' + '8' - r
		}
		return r
	}, text)
}

func swapCase(r rune) rune {
	if unicode.IsUpper(r) {
		return unicode.ToLower(r)
	}
	return unicode.ToUpper(r)
}
