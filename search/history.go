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

// history remembers which moves have worked, under three descriptions of a move.
type history struct {
	// quiets is by color, by whether the origin and the target are under
	// attack, and by origin and target.
	quiets [2][4][64 * 64]historyScore
	// continuations is by an earlier move, and then by the move itself.
	continuations [16 * 64]pieceToHistory
	// captures is by victim, and then by the move.
	captures [8]pieceToHistory
}

func (h *history) quiet(n *node, m movegen.Move) *historyScore {
	from, to := m.From(), m.To()
	threatened := n.threats.attacked>>from&1<<1 | n.threats.attacked>>to&1
	return &h.quiets[n.position.Turn()&1][threatened][uint(from)<<6|uint(to)]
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
	n.threats.survey(n.position)
	n.afterTheirs, n.afterOurs = w.frame(n.ply-1).continuation, w.frame(n.ply-2).continuation
}

// quietHistory adds the move's own history to its continuation history: how it
// has done after the opponent's last move, and after the side's own last one.
func (w *worker) quietHistory(n *node, m movegen.Move) int {
	i := pieceTo(n.position, m)
	return int(*w.history.quiet(n, m)) + int(n.afterTheirs[i]) + int(n.afterOurs[i])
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
		w.addQuietHistory(n, n.bestMove, bonus)
	} else {
		w.history.capture(n.position, n.bestMove).add(bonus)
	}
	for _, m := range failed.moves[:failed.count] {
		if !isQuiet(n.position, m) {
			w.history.capture(n.position, m).add(malus)
		} else if quietCutoff {
			w.addQuietHistory(n, m, malus)
		}
	}
}

func (w *worker) addQuietHistory(n *node, m movegen.Move, bonus int) {
	i := pieceTo(n.position, m)
	w.history.quiet(n, m).add(bonus)
	n.afterTheirs[i].add(bonus)
	n.afterOurs[i].add(bonus)
}
