package datagen

import (
	"tabiya/internal/engine/syzygy"
	"tabiya/internal/lab/shard"
	"tabiya/movegen"
)

// Scores are centipawns, and lengths are plies.
const (
	// A game is won once both sides agree on the winning score for winPlies.
	winPlies = 4

	// A game is drawn after drawAfter once it stays within drawScore for
	// drawPlies, or within stallScore with a halfmove clock of stallClock.
	drawAfter  = 60
	drawScore  = 10
	drawPlies  = 8
	stallScore = 150
	stallClock = 40

	maxPlies = 600
)

// referee ends games by the rules, or early when the tables or the scores leave no doubt.
type referee struct {
	// playOut turns off win adjudication, so that the network also sees
	// crushing positions and how they are converted.
	playOut  bool
	tables   *syzygy.Tables
	winScore shard.Score
	// lastPly, unless 0, ends the game, which is won if its score is then beyond stallScore.
	lastPly int

	leader       movegen.Color
	winningPlies int
	levelPlies   int
}

// judge takes the score of the move that has just been added to a game.
func (r *referee) judge(game *movegen.Game, score shard.Score) (result shard.Result, over bool) {
	outcome := game.Outcome()
	if outcome.Reason == movegen.Checkmate {
		return shard.WinFor(outcome.Winner), true
	}
	if outcome.Reason != movegen.NotOver || game.ClaimableDraw() != movegen.NotOver {
		return shard.Draw, true
	}
	p, plies := game.Position(), len(game.Moves())
	if result, known := resultInTables(r.tables, &p); known {
		return result, true
	}
	r.note(p.Turn().Other(), score)
	if r.winningPlies >= winPlies && (!r.playOut || score.IsMate() || plies >= maxPlies) {
		return shard.WinFor(r.leader), true
	}
	if plies == r.lastPly && magnitude(score) > stallScore {
		return shard.WinFor(r.leader), true
	}
	level := plies >= drawAfter && r.levelPlies >= drawPlies
	stalled := p.HalfmoveClock() >= stallClock && magnitude(score) <= stallScore
	return shard.Draw, level || stalled || plies >= maxPlies || plies == r.lastPly
}

func (r *referee) note(mover movegen.Color, score shard.Score) {
	leader := mover
	if score < 0 {
		leader = mover.Other()
	}
	if leader != r.leader {
		r.leader, r.winningPlies = leader, 0
	}
	r.winningPlies = streak(r.winningPlies, magnitude(score) >= r.winScore)
	r.levelPlies = streak(r.levelPlies, magnitude(score) <= drawScore)
}

func streak(length int, continues bool) int {
	if continues {
		return length + 1
	}
	return 0
}

func magnitude(score shard.Score) shard.Score { return max(score, -score) }
