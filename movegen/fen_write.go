package movegen

import (
	"strconv"

	"tabiya/internal/bitboard"
)

// FEN returns the position in Forsyth-Edwards Notation. Castling rights are in
// X-FEN, which for standard chess is plain FEN. The en-passant square is
// written only when the capture is legal.
func (p Position) FEN() string { return string(p.appendFEN(make([]byte, 0, 96), false)) }

// appendFEN names every castling rook by its file if shredder is set.
func (p *Position) appendFEN(fen []byte, shredder bool) []byte {
	fen = p.appendBoard(fen)
	fen = append(fen, ' ', "wb"[p.turn&1], ' ')
	fen = p.appendCastlingRights(fen, shredder)
	fen = append(fen, ' ')
	if p.canEnPassant() {
		fen = append(fen, p.enPassantTarget().String()...)
	} else {
		fen = append(fen, '-')
	}
	fen = strconv.AppendUint(append(fen, ' '), uint64(p.halfmove), 10)
	return strconv.AppendUint(append(fen, ' '), uint64(p.fullmove), 10)
}

func (p *Position) appendBoard(fen []byte) []byte {
	for rank := 7; rank >= 0; rank-- {
		inGap := false
		for file := range 8 {
			piece := p.PieceAt(bitboard.At(file, rank))
			switch {
			case piece != NoPiece:
				fen = append(fen, pieceLetters[piece&15])
			case inGap:
				fen[len(fen)-1]++
			default:
				fen = append(fen, '1')
			}
			inGap = piece == NoPiece
		}
		fen = append(fen, '/')
	}
	return fen[:len(fen)-1]
}

func (p *Position) appendCastlingRights(fen []byte, shredder bool) []byte {
	if p.castling == 0 {
		return append(fen, '-')
	}
	for _, c := range [2]Color{White, Black} {
		for _, letter := range "kq" {
			rook := bitboard.First(p.castling & p.wing(c, letter == 'k'))
			if rook == NoSquare {
				continue
			}
			if shredder || rook != p.namedRook(c, letter) {
				letter = 'a' + rune(rook.File())
			}
			if c == White {
				letter += 'A' - 'a'
			}
			fen = append(fen, byte(letter))
		}
	}
	return fen
}
