package protocol

import (
	"context"
	"errors"
	"strings"

	"tabiya/internal/app/game"
	"tabiya/internal/app/review"
	"tabiya/internal/app/words"
	"tabiya/movegen"
)

type reviewView struct {
	Players []accuracy `json:"players"`
	Plies   []verdict  `json:"plies"` // from the start
}

type accuracy struct {
	Name     string   `json:"name"`
	Accuracy *float64 `json:"accuracy"` // nil if the side made no move
	Counts   []int    `json:"counts"`   // of inaccuracies, mistakes and blunders
}

type verdict struct {
	value
	Judgement   string `json:"judgement"`
	Glyph       string `json:"glyph"`
	Explanation string `json:"explanation"`
	Unanswered  string `json:"unanswered"`
	Better      *arrow `json:"better"`
}

// newReviewView returns nil unless there is a review of the moves on the board.
func newReviewView(now *game.Snapshot) *reviewView {
	report := now.Review
	if report == nil || len(report.Moves) != len(now.Moves) {
		return nil
	}
	v := &reviewView{Plies: []verdict{{value: valueOf(report.Value), Explanation: "Step through the moves, or click on the graph."}}}
	for side, p := range report.Players {
		v.Players = append(v.Players, accuracy{movegen.Color(side).String(), p.AccuracyOrNil(), p.Counts[review.Inaccuracy:]})
	}
	for i := range report.Moves {
		m := &report.Moves[i]
		entry := verdict{value: valueOf(m.Value), Judgement: m.Judgement.String(), Glyph: m.Glyph()}
		entry.Explanation = strings.TrimSpace(m.Label() + " is " + words.Grade(m) + ". " + m.Advice())
		if m.Judgement != review.Sound {
			entry.Unanswered = m.Label() + " is " + words.Grade(m) + ". " + words.WithoutAnswer(m)
			entry.Better = new(arrowOf(m.Best.First()))
		}
		v.Plies = append(v.Plies, entry)
	}
	return v
}

// retry lets a person try a reviewed position again, and judges the move.
func (s *session) retry(ctx context.Context, r *request) error {
	g, err := s.now.Variation(r.Ply, r.Moves)
	switch {
	case err != nil:
		return err
	case s.now.Review == nil || r.Ply >= len(s.now.Review.Moves) || len(r.Moves) > 1:
		return errors.New("only one move of a reviewed game can be tried again")
	}
	if s.variationJob.Stop(); len(r.Moves) == 0 {
		s.inVariation = true
		s.send("position", r.Serial, newPosition(g))
		return nil
	}
	s.keepLine(g)
	s.send("position", r.Serial, position{})
	original := &s.now.Review.Moves[r.Ply]
	s.variationJob.Start(ctx, func(ctx context.Context) {
		if m, err := s.judge.Try(ctx, g, original); err == nil {
			s.send("retry", r.Serial, map[string]string{"text": words.Retry(&m)})
		} else if ctx.Err() == nil {
			s.refuse(r.Serial, err)
		}
	})
	return nil
}
