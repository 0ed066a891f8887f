package game

import (
	"context"
	"errors"
	"runtime"
	"sync/atomic"

	"tabiya/internal/app/analysis"
	"tabiya/internal/app/review"
	"tabiya/movegen"
)

// maxReviewThreads bounds the memory, as each has a table. A review is the same
// with any number.
const maxReviewThreads = 4

// Reviews keeps the reviews of games.
type Reviews interface {
	// Report returns nil if there is none of those moves.
	Report(*movegen.Game) *review.Report
	KeepReport(*movegen.Game, *review.Report) error
}

// recallReview gives the game on the board the review that is kept for it, if any.
func (s *Session) recallReview() {
	if g := s.current; s.config.Reviews != nil && g.report == nil {
		if g.report = s.config.Reviews.Report(g.game); g.report != nil {
			g.report.Annotate(g.game)
		}
	}
}

// reviewJob is a review that runs in the background.
type reviewJob struct {
	analysis.Job
	percent atomic.Int32
	report  *review.Report // once done, unless there is an error
	err     error
}

// loadReviewer returns the reviewer, which most sessions never need.
func (s *Session) loadReviewer() (_ *review.Reviewer, err error) {
	if s.reviewer == nil {
		s.reviewer, err = review.New(analysis.Settings{Threads: min(runtime.GOMAXPROCS(0), maxReviewThreads), OnDemand: true})
	}
	return s.reviewer, err
}

func (Review) apply(ctx context.Context, s *Session) error {
	g := s.current
	if !g.over() && !g.browsing && g.assistance != WasLoaded {
		return ErrNotOver
	}
	s.stopThinking()
	if g.full != nil {
		g.seek(g.full.plies())
		s.changed()
	}
	switch s.recallReview(); {
	case g.plies() == 0:
		return ErrNoMoves
	case g.report != nil:
		s.emit(Reviewed{})
		return nil
	}
	return s.startReview(ctx)
}

func (s *Session) startReview(ctx context.Context) error {
	reviewer, err := s.loadReviewer()
	if err != nil {
		return err
	}
	s.current.writeTags() // for the players' names
	game := s.current.game.Clone()
	job := new(reviewJob)
	job.Start(ctx, func(ctx context.Context) {
		job.report, job.err = reviewer.Review(ctx, game, func(done float64) { job.percent.Store(int32(100 * done)) })
	})
	s.reviewJob = job
	return nil
}

// StopReview has nothing to do, since every command stops a review.
func (StopReview) apply(context.Context, *Session) error { return nil }

func (s *Session) stopReview() {
	if job := s.reviewJob; job != nil {
		job.Stop()
		s.reviewJob = nil
	}
}

func (s *Session) collectReview() error {
	job, g := s.reviewJob, s.current
	if job == nil || !isClosed(job.Done()) {
		return nil
	}
	if s.reviewJob = nil; job.report != nil {
		g.report = job.report
		g.report.Annotate(g.game)
		s.emit(Reviewed{})
		if s.config.Reviews != nil {
			s.report(s.config.Reviews.KeepReport(g.game, g.report))
		}
	}
	if errors.Is(job.err, context.Canceled) {
		return nil
	}
	return job.err
}
