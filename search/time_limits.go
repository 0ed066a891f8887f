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

func newBudget(limits *Limits, overhead time.Duration, moveNumber int) budget {
	b := budget{soft: forever, hard: forever}
	if limits.Clock != nil {
		b = limits.Clock.budget(overhead, moveNumber)
	}
	if limits.MoveTime != 0 {
		b.hard = min(b.hard, max(0, limits.MoveTime-overhead))
	}
	return b
}

// movesLeft is how many more moves a game is taken to have, if no control says so.
// It falls as the game goes on, so that time is kept for the moves that decide it,
// and then stays, so that no game is too long for the clock.
func movesLeft(moveNumber int) int {
	return endingMovesLeft + (openingMovesLeft-endingMovesLeft)*max(0, endingMove-moveNumber)/endingMove
}

// budget gives a move its share of the clock.
func (c *Clock) budget(overhead time.Duration, moveNumber int) budget {
	available := max(0, max(0, c.Remaining)-overhead)
	increment := min(max(0, c.Increment), available)
	moves, most := time.Duration(movesLeft(moveNumber)), percentOf(available, clockPercent)
	if c.MovesToGo > 0 {
		moves, most = time.Duration(min(c.MovesToGo+1, movesToGoLimit)), percentOf(available, movesToGoPercent)
	}
	// Every later move pays the overhead too, unless the increment covers it.
	pool := max(available-moves*max(0, overhead-increment), percentOf(available, poolPercent))
	// Only what the overhead leaves of the increment is spent, so a clock that
	// has run low keeps a reserve against a stall.
	income := max(0, increment-overhead)
	share := pool/moves + percentOf(income, incrementPercent)
	if c.MovesToGo <= 0 {
		// Most games are decided before the ending, which can live on its increments.
		share += min(percentOf(pool/moves, advancePoolPercent), percentOf(income, advanceIncrementPercent))
	}
	share = min(share, most)
	return budget{soft: percentOf(share, softLimitPercent), hard: min(percentOf(share, hardLimitPercent), most)}
}

// percentOf does not overflow, however long the clock.
func percentOf(d time.Duration, percent int) time.Duration {
	return min(d/100, forever/time.Duration(percent)) * time.Duration(percent)
}
