// Package retry judges a move that a person tries in place of a reviewed one. It
// is apart from package analysis, which package review imports.
package retry

import (
	"context"

	"tabiya/internal/app/analysis"
	"tabiya/internal/app/review"
	"tabiya/movegen"
)

// Judge judges one move at a time. The zero value is ready.
type Judge struct{ reviewer *review.Reviewer }

// Try judges the last move of a game, which is made in place of the original.
func (j *Judge) Try(ctx context.Context, game *movegen.Game, original *review.Move) (_ review.Move, err error) {
	if j.reviewer == nil {
		if j.reviewer, err = review.New(analysis.Settings{OnDemand: true}); err != nil {
			return review.Move{}, err
		}
	}
	return j.reviewer.Try(ctx, game, original)
}
