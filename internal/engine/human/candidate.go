package human

import (
	"cmp"
	"slices"

	"tabiya/movegen"
)

// Candidate is a move that the model might play.
type Candidate struct {
	Move  movegen.Move
	Reply movegen.Move // the one that is expected, or NoMove
	Logit Logit
	Score int // see [Mate]
	Depth int
	// Loss is how much it gives away beside the best candidate, in thousandths of a game.
	Loss int

	hasLooseChecker bool
	losesPiece      bool // to the Reply
	// gain is the material that it wins, and missedGain what another would win beyond that.
	gain, missedGain int
}

// Limits cut a player's search short. Every move still gets its quiescence score.
type Limits struct {
	Depth, Nodes int         // 0 for none
	Stop         func() bool // may be nil
}

const (
	// A player considers the first few moves, and more whose logit is nearly as high.
	minCandidates   = 3
	maxCandidates   = 8
	candidateWindow = 4 * LogitUnit

	// exactWindow is how far below the best a score is still worked out exactly.
	exactWindow = 500
	maxDepth    = 12
	// maxNodes bounds the time of a move.
	maxNodes = 12_000
)

// nodeBudget is the number of nodes after which no deeper iteration is begun, at
// each step of rating.
var nodeBudget = [ratings]int32{1, 1, 150, 400, 1000, 2000}

// Candidates returns the moves in order of their logits at a rating: the
// candidates, which have been searched, and the rest, with their quiescence scores.
func (pl *Player) Candidates(m *Model, h History, moves []movegen.Move, rating int, limits Limits) (candidates, rest []Candidate) {
	input := pl.Extract(h, moves)
	all, repeatedCheckPenalty := make([]Candidate, len(moves)), h.repeatedCheckPenalty()
	for i, logit := range m.Logits(input, rating) {
		o := &input.Moves[i]
		// A player who is behind is content with perpetual check.
		if o.isQuietCheck && o.qScore > drawScore {
			logit -= repeatedCheckPenalty
		}
		all[i] = Candidate{Move: o.Move, Logit: logit, Score: o.qScore, Depth: 1, hasLooseChecker: o.hasLooseChecker, gain: o.gain}
	}
	mates := func(c Candidate) int { return flag(c.Score == Mate-1) }
	slices.SortStableFunc(all, func(a, b Candidate) int { return cmp.Or(mates(b)-mates(a), cmp.Compare(b.Logit, a.Logit)) })
	// People do miss a mate in one, but from an engine it looks like mockery.
	if mates(all[0]) == 1 {
		return all[:1], all[1:]
	}
	count := min(minCandidates, len(all))
	for count < min(maxCandidates, len(all)) && all[0].Logit-all[count].Logit < candidateWindow {
		count++
	}
	count = includeGreatestGain(all, count)
	candidates, rest = all[:count], all[count:]
	pl.searchCandidates(candidates, interpolate(&nodeBudget, rating), limits)
	best := slices.MaxFunc(candidates, byScore).Score
	for i := range candidates {
		candidates[i].Loss = expectedScore(best) - expectedScore(candidates[i].Score)
		candidates[i].missedGain = missedGain(candidates[i], candidates)
	}
	return candidates, rest
}

func byScore(a, b Candidate) int { return cmp.Compare(a.Score, b.Score) }

// searchCandidates is iterative deepening over the candidates alone.
func (pl *Player) searchCandidates(candidates []Candidate, nodeBudget int, limits Limits) {
	pl.stop, pl.nodeLimit = limits.Stop, min(cmp.Or(limits.Nodes, maxNodes), maxNodes)
	nodeBudget += pl.nodes
	for depth := 2; depth <= min(cmp.Or(limits.Depth, maxDepth), maxDepth) && pl.nodes < nodeBudget; depth++ {
		deeper, best := slices.Clone(candidates), -Mate
		for i := range deeper {
			c := &deeper[i]
			after := pl.play(0, c.Move)
			c.Score, c.Depth = -pl.search(-infinity, exactWindow-best, depth-1, 1), depth
			if reply := *pl.bestMove(after); after.IsLegal(reply) {
				c.Reply, c.losesPiece = reply, TakesPiece(after, reply)
			}
			best = max(best, c.Score)
		}
		if pl.isOutOfNodes() {
			return
		}
		copy(candidates, deeper)
	}
}

// expectedScore turns a score into a person's expected result, from -500 to 500. The
// curve has a long tail, so that a piece still counts when the game is decided.
func expectedScore(score int) int {
	const halfway = 400
	return 500 * score / (halfway + max(score, -score))
}
