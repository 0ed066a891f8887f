package search

import (
	"time"

	"tabiya/movegen"
)

// pace stretches the soft time limit for a hard decision, and shrinks it for an
// easy one: by best-move stability, by node effort, and by a falling score.
type pace struct {
	move      movegen.Move
	stability int     // how many iterations in a row have kept the move
	effort    float64 // the move's share of the nodes
	average   Score   // of the recent iterations
	fall      Score   // how far the last one came in below that
	depth     int
}

func (p *pace) observe(best *variation, effort float64) {
	if p.stability++; best.moves[0] != p.move {
		p.stability = 0
	}
	if p.depth == 0 {
		p.average = best.score
	}
	p.fall = p.average - best.score
	p.average = (paceMemory*p.average + best.score) / (paceMemory + 1)
	p.move, p.effort, p.depth = best.moves[0], effort, best.depth
}

// scale returns the soft limit for this position. The first few iterations say
// too little to go by.
func (p *pace) scale(soft time.Duration) time.Duration {
	if soft == forever || p.depth < paceDepth {
		return soft
	}
	stabilities := [...]int{paceStability0, paceStability1, paceStability2, paceStability3, paceStability4, paceStability5}
	byStability := stabilities[min(p.stability, len(stabilities)-1)]
	byEffort := paceEffortBase - int(float64(paceEffortSlope)*p.effort)
	byFallingScore := max(paceFallLeast, min(100+int(100*p.fall/paceFallScore), paceFallMost))
	return percentOf(percentOf(percentOf(soft, byStability), byEffort), byFallingScore)
}
