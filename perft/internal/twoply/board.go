package twoply

import (
	"math/bits"

	"tabiya/internal/bitboard"
	"tabiya/movegen"
	"tabiya/perft/internal/magic"
)

type squares = bitboard.Bitboard

// The indexes of a pieceSet.
const (
	allPieces = movegen.NoKind
	pawn      = movegen.Pawn
	knight    = movegen.Knight
	bishop    = movegen.Bishop
	rook      = movegen.Rook
	queen     = movegen.Queen
	king      = movegen.King
	kinds     = king + 1
)

// The colors that the two sides have on a board.
const (
	replierColor = uint8(movegen.White)
	moverColor   = uint8(movegen.Black)
)

// pieceSet is the bitboards of one side, by kind.
type pieceSet [kinds]squares

func (a *pieceSet) diagonal() squares { return a[bishop] | a[queen] }

func (a *pieceSet) straight() squares { return a[rook] | a[queen] }

// board is a position turned so that the mover is Black and plays down the
// board. That spares all the code a second color.
type board struct {
	mover, replier pieceSet
	castling       squares // the rooks that may still castle
	// castles holds the replier's castlings that none of its own pieces block.
	castles castles
	null    nullReplies
}

func (b *board) load(pos *movegen.Position) {
	white, black := pos.Side(movegen.White), pos.Side(movegen.Black)
	if pos.Turn() == movegen.Black {
		b.mover[allPieces], b.replier[allPieces] = black, white
		b.castling = pos.Castling()
		for k := pawn; k <= king; k++ {
			b.mover[k], b.replier[k] = pos.OfKind(k)&black, pos.OfKind(k)&white
		}
		return
	}
	b.mover[allPieces], b.replier[allPieces] = flip(white), flip(black)
	b.castling = flip(pos.Castling())
	for k := pawn; k <= king; k++ {
		b.mover[k], b.replier[k] = flip(pos.OfKind(k)&white), flip(pos.OfKind(k)&black)
	}
}

// flip swaps the first rank with the eighth, and so on.
func flip(s squares) squares { return squares(bits.ReverseBytes64(uint64(s))) }

func (b *board) occupied() squares { return b.mover[allPieces] | b.replier[allPieces] }

// slidesTo reports whether a bishop, rook or queen of the set attacks a square.
func (a *pieceSet) slidesTo(s bitboard.Square, occupied squares) bool {
	return magic.BishopAttacks(s, occupied)&a.diagonal()|magic.RookAttacks(s, occupied)&a.straight() != 0
}
