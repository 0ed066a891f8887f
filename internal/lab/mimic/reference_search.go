package mimic

import (
	"context"
	"math"

	"tabiya/internal/engine/human"
	"tabiya/internal/engine/instrument"
	"tabiya/movegen"
	"tabiya/search"
)

// referenceSearch says what moves give away, by the full search. It caches its results.
type referenceSearch struct {
	engine *search.Engine
	cache  map[cacheKey]verdict
}

type cacheKey struct {
	position uint64
	move     movegen.Move // NoMove for the best
}

// verdict is what the search makes of a move.
type verdict struct {
	score      search.Score
	losesPiece bool // to the best reply
}

// newReferenceSearch scores in the network's own units, so that a calibration does not
// depend on the win-draw-loss model.
func newReferenceSearch() (*referenceSearch, error) {
	engine := search.New()
	err := engine.Configure(search.Options{Instrument: instrument.Options{RawScores: true}})
	return &referenceSearch{engine, map[cacheKey]verdict{}}, err
}

const (
	// Stronger people make subtler mistakes, so the search has more nodes for them.
	nodesPerRatingPoint = 2
	// logisticScale is the lead at which people score 73%, in the network's units.
	logisticScale = 250
)

// points returns the expected score, out of 100.
func (v verdict) points() float64 { return 100 / (1 + math.Exp(-float64(v.score)/logisticScale)) }

// loss returns the points that a move gives away, and whether the best reply takes a
// piece. The search errs both ways, so the loss may be negative.
func (ref *referenceSearch) loss(ctx context.Context, t *trial, m movegen.Move) (points float64, losesPiece bool) {
	best, played := ref.judge(ctx, t, movegen.NoMove), ref.judge(ctx, t, m)
	return best.points() - played.points(), played.losesPiece
}

func (ref *referenceSearch) judge(ctx context.Context, t *trial, m movegen.Move) verdict {
	p := t.game.Position()
	if v, ok := ref.cache[cacheKey{p.Key(), m}]; ok {
		return v
	}
	limits := search.Limits{Nodes: uint64(nodesPerRatingPoint * t.rating)}
	if m != movegen.NoMove {
		limits.Moves = []movegen.Move{m}
	}
	result := ref.engine.Search(ctx, t.game, limits, nil)
	after, _ := p.Play(result.Move) // it is legal
	v := verdict{result.Score, result.Ponder != movegen.NoMove && human.TakesPiece(&after, result.Ponder)}
	ref.cache[cacheKey{p.Key(), m}], ref.cache[cacheKey{p.Key(), result.Move}] = v, v
	return v
}

// trial is a test position, with what the model makes of it.
type trial struct {
	game       *movegen.Game // up to that position
	rating     int           // of the person
	played     movegen.Move
	candidates []human.Candidate
}
