package syzygy

import "tabiya/movegen"

// history counts, by key, the positions since the halfmove clock was zeroed.
type history map[uint64]int

func historyOf(game *movegen.Game) history {
	positions := game.Positions()
	last := len(positions) - 1
	h := history{}
	for i := max(0, last-positions[last].HalfmoveClock()); i <= last; i++ {
		h[positions[i].Key()]++
	}
	return h
}

func (h history) hasRepetition() bool {
	for _, count := range h {
		if count > 1 {
			return true
		}
	}
	return false
}

// isThirdTime reports whether reaching p lets a draw be claimed.
func (h history) isThirdTime(p *movegen.Position) bool { return h[p.Key()] >= 2 }

// allowsThirdTime reports whether the side to move can reach such a position.
func (h history) allowsThirdTime(p *movegen.Position) bool {
	var buffer [movegen.MaxMoves]movegen.Move
	var next movegen.Position
	for _, m := range p.AppendMoves(buffer[:0], movegen.QuietMoves) {
		if p.MakeInto(&next, m); h.isThirdTime(&next) {
			return true
		}
	}
	return false
}

// HasRepetition reports whether a position has come twice since the game's last capture or pawn move.
// Until one has, moves that always shorten the win cannot bring any a third time.
func HasRepetition(game *movegen.Game) bool { return historyOf(game).hasRepetition() }
