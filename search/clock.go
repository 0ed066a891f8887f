package search

import (
	"math"
	"time"
)

// budget is the time for one move. No iteration starts after the soft limit,
// and the hard limit interrupts one.
type budget struct {
	soft, hard time.Duration
}

const forever time.Duration = math.MaxInt64

// movesLeft is how many more moves a game is taken to last. A game always has
// that many left, so each move gets the same share of a shrinking clock.
const movesLeft = 20

func newBudget(limits *Limits, overhead time.Duration) budget {
	b := budget{soft: forever, hard: forever}
	if limits.Clock != nil {
		b = limits.Clock.budget(overhead)
	}
	if limits.MoveTime != 0 {
		b.hard = min(b.hard, max(0, limits.MoveTime-overhead))
	}
	return b
}

func (c *Clock) budget(overhead time.Duration) budget {
	available := max(0, max(0, c.Remaining)-overhead)
	increment := min(max(0, c.Increment), available)
	moves, most := time.Duration(movesLeft), available/2
	if c.MovesToGo > 0 {
		moves, most = time.Duration(min(c.MovesToGo+1, movesLeft*3/2)), available/4*3
	}
	// Every later move pays the overhead too, unless the increment covers it.
	pool := max(available-moves*max(0, overhead-increment), available/10)
	// Only what the overhead leaves of the increment is spent, so a clock that
	// has run low keeps a reserve against a stall.
	share := min(pool/moves+max(0, increment-overhead)/4*3, most)
	return budget{soft: share * 3 / 4, hard: min(share*4, most)}
}
