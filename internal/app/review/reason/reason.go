// Package reason says why a move is bad or good. It plays out the lines that a
// search has found, and states only what happens in them.
package reason

import (
	"tabiya/internal/app/analysis"
	"tabiya/movegen"
)

// Theme is what happens.
type Theme uint8

// The themes.
const (
	// Positional is for when nothing concrete does.
	Positional Theme = iota
	Mate
	Stalemate
	Repetition
	// DrawnEnding is a won ending let slip, and LostEnding a drawn one.
	DrawnEnding
	LostEnding

	// These win material, which the reason's Trade lists.
	Undefended
	Attacked // by a lesser man
	Recapture
	Fork
	Pin
	Skewer
	DiscoveredAttack
	Trap
	MateThreat
	Promotion
	Material

	// These are only for good moves.
	OnlyMove
	StopsMate
	Rescue
)

// Stance is how the move stands to the theme.
type Stance uint8

// The stances.
const (
	Allows   Stance = iota // the opponent can now do it
	Misses                 // another move would have done it
	Achieves               // the move does it
)

// Kind is a kind of mistake, or of good move.
type Kind struct {
	Theme  Theme
	Stance Stance
}

// Man is a piece or a pawn on its square.
type Man struct {
	Kind   movegen.Kind
	Square movegen.Square
}

// Trade is the men that change hands, less those that cancel out. Each list
// starts with the most valuable.
type Trade struct {
	Won, Given []movegen.Kind // by the side that gains
}

// Reason is why a move is bad or good. [Reason.String] puts it in words.
type Reason struct {
	Kind
	// Line shows it happening, from the position Start. It may be empty.
	Start movegen.Position
	Line  []movegen.Move
	// Men are those concerned, where they stand when the blow falls: the targets
	// of a fork, the front and back man of a pin or skewer, the piece that is
	// uncovered and its target, the victim and his attacker, or the one who is
	// taken, trapped, promoted or saved.
	Men   []Man
	Trade Trade
	// Mover's chances go from Before to After.
	Mover         movegen.Color
	Before, After analysis.Chances
}

// IsConcrete reports whether there is more to say than how the chances change.
func (r Reason) IsConcrete() bool { return r.Theme != Positional }
