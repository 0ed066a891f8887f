package human

import (
	"cmp"
	"slices"

	"tabiya/movegen"
)

// Candidate is a move that a player has thought about.
type Candidate struct {
	Move   movegen.Move
	Reply  movegen.Move // the one that is expected, or NoMove
	Appeal Appeal
	Score  int // see [Mate]
	Depth  int
	// Loss is how much it gives away beside the best candidate, in thousandths of a game.
	Loss int

	isGlaring bool
}

// Limits cut a player's calculation short. The glance is always whole.
type Limits struct {
	Depth, Nodes int         // 0 for none
	Stop         func() bool // may be nil
}

const (
	// A player considers the first few moves, and more that appeal nearly as much.
	leastCandidates = 3
	mostCandidates  = 8
	candidateWindow = 4 * AppealUnit

	// hopeless is how far below the best a score is still worked out exactly.
	hopeless = 500
	maxDepth = 12
	// maxNodes bounds the time of a move.
	maxNodes = 12_000
)

// patience is the number of nodes after which no deeper calculation is begun, at
// each step of rating.
var patience = [ratings]int32{1, 1, 150, 400, 1000, 2000}

// Consider returns the moves in order of their appeal to a person of a rating:
// the candidates, which have been calculated, and the rest, which had a glance.
func (pl *Player) Consider(m *Model, h History, moves []movegen.Move, rating int, limits Limits) (candidates, rest []Candidate) {
	scene := pl.Look(h, moves)
	all, boredom := make([]Candidate, len(moves)), h.boredom()
	for i, appeal := range m.Appeals(scene, rating) {
		o := &scene.Options[i]
		// Who is behind is content to check for ever.
		if o.isIdleCheck && o.glance > drawScore {
			appeal -= boredom
		}
		all[i] = Candidate{Move: o.Move, Appeal: appeal, Score: o.glance, Depth: 1, isGlaring: o.isGlaring}
	}
	mates := func(c Candidate) int { return flag(c.Score == Mate-1) }
	slices.SortStableFunc(all, func(a, b Candidate) int { return cmp.Or(mates(b)-mates(a), cmp.Compare(b.Appeal, a.Appeal)) })
	// People do miss a mate in one, but from an engine it looks like mockery.
	if mates(all[0]) == 1 {
		return all[:1], all[1:]
	}
	count := min(leastCandidates, len(all))
	for count < min(mostCandidates, len(all)) && all[0].Appeal-all[count].Appeal < candidateWindow {
		count++
	}
	candidates, rest = all[:count], all[count:]
	pl.calculate(candidates, interpolate(&patience, rating), limits)
	best := slices.MaxFunc(candidates, byScore).Score
	for i := range candidates {
		candidates[i].Loss = chances(best) - chances(candidates[i].Score)
	}
	return candidates, rest
}

func byScore(a, b Candidate) int { return cmp.Compare(a.Score, b.Score) }

// calculate is iterative deepening over the candidates alone.
func (pl *Player) calculate(candidates []Candidate, patience int, limits Limits) {
	pl.stop, pl.nodeLimit = limits.Stop, min(cmp.Or(limits.Nodes, maxNodes), maxNodes)
	patience += pl.nodes
	for depth := 2; depth <= min(cmp.Or(limits.Depth, maxDepth), maxDepth) && pl.nodes < patience; depth++ {
		deeper, best := slices.Clone(candidates), -Mate
		for i := range deeper {
			c := &deeper[i]
			after := pl.play(0, c.Move)
			c.Score, c.Depth = -pl.search(-infinity, hopeless-best, depth-1, 1), depth
			if reply := *pl.bestMove(after); after.IsLegal(reply) {
				c.Reply = reply
			}
			best = max(best, c.Score)
		}
		if pl.isSpent() {
			return
		}
		copy(candidates, deeper)
	}
}

// chances turns a score into a person's expected result, from -500 to 500. The
// curve has a long tail, so that a piece still counts when the game is decided.
func chances(score int) int {
	const halfway = 400
	return 500 * score / (halfway + max(score, -score))
}
