package search

import (
	"unsafe"

	"tabiya/internal/engine/ending"
	"tabiya/internal/memory/prefetch"
	"tabiya/movegen"
)

const correctionBits = 14

// corrections is correction history (corrhist): how far searches have come out
// from the evaluation, in positions with the same pawns, with the same pieces on one side,
// with the same kings and minor pieces, and after the same two moves. Each table is by the side to move.
type corrections [2]struct {
	pawns, whitePieces, blackPieces, minors, continuation [1 << correctionBits]historyScore
}

// correctionEntries are those of one position.
type correctionEntries struct{ pawns, whitePieces, blackPieces, minors, continuation *historyScore }

func (w *worker) correctionEntries(ply int) correctionEntries {
	p := &w.positions[ply]
	tables := &w.corrections[p.Turn()&1]
	allPawns, white, black := p.OfKind(movegen.Pawn), p.Side(movegen.White), p.Side(movegen.Black)
	majors := p.OfKind(movegen.Rook) | p.OfKind(movegen.Queen)
	minors, theirs, ours := ^(allPawns | majors), w.stack(ply-1).pieceTo, w.stack(ply-2).pieceTo
	return correctionEntries{
		&tables.pawns[w.shrink(pawnIndex(p))],
		&tables.whitePieces[w.shrink(correctionIndex(white&^allPawns, white&majors))],
		&tables.blackPieces[w.shrink(correctionIndex(black&^allPawns, black&majors))],
		&tables.minors[w.shrink(correctionIndex(white&minors, black&minors))],
		&tables.continuation[w.shrink(correctionIndex(movegen.Bitboard(theirs), movegen.Bitboard(ours)))],
	}
}

// prefetch starts their cache misses, which then overlap with the table's.
func (c *correctionEntries) prefetch() {
	prefetch.Ranges(unsafe.Pointer(c.pawns), unsafe.Pointer(c.whitePieces), unsafe.Pointer(c.blackPieces), unsafe.Pointer(c.minors), 1)
}

func pawnIndex(p *movegen.Position) uint64 {
	return correctionIndex(p.Pieces(movegen.White, movegen.Pawn), p.Pieces(movegen.Black, movegen.Pawn))
}

// correctionIndex hashes two sets of squares with two arbitrary odd factors.
func correctionIndex(a, b movegen.Bitboard) uint64 {
	mixed := uint64(a)*0x9e3779b97f4a7c15 ^ uint64(b)
	return (mixed ^ mixed>>32) * 0xd1342543de82ef95 >> (64 - correctionBits)
}

// score returns what to add to the evaluation.
func (c *correctionEntries) score() Score {
	return Score(int(*c.pawns)+int(*c.whitePieces)+int(*c.blackPieces)+int(*c.minors)+int(*c.continuation)) * correctionWeight / historyLimit
}

// correctedEval applies the correction, and then the fifty-move scaling, which it
// would otherwise learn to undo. Either would outweigh the small steps towards a mate.
func (n *node) correctedEval() Score {
	corrected := n.rawEval + n.correction
	if n.position.Occupied().Count() <= fewMen {
		if ending.IsScoredBySteps(n.position) {
			return n.rawEval
		}
		// The tables' keys hold nearly all of such a position, so a lead would feed on itself.
		corrected = max(min(n.rawEval, 0), min(corrected, max(n.rawEval, 0)))
	}
	return clampEval(n.scaleByProgress(corrected))
}

// updateCorrections learns from a node whose result shows that the evaluation
// was off, unless a capture explains the difference.
func (w *worker) updateCorrections(n *node) {
	if n.inCheck || n.bestMove != movegen.NoMove && !n.position.IsQuiet(n.bestMove) ||
		!boundDecides(n.bound(), n.best, n.staticEval) {
		return
	}
	bonus := max(-correctionBonusLimit, min(correctionBonusScale*n.depth*int(n.best-n.staticEval), correctionBonusLimit))
	n.corrections.pawns.add(bonus)
	n.corrections.whitePieces.add(bonus)
	n.corrections.blackPieces.add(bonus)
	n.corrections.minors.add(bonus)
	n.corrections.continuation.add(bonus)
}
