package coach

import (
	"context"
	"fmt"
	"math"
	"slices"

	"tabiya/internal/app/analysis"
	"tabiya/internal/app/library"
	"tabiya/movegen"
)

// The human model is asked about a beginner, a club player and a master.
const (
	beginner = iota
	club
	master
)

var modelRatings = [...]int{beginner: 800, club: 1600, master: 2400}

// puzzle is how people fare with a position.
type puzzle struct {
	// shares has, for each move of the solution and each model rating, the share of
	// people who play a move that keeps the result.
	shares [][len(modelRatings)]float64
	mates  bool
}

// newPuzzle takes the best line, and a move that is known to fail or NoMove.
func newPuzzle(ctx context.Context, e *analysis.Engine, g *movegen.Game, best analysis.Line, fails movegen.Move) puzzle {
	moves := solution(ctx, e, g, best)
	p := puzzle{mates: after(g, moves...).Outcome().Reason == movegen.Checkmate}
	for i := 0; i < len(moves); i += 2 {
		now := after(g, moves[:i]...)
		keeps := map[movegen.Move]bool{moves[i]: true}
		if i == 0 {
			keeps[fails] = false
			judgeUsualMoves(ctx, e, now, best.Value, keeps)
		}
		var shares [len(modelRatings)]float64
		for r, rating := range modelRatings {
			for _, h := range e.HumanMoves(now, rating) {
				if keeps[h.Move] || after(now, h.Move).Outcome().Reason == movegen.Checkmate {
					shares[r] += h.Share
				}
			}
		}
		p.shares = append(p.shares, shares)
	}
	return p
}

// judgeUsualMoves searches the moves that people play. The rare ones count as failing.
func judgeUsualMoves(ctx context.Context, e *analysis.Engine, g *movegen.Game, best analysis.Value, keeps map[movegen.Move]bool) {
	const most, leastShare = 8, 0.03
	for i, h := range e.HumanMoves(g, modelRatings[club]) {
		if _, known := keeps[h.Move]; !known && i < most && h.Share >= leastShare {
			keeps[h.Move] = keepsResult(best, e.Search(ctx, g, quickSearch, h.Move).Value)
		}
	}
}

// isHuman is false for what only an engine finds: a move that not one master in ten plays.
func (p puzzle) isHuman() bool {
	return !slices.ContainsFunc(p.shares, func(shares [len(modelRatings)]float64) bool { return shares[master] < 0.1 })
}

// features are what a rating is made of. The first that varies is how surprising the moves
// are to a beginner. The others take back what that overstates: a short mate is easy
// for one who is told to look, and each move of a tactic suggests the next.
func (p puzzle) features() [len(weights)]float64 {
	var surprise, mate float64
	for _, shares := range p.shares {
		surprise += math.Sqrt(-math.Log(min(max(shares[beginner], 0.001), 1)))
	}
	moves := float64(len(p.shares))
	if p.mates {
		mate = 1 / moves
	}
	return [...]float64{1, surprise, mate, math.Log(moves)}
}

// weights are fitted by least squares to the ratings of 1,000 of Lichess's puzzles.
// "go test -v -run TestDifficulty -fit" prints them.
var weights = [4]float64{1240, 320, -570, -475}

func (p puzzle) difficulty() (d library.Difficulty) {
	var rating float64
	for i, feature := range p.features() {
		rating += weights[i] * feature
	}
	d.Rating = uint16(max(rating, 400))
	for r := range modelRatings {
		percent := 100.0
		for _, shares := range p.shares {
			percent *= shares[r]
		}
		d.Percent[r] = uint8(math.Round(percent))
	}
	return d
}

// share returns how many of the players of a rating solve a position, from 0 to 1.
func share(d library.Difficulty, rating int) float64 {
	rating, low := min(max(rating, modelRatings[beginner]), modelRatings[master]), beginner
	if rating > modelRatings[club] {
		low = club
	}
	above := float64(rating-modelRatings[low]) / float64(modelRatings[low+1]-modelRatings[low])
	return ((1-above)*float64(d.Percent[low]) + above*float64(d.Percent[low+1])) / 100
}

// odds puts that in words.
func odds(d library.Difficulty, rating int) string {
	switch tenths := math.Round(10 * share(d, rating)); {
	case tenths < 1:
		return fmt.Sprintf("Fewer than 1 in 10 players rated %d find it.", rating)
	case tenths > 9:
		return fmt.Sprintf("More than 9 in 10 players rated %d find it.", rating)
	default:
		return fmt.Sprintf("About %.0f in 10 players rated %d find it.", tenths, rating)
	}
}
