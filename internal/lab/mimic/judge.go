package mimic

import (
	"context"
	"math"

	"tabiya/internal/engine/human"
	"tabiya/movegen"
	"tabiya/search"
)

// judge says what moves give away, by the full search. It remembers its verdicts.
type judge struct {
	engine   *search.Engine
	verdicts map[question]float64
}

type question struct {
	position uint64
	move     movegen.Move // NoMove for the best
}

func newJudge() *judge { return &judge{search.New(), map[question]float64{}} }

const (
	// Stronger people make subtler mistakes, so the judge has more nodes for them.
	nodesPerRatingPoint = 2
	// evenOdds is the lead, in centipawns, at which people score 73%.
	evenOdds = 270
)

// loss returns the points of expected score, out of 100, that a move gives away.
// The judge errs both ways, so it may be negative.
func (j *judge) loss(ctx context.Context, t *trial, m movegen.Move) float64 {
	return j.points(ctx, t, movegen.NoMove) - j.points(ctx, t, m)
}

func (j *judge) points(ctx context.Context, t *trial, m movegen.Move) float64 {
	p := t.game.Position()
	if points, ok := j.verdicts[question{p.Key(), m}]; ok {
		return points
	}
	limits := search.Limits{Nodes: uint64(nodesPerRatingPoint * t.rating)}
	if m != movegen.NoMove {
		limits.Moves = []movegen.Move{m}
	}
	result := j.engine.Search(ctx, t.game, limits, nil)
	points := 100 / (1 + math.Exp(-float64(result.Score)/evenOdds))
	j.verdicts[question{p.Key(), m}], j.verdicts[question{p.Key(), result.Move}] = points, points
	return points
}

// trial is a seat, with what the model makes of it.
type trial struct {
	game       *movegen.Game // up to the seat
	rating     int           // of the person
	played     movegen.Move
	candidates []human.Candidate
}
