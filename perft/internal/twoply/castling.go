package twoply

import "tabiya/internal/bitboard"

// castle is a castling of either variant, and what it demands.
type castle struct {
	rook           squares
	empty          squares // all that king and rook cross, but for themselves
	safe           squares // the king's path, both ends included
	kingTo, rookTo squares
}

// flipped returns the same castling on the opposite rank.
func (w *castle) flipped() castle {
	return castle{flip(w.rook), flip(w.empty), flip(w.safe), flip(w.kingTo), flip(w.rookTo)}
}

// isOpen reports whether nothing forbids the castling. Its rook must be among the
// free pieces: in Chess960 it may be all that shields the king's target, and then it
// is pinned.
func (w *castle) isOpen(free, occupied, danger squares) bool {
	return w.rook&^free|w.empty&occupied|w.safe&danger == 0
}

// castles is some of the castlings of one side.
type castles struct {
	ways  [2]castle
	count int
}

func (c *castles) add(way castle) {
	c.ways[c.count] = way
	c.count++
}

// paths returns the squares that the king would cross.
func (c *castles) paths() (safe squares) {
	for i := range c.count {
		safe |= c.ways[i&1].safe
	}
	return safe
}

// castlings holds the first rank's castlings by the files of king and rook.
var castlings = func() (all [8][8]castle) {
	const c1, d1, f1, g1 = 2, 3, 5, 6
	path := func(from, to bitboard.Square) squares {
		return bitboard.Of(from) | bitboard.Between(from, to) | bitboard.Of(to)
	}
	for kingAt := range bitboard.Square(8) {
		for rookAt := range bitboard.Square(8) {
			kingTo, rookTo := bitboard.Square(c1), bitboard.Square(d1)
			if rookAt > kingAt {
				kingTo, rookTo = g1, f1
			}
			all[kingAt][rookAt] = castle{
				rook:   bitboard.Of(rookAt),
				empty:  (path(kingAt, kingTo) | path(rookAt, rookTo)) &^ (bitboard.Of(kingAt) | bitboard.Of(rookAt)),
				safe:   path(kingAt, kingTo),
				kingTo: bitboard.Of(kingTo),
				rookTo: bitboard.Of(rookTo),
			}
		}
	}
	return all
}()

// castlingOf returns the castling of a king with the first of some rooks, as if
// they stood on the first rank.
func castlingOf(kings, rooks squares) *castle {
	return &castlings[bitboard.First(kings).File()][bitboard.First(rooks).File()]
}

// findCastles may leave out a castling that the replier's own piece blocks,
// because whatever captures that piece blocks it too.
func (b *board) findCastles() {
	b.castles.count = 0
	for rooks := b.castling & bitboard.Rank1; rooks != 0; rooks &= rooks - 1 {
		if way := castlingOf(b.replier[king], rooks); way.empty&b.replier[allPieces] == 0 {
			b.castles.add(*way)
		}
	}
}

// listCastling lists the castlings of the mover, on the eighth rank.
func (c *Counter) listCastling(t threats) {
	free, occupied, danger := flip(^t.pinned), flip(c.occupied()), flip(t.danger)
	for rooks := c.castling & bitboard.Rank8; rooks != 0; rooks &= rooks - 1 {
		if way := castlingOf(c.mover[king], rooks); way.isOpen(free, occupied, danger) {
			c.changes[king][c.entries] = c.mover[king] ^ flip(way.kingTo)
			c.changes[rook][c.entries] = flip(way.rook ^ way.rookTo)
			c.entries++
		}
	}
}
