package twoply

import (
	"math/bits"

	"tabiya/internal/bitboard"
	"tabiya/movegen"
	"tabiya/perft/internal/magic"
)

type squares = bitboard.Bitboard

// The indexes of an army.
const (
	everyone = movegen.NoKind
	pawn     = movegen.Pawn
	knight   = movegen.Knight
	bishop   = movegen.Bishop
	rook     = movegen.Rook
	queen    = movegen.Queen
	king     = movegen.King
	kinds    = king + 1
)

// The colors that the two sides have on a board.
const (
	replierColor = uint8(movegen.White)
	moverColor   = uint8(movegen.Black)
)

// army is the men of one side, by kind.
type army [kinds]squares

func (a *army) diagonal() squares { return a[bishop] | a[queen] }

func (a *army) straight() squares { return a[rook] | a[queen] }

// board is a position turned so that the mover is Black and plays down the
// board. That spares all the code a second color.
type board struct {
	mover, replier army
	castling       squares // the rooks that may still castle
	checkers       squares // of the mover's king
	// castles holds the replier's castlings that none of its own men block.
	castles castles
}

func (b *board) load(pos *movegen.Position) {
	white, black := pos.Side(movegen.White), pos.Side(movegen.Black)
	if pos.Turn() == movegen.Black {
		b.mover[everyone], b.replier[everyone] = black, white
		b.castling, b.checkers = pos.Castling(), pos.Checkers()
		for k := pawn; k <= king; k++ {
			b.mover[k], b.replier[k] = pos.OfKind(k)&black, pos.OfKind(k)&white
		}
		return
	}
	b.mover[everyone], b.replier[everyone] = flip(white), flip(black)
	b.castling, b.checkers = flip(pos.Castling()), flip(pos.Checkers())
	for k := pawn; k <= king; k++ {
		b.mover[k], b.replier[k] = flip(pos.OfKind(k)&white), flip(pos.OfKind(k)&black)
	}
}

// flip swaps the first rank with the eighth, and so on.
func flip(s squares) squares { return squares(bits.ReverseBytes64(uint64(s))) }

func (b *board) occupied() squares { return b.mover[everyone] | b.replier[everyone] }

// slidesTo reports whether a bishop, rook or queen of the army attacks a square.
func (a *army) slidesTo(s bitboard.Square, occupied squares) bool {
	return magic.BishopAttacks(s, occupied)&a.diagonal()|magic.RookAttacks(s, occupied)&a.straight() != 0
}

// safe returns those of the candidates that the army does not attack. The
// victim is the color of the other side.
func (a *army) safe(candidates, occupied squares, victim uint8) squares {
	for b := candidates; b != 0; b &= b - 1 {
		s := bitboard.First(b)
		attackers := bitboard.PawnAttacks(victim, s)&a[pawn] | bitboard.KnightAttacks(s)&a[knight] |
			bitboard.KingAttacks(s)&a[king] |
			magic.BishopAttacks(s, occupied)&a.diagonal() | magic.RookAttacks(s, occupied)&a.straight()
		if attackers != 0 {
			candidates ^= b & -b
		}
	}
	return candidates
}

// pinsAndCheckers looks from a king at the enemy sliders that are in line with
// it. It returns the lines, each with its slider, that hold one of our men and
// nothing else, and the sliders with nothing in the way.
func pinsAndCheckers(from bitboard.Square, sliders, ours, occupied squares) (pins, checkers squares) {
	for ; sliders != 0; sliders &= sliders - 1 {
		line := bitboard.Between(from, bitboard.First(sliders))
		switch shield := line & occupied; {
		case shield == 0:
			checkers |= sliders & -sliders
		case !bitboard.Many(shield) && shield&ours != 0:
			pins |= line | sliders&-sliders
		}
	}
	return pins, checkers
}

// evasions returns where a man other than the king may land.
func evasions(kingAt bitboard.Square, checkers squares) squares {
	switch {
	case checkers == 0:
		return bitboard.All
	case bitboard.Many(checkers):
		return 0
	default:
		return checkers | bitboard.Between(kingAt, bitboard.First(checkers))
	}
}
