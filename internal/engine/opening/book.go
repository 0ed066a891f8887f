package opening

import "tabiya/movegen"

// ratedBookMoves is how many moves of the book an opponent with a rating knows.
const ratedBookMoves = 4

// Request describes a move that the engine is asked for. The zero value is a
// move in a game, at full strength.
type Request struct {
	Analysis bool // someone wants to know about the position
	Measured bool // the search has a set depth or number of nodes
	Rated    bool // the engine plays at a rating, whatever its level
	Weakened bool // its level is Easy or Medium
}

// FromBook reports whether a book may answer in a position. It is the one rule
// for UCI and for every face of the game.
func (r Request) FromBook(p *movegen.Position) bool {
	switch {
	case r.Analysis || r.Measured:
		return false
	case r.Rated:
		return p.FullmoveNumber() <= ratedBookMoves
	default:
		return !r.Weakened
	}
}
