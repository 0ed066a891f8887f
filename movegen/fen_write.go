package movegen

import (
	"strconv"

	"tabiya/internal/bitboard"
)

// FEN returns the position in Forsyth-Edwards Notation. Castling rights are in
// X-FEN, which for standard chess is plain FEN. The en-passant square is
// written only when the capture is legal.
func (p Position) FEN() string { return string(p.writeFEN(new(fenBuffer), false)) }

// writeFEN names every castling rook by its file if shredder is set.
func (p *Position) writeFEN(room *fenBuffer, shredder bool) []byte {
	fen := p.writeBoard(room)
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

func (p *Position) appendCastlingRights(fen []byte, shredder bool) []byte {
	if p.castling == 0 {
		return append(fen, '-')
	}
	for _, letter := range []byte("KQkq") {
		c, name := castlingLetter(letter)
		rooks := p.castling & p.wing(c, name == 'k')
		if rooks == 0 {
			continue
		}
		if shredder || p.Variant() == Chess960 && !rooks.Has(p.namedRook(c, name)) {
			letter += fileName(bitboard.First(rooks))[0] - name // which keeps its case
		}
		fen = append(fen, letter)
	}
	return fen
}
