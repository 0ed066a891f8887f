package twoply

import (
	"tabiya/internal/bitboard"
	"tabiya/movegen"
	"tabiya/perft/internal/magic"
)

// influence says where the mover's men matter to the replier, and so which moves
// are calm. A calm move captures nothing, and where it lands it does not check,
// pin or hem in the replier's king. It gets the replies that there would be with
// its man lifted off the board, less the toll of its target (toll.go). So one
// entry serves all the calm moves of a man.
//
// A square too many in any of these sets costs only time.
type influence struct {
	// of holds, for each kind, the squares on which no calm move lands.
	of army
	// tolled holds the squares on which a man changes the moves of the replier's
	// pawns and sliders.
	tolled squares
	// tense holds the men of both sides that make a pin on the replier's king, or
	// whose leaving would make a pin or a check. The mover's have no calm moves.
	tense squares
	// What the replier's sliders attack.
	diagonalSight, straightSight squares
}

// noCalmMoves makes every move an entry of its own.
var noCalmMoves = influence{of: army{
	pawn: bitboard.All, knight: bitboard.All, bishop: bitboard.All,
	rook: bitboard.All, queen: bitboard.All, king: bitboard.All,
}}

func (c *Counter) findInfluence() {
	in := &c.influence
	*in = influence{}
	kingAt, defenders := bitboard.First(c.replier[king]), c.replier[everyone]

	// Any man matters where it captures, or blocks a castling. The zone is the
	// squares that the king could use.
	anyone := defenders
	zone := bitboard.KingAttacks(kingAt) &^ defenders
	for i := range c.castles.count {
		anyone |= c.castles.ways[i].empty
		zone |= c.castles.ways[i].safe
	}

	// What a pawn guards stays guarded unless that pawn moves.
	in.of[pawn] = beside(zone|c.replier[king]) << 8
	zone &^= beside(c.mover[pawn]) >> 8

	// Look outwards from the king and the zone, for the squares from which a man
	// would attack them. The look passes through the replier's men that could be
	// pinned, and through the mover's that could step back along the line.
	leapers := c.mover[pawn] | c.mover[knight]
	diagonalBlockers := defenders&^bitboard.BishopRays(kingAt) | leapers | c.mover[rook]
	straightBlockers := defenders&^bitboard.RookRays(kingAt) | leapers | c.mover[bishop]
	var diagonals, straights, jumps squares
	for b := zone | c.replier[king]; b != 0; b &= b - 1 {
		s := bitboard.First(b)
		diagonals |= magic.BishopAttacks(s, diagonalBlockers)
		straights |= magic.RookAttacks(s, straightBlockers)
		jumps |= bitboard.KnightAttacks(s)
		lines := linesOfFire(s, bitboard.BishopRays(s)&c.mover.diagonal(), diagonalBlockers) |
			linesOfFire(s, bitboard.RookRays(s)&c.mover.straight(), straightBlockers)
		if anyone |= lines; s == kingAt {
			in.tense = lines
		}
	}
	anyone |= c.findTolled()

	row := zone | beside(zone)
	in.of[pawn] |= anyone
	in.of[knight] = anyone | jumps
	in.of[bishop] = anyone | diagonals
	in.of[rook] = anyone | straights
	in.of[queen] = anyone | diagonals | straights
	in.of[king] = anyone | row | row<<8 | row>>8
}

// linesOfFire returns the squares on which a man opens or closes the way from
// some sliders to a target: all of an open way with its slider, and the blocker
// of a way that has just one.
func linesOfFire(target bitboard.Square, sliders, blockers squares) (lines squares) {
	for ; sliders != 0; sliders &= sliders - 1 {
		way := bitboard.Between(target, bitboard.First(sliders))
		if shield := way & blockers; shield == 0 {
			lines |= way | sliders&-sliders
		} else if !bitboard.Many(shield) {
			lines |= shield
		}
	}
	return lines
}

// beside returns the squares one file to either side.
func beside(s squares) squares { return s&^bitboard.FileH<<1 | s&^bitboard.FileA>>1 }

// calmTargets returns where the moves of a man are calm. They are not along a
// line on which a slider sees it, where lifting the man would change the tolls.
func (in *influence) calmTargets(k movegen.Kind, from squares) squares {
	if from&in.tense != 0 {
		return 0
	}
	calm := ^in.of[k]
	if from&in.diagonalSight != 0 {
		calm &^= bitboard.BishopRays(bitboard.First(from))
	}
	if from&in.straightSight != 0 {
		calm &^= bitboard.RookRays(bitboard.First(from))
	}
	return calm
}

// idle returns the squares from which a man can be lifted with no effect on the
// replies.
func (in *influence) idle(k movegen.Kind) squares { return ^(in.of[k] | in.tolled) }
