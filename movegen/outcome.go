package movegen

// Reason is why a game is over, or why a draw can be claimed.
type Reason uint8

// The reasons. Threefold repetition and fifty moves end a game only on a claim.
const (
	NotOver Reason = iota
	Checkmate
	Stalemate
	InsufficientMaterial
	FivefoldRepetition
	SeventyFiveMoves
	ThreefoldRepetition
	FiftyMoves
)

// String returns the reason in words, such as "insufficient material".
func (r Reason) String() string {
	return [8]string{
		"not over", "checkmate", "stalemate", "insufficient material",
		"fivefold repetition", "seventy-five-move rule", "threefold repetition", "fifty-move rule",
	}[r&7]
}

// unfinished is the result of a game in progress.
const unfinished = "*"

// Outcome is how a game stands. The zero value is a game in progress.
type Outcome struct {
	Reason Reason
	Winner Color // only after Checkmate
}

// String returns the result as PGN writes it: "1-0", "0-1", "1/2-1/2" or "*".
func (o Outcome) String() string {
	switch o.Reason {
	case NotOver:
		return unfinished
	case Checkmate:
		return [2]string{"1-0", "0-1"}[o.Winner&1]
	default:
		return "1/2-1/2"
	}
}

// Outcome reports whether the rules end the game here with no claim needed.
func (g *Game) Outcome() Outcome {
	p := g.Position()
	stuck := p.CountMoves() == 0
	switch {
	case stuck && p.checkers != 0:
		return Outcome{Reason: Checkmate, Winner: p.turn.Other()}
	case p.InsufficientMaterial():
		return Outcome{Reason: InsufficientMaterial}
	case stuck:
		return Outcome{Reason: Stalemate}
	case p.halfmove >= 150:
		return Outcome{Reason: SeventyFiveMoves}
	case g.occurrences() >= 5:
		return Outcome{Reason: FivefoldRepetition}
	}
	return Outcome{}
}

// ClaimableDraw returns ThreefoldRepetition or FiftyMoves if the position on
// the board allows that claim, and otherwise NotOver.
func (g *Game) ClaimableDraw() Reason {
	p := g.Position()
	switch {
	case p.halfmove >= 100 && p.CountMoves() > 0:
		return FiftyMoves
	case g.occurrences() >= 3:
		return ThreefoldRepetition
	}
	return NotOver
}

// occurrences counts how often the current position has stood on the board.
func (g *Game) occurrences() int {
	positions := g.Positions()
	last := len(positions) - 1
	current := &positions[last]
	count := 0
	for i := last; i >= max(0, last-current.HalfmoveClock()); i -= 2 {
		if positions[i].key == current.key {
			count++
		}
	}
	return count
}
