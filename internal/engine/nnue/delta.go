package nnue

import (
	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

// delta is an ordinary move as the network sees it.
type delta struct {
	added, removed, captured Feature
	white, black             Perspective
	relations                *RelationDiff
}

var noDelta = delta{added: noFeature, removed: noFeature, captured: noFeature, relations: new(RelationDiff)}

// describe fills in the delta from one position, which has some perspectives, to the
// next. It fails for castling, and for a king whose move changes its side's perspective.
func (c *delta) describe(from, to *movegen.Position, changed movegen.Bitboard, perspectives *[2]Perspective, kings *KingBuckets) bool {
	arrived, left := changed&to.Occupied(), changed&from.Occupied()
	alsoLeft := left & (left - 1)
	c.added, c.removed, c.captured = firstFeature(to, arrived), firstFeature(from, left), firstFeature(from, alsoLeft)
	c.white, c.black = perspectives[movegen.White], perspectives[movegen.Black]
	if changed&to.OfKind(movegen.King) != 0 && kings.Perspective(to, from.Turn()) != perspectives[from.Turn()&1] {
		return false
	}
	return !bitboard.Many(arrived) && !bitboard.Many(alsoLeft)
}

// firstFeature returns the feature on the lowest of some occupied squares.
func firstFeature(p *movegen.Position, squares movegen.Bitboard) Feature {
	if squares == 0 {
		return noFeature
	}
	s := bitboard.First(squares)
	return NewFeature(p.PieceAt(s), s)
}
