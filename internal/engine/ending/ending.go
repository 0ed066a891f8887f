// Package ending holds every rule for a small ending, for an engine that has no
// tablebases. The network learns the rest, and package eval puts the two together.
package ending

import (
	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

// Rule is a piece of theory that gives a position its score.
type Rule uint8

// The rules.
const (
	NoRule   Rule = iota
	DeadDraw      // draw.go
	MopUp         // mopup.go
	KPK           // kpk.go
	KQKR          // kqkr.go
	Drawish       // drawish.go; it only scales the network's score
)

// String describes the ending.
func (r Rule) String() string {
	return [...]string{
		NoRule: "no ending", DeadDraw: "a dead draw", MopUp: "mating a bare king", KPK: "king and pawn against king",
		KQKR: "queen against rook", Drawish: "a drawish ending",
	}[r]
}

// MayApply reports whether any rule could apply. It is a quick way to pass over
// nearly every position: no rule has both sides with a pawn on the files b to g.
func MayApply(p *movegen.Position) bool {
	pawns := p.OfKind(movegen.Pawn) &^ (bitboard.FileA | bitboard.FileH)
	return pawns&p.Side(movegen.White) == 0 || pawns&p.Side(movegen.Black) == 0
}

// Evaluate returns the rule that takes the network's place in a position, or NoRule,
// and its score for the side to move. MopUp has none of its own: see [MopUpBonus].
func Evaluate(p *movegen.Position) (int, Rule) {
	switch {
	case p.InsufficientMaterial() || IsDeadDraw(p):
		return 0, DeadDraw
	case IsMopUp(p):
		return 0, MopUp
	case p.Occupied().Count() > 4:
	case isKPK(p):
		return forSideToMove(p, movegen.Pawn, scoreKPK), KPK
	case isKQKR(p):
		return forSideToMove(p, movegen.Queen, scoreKQKR), KQKR
	}
	return 0, NoRule
}

// forSideToMove scores an ending for the owner of its only piece of a kind, and
// returns that as the side to move sees it.
func forSideToMove(p *movegen.Position, k movegen.Kind, score func(*movegen.Position, movegen.Color) int) int {
	if p.Pieces(p.Turn(), k) != 0 {
		return score(p, p.Turn())
	}
	return -score(p, p.Turn().Other())
}

// HasBareKing reports whether either side has only its king.
func HasBareKing(p *movegen.Position) bool {
	return !bitboard.Many(p.Side(movegen.White)) || !bitboard.Many(p.Side(movegen.Black))
}

// IsTechnical reports whether two minor pieces face a bare king, or a queen a
// rook. The score only points the way to mate, which is long and goes by zugzwang.
func IsTechnical(p *movegen.Position) bool {
	if p.Occupied().Count() != 4 {
		return false
	}
	return isKQKR(p) || IsMopUp(p) && p.OfKind(movegen.Queen)|p.OfKind(movegen.Rook) == 0
}

// IsScoredBySteps reports whether the win is certain, and the score counts the steps towards it.
func IsScoredBySteps(p *movegen.Position) bool {
	return IsMopUp(p) || isKQKR(p)
}

// centerDistance counts the files and ranks from the four central squares, 0 to 6.
func centerDistance(s movegen.Square) int {
	return max(3-s.File(), s.File()-4) + max(3-s.Rank(), s.Rank()-4)
}

func manhattanDistance(a, b movegen.Square) int {
	return abs(a.File()-b.File()) + abs(a.Rank()-b.Rank())
}

func abs(n int) int { return max(n, -n) }
