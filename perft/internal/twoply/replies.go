package twoply

import (
	"tabiya/internal/bitboard"
	"tabiya/movegen"
	"tabiya/perft/internal/magic"
)

// nullReplies describes the replies to a null move. A real move changes few of
// them, so a piece's are counted again only if the move touches it or its attacks.
type nullReplies struct {
	threats
	kingAt bitboard.Square
	// Only the mover's pieces within reach can attack where the king might go.
	reach reach
	// A queen is in two of these lists.
	knights, diagonal, straight mobilityList
	// The numbers of moves: of the king, of the listed pieces, and of all.
	king, pieceMoves, total int
}

// mobility is what a knight or slider of the replier's attacks, and its number of moves.
type mobility struct {
	at      bitboard.Square
	square  squares
	touched squares // its square and its attacks
	moves   int
}

type mobilityList struct {
	pieces  [16]mobility // no side has more
	count   int
	attacks squares
}

func (l *mobilityList) clear() { l.count, l.attacks = 0, 0 }

// add takes in the first of some pieces, and returns its number of moves.
func (l *mobilityList) add(pieces, attacks, targets squares) int {
	moves := (attacks & targets).Count()
	l.pieces[l.count&15] = mobility{bitboard.First(pieces), pieces & -pieces, pieces&-pieces | attacks, moves}
	l.count++
	l.attacks |= attacks
	return moves
}

func (n *nullReplies) attacks() squares {
	return n.knights.attacks | n.diagonal.attacks | n.straight.attacks
}

func (b *board) countNullReplies() {
	n, ours, occupied := &b.null, b.replier[allPieces], b.occupied()
	kingAt := bitboard.First(b.replier[king])
	b.findCastles()
	n.kingAt, n.reach = kingAt, reachOf(bitboard.KingAttacks(kingAt)&^ours|b.castles.paths())
	t := b.mover.threatsTo(replierColor, kingAt, ours, occupied, b.mover.attacks(n.reach, occupied))
	n.threats, n.king = t, b.countKingReplies(ours, occupied, t)

	targets, moves := t.evasions&^ours, 0
	n.knights.clear()
	n.diagonal.clear()
	n.straight.clear()
	for p := b.replier[knight]; p != 0; p &= p - 1 {
		at := bitboard.First(p)
		moves += n.knights.add(p, bitboard.KnightAttacks(at), limitToPin(t.pinned&p&-p, kingAt, at, targets))
	}
	for p := b.replier.diagonal(); p != 0; p &= p - 1 {
		at := bitboard.First(p)
		moves += n.diagonal.add(p, magic.BishopAttacks(at, occupied), limitToPin(t.pinned&p&-p, kingAt, at, targets))
	}
	for p := b.replier.straight(); p != 0; p &= p - 1 {
		at := bitboard.First(p)
		moves += n.straight.add(p, magic.RookAttacks(at, occupied), limitToPin(t.pinned&p&-p, kingAt, at, targets))
	}
	n.pieceMoves = moves
	n.total = n.king + moves + b.countPawnReplies(ours, occupied, targets, t.pinned)
}

// countReplies counts the replies to all the listed moves, but for en passant and
// before the mobility loss.
func (c *Counter) countReplies() int {
	replies := c.nullMoves * c.null.total
	for _, e := range c.harmless[:c.harmlessCount] {
		theirs := c.mover[allPieces] ^ e.changes
		ours := c.replier[allPieces] &^ theirs
		replies += e.moves * (c.null.king + c.countPieceReplies(e.changes, ours, ours|theirs, ^ours, c.null.pinned))
	}
	var after pieceSet
	for i := range c.entries {
		after[pawn], after[knight], after[bishop] = c.apply(pawn, i), c.apply(knight, i), c.apply(bishop, i)
		after[rook], after[queen], after[king] = c.apply(rook, i), c.apply(queen, i), c.apply(king, i)
		after[allPieces] = after[pawn] | after[knight] | after[bishop] | after[rook] | after[queen] | after[king]
		replies += (1 + c.extraMoves[uint8(i)]) * c.countRepliesTo(&after)
		c.extraMoves[uint8(i)] = 0
	}
	return replies
}

// apply returns the mover's pieces of a kind after an entry, and clears their changes.
func (c *Counter) apply(k movegen.Kind, entry int) squares {
	changes := c.changes[k][uint8(entry)]
	c.changes[k][uint8(entry)] = 0
	return c.mover[k] ^ changes
}

// countRepliesTo counts the replier's moves, but for en passant, once the mover's
// pieces stand as given.
func (b *board) countRepliesTo(theirs *pieceSet) int {
	n := &b.null
	ours := b.replier[allPieces] &^ theirs[allPieces]
	occupied := ours | theirs[allPieces]
	within := n.reach
	if (ours^b.replier[allPieces])&bitboard.KingAttacks(n.kingAt) != 0 {
		within = anywhere // a capture has given the king another square
	}
	t := theirs.threatsTo(replierColor, n.kingAt, ours, occupied, theirs.attacks(within, occupied))
	changed := (theirs[allPieces] ^ b.mover[allPieces]) | (t.pinned ^ n.pinned) | ^t.evasions
	return b.countKingReplies(ours, occupied, t) + b.countPieceReplies(changed, ours, occupied, t.evasions&^ours, t.pinned)
}

func (b *board) countKingReplies(ours, occupied squares, t threats) int {
	replies := (bitboard.KingAttacks(b.null.kingAt) &^ (ours | t.danger)).Count()
	for i := range b.castles.count {
		if b.castles.ways[i&1].isOpen(ours&^t.pinned, occupied, t.danger) {
			replies++
		}
	}
	return replies
}

// countPieceReplies counts the moves of all but the king. On the changed squares
// the pieces, the pins or the targets are not those of the null move.
func (b *board) countPieceReplies(changed, ours, occupied, targets, pinned squares) int {
	n := &b.null
	replies := n.pieceMoves
	if changed&(b.replier[knight]|n.knights.attacks) != 0 {
		for i := range n.knights.count {
			if p := &n.knights.pieces[i&15]; changed&p.touched != 0 {
				replies += p.gain(bitboard.KnightAttacks(p.at)&targets, ours, pinned, n.kingAt)
			}
		}
	}
	if changed&(b.replier.diagonal()|n.diagonal.attacks) != 0 {
		for i := range n.diagonal.count {
			if p := &n.diagonal.pieces[i&15]; changed&p.touched != 0 {
				replies += p.gain(magic.BishopAttacks(p.at, occupied)&targets, ours, pinned, n.kingAt)
			}
		}
	}
	if changed&(b.replier.straight()|n.straight.attacks) != 0 {
		for i := range n.straight.count {
			if p := &n.straight.pieces[i&15]; changed&p.touched != 0 {
				replies += p.gain(magic.RookAttacks(p.at, occupied)&targets, ours, pinned, n.kingAt)
			}
		}
	}
	return replies + b.countPawnReplies(ours, occupied, targets, pinned)
}

// gain returns how many more moves a piece has than after the null move.
func (p *mobility) gain(moves, ours, pinned squares, kingAt bitboard.Square) int {
	if p.square&ours == 0 {
		moves = 0
	}
	return limitToPin(p.square&pinned, kingAt, p.at, moves).Count() - p.moves
}

func (b *board) countPawnReplies(ours, occupied, targets, pinned squares) (replies int) {
	// The free pawns go together, and then each pinned one along its line.
	pawns, allowed := b.replier[pawn]&ours&^pinned, targets
	for pinned &= b.replier[pawn]; ; pinned &= pinned - 1 {
		single := pawns << 8 &^ occupied
		// A push and a capture share no target.
		pushesAndWest := (single | single&bitboard.Rank3<<8&^occupied | pawns&^bitboard.FileA<<7&occupied) & allowed
		east := pawns &^ bitboard.FileH << 9 & occupied & allowed
		replies += pushesAndWest.Count() + east.Count()
		// A promotion is four moves, of which one is counted.
		if promotions := pushesAndWest>>56 | east>>56<<8; promotions != 0 {
			replies += 3 * promotions.Count()
		}
		if pinned == 0 {
			return replies
		}
		pawns, allowed = pinned&-pinned, targets&bitboard.Line(b.null.kingAt, bitboard.First(pinned))
	}
}
