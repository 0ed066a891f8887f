package search

import "tabiya/movegen"

// stage is how far a picker has got. The stages come in this order.
type stage uint8

const (
	hashMoveStage stage = iota
	generateNoisyStage
	goodNoisyStage
	killerStage
	generateQuietStage
	quietStage
	badNoisyStage
)

// movePicker gives out each legal move once, likeliest best first. It is staged move
// generation: a node that cuts off early never generates the rest.
//
// Its lists belong to the ply. The singular test searches the same ply again,
// which is safe because that happens at the hash move, before they are filled.
type movePicker struct {
	w     *worker
	stage stage

	hashMove, killer         movegen.Move
	skipQuiets, skipBadNoisy bool

	// Noisy moves that lose material wait in the worker's badNoisy.
	badCount, badNext uint8
}

func (w *worker) startPicker(p *movePicker, n *node) {
	p.w, p.hashMove, p.killer = w, n.entry.Move, w.stack(n.ply).killer
	if n.ply == 0 && w.root.firstMove != movegen.NoMove {
		p.hashMove = w.root.firstMove
	}
}

func (w *worker) startQuiescencePicker(p *movePicker, n *node) {
	p.w = w
	p.skipQuiets, p.skipBadNoisy = !n.inCheck, !n.inCheck
	if n.inCheck || !n.position.IsQuiet(n.entry.Move) {
		p.hashMove = n.entry.Move
	}
}

// next returns the next move, or NoMove after the last.
func (p *movePicker) next(n *node) movegen.Move {
	position := n.position
	switch p.stage {
	case hashMoveStage:
		p.stage++
		if p.hashMove != movegen.NoMove && position.IsLegal(p.hashMove) {
			return p.hashMove
		}
		fallthrough
	case generateNoisyStage:
		p.stage++
		p.generateNoisy(n)
		fallthrough
	case goodNoisyStage:
		if m := p.nextGoodNoisy(n); m != movegen.NoMove {
			return m
		}
		p.stage++
		fallthrough
	case killerStage:
		p.stage++
		if p.killerIsPlayable(n) {
			return p.killer
		}
		p.killer = movegen.NoMove
		fallthrough
	case generateQuietStage:
		p.stage++
		if !p.skipQuiets {
			p.generateQuiets(n)
		}
		fallthrough
	case quietStage:
		if m := p.nextQuiet(n); m != movegen.NoMove {
			return m
		}
		p.stage++
	}
	if p.skipBadNoisy || p.badNext == p.badCount {
		return movegen.NoMove
	}
	p.badNext++
	return p.w.badNoisy[n.ply][p.badNext-1]
}

func (p *movePicker) list(n *node) *moveList { return &p.w.lists[n.ply] }

// generateNoisy orders by the most valuable victim (MVV), and then by capture
// history.
func (p *movePicker) generateNoisy(n *node) {
	position, list := n.position, p.list(n)
	for i, m := range list.generate(position, movegen.NoisyMoves) {
		gain := seeValues[position.Captured(m)&7]
		if m.Promotion() == movegen.Queen {
			gain += seeValues[movegen.Queen]
		}
		list.prioritize(i, victimPriority*gain+int(*p.w.history.capture(position, m))/captureHistoryDivisor)
	}
}

func (p *movePicker) nextGoodNoisy(n *node) movegen.Move {
	for list := p.list(n); list.count > 0; {
		m, priority := list.pop()
		if m == p.hashMove {
			continue
		}
		// The better a move looks, the more it may seem to lose.
		tolerance := Score(priority / seeThresholdDivisor)
		if n.depth == 0 {
			tolerance = 0
		}
		if k := m.Promotion(); (k == movegen.NoKind || k == movegen.Queen) && seeAtLeast(n.position, m, -tolerance) {
			return m
		}
		p.w.badNoisy[n.ply][p.badCount] = m
		p.badCount++
	}
	return movegen.NoMove
}

func (p *movePicker) killerIsPlayable(n *node) bool {
	return !p.skipQuiets && p.killer != movegen.NoMove && p.killer != p.hashMove &&
		n.position.IsQuiet(p.killer) && n.position.IsLegal(p.killer)
}

// firstCheckPriority outweighs a move's histories, so that the checks
// come before pruning gives up on quiet moves.
const firstCheckPriority = 4 * historyLimit

// generateQuiets is kept out of next, where the compiler would not also inline
// the calls in its loop.
//
//go:noinline
func (p *movePicker) generateQuiets(n *node) {
	position, list := n.position, p.list(n)
	n.quiets.prefetch(position.Turn())
	moves := list.generate(position, movegen.QuietMoves)
	quiets, threats, forCheck := &n.quiets, n.threats, checkPriority
	if n.putsChecksFirst() {
		forCheck += firstCheckPriority
	}
	for i, m := range moves {
		list.prioritize(i, quiets.score(position, m)+threats.orderingBonus(position, m, forCheck))
	}
}

func (p *movePicker) nextQuiet(n *node) movegen.Move {
	for list := p.list(n); !p.skipQuiets && list.count > 0; {
		if m, _ := list.pop(); m != p.hashMove && m != p.killer {
			return m
		}
	}
	return movegen.NoMove
}
