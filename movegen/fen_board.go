package movegen

import (
	"fmt"
	"strings"

	"tabiya/internal/bitboard"
	"tabiya/internal/bitboard/zobrist"
)

// The board is a FEN's first field. A processor cannot foresee whether a piece or
// a gap comes next, so neither reading nor writing it has a branch for that.

// boardSymbol is what a character of the board stands for.
type boardSymbol struct {
	piece Piece
	set   uint8 // which set its square joins: that of the piece, or slashSet
	width uint8 // in squares
}

// slashSet is a number that no piece has.
const slashSet = 7

var boardSymbols = func() (symbols [256]boardSymbol) {
	for c := range symbols {
		switch piece := pieceOfLetter(rune(c)); {
		case piece != NoPiece:
			symbols[c] = boardSymbol{piece: piece, set: uint8(piece), width: 1}
		case c >= '1' && c <= '8':
			symbols[c].width = uint8(c - '0')
		case c == '/':
			symbols[c].set = slashSet
		default:
			symbols[c].width = 65 // which fits no board
		}
	}
	return symbols
}()

// readBoard puts the pieces on an empty board.
func (p *Position) readBoard(field string) error {
	var (
		sets [16]Bitboard
		key  uint64
		n    int // squares so far; the ranks run from the eighth down
	)
	for i := range len(field) {
		symbol, s := &boardSymbols[field[i]], Square(n^56)&63
		p.board[s] = symbol.piece
		sets[symbol.set&15] |= bitboard.Of(s)
		key ^= zobrist.Pieces[symbol.piece&15][s]
		n += int(symbol.width)
	}
	// One slash comes before each rank but the eighth.
	if n != 64 || sets[slashSet] != bitboard.FileA&^bitboard.Rank8 || strings.Count(field, "/") != 7 {
		return boardError(field)
	}
	for k := Pawn; k <= King; k++ {
		white, black := sets[NewPiece(White, k)], sets[NewPiece(Black, k)]
		p.kinds[k] = white | black
		p.sides[White] |= white
		p.sides[Black] |= black
	}
	p.key = key
	return nil
}

// boardError names the first fault of a board that has one.
func boardError(field string) error {
	if ranks := strings.Count(field, "/") + 1; ranks != 8 {
		return fmt.Errorf("the board has %d ranks, not 8", ranks)
	}
	for i, row := range strings.Split(field, "/") {
		squares := 0
		for _, letter := range row {
			width := int(boardSymbols[min(letter, 255)].width)
			if width > 8 {
				return fmt.Errorf("%q on rank %d is not a piece", letter, 8-i)
			}
			squares += width
		}
		if squares != 8 {
			return fmt.Errorf("rank %d has %d squares, not 8", 8-i, squares)
		}
	}
	panic("movegen: a sound board was refused")
}

// rankLayout is the text of a rank, but for the letters of its pieces.
type rankLayout struct {
	digits [8]byte  // each gap's width, in its place
	places [8]uint8 // of each file's letter; an empty square has that of the slash
	length uint8
}

// rankLayouts is by the occupied squares of a rank.
var rankLayouts = func() (layouts [256]rankLayout) {
	for occupied := range layouts {
		l, isEmpty := &layouts[occupied], func(file int) bool { return occupied>>file&1 == 0 }
		for file := range 8 {
			if file > 0 && isEmpty(file) && isEmpty(file-1) {
				l.digits[l.length-1]++
				continue
			}
			l.digits[l.length], l.places[file] = '1', l.length
			l.length++
		}
		for file := range 8 {
			if isEmpty(file) {
				l.places[file] = l.length
			}
		}
	}
	return layouts
}()

// fenBuffer has room for any FEN.
type fenBuffer [96]byte

// writeBoard returns the part of the buffer that it has filled.
func (p *Position) writeBoard(text *fenBuffer) []byte {
	length := 0
	for rank := 7; rank >= 0; rank-- {
		layout := &rankLayouts[uint8(p.Occupied()>>(8*rank))]
		row := (*[16]byte)(text[length:]) // so that a masked index needs no bounds check
		*(*[8]byte)(row[:]) = layout.digits
		pieces := (*[8]Piece)(p.board[8*rank:])
		write := func(file int) { row[layout.places[file]&15] = pieceLetters[pieces[file]&15] }
		for file := 0; file < 8; file += 4 { // the compiler unrolls no loop itself
			write(file)
			write(file + 1)
			write(file + 2)
			write(file + 3)
		}
		row[layout.length&15] = '/'
		length += int(layout.length) + 1
	}
	return text[:length-1]
}
