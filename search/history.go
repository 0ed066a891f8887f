package search

import "tabiya/movegen"

// historyLimit bounds every history score, either way.
const historyLimit = 16384

// historyScore says how often a move has caused a cutoff lately.
type historyScore int16

// add applies a bonus or a malus with gravity: the nearer a score is to the
// limit, the less it moves that way, so old results fade and nothing overflows.
func (h *historyScore) add(bonus int) {
	*h += historyScore(bonus - int(*h)*max(bonus, -bonus)/historyLimit)
}

// pieceToHistory is indexed by pieceTo.
type pieceToHistory [16 * 64]historyScore

func pieceTo(p *movegen.Position, m movegen.Move) uint {
	return uint(p.PieceAt(m.From())&15)<<6 | uint(m.To())
}

// fromToHistory is by whether the origin and the target are under attack, and
// then by origin and target.
type fromToHistory [4][64 * 64]historyScore

// history is the history heuristic: it remembers which moves have worked, under
// three descriptions of a move.
type history struct {
	// quiets is butterfly history: by color, and then by the move.
	quiets [2]fromToHistory
	// continuations is continuation history (conthist): by an earlier move, and
	// then by the move itself. It serves as counter-move and follow-up history.
	continuations [16 * 64]pieceToHistory
	// captures is capture history: by victim, and then by the move.
	captures [8]pieceToHistory
}

func (h *history) capture(p *movegen.Position, m movegen.Move) *historyScore {
	return &h.captures[p.Captured(m)&7][pieceTo(p, m)]
}

func (h *history) after(p *movegen.Position, m movegen.Move) *pieceToHistory {
	return &h.continuations[pieceTo(p, m)]
}

// afterNoMove uses a row that belongs to no piece.
func (h *history) afterNoMove() *pieceToHistory { return &h.continuations[0] }

// prepareQuiets finds what quiet moves are judged by, once for the node.
func (w *worker) prepareQuiets(n *node) {
	n.threats.mapAttacks(n.position)
	n.quiets = quietHistory{
		own: &w.history.quiets[n.position.Turn()&1], attacked: n.threats.attacked,
		afterTheirs: w.frame(n.ply - 1).continuation, afterOurs: w.frame(n.ply - 2).continuation,
	}
}

// quietHistory is what bears on the quiet moves of one node: their own history,
// and how they have done after each side's last move.
type quietHistory struct {
	own                    *fromToHistory
	attacked               movegen.Bitboard
	afterTheirs, afterOurs *pieceToHistory
}

func (q quietHistory) entry(m movegen.Move) *historyScore {
	return &q.own[q.attacked>>m.From()&1<<1|q.attacked>>m.To()&1][m%(64*64)]
}

func (q quietHistory) score(p *movegen.Position, m movegen.Move) int {
	i := pieceTo(p, m)
	return int(*q.entry(m)) + int(q.afterTheirs[i]) + int(q.afterOurs[i])
}

func (q quietHistory) add(p *movegen.Position, m movegen.Move, bonus int) {
	i := pieceTo(p, m)
	q.entry(m).add(bonus)
	q.afterTheirs[i].add(bonus)
	q.afterOurs[i].add(bonus)
}

// failedMoves lists the first moves of a node that did not raise alpha.
type failedMoves struct {
	moves [32]movegen.Move
	count int
}

func (f *failedMoves) add(m movegen.Move) {
	if f.count < len(f.moves) {
		f.moves[f.count] = m
		f.count++
	}
}

// updateHistories gives the move that cut off a bonus, and those that were tried
// before it a malus. A capture's success is no blame on a quiet move.
func (w *worker) updateHistories(n *node, failed *failedMoves) {
	bonus := min(historyBonusScale*n.depth-historyBonusScale/2, historyBonusLimit)
	malus := -min(historyMalusScale*n.depth-historyMalusScale/2, historyMalusLimit)
	quietCutoff := isQuiet(n.position, n.bestMove)
	if quietCutoff {
		w.frame(n.ply).killer = n.bestMove
		n.quiets.add(n.position, n.bestMove, bonus)
	} else {
		w.history.capture(n.position, n.bestMove).add(bonus)
	}
	for _, m := range failed.moves[:failed.count] {
		if !isQuiet(n.position, m) {
			w.history.capture(n.position, m).add(malus)
		} else if quietCutoff {
			n.quiets.add(n.position, m, malus)
		}
	}
}
