// Package shard stores self-play games in append-only files. Each file is named
// by the seed of its games, so the files of many machines can share a folder.
package shard

import (
	"iter"

	"tabiya/movegen"
)

// Game is one self-play game, without its random opening moves.
type Game struct {
	Number uint32 // among the games of its seed
	Start  movegen.Position
	Plies  []Ply
	Result Result
	// Children are what a teacher scored, in the order of their plies. A game
	// that has any is trained on by them alone.
	Children []Child
}

// Child is a position one move away from a game.
type Child struct {
	Ply   int // the move is played in place of this ply's
	Move  movegen.Move
	Score Score // the teacher's centipawns, for the side to move in the child
}

// Ply is the move that a search chose, and its score.
type Ply struct {
	Move  movegen.Move
	Score Score
	// Hasty marks a search that was cut short to move the game on.
	Hasty bool
}

// Score is the search's centipawns for the side to move, or ±Mate.
type Score int16

// Mate is the score of a forced mate at any distance.
const Mate Score = 32000

// IsMate reports whether either side has a forced mate.
func (s Score) IsMate() bool { return s >= Mate || s <= -Mate }

// Result is how a game ended. Its value is White's half-points.
type Result uint8

// The results.
const (
	BlackWins Result = iota
	Draw
	WhiteWins
)

// WinFor returns the result in which a side wins.
func WinFor(c movegen.Color) Result {
	if c == movegen.White {
		return WhiteWins
	}
	return BlackWins
}

// Points returns what a side scored: 0, 0.5 or 1.
func (r Result) Points(c movegen.Color) float64 {
	if c == movegen.White {
		return float64(r) / 2
	}
	return 1 - float64(r)/2
}

// Positions yields the index of each ply, and the position that it was played
// from. The position is overwritten by the next one.
func (g *Game) Positions() iter.Seq2[int, *movegen.Position] {
	return func(yield func(int, *movegen.Position) bool) {
		p := g.Start
		for i, ply := range g.Plies {
			if !yield(i, &p) {
				return
			}
			p.MakeInto(&p, ply.Move)
		}
	}
}

// isQuiet reports whether a static evaluation could explain the ply's score. It
// cannot in check, with a capture or promotion as best move, or when mating.
func (ply Ply) isQuiet(p *movegen.Position) bool {
	return p.Checkers() == 0 && !ply.Score.IsMate() &&
		p.Captured(ply.Move) == movegen.NoKind && ply.Move.Promotion() == movegen.NoKind
}

// QuietPositions is Positions less those whose ply is hasty or not quiet.
func (g *Game) QuietPositions() iter.Seq2[int, *movegen.Position] { return g.quietPositions(false) }

// QuietAndHastyPositions is Positions less those whose ply is not quiet.
func (g *Game) QuietAndHastyPositions() iter.Seq2[int, *movegen.Position] {
	return g.quietPositions(true)
}

func (g *Game) quietPositions(withHasty bool) iter.Seq2[int, *movegen.Position] {
	return func(yield func(int, *movegen.Position) bool) {
		for i, p := range g.Positions() {
			if ply := g.Plies[i]; (withHasty || !ply.Hasty) && ply.isQuiet(p) && !yield(i, p) {
				return
			}
		}
	}
}

// Families yields each position that has children, with them.
func (g *Game) Families() iter.Seq2[*movegen.Position, []Child] {
	return func(yield func(*movegen.Position, []Child) bool) {
		rest := g.Children
		for ply, p := range g.Positions() {
			count := 0
			for count < len(rest) && rest[count].Ply == ply {
				count++
			}
			if count > 0 && !yield(p, rest[:count]) {
				return
			}
			rest = rest[count:]
		}
	}
}

// ChildPositions yields the index of each child, and its position, which is
// overwritten by the next one.
func (g *Game) ChildPositions() iter.Seq2[int, *movegen.Position] {
	return func(yield func(int, *movegen.Position) bool) {
		var position movegen.Position
		i := 0
		for parent, children := range g.Families() {
			for _, child := range children {
				if parent.MakeInto(&position, child.Move); !yield(i, &position) {
					return
				}
				i++
			}
		}
	}
}

// Labelled yields the positions that a trainer takes, each with its score:
// the children if there are any, and else the quiet positions.
func (g *Game) Labelled() iter.Seq2[*movegen.Position, Score] {
	return func(yield func(*movegen.Position, Score) bool) {
		positions, score := g.QuietPositions(), func(i int) Score { return g.Plies[i].Score }
		if len(g.Children) > 0 {
			positions, score = g.ChildPositions(), func(i int) Score { return g.Children[i].Score }
		}
		for i, p := range positions {
			if !yield(p, score(i)) {
				return
			}
		}
	}
}

// Labels counts the positions of Labelled.
func (g *Game) Labels() (count int) {
	if len(g.Children) > 0 {
		return len(g.Children)
	}
	for range g.QuietPositions() {
		count++
	}
	return count
}
