package twoply

import (
	"tabiya/internal/bitboard"
	"tabiya/movegen"
	"tabiya/perft/internal/magic"
)

// listMoves lists the mover's legal moves, but for en passant, given what the
// replier's knights and sliders attack. It returns where the double pushes land.
func (c *Counter) listMoves(attacked squares) (doublePushes squares) {
	c.entries, c.harmlessCount, c.nullMoves, c.arrivals = 0, 0, 0, arrivals{}
	ours, occupied := c.mover[allPieces], c.occupied()
	kingAt := bitboard.First(c.mover[king])
	t := c.replier.threatsTo(moverColor, kingAt, ours, occupied, attacked)
	targets := t.evasions &^ ours

	for b := c.mover[knight] &^ t.pinned; b != 0; b &= b - 1 {
		c.list(knight, b&-b, bitboard.KnightAttacks(bitboard.First(b))&targets)
	}
	for b := c.mover.diagonal() | c.mover[rook]; b != 0; b &= b - 1 {
		from, at, k := b&-b, bitboard.First(b), queen
		var attacks squares
		switch {
		case from&c.mover[bishop] != 0:
			k, attacks = bishop, magic.BishopAttacks(at, occupied)
		case from&c.mover[rook] != 0:
			k, attacks = rook, magic.RookAttacks(at, occupied)
		default:
			attacks = magic.BishopAttacks(at, occupied) | magic.RookAttacks(at, occupied)
		}
		if attacks &= targets; attacks != 0 {
			c.list(k, from, limitToPin(from&t.pinned, kingAt, at, attacks))
		}
	}
	c.list(king, c.mover[king], bitboard.KingAttacks(kingAt)&^(ours|t.danger))
	c.listCastling(t)
	for b := c.mover[pawn] & t.pinned; b != 0; b &= b - 1 {
		doublePushes |= c.listPawnMoves(b&-b, targets&bitboard.Line(kingAt, bitboard.First(b)))
	}
	return doublePushes | c.listPawnMoves(c.mover[pawn]&^t.pinned, targets)
}

// list lists the moves of one piece. Its grouped moves share an entry that takes it
// off the board, or count as null moves if even that changes nothing.
func (c *Counter) list(k movegen.Kind, from, targets squares) {
	cs := &c.critical
	if grouped := targets & c.groupedTargets(k, from); grouped != 0 {
		targets ^= grouped
		c.arrivals.add(grouped & cs.blocking)
		if from&cs.removable(k) != 0 {
			c.nullMoves += grouped.Count()
		} else {
			c.addEntry(k, from, grouped.Count())
		}
	}
	for ; targets != 0; targets &= targets - 1 {
		c.addEntry(k, from|targets&-targets, 1)
	}
}

// addEntry lists a change that stands for a number of moves.
func (c *Counter) addEntry(k movegen.Kind, changes squares, moves int) {
	if changes&c.critical.of[k] == 0 {
		c.harmless[uint8(c.harmlessCount)] = harmlessEntry{changes, moves}
		c.harmlessCount++
		return
	}
	c.changes[k][uint8(c.entries)], c.extraMoves[uint8(c.entries)] = changes, moves-1
	c.entries++
}

func (c *Counter) listPawnMoves(pawns, targets squares) (doublePushes squares) {
	empty, victims := ^c.occupied(), c.replier[allPieces]&targets
	single := pawns >> 8 & empty
	double := single & bitboard.Rank6 >> 8 & empty & targets
	west := pawns &^ bitboard.FileA >> 9 & victims
	east := pawns &^ bitboard.FileH >> 7 & victims
	single &= targets

	// A pawn has too few moves for an entry of their own, so each is a null move or is
	// listed.
	removable, grouped := c.critical.removable(pawn), c.groupable(pawn)&^bitboard.Rank1
	nullMoves := (single&(removable>>8) | double&(removable>>16)) & grouped
	c.nullMoves += nullMoves.Count()
	c.arrivals.add(nullMoves)
	c.listPawnTargets(single&^nullMoves&^bitboard.Rank1, 8)
	c.listPawnTargets(double&^nullMoves, 16)
	c.listPawnTargets(west&^bitboard.Rank1, 9)
	c.listPawnTargets(east&^bitboard.Rank1, 7)
	if (single|west|east)&bitboard.Rank1 != 0 {
		c.listPromotions(single, 8)
		c.listPromotions(west, 9)
		c.listPromotions(east, 7)
	}
	return double
}

// listPawnTargets lists the pawn moves that come from back squares further up.
func (c *Counter) listPawnTargets(targets squares, back uint) {
	for ; targets != 0; targets &= targets - 1 {
		to := targets & -targets
		c.addEntry(pawn, to<<back|to, 1)
	}
}

func (c *Counter) listPromotions(targets squares, back uint) {
	for targets &= bitboard.Rank1; targets != 0; targets &= targets - 1 {
		to := targets & -targets
		for k := knight; k <= queen; k++ {
			c.changes[pawn][c.entries], c.changes[k][c.entries] = to<<back, to
			c.entries++
		}
	}
}
