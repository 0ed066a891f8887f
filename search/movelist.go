package search

import (
	"math"

	"tabiya/movegen"
)

const (
	rankGroup       = 4
	noRank    int32 = math.MinInt32
)

// moveList gives out moves in order of priority. Most nodes cut off after one
// or two, so it finds the best each time and never sorts.
type moveList struct {
	moves [movegen.MaxMoves]movegen.Move
	// ranks[i] is the priority of moves[i] with 255-i in its low byte: the
	// maximum then tells its own place, and is found without branches. After
	// the last come enough of noRank to fill its group.
	ranks [movegen.MaxMoves + rankGroup]int32
	count int
}

// generate fills the list, and returns the moves, which each need a priority.
func (l *moveList) generate(p *movegen.Position, which movegen.Selection) []movegen.Move {
	moves := p.AppendMoves(l.moves[:0], which)
	l.count = len(moves)
	*(*[rankGroup]int32)(l.ranks[l.count:]) = [...]int32{noRank, noRank, noRank, noRank}
	return moves
}

// prioritize sets the priority of the i-th move. It must fit in 24 bits.
func (l *moveList) prioritize(i, priority int) {
	l.ranks[uint8(i)] = int32(priority)<<8 | int32(^uint8(i))
}

// pop removes the best move and returns it with its priority, or returns NoMove.
func (l *moveList) pop() (movegen.Move, int) {
	if l.count == 0 {
		return movegen.NoMove, 0
	}
	best := l.highestRank()
	l.count--
	i, last := ^uint8(best), uint8(l.count)
	m := l.moves[i]
	l.moves[i] = l.moves[last]
	l.prioritize(int(i), int(l.ranks[last]>>8))
	l.ranks[last] = noRank
	return m, int(best >> 8)
}

// highestRank is kept apart because the compiler turns max into a branch, which
// the processor cannot predict, wherever it sees the result used as an index.
//
//go:noinline
func (l *moveList) highestRank() int32 {
	best := noRank
	for i := 0; i < l.count; i += rankGroup {
		group := l.ranks[uint8(i):][:rankGroup]
		best = max(best, max(max(group[0], group[1]), max(group[2], group[3])))
	}
	return best
}
