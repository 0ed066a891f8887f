package twoply

import (
	"tabiya/internal/bitboard"
	"tabiya/movegen"
	"tabiya/perft/internal/magic"
)

// criticalSquares says where the mover's pieces matter to the replier, and so which
// moves can be grouped. A grouped move is quiet, and where it lands it gives no
// check, makes no pin and takes no square from the replier's king. It gets the
// replies that there would be with its piece off the board, less the mobility loss
// of its target (mobility.go). So one entry serves all the grouped moves of a piece.
//
// A square too many in any of these sets costs only time.
type criticalSquares struct {
	// of holds, for each kind, the squares on which a piece that comes or goes may
	// change the threats to the replier's king. No grouped move lands there.
	of pieceSet
	// listed holds the other squares on which none lands: those of captures, and
	// those whose mobility loss is inexact.
	listed squares
	// blocking holds the squares on which a piece changes the moves of the replier's
	// pawns and sliders.
	blocking squares
	// xrays holds the replier's pieces that may be pinned, and the mover's whose leaving
	// would make a pin or a check. The latter have no grouped moves.
	xrays squares
}

// noGrouping makes every move an entry of its own.
var noGrouping = criticalSquares{of: pieceSet{
	pawn: bitboard.All, knight: bitboard.All, bishop: bitboard.All,
	rook: bitboard.All, queen: bitboard.All, king: bitboard.All,
}}

func (c *Counter) findCriticalSquares() {
	cs := &c.critical
	kingAt, defenders := c.null.kingAt, c.replier[allPieces]

	// Any piece matters where it captures beside the king, or stops a castling. The
	// zone is the squares that the king could use.
	anyKind := bitboard.KingAttacks(kingAt) & defenders
	zone := bitboard.KingAttacks(kingAt) &^ defenders
	for i := range c.castles.count {
		anyKind |= c.castles.ways[i].empty | c.castles.ways[i].rook
		zone |= c.castles.ways[i].safe
	}

	// What a pawn guards stays guarded unless that pawn moves.
	cs.of[pawn] = bitboard.Beside(zone|c.replier[king]) << 8
	zone &^= bitboard.Beside(c.mover[pawn]) >> 8

	// Scan outwards from the king and the zone, for the squares from which a piece
	// would attack them. The scan goes through the replier's pieces that could be
	// pinned, and through the mover's that could step back along the line.
	leapers := c.mover[pawn] | c.mover[knight]
	diagonalBlockers := defenders&^magic.BishopAttacks(kingAt, defenders) | leapers | c.mover[rook]
	straightBlockers := defenders&^magic.RookAttacks(kingAt, defenders) | leapers | c.mover[bishop]
	var diagonals, straights, knightSquares squares
	for b := zone | c.replier[king]; b != 0; b &= b - 1 {
		s := bitboard.First(b)
		diagonals |= magic.BishopAttacks(s, diagonalBlockers)
		straights |= magic.RookAttacks(s, straightBlockers)
		knightSquares |= bitboard.KnightAttacks(s)
		lines := attackRays(s, bitboard.BishopRays(s)&c.mover.diagonal(), diagonalBlockers) |
			attackRays(s, bitboard.RookRays(s)&c.mover.straight(), straightBlockers)
		if anyKind |= lines; s == kingAt {
			cs.xrays = lines &^ c.mover.inLineWith(kingAt)
		}
	}
	cs.listed = defenders | c.findBlockingSquares()

	cs.of[pawn] |= anyKind
	cs.of[knight] = anyKind | knightSquares
	cs.of[bishop] = anyKind | diagonals
	cs.of[rook] = anyKind | straights
	cs.of[queen] = anyKind | diagonals | straights
	cs.of[king] = anyKind | around(zone)
}

// attackRays returns the squares on which a piece opens or closes the ray from
// some sliders to a target: all of an open ray with its slider, and the blocker
// of a ray that has just one.
func attackRays(target bitboard.Square, sliders, blockers squares) (lines squares) {
	for ; sliders != 0; sliders &= sliders - 1 {
		ray := bitboard.Between(target, bitboard.First(sliders))
		if between := ray & blockers; between == 0 {
			lines |= ray | sliders&-sliders
		} else if !bitboard.Many(between) {
			lines |= between
		}
	}
	return lines
}

// groupable returns the squares on which a grouped move of a kind may still land.
func (c *Counter) groupable(k movegen.Kind) squares {
	return ^(c.critical.of[k] | c.critical.listed | c.arrivals.full())
}

// groupedTargets returns where the moves of a piece can be grouped. That is not
// along a line on which a slider attacks it, where taking the piece off would
// change the mobility losses.
func (c *Counter) groupedTargets(k movegen.Kind, from squares) squares {
	if from&c.critical.xrays != 0 {
		return 0
	}
	grouped := c.groupable(k)
	if from&c.null.diagonal.attacks != 0 {
		grouped &^= bitboard.BishopRays(bitboard.First(from))
	}
	if from&c.null.straight.attacks != 0 {
		grouped &^= bitboard.RookRays(bitboard.First(from))
	}
	return grouped
}

// removable returns the squares from which a piece can be taken off with no effect
// on the replies.
func (cs *criticalSquares) removable(k movegen.Kind) squares { return ^(cs.of[k] | cs.blocking) }
