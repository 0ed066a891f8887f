// Package analysis runs searches for people: an [Analyser] for the position that
// someone is looking at, and a [Pool] for the many of a review or a test suite.
package analysis

import (
	"cmp"
	"context"
	"sync"
	"time"

	"tabiya/internal/app/idle"
	"tabiya/search"
)

// Settings say how to search. The zero value is one thread, and leaves the
// limit to whoever uses the pool.
type Settings struct {
	Limit   Limit
	Threads int // how many positions to search at once
	HashMB  int // for each thread
	// SyzygyPath lists folders of tablebases, separated as in PATH.
	SyzygyPath string
	// Notice, if set, hears each complaint about the tablebases once.
	Notice func(message string)
	// OnDemand is for a pool that mostly waits for a person. Its engines are made when
	// they are needed, and freed soon after.
	OnDemand bool
}

// WithDefaultNodes fills in a missing limit, for which 16 MB must be ample. Under a
// limit of nodes it keeps the table in proportion, since more would stay empty, and
// cost time to allocate and to reach.
func (s Settings) WithDefaultNodes(nodes uint64) Settings {
	const ampleMB = 16
	s.Limit = cmp.Or(s.Limit, Limit{Nodes: nodes})
	if useful := max(ampleMB, s.Limit.Nodes/(nodes/ampleMB)); s.Limit.Nodes > 0 && s.HashMB > 0 {
		s.HashMB = int(min(uint64(s.HashMB), useful))
	}
	return s
}

// Pool is a set of engines. It is safe for concurrent use. Each task has an engine
// to itself that remembers nothing, so no result depends on the number of threads,
// or on what was searched before.
type Pool struct {
	waiting chan *Standby
	options search.Options
	keep    time.Duration
	notice  func(string)
}

// NewPool returns a pool with an engine for each thread.
func NewPool(settings Settings) (*Pool, error) {
	var heard sync.Map
	notice := func(message string) {
		if _, again := heard.LoadOrStore(message, true); !again && settings.Notice != nil {
			settings.Notice(message)
		}
	}
	p := &Pool{
		waiting: make(chan *Standby, max(1, settings.Threads)),
		options: search.Options{HashMB: settings.HashMB, SyzygyPath: settings.SyzygyPath},
		keep:    idle.Forever,
		notice:  notice,
	}
	for range p.Threads() {
		p.waiting <- new(Standby)
	}
	if settings.OnDemand {
		p.keep = idle.Briefly
		return p, nil
	}
	for range p.Threads() { // so that no later task can fail
		if err := p.Do(context.Background(), func(*Engine) {}); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// Threads returns how many tasks can run at once.
func (p *Pool) Threads() int { return cap(p.waiting) }

// Do waits for an engine and runs a task on it. If the context has ended by the
// time it returns, that is its error, and what the task found is worthless. It
// can also fail for want of memory, but only with [Settings.OnDemand].
func (p *Pool) Do(ctx context.Context, task func(*Engine)) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	standby := <-p.waiting
	defer func() { p.waiting <- standby }()
	engine, err := standby.Take(p.options)
	if err != nil {
		return err
	}
	defer standby.Put(engine, p.keep)
	engine.NewGame()
	task(&Engine{engine: engine, notice: p.notice})
	return ctx.Err()
}

// Each does tasks 0 to count-1, and calls done on the caller's goroutine as each
// one ends. It fails as [Pool.Do] does.
func (p *Pool) Each(ctx context.Context, count int, task func(e *Engine, i int), done func()) error {
	waiting, ended := make(chan int, count), make(chan error, count)
	for i := range count {
		waiting <- i
	}
	close(waiting)
	for range min(count, p.Threads()) {
		go func() {
			for i := range waiting {
				ended <- p.Do(ctx, func(e *Engine) { task(e, i) })
			}
		}()
	}
	var failure error
	for range count {
		if err := <-ended; err != nil {
			failure = err
		} else {
			done()
		}
	}
	return cmp.Or(ctx.Err(), failure)
}
