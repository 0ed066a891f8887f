package search

import (
	"unsafe"

	"tabiya/internal/memory/prefetch"
	"tabiya/movegen"
)

// historyLimit bounds every history score, either way.
const historyLimit = 16384

// historyScore says how often a move has caused a cutoff lately.
type historyScore int16

// add applies a bonus or a malus with gravity: the nearer a score is to the
// limit, the less it moves that way, so old results fade and nothing overflows.
func (h *historyScore) add(bonus int) {
	*h += historyScore(bonus - int(*h)*max(bonus, -bonus)/historyLimit)
}

// pieceTo describes a move by its piece and its target. Zero, which has no piece,
// stands for a null move.
type pieceTo uint16

const (
	pieceTos        = 16 * 64
	pawnHistorySize = 512
)

type pieceToHistory [pieceTos]historyScore

func pieceToOf(p *movegen.Position, m movegen.Move) pieceTo {
	return pieceTo(p.PieceAt(m.From())&15)<<6 | pieceTo(m.To())
}

// fromToHistory is by whether the origin and the target are under attack, and
// then by origin and target.
type fromToHistory [4][64 * 64]historyScore

// history is the history heuristic: it remembers which moves have worked, under
// four descriptions of a move.
type history struct {
	// quiets is butterfly history: by color, and then by the move.
	quiets [2]fromToHistory
	// continuations is continuation history (conthist): by an earlier move, and
	// then by the move itself. It serves as counter-move and follow-up history.
	continuations [pieceTos]pieceToHistory
	// captures is capture history: by victim, and then by the move.
	captures [8]pieceToHistory
	// pawns is pawn history: by where the pawns stand, and then by the move.
	pawns [pawnHistorySize]pieceToHistory

	nodesSinceAging uint64
}

// age halves the butterfly history between searches, since the next one is about
// another position. Very short searches learn too little to forget after each.
func (h *history) age(nodes uint64) {
	if h.nodesSinceAging += nodes; h.nodesSinceAging < uint64(agingNodes) {
		return
	}
	h.nodesSinceAging = 0
	for color := range h.quiets {
		for threats := range h.quiets[color] {
			scores := &h.quiets[color][threats]
			for i := range scores {
				scores[i] /= 2
			}
		}
	}
}

func (h *history) capture(p *movegen.Position, m movegen.Move) *historyScore {
	return &h.captures[p.Captured(m)&7][pieceToOf(p, m)]
}

func (h *history) after(earlier, move pieceTo) *historyScore {
	return &h.continuations[earlier%pieceTos][move%pieceTos]
}

func (h *history) withPawns(key uint64, move pieceTo) *historyScore {
	return &h.pawns[key%pawnHistorySize][move%pieceTos]
}

// prepareQuiets finds what quiet moves are judged by, once for the node.
func (w *worker) prepareQuiets(n *node) {
	n.threats.mapAttacks(n.position)
	n.quiets = quietHistory{
		history: &w.history, attacked: n.threats.attacked, pawns: w.shrink(pawnIndex(n.position) % pawnHistorySize),
		theirs: w.stack(n.ply - 1).pieceTo, ours: w.stack(n.ply - 2).pieceTo, oursBefore: w.stack(n.ply - 4).pieceTo,
	}
}

// quietHistory is what bears on the quiet moves of one node: their own history,
// and how they have done after the last moves and with these pawns. It holds the
// numbers of rows, because Go's nil check on a pointer to one is a cache miss.
type quietHistory struct {
	history                  *history
	attacked                 movegen.Bitboard
	theirs, ours, oursBefore pieceTo
	pawns                    uint64
}

func (q *quietHistory) butterfly(p *movegen.Position, m movegen.Move) *historyScore {
	return &q.history.quiets[p.Turn()&1][q.attacked>>m.From()&1<<1|q.attacked>>m.To()&1][m%(64*64)]
}

// prefetch starts to load the scores of one side's moves, while those are generated.
func (q *quietHistory) prefetch(c movegen.Color) {
	h, i := q.history, pieceTo(movegen.NewPiece(c, movegen.Pawn))<<6
	prefetch.Ranges(unsafe.Pointer(h.after(q.theirs, i)), unsafe.Pointer(h.after(q.ours, i)),
		unsafe.Pointer(h.after(q.oursBefore, i)), unsafe.Pointer(h.withPawns(q.pawns, i)), 6*64*int(unsafe.Sizeof(historyScore(0))))
}

func (q *quietHistory) score(p *movegen.Position, m movegen.Move) int {
	h, i := q.history, pieceToOf(p, m)
	sum := butterflyWeight*int(*q.butterfly(p, m)) +
		counterWeight*int(*h.after(q.theirs, i)) +
		followUpWeight*int(*h.after(q.ours, i)) +
		farFollowUpWeight*int(*h.after(q.oursBefore, i)) +
		pawnHistoryWeight*int(*h.withPawns(q.pawns, i))
	return sum >> 4
}

func (q *quietHistory) add(p *movegen.Position, m movegen.Move, bonus int) {
	h, i := q.history, pieceToOf(p, m)
	q.butterfly(p, m).add(bonus)
	h.after(q.theirs, i).add(bonus)
	h.after(q.ours, i).add(bonus)
	h.after(q.oursBefore, i).add(bonus / 2)
	h.withPawns(q.pawns, i).add(bonus)
}
