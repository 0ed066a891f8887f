package twoply

import (
	"tabiya/internal/bitboard"
	"tabiya/perft/internal/magic"
)

// nullReplies describes the replies to a null move. A real move changes few of
// them, so each part is counted again only if the move touches it.
type nullReplies struct {
	threats
	knights, diagonal, straight mobility
	king, total                 int
}

// mobility is what the replier's pieces of one kind attack, and their number of moves.
type mobility struct {
	attacks squares
	moves   int
}

func (n *nullReplies) attacks() squares {
	return n.knights.attacks | n.diagonal.attacks | n.straight.attacks
}

func (b *board) countNullReplies() {
	n, ours, occupied := &b.null, b.replier[allPieces], b.occupied()
	b.findCastles()
	t := b.mover.threatsTo(replierColor, bitboard.First(b.replier[king]), ours, occupied, b.mover.attacks(occupied))
	targets := t.evasions &^ ours
	n.threats = t
	n.knights = knightMobility(b.replier[knight], targets, t.pins())
	n.diagonal = diagonalMobility(b.replier.diagonal(), occupied, targets, t.diagonalPins, t.straightPins)
	n.straight = straightMobility(b.replier.straight(), occupied, targets, t.straightPins, t.diagonalPins)
	n.king = b.countKingReplies(ours, occupied, t)
	n.total = n.king + n.knights.moves + n.diagonal.moves + n.straight.moves + countPawnReplies(b.replier[pawn], occupied, targets, t)
}

// countReplies counts the replies to all the listed moves, but for en passant and
// before the mobility loss.
func (c *Counter) countReplies() int {
	replies := c.nullMoves * c.null.total
	for _, e := range c.harmless[:c.harmlessCount] {
		theirs := c.mover[allPieces] ^ e.changes
		ours := c.replier[allPieces] &^ theirs
		replies += e.moves * (c.null.king + c.countPieceReplies(e.changes, ours, ours|theirs, c.null.threats))
	}
	for i := range c.entries {
		var after pieceSet
		for k := pawn; k <= king; k++ {
			after[k] = c.mover[k] ^ c.changes[k][uint8(i)]
			after[allPieces] |= after[k]
			c.changes[k][uint8(i)] = 0
		}
		replies += c.countRepliesTo(&after) * (1 + c.extraMoves[uint8(i)])
		c.extraMoves[uint8(i)] = 0
	}
	return replies
}

// countRepliesTo counts the replier's moves with the mover's pieces as in theirs.
// A piece of the replier's under one of those has been captured.
func (b *board) countRepliesTo(theirs *pieceSet) int {
	ours := b.replier[allPieces] &^ theirs[allPieces]
	occupied := ours | theirs[allPieces]
	t := theirs.threatsTo(replierColor, bitboard.First(b.replier[king]), ours, occupied, theirs.attacks(occupied))
	changed := (theirs[allPieces] ^ b.mover[allPieces]) | (t.pins() ^ b.null.pins()) | ^t.evasions
	return b.countKingReplies(ours, occupied, t) + b.countPieceReplies(changed, ours, occupied, t)
}

func (b *board) countKingReplies(ours, occupied squares, t threats) int {
	replies := (bitboard.KingAttacks(bitboard.First(b.replier[king])) &^ (ours | t.danger)).Count()
	for i := range b.castles.count {
		if b.castles.ways[i&1].isOpen(ours&^t.straightPins, occupied, t.danger) {
			replies++
		}
	}
	return replies
}

// countPieceReplies counts the moves of all but the king. On the changed squares
// the pieces, the pins or the evasions are not those of the null move.
func (b *board) countPieceReplies(changed, ours, occupied squares, t threats) int {
	knights, diagonal, straight := b.null.knights, b.null.diagonal, b.null.straight
	targets := t.evasions &^ ours
	if changed&(b.replier[knight]|knights.attacks) != 0 {
		knights = knightMobility(b.replier[knight]&ours, targets, t.pins())
	}
	if changed&(b.replier.diagonal()|diagonal.attacks) != 0 {
		diagonal = diagonalMobility(b.replier.diagonal()&ours, occupied, targets, t.diagonalPins, t.straightPins)
	}
	if changed&(b.replier.straight()|straight.attacks) != 0 {
		straight = straightMobility(b.replier.straight()&ours, occupied, targets, t.straightPins, t.diagonalPins)
	}
	return knights.moves + diagonal.moves + straight.moves + countPawnReplies(b.replier[pawn]&ours, occupied, targets, t)
}

func knightMobility(knights, targets, pins squares) (m mobility) {
	for ; knights != 0; knights &= knights - 1 {
		m.add(bitboard.KnightAttacks(bitboard.First(knights)), knights&-knights, targets, 0, pins)
	}
	return m
}

func diagonalMobility(sliders, occupied, targets, along, across squares) (m mobility) {
	for ; sliders != 0; sliders &= sliders - 1 {
		m.add(magic.BishopAttacks(bitboard.First(sliders), occupied), sliders&-sliders, targets, along, across)
	}
	return m
}

func straightMobility(sliders, occupied, targets, along, across squares) (m mobility) {
	for ; sliders != 0; sliders &= sliders - 1 {
		m.add(magic.RookAttacks(bitboard.First(sliders), occupied), sliders&-sliders, targets, along, across)
	}
	return m
}

// add takes in a piece, which can move along some pin lines but not on the others.
func (m *mobility) add(attacks, from, targets, along, across squares) {
	m.attacks |= attacks
	if from&across == 0 {
		m.moves += limitToPin(along, from, attacks&targets).Count()
	}
}

func countPawnReplies(pawns, occupied, targets squares, t threats) int {
	single := advance(pawns&^t.diagonalPins, 8, t.straightPins) &^ occupied
	pushes := (single | single&bitboard.Rank3<<8&^occupied) & targets
	west := advance(pawns&^t.straightPins&^bitboard.FileA, 7, t.diagonalPins) & occupied & targets
	east := advance(pawns&^t.straightPins&^bitboard.FileH, 9, t.diagonalPins) & occupied & targets
	replies := (pushes | west).Count() + east.Count()
	// A promotion is four moves, of which one is counted.
	if promotions := (pushes|west)>>56 | east>>56<<8; promotions != 0 {
		replies += 3 * promotions.Count()
	}
	return replies
}
