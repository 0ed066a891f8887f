package search

import (
	"time"

	"tabiya/movegen"
)

// pace stretches the soft time limit for a hard decision, and shrinks it for an
// easy one.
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
	p.average = (2*p.average + best.score) / 3
	p.move, p.effort, p.depth = best.moves[0], effort, best.depth
}

// scale returns the soft limit for this position. The first few iterations say
// too little to go by.
func (p *pace) scale(soft time.Duration) time.Duration {
	if soft == forever || p.depth < 5 {
		return soft
	}
	byStability := [...]float64{1.7, 1.35, 1.15, 1.0, 0.9, 0.85}[min(p.stability, 5)]
	byEffort := 2.1 - 1.55*p.effort
	byFallingScore := max(0.85, min(1+float64(p.fall)/100, 1.5))
	return time.Duration(float64(soft) * byStability * byEffort * byFallingScore)
}
