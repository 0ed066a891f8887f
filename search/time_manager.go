package search

import (
	"time"

	"tabiya/movegen"
)

// timeManager stretches the soft time limit for a hard decision, and shrinks it for an
// easy one: by best-move stability, by node effort, by a falling score, and by how much the
// result is in doubt.
type timeManager struct {
	winScore  Score // wins half of the games from the root
	move      movegen.Move
	stability int     // how many iterations in a row have kept the move
	effort    float64 // the move's share of the nodes
	average   Score   // of the recent iterations
	scoreDrop Score   // how far the last one came in below that
	depth     int
}

func newTimeManager(root *movegen.Position) timeManager {
	return timeManager{winScore: denormalize(100, root)}
}

func (t *timeManager) update(best *variation, effort float64) {
	if t.stability++; best.moves[0] != t.move {
		t.stability = 0
	}
	if t.depth == 0 {
		t.average = best.score
	}
	t.scoreDrop = t.average - best.score
	t.average = (timeScoreWeight*t.average + best.score) / (timeScoreWeight + 1)
	t.move, t.effort, t.depth = best.moves[0], effort, best.depth
}

// softLimit returns the soft limit for this position. The first few iterations say
// too little to go by.
func (t *timeManager) softLimit(soft time.Duration) time.Duration {
	if soft == forever || t.depth < timeManagerDepth {
		return soft
	}
	stabilities := [...]int{timeStability0, timeStability1, timeStability2, timeStability3, timeStability4, timeStability5}
	byStability := stabilities[min(t.stability, len(stabilities)-1)]
	byEffort := timeEffortBase - int(float64(timeEffortSlope)*t.effort)
	byScoreDrop := max(timeDropMin, min(100+int(100*t.scoreDrop/timeDropScore), timeDropMax))
	return percentOf(percentOf(percentOf(percentOf(soft, byStability), byEffort), byScoreDrop), t.byDoubt())
}

// byDoubt is highest where a win and a draw are equally likely. A small error changes
// the result there, and seldom in a level position or a decided one.
func (t *timeManager) byDoubt() int {
	lead, win := int(t.average.abs()), int(t.winScore)
	if lead < win {
		return timeLevel + (timeInDoubt-timeLevel)*lead/win
	}
	return timeInDoubt + (timeDecided-timeInDoubt)*min(lead-win, 2*win)/(2*win)
}
