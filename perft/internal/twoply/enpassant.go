package twoply

import (
	"iter"

	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

// En passant fits neither the list of changes nor the pin masks, and is rare, so
// every ply counts it apart.

// sumAfterEnPassant adds up a count of each position that a capture en passant
// leads to.
func sumAfterEnPassant(pos *movegen.Position, count func(movegen.Position) int) (nodes int) {
	if _, legal := pos.EnPassant(); !legal {
		return 0
	}
	var room [movegen.MaxMoves]movegen.Move
	var child movegen.Position
	for _, m := range pos.AppendMoves(room[:0], movegen.NoisyMoves) {
		if m.IsEnPassant() {
			pos.MakeInto(&child, m)
			nodes += count(child)
		}
	}
	return nodes
}

// enPassantReplies yields the legal captures of the mover's double pushes, as the
// square passed over and the pawn that goes there. Once that pawn is
// taken, only a slider can be giving check.
func (b *board) enPassantReplies(doublePushes squares) iter.Seq2[squares, squares] {
	return func(yield func(passed, capturer squares) bool) {
		for landed := doublePushes & bitboard.Beside(b.replier[pawn]); landed != 0; landed &= landed - 1 {
			passed := landed & -landed << 8
			for pawns := bitboard.Beside(passed>>8) & b.replier[pawn]; pawns != 0; pawns &= pawns - 1 {
				after := b.occupied() ^ passed<<8 ^ passed ^ pawns&-pawns
				if !b.mover.slidesTo(bitboard.First(b.replier[king]), after) && !yield(passed, pawns&-pawns) {
					return
				}
			}
		}
	}
}

// countMovesAfterEnPassant counts the mover's next moves after such a reply. On
// the turned board they are replies themselves.
func (b *board) countMovesAfterEnPassant(passed, capturer squares) int {
	next := board{castling: flip(b.castling)}
	for k := range kinds {
		next.mover[k], next.replier[k] = flip(b.replier[k]), flip(b.mover[k])
	}
	for _, k := range []movegen.Kind{allPieces, pawn} {
		next.mover[k] ^= flip(capturer | passed)
		next.replier[k] ^= flip(passed << 8)
	}
	next.countNullReplies()
	return next.null.total
}
