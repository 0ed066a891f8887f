package datagen

import (
	"math/rand/v2"

	"tabiya/internal/lab/shard"
	"tabiya/movegen"
)

const (
	// Each game has its own limit between these, so that no score is favoured.
	leastLopsided = 150
	mostLopsided  = 400
	// The first ply after a takeback gets this many times the nodes.
	retryFactor = 4
)

// takebacks keep a game close. Quick games are soon decided by a blunder, and
// the positions after it teach little.
type takebacks struct {
	left     int
	lopsided shard.Score
}

func newTakebacks(count int, random *rand.Rand) takebacks {
	if count == 0 { // with no draw at 0, a seed keeps its games
		return takebacks{}
	}
	return takebacks{count, shard.Score(leastLopsided + random.IntN(mostLopsided-leastLopsided))}
}

// undo takes a game back to where the loser was last doing well enough, if the
// mover's score is lopsided. It reports whether it did.
func (t *takebacks) undo(game *movegen.Game, record *shard.Game, score shard.Score) bool {
	if t.left == 0 || magnitude(score) < t.lopsided {
		return false
	}
	ply := len(record.Plies) - 2
	if score > 0 {
		ply++
	}
	for ply >= 0 && record.Plies[ply].Score < -t.lopsided/2 {
		ply -= 2
	}
	if ply < 0 {
		return false
	}
	for len(record.Plies) > ply {
		game.Undo()
		record.Plies = record.Plies[:len(record.Plies)-1]
	}
	t.left--
	return true
}
