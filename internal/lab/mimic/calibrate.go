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
	// leastSeats is the smallest panel that is of use.
	leastSeats = 20
	// lossGrowth is how much more people are taken to lose at each step down, where
	// there are no games to tell.
	lossGrowth = 1.5
	// The care is looked for between -careRange and careRange, to within careStep.
	careRange = 8192
	careStep  = 32
	// draws is how often the model moves in each seat.
	draws = 6
	// blunderLoss is the least that a blunder gives away.
	blunderLoss = 15
)

// calibrate sets the model's care at each step of rating, so that it gives away as
// much as the people there do. At least one panel must be of use.
func calibrate(ctx context.Context, m *human.Model, panels []panel, j *judge, log io.Writer) error {
	fmt.Fprintln(log, "rating  seats   care   same   loss (people's)  blunders (people's)")
	for step := range panels {
		rating, nearest := panels[step].rating, nearestPanel(panels, step)
		trials := trialsOf(m, panels[nearest].seats, rating)
		people := j.mark(ctx, trials, func(t *trial) movegen.Move { return t.played })
		target := aim(rating) * people.loss * math.Pow(lossGrowth, float64(nearest-step))
		for low, high := int32(-careRange), int32(careRange); high-low > careStep; {
			if m.Care[step] = (low + high) / 2; j.markModel(ctx, trials, m, rating).loss > target {
				low = m.Care[step]
			} else {
				high = m.Care[step]
			}
		}
		model := j.markModel(ctx, trials, m, rating)
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		fmt.Fprintf(log, "%6d %6d %6d %5.1f%% %6.2f (%.2f) %13.1f%% (%.1f%%)\n", rating, len(panels[step].seats), m.Care[step],
			100*model.same, model.loss, people.loss, 100*model.blunders, 100*people.blunders)
	}
	return nil
}

// aim is the share of the people's loss that a rating is to have, by our judge.
// That has the same network as the model, and so is blind to some of its mistakes,
// the more so the subtler they are. The slope also keeps the ratings well apart.
func aim(rating int) float64 { return 1.08 - 0.07*float64(rating-800)/human.RatingStep }

// nearestPanel returns the step of the nearest panel that is of use, or -1.
func nearestPanel(panels []panel, step int) int {
	for distance := range panels {
		for _, i := range [...]int{step - distance, step + distance} {
			if i >= 0 && i < len(panels) && len(panels[i].seats) >= leastSeats {
				return i
			}
		}
	}
	return -1
}

func trialsOf(m *human.Model, seats []seat, rating int) []trial {
	player, trials := human.NewPlayer(), make([]trial, len(seats))
	for i, s := range seats {
		game := s.game.replay(s.ply)
		h := human.HistoryOf(game, s.ply)
		trials[i] = trial{game: game, rating: s.game.ratingAt(s.ply), played: s.game.moves[s.ply]}
		trials[i].candidates, _ = player.Consider(m, h, h.Position().LegalMoves(), rating, human.Limits{})
	}
	return trials
}

// marks are means over many moves.
type marks struct{ same, loss, blunders float64 }

func (j *judge) mark(ctx context.Context, trials []trial, choose func(*trial) movegen.Move) (total marks) {
	share := 1 / float64(draws*len(trials))
	for i := 0; i < draws*len(trials) && ctx.Err() == nil; i++ {
		t := &trials[i/draws]
		m := choose(t)
		loss := j.loss(ctx, t, m)
		total.loss += share * loss
		if m == t.played {
			total.same += share
		}
		if loss >= blunderLoss {
			total.blunders += share
		}
	}
	return total
}

// markModel draws the same lots every time, so that the marks change evenly with
// the care, and few new moves need a verdict.
func (j *judge) markModel(ctx context.Context, trials []trial, m *human.Model, rating int) marks {
	rng := rand.New(rand.NewPCG(1, 1))
	return j.mark(ctx, trials, func(t *trial) movegen.Move {
		p := t.game.Position()
		return m.StyleAt(rating, &p).Draw(t.candidates, rng).Move
	})
}
