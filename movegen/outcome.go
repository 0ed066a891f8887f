package movegen

import "tabiya/internal/bitboard"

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
	case g.occurrences(&p, g.history.plies) >= 5:
		return Outcome{Reason: FivefoldRepetition}
	}
	return Outcome{}
}

// ClaimableDraw returns ThreefoldRepetition or FiftyMoves if the position on
// the board allows that claim, and otherwise NotOver.
func (g *Game) ClaimableDraw() Reason {
	p := g.Position()
	return g.claimableAt(&p, g.history.plies)
}

// ClaimableDrawWith is [Game.ClaimableDraw] for the position after a move, which
// a player may declare and claim with (articles 9.2.1 and 9.3.1 of the Laws). An
// illegal move allows no claim.
func (g *Game) ClaimableDrawWith(m Move) Reason {
	p := g.Position()
	if !p.IsLegal(m) {
		return NotOver
	}
	var next Position
	p.MakeInto(&next, m)
	return g.claimableAt(&next, g.history.plies+1)
}

func (g *Game) claimableAt(p *Position, ply int) Reason {
	switch {
	case p.halfmove >= 100 && p.CountMoves() > 0:
		return FiftyMoves
	case g.occurrences(p, ply) >= 3:
		return ThreefoldRepetition
	}
	return NotOver
}

// occurrences counts how often p has stood on the board, once it does so at a ply.
func (g *Game) occurrences(p *Position, ply int) int {
	count := 1
	for i, earlier := range g.history.backwards() {
		if i < ply-p.HalfmoveClock() {
			break
		}
		if i < ply && earlier.key == p.key {
			count++
		}
	}
	return count
}

// CannotMate reports whether a color lacks the material to give mate, even with
// the other's help. It then only draws if the other resigns or runs out of time
// (articles 5.1.2 and 6.9 of the Laws).
func (p *Position) CannotMate(c Color) bool {
	ours := p.Side(c) &^ p.kinds[King]
	switch {
	case ours&(p.kinds[Pawn]|p.straightSliders()) != 0:
		return false
	case ours&p.kinds[Knight] != 0:
		// An enemy piece must hem its king in, and a queen there would take the knight.
		return !bitboard.Many(ours) && p.Side(c.Other())&^(p.kinds[King]|p.kinds[Queen]) == 0
	case ours != 0:
		// Here a rook or a queen would block the check, and so would not do.
		bishops := p.kinds[Bishop]
		return p.kinds[Pawn]|p.kinds[Knight] == 0 && (bishops&bitboard.LightSquares == 0 || bishops&^bitboard.LightSquares == 0)
	}
	return true
}
