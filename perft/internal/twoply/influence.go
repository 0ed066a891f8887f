package twoply

import (
	"tabiya/internal/bitboard"
	"tabiya/perft/internal/magic"
)

// influence holds, for each kind of the mover's men, the squares on which one
// may matter to the replier. Elsewhere it might as well be off the board, so
// all its moves to such idle squares get the same number of replies. A square
// too many costs only time.
type influence struct {
	of army
	// What the replier's sliders attack. A man that leaves one of these squares
	// lets them see further.
	diagonalSight, straightSight squares
}

// With fewer men, as in check, there are too few moves to repay the search for
// idle squares.
const minMenForInfluence = 6

var everywhere = army{
	pawn: bitboard.All, knight: bitboard.All, bishop: bitboard.All,
	rook: bitboard.All, queen: bitboard.All, king: bitboard.All,
}

func (c *Counter) findInfluence() {
	in := &c.influence
	if c.checkers != 0 || c.mover[everyone].Count() < minMenForInfluence {
		in.of = everywhere
		return
	}
	occupied, pawns := c.occupied(), c.replier[pawn]
	var diagonalSight, straightSight squares
	for b := c.replier.diagonal(); b != 0; b &= b - 1 {
		diagonalSight |= magic.BishopAttacks(bitboard.First(b), occupied)
	}
	for b := c.replier.straight(); b != 0; b &= b - 1 {
		straightSight |= magic.RookAttacks(bitboard.First(b), occupied)
	}
	in.diagonalSight, in.straightSight = diagonalSight, straightSight

	// The squares from which a man checks, pins, or guards a square that the
	// king could use. The mover's men do not block here, since one will move.
	kingAt := bitboard.First(c.replier[king])
	zone := bitboard.KingAttacks(kingAt) &^ c.replier[everyone]
	for i := range c.castleCount {
		zone |= c.castles[i].empty | c.castles[i].safe&^c.replier[king]
	}
	diagonals, straights, jumps := bitboard.BishopRays(kingAt), bitboard.RookRays(kingAt), bitboard.KnightAttacks(kingAt)
	for b := zone; b != 0; b &= b - 1 {
		s := bitboard.First(b)
		diagonals |= magic.BishopAttacks(s, c.replier[everyone])
		straights |= magic.RookAttacks(s, c.replier[everyone])
		jumps |= bitboard.KnightAttacks(s)
	}

	// Any man matters where it captures, can be captured by a pawn, or is in the
	// way: of a pawn, of a slider of either side, or of the king.
	anyone := c.replier[everyone] | zone | diagonalSight | straightSight | (pawns|beside(pawns))<<8 | pawns&rank2<<16
	for b := c.mover.diagonal() & diagonals; b != 0; b &= b - 1 {
		anyone |= bitboard.BishopRays(bitboard.First(b)) & diagonals
	}
	for b := c.mover.straight() & straights; b != 0; b &= b - 1 {
		anyone |= bitboard.RookRays(bitboard.First(b)) & straights
	}
	row := zone | beside(zone)
	in.of[pawn] = anyone | beside(zone|c.replier[king])<<8
	in.of[knight] = anyone | jumps
	in.of[bishop] = anyone | diagonals
	in.of[rook] = anyone | straights
	in.of[queen] = anyone | diagonals | straights
	in.of[king] = anyone | row | row<<8 | row>>8
}

const rank2 = bitboard.Rank1 << 8

// beside returns the squares one file to either side.
func beside(s squares) squares { return s&^bitboard.FileH<<1 | s&^bitboard.FileA>>1 }

// uncovered returns the squares that the replier's sliders may come to see when
// a man leaves from.
func (in *influence) uncovered(from squares) (lines squares) {
	if from&in.diagonalSight != 0 {
		lines = bitboard.BishopRays(bitboard.First(from))
	}
	if from&in.straightSight != 0 {
		lines |= bitboard.RookRays(bitboard.First(from))
	}
	return lines
}
