package review

import (
	"context"
	"slices"

	"tabiya/internal/app/analysis"
	"tabiya/movegen"
)

// hindsightPlies is how long a sacrifice may take to show its point.
const hindsightPlies = 20

// recovery is a marked move after which the mover gets most of his chances back,
// though his opponent answers as well as the engine could. That is the mark of a
// sacrifice which is too deep for the search.
type recovery struct {
	ply, later int
}

func (s *study) recoveries() (found []recovery) {
	for ply := range s.choices {
		if later := s.recoversAt(ply); later > 0 {
			found = append(found, recovery{ply, later})
		}
	}
	return found
}

// recoversAt returns a later ply with the opponent to move, or 0.
func (s *study) recoversAt(ply int) int {
	c := s.choices[ply]
	var gifts analysis.Chances
	for reply := ply + 1; reply+2 < len(s.choices) && reply < ply+hindsightPlies && c.loss() >= inaccuracyLoss; reply += 2 {
		gifts += s.choices[reply].loss()
		if gifts >= inaccuracyLoss || slices.Contains(s.game.Moves()[reply:reply+2], movegen.NoMove) {
			break
		}
		if s.choices[reply+2].value().Negated().Chances()-c.played.Value.Chances() >= max(c.loss()/2, mistakeLoss) {
			return reply + 2
		}
	}
	return 0
}

// reconsider lets the game itself be the line played, as far as the recovery, if a
// deeper search from there agrees. Hindsight only ever acquits: the other moves
// have had none, and might fare no better.
func (s *study) reconsider(ctx context.Context, e *analysis.Engine, r recovery) {
	c, line := &s.choices[r.ply], e.Search(ctx, s.upTo(r.later), s.limit.Deeper())
	for _, m := range slices.Backward(s.game.Moves()[r.ply:r.later]) {
		line = line.Behind(m)
	}
	if line.Value.Centipawns > c.best.Value.Centipawns {
		line.Value = c.best.Value // the opponent may have had better, so it proves no more
	}
	if line.Value.Centipawns > c.played.Value.Centipawns {
		c.played = line
	}
}
