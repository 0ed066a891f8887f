package game

import (
	"context"
	"runtime"
	"sync/atomic"

	"tabiya/internal/app/analysis"
	"tabiya/internal/app/review"
)

// mostReviewThreads bounds the memory, as each has a table. A review is the same
// with any number.
const mostReviewThreads = 4

// reviewJob is a review that runs in the background.
type reviewJob struct {
	cancel  context.CancelFunc
	done    chan struct{}
	percent atomic.Int32
	report  *review.Report // once done; nil if it was cancelled
}

// teacher returns the reviewer, which most sessions never need.
func (s *Session) teacher() (_ *review.Reviewer, err error) {
	if s.reviewer == nil {
		s.reviewer, err = review.New(analysis.Settings{Threads: min(runtime.GOMAXPROCS(0), mostReviewThreads)})
	}
	return s.reviewer, err
}

func (Review) apply(ctx context.Context, s *Session) error {
	m := s.match
	if !m.over() && !m.browsing && m.help != WasLoaded {
		return ErrNotOver
	}
	s.stopThinking()
	if m.whole != nil {
		if err := m.seek(m.whole.plies()); err != nil {
			return err
		}
		s.changed()
	}
	switch {
	case m.plies() == 0:
		return ErrNoMoves
	case m.report != nil:
		s.emit(Reviewed{})
		return nil
	}
	return s.startReview(ctx)
}

func (s *Session) startReview(ctx context.Context) error {
	reviewer, err := s.teacher()
	if err != nil {
		return err
	}
	s.match.writeTags() // for the players' names
	game, err := copyOf(s.match.game)
	if err != nil {
		return err
	}
	job := &reviewJob{done: make(chan struct{})}
	ctx, job.cancel = context.WithCancel(ctx)
	go func() {
		defer close(job.done)
		defer job.cancel()
		// The only error is that of the context.
		job.report, _ = reviewer.Review(ctx, game, func(done float64) { job.percent.Store(int32(100 * done)) })
	}()
	s.reviewJob = job
	return nil
}

// StopReview has nothing to do, since every command stops a review.
func (StopReview) apply(context.Context, *Session) error { return nil }

func (s *Session) stopReview() {
	if job := s.reviewJob; job != nil {
		job.cancel()
		<-job.done
		s.reviewJob = nil
	}
}

func (s *Session) collectReview() {
	job, m := s.reviewJob, s.match
	if job == nil || !isClosed(job.done) {
		return
	}
	if s.reviewJob = nil; job.report != nil {
		m.report = job.report
		m.report.Annotate(m.game)
		s.emit(Reviewed{})
	}
}
