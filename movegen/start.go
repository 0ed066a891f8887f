package movegen

import (
	"fmt"
	"slices"

	"tabiya/internal/bitboard"
)

// Start returns the starting position of standard chess.
func Start() Position {
	return setUp([8]Kind{Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook}, Standard)
}

// Start960 returns a starting position of Chess960 by Scharnagl's number, from
// 0 to 959. Number 518 has the pieces as in standard chess.
func Start960(number int) (Position, error) {
	if number < 0 || number > 959 {
		return Position{}, fmt.Errorf("%w: Chess960 number %d is not from 0 to 959", ErrInvalidPosition, number)
	}
	var row [8]Kind
	row[number%4*2+1] = Bishop
	row[number/4%4*2] = Bishop
	free := slices.DeleteFunc([]int{0, 1, 2, 3, 4, 5, 6, 7}, func(file int) bool { return row[file] != NoKind })
	place := func(k Kind, nthFree int) {
		row[free[nthFree]] = k
		free = slices.Delete(free, nthFree, nthFree+1)
	}
	place(Queen, number/16%6)
	knights := [10][2]int{{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}}[number/96]
	place(Knight, knights[1])
	place(Knight, knights[0])
	place(Rook, 0)
	place(King, 0)
	place(Rook, 0)
	return setUp(row, Chess960), nil
}

func setUp(row [8]Kind, variant Variant) Position {
	p := Position{state: firstMove(variant)}
	for file, k := range row {
		p.put(NewPiece(White, k), bitboard.At(file, 0))
		p.put(NewPiece(White, Pawn), bitboard.At(file, 1))
		p.put(NewPiece(Black, Pawn), bitboard.At(file, 6))
		p.put(NewPiece(Black, k), bitboard.At(file, 7))
	}
	p.castling = p.kinds[Rook]
	p.key ^= castlingKey(p.castling)
	return p
}
