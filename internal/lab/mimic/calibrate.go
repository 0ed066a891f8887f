package mimic

import (
	"context"
	"fmt"
	"io"
	"math"
	"math/rand/v2"

	"tabiya/internal/engine/human"
	"tabiya/movegen"
)

const (
	// minTestPositions is the smallest test set that is of use.
	minTestPositions = 20
	// lossGrowth is how much more people are taken to lose at each step down, where
	// there are no games to tell.
	lossGrowth = 1.5
	// A penalty is looked for up to penaltyRange from 0, to within penaltyStep.
	penaltyRange = 8192
	penaltyStep  = 32
	// samplesPerPosition is how often the model moves in each position.
	samplesPerPosition = 6
	// blunderLoss is the least that a blunder gives away.
	blunderLoss = 15
)

// calibrate sets the model's penalties at each step of rating, so that it loses as much
// as the people there do, and hangs no more pieces. At least one test set must be of use.
func calibrate(ctx context.Context, m *human.Model, testSets []testSet, ref *referenceSearch, log io.Writer) error {
	fmt.Fprintln(log, "rating  tests     penalties   same   loss (people's)  blunders (people's)  hung pieces (people's)")
	for step := range testSets {
		rating, nearest := testSets[step].rating, nearestTestSet(testSets, step)
		trials := trialsOf(m, testSets[nearest].positions, rating)
		people := ref.measure(ctx, trials, func(t *trial) movegen.Move { return t.played })
		growth := math.Pow(lossGrowth, float64(nearest-step))
		var model metrics
		bisect(&m.HungPiecePenalty[step], 0, penaltyRange, func() bool {
			bisect(&m.LossPenalty[step], -penaltyRange, penaltyRange, func() bool {
				model = ref.measureModel(ctx, trials, m, rating)
				return model.loss > growth*targetLossRatio(rating)*people.loss
			})
			return model.hungPieces > growth*people.hungPieces
		})
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		fmt.Fprintf(log, "%6d %6d %7d %5d %5.1f%% %6.2f (%.2f) %13.1f%% (%.1f%%) %14.1f%% (%.1f%%)\n",
			rating, len(testSets[step].positions), m.LossPenalty[step], m.HungPiecePenalty[step], 100*model.same,
			model.loss, people.loss, 100*model.blunders, 100*people.blunders, 100*model.hungPieces, 100*people.hungPieces)
	}
	return nil
}

// bisect moves a penalty to where it stops being too low, and leaves it as last tried.
func bisect(penalty *int32, low, high int32, isTooLow func() bool) {
	for high-low > penaltyStep {
		if *penalty = (low + high) / 2; isTooLow() {
			low = *penalty
		} else {
			high = *penalty
		}
	}
}

// targetLossRatio is the share of the people's loss that a rating is to have. The
// reference search has the same network as the model, and so is blind to some of its
// mistakes, the subtle ones most. The slope also keeps the ratings well apart.
func targetLossRatio(rating int) float64 { return 1.04 - 0.03*float64(rating-800)/human.RatingStep }

// nearestTestSet returns the step of the nearest test set that is of use, or -1.
func nearestTestSet(testSets []testSet, step int) int {
	for distance := range testSets {
		for _, i := range [...]int{step - distance, step + distance} {
			if i >= 0 && i < len(testSets) && len(testSets[i].positions) >= minTestPositions {
				return i
			}
		}
	}
	return -1
}

func trialsOf(m *human.Model, positions []testPosition, rating int) []trial {
	player, trials := human.NewPlayer(), make([]trial, len(positions))
	for i, s := range positions {
		game := s.game.replay(s.ply)
		h := human.HistoryOf(game, s.ply)
		trials[i] = trial{game: game, rating: s.game.ratingAt(s.ply), played: s.game.moves[s.ply]}
		trials[i].candidates, _ = player.Candidates(m, h, h.Position().LegalMoves(), rating, human.Limits{})
	}
	return trials
}

// metrics are means over many moves.
type metrics struct{ same, loss, blunders, hungPieces float64 }

func (ref *referenceSearch) measure(ctx context.Context, trials []trial, choose func(*trial) movegen.Move) (total metrics) {
	share := 1 / float64(samplesPerPosition*len(trials))
	for i := 0; i < samplesPerPosition*len(trials) && ctx.Err() == nil; i++ {
		t := &trials[i/samplesPerPosition]
		m := choose(t)
		loss, losesPiece := ref.loss(ctx, t, m)
		total.loss += share * loss
		if m == t.played {
			total.same += share
		}
		if loss >= blunderLoss {
			total.blunders += share
			if losesPiece {
				total.hungPieces += share
			}
		}
	}
	return total
}

// measureModel uses the same random numbers every time, so that the metrics change
// evenly with the penalty, and few new moves need a search.
func (ref *referenceSearch) measureModel(ctx context.Context, trials []trial, m *human.Model, rating int) metrics {
	rng := rand.New(rand.NewPCG(1, 1))
	return ref.measure(ctx, trials, func(t *trial) movegen.Move {
		p := t.game.Position()
		return m.SamplerAt(rating, &p).Sample(t.candidates, rng).Move
	})
}
