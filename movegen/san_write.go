package movegen

import "tabiya/internal/bitboard"

// SAN returns a legal move in Standard Algebraic Notation, with the least
// disambiguation and a check or mate sign. Any other move comes back in
// coordinates.
func (p Position) SAN(m Move) string {
	if !p.IsLegal(m) {
		return m.String()
	}
	if !p.mayGiveCheck(m) {
		return p.bareSAN(m)
	}
	var next Position
	p.MakeInto(&next, m)
	return p.bareSAN(m) + next.checkSign()
}

// mayGiveCheck spares making most moves.
func (p *Position) mayGiveCheck(m Move) bool {
	from, king := m.From(), p.King(p.turn.Other())
	return m&flagMask != 0 || p.slidersInLine(p.turn, from, king) != 0 ||
		reaches(p.PieceAt(from), m.To(), king, 1, p.Occupied()&^bitboard.Of(from))
}

// checkSign returns what follows the move that led to a position.
func (p *Position) checkSign() string {
	switch {
	case p.checkers == 0:
		return ""
	case !p.kingCanStep() && p.CountMoves() == 0:
		return "#"
	default:
		return "+"
	}
}

// kingCanStep settles most checks sooner than a list of all moves would.
func (p *Position) kingCanStep() bool {
	king := p.King(p.turn)
	for to := range (bitboard.KingAttacks(king) &^ p.Side(p.turn)).Squares() {
		if p.IsLegal(newMove(king, to)) {
			return true
		}
	}
	return false
}

// simpleSANs is by kind, or for a pawn by 8 and its file; then by whether the move
// captures, and by its target. Most moves need no more, and so no allocation.
var simpleSANs = func() (sans [16][2][64]string) {
	for to := range NoSquare {
		square := to.String()
		for k := Knight; k <= King; k++ {
			letter := NewPiece(White, k).String()
			sans[k][0][to], sans[k][1][to] = letter+square, letter+"x"+square
		}
		sans[8+to.File()][0][to] = square
		for from := range bitboard.KingAttacks(to).Squares() {
			sans[8+from.File()][1][to] = fileName(from) + "x" + square
		}
	}
	return sans
}()

// bareSAN returns a legal move without its check sign.
func (p *Position) bareSAN(m Move) string {
	from, to := m.From(), m.To()
	piece := p.PieceAt(from)
	row, captures := int(piece.Kind()), p.Occupied()>>to&1
	if file := from.File(); piece.Kind() == Pawn {
		row = 8 + file
	}
	san := simpleSANs[row&15][captures][to]
	switch {
	case m&flagMask == 0:
	case m.IsEnPassant():
		return simpleSANs[row&15][1][to]
	case !m.IsCastling():
		return san + "=" + NewPiece(White, m.Promotion()).String()
	case to > from:
		return "O-O"
	default:
		return "O-O-O"
	}
	twins := p.Pieces(p.turn, piece.Kind()) &^ p.kinds[Pawn] &^ bitboard.Of(from) & emptyBoardTargets[piece&15][1][to]
	if twins != 0 {
		if twins = p.legalOrigins(twins, to, NoKind); twins != 0 {
			return san[:1] + disambiguation(from, twins) + san[1:]
		}
	}
	return san
}

// disambiguation returns as much of a piece's square as tells it from the others
// that could make the move.
func disambiguation(from Square, twins Bitboard) string {
	switch {
	case twins&fileSquares(from.File()) == 0:
		return fileName(from)
	case twins&rankSquares(from.Rank()) == 0:
		return from.String()[1:]
	default:
		return from.String()
	}
}

func fileName(s Square) string { return "abcdefgh"[s.File():][:1] }

func fileSquares(file int) Bitboard { return bitboard.FileA << file }

func rankSquares(rank int) Bitboard { return bitboard.Rank1 << (8 * rank) }
