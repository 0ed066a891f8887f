// Package datagen plays the engine against itself and stores the games as
// training data.
package datagen

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"tabiya/internal/lab/shard"
	"tabiya/internal/lab/teacher"
)

const (
	maxNodes   = 1_000_000
	maxThreads = 1024
)

// Config describes a run. No clock takes part, so a game depends only on the
// engine, these settings and its number, however the process is paused.
type Config struct {
	Folder         string
	Network        string // a file to evaluate with, in place of the built-in evaluation
	Seed           uint64 // names the shard; a run with the same seed continues it
	Positions      int    // stop when the shard has this many labelled positions; 0 for never
	Nodes          int    // start no new iteration after this many
	Threads        int
	Tablebases     string // Syzygy folders, whose verdict ends a game
	Chess960Share  float64
	BookShare      float64        // of standard openings that start in the bundled book
	EndingShare    float64        // of games that start from a random ending
	SacrificeShare float64        // of games that start after a sacrifice
	HastyShare     float64        // of plies that get a fraction of the nodes, and are not trained on
	PlayOutShare   float64        // of games in which a win is not adjudicated
	WinScore       int            // that both sides must agree on, for a win to be adjudicated; 0 for never
	Takebacks      int            // in a game, of the moves that have made it lopsided
	Openings       []string       // files of PGN or EPD, in which half of the games start
	Teacher        teacher.Config // scores positions beside each game, if it names an engine
	ReportEvery    time.Duration
}

// Validate returns an error for a setting that is out of range.
func (c Config) Validate() error {
	isShare := func(share float64) bool { return share >= 0 && share <= 1 }
	switch {
	case c.Positions < 0:
		return fmt.Errorf("cannot generate %d positions", c.Positions)
	case c.Nodes < 1 || c.Nodes > maxNodes:
		return fmt.Errorf("%d nodes is not from 1 to %d", c.Nodes, maxNodes)
	case c.WinScore < 0 || c.WinScore > maxScore:
		return fmt.Errorf("a winning score of %d is not from 0 to %d", c.WinScore, maxScore)
	case c.Takebacks < 0:
		return fmt.Errorf("cannot take back %d moves", c.Takebacks)
	case c.Threads < 1 || c.Threads > maxThreads:
		return fmt.Errorf("%d threads is not from 1 to %d", c.Threads, maxThreads)
	case !isShare(c.Chess960Share) || !isShare(c.BookShare) || !isShare(c.EndingShare) || !isShare(c.SacrificeShare) || !isShare(c.PlayOutShare):
		return errors.New("a share of the games must be from 0 to 1")
	case !isShare(c.HastyShare) || c.HastyShare == 1:
		return errors.New("the share of hasty plies must be at least 0 and under 1")
	}
	return c.Teacher.Validate()
}

// source makes the game that has some number, unless ctx ends.
type source func(ctx context.Context, number uint32) (*shard.Game, error)

// run fills the shard, with one thread for each source.
func (c Config) run(ctx context.Context, sources []source, log io.Writer) error {
	status := progress{target: c.Positions}
	var next atomic.Uint32
	out, err := shard.Open(c.Folder, c.Seed, func(g *shard.Game) {
		status.add(g)
		next.Store(max(next.Load(), g.Number+1))
	})
	if err != nil {
		return err
	}
	status.inherited = status.positions
	fmt.Fprintf(log, "writing %s\n", out.Path())

	ctx, stop := context.WithCancel(ctx)
	// The buffer saves a player from waiting for this goroutine to be scheduled.
	games := make(chan played, len(sources))
	var threads sync.WaitGroup
	for _, play := range sources {
		threads.Go(func() { keepPlaying(ctx, play, &next, games) })
	}
	err = c.collect(ctx, games, out, &status, log)
	stop()
	threads.Wait()
	fmt.Fprintln(log, &status)
	return errors.Join(err, out.Close())
}

type played struct {
	game *shard.Game
	err  error
}

func keepPlaying(ctx context.Context, play source, next *atomic.Uint32, games chan<- played) {
	for {
		number := next.Add(1) - 1
		game, err := play(ctx, number)
		if ctx.Err() != nil {
			return
		}
		if err != nil {
			err = fmt.Errorf("game %d: %w", number, err)
		}
		select {
		case games <- played{game, err}:
		case <-ctx.Done():
		}
	}
}

// collect stores games and reports progress until the run is over.
func (c Config) collect(ctx context.Context, games <-chan played, out *shard.Writer, status *progress, log io.Writer) error {
	const heartbeat = time.Second
	ticker := time.NewTicker(heartbeat)
	defer ticker.Stop()
	last, nextReport := time.Now(), c.ReportEvery
	for !status.done() {
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
		case p := <-games:
			if p.err != nil {
				return p.err
			}
			if err := out.Append(p.game); err != nil {
				return err
			}
			status.add(p.game)
		}
		// A longer gap means that the process was paused, which should not
		// count against its rate.
		now := time.Now()
		status.active += min(now.Sub(last), 2*heartbeat)
		last = now
		if status.active >= nextReport {
			fmt.Fprintln(log, status)
			nextReport = status.active + c.ReportEvery
		}
	}
	return nil
}
