package nnue

import (
	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

// Stack evaluates the positions of one search thread, each from the
// accumulators of an ancestor.
type Stack struct {
	net    *Net
	frames []frame
	// anchors holds, for each side and each half of the board, the accumulator
	// from when its king last arrived there. Crossing the middle changes every
	// feature of a view, but few of them compared with the last visit.
	anchors [2][2]anchor
}

// frame holds both accumulators of the position last evaluated at one ply.
type frame struct {
	key  uint64
	sums []int16
}

type anchor struct {
	position movegen.Position
	sums     []int16
}

// change is a move in the form that the fused kernel takes.
type change struct {
	added, removed, captured Feature
	white, black             View
}

var noChange = change{added: noFeature, removed: noFeature, captured: noFeature}

// NewStack returns a stack for paths of up to maxPly moves.
func NewStack(net *Net, maxPly int) *Stack {
	s := &Stack{net: net, frames: make([]frame, maxPly+1)}
	memory := make([]int16, (2*len(s.frames)+4)*net.width)
	take := func(n int) (part []int16) {
		part, memory = memory[:n:n], memory[n:]
		return part
	}
	for i := range s.frames {
		s.frames[i].sums = take(2 * net.width)
	}
	for side := range s.anchors {
		for half := range s.anchors[side] {
			s.anchors[side][half].sums = take(net.width)
		}
	}
	return s
}

// Evaluate returns centipawns for the side to move in the last position of a
// path from the root. The stack recognizes positions by their keys, so it needs
// no word of moves, of nodes that were not evaluated or of a new root.
func (s *Stack) Evaluate(path []movegen.Position) int {
	ply := len(path) - 1
	if ply == 0 {
		return s.rebuild(&s.frames[0], &path[0])
	}
	if s.frames[ply-1].key != path[ply-1].Key() {
		s.catchUp(path[:ply])
	}
	return s.advance(&s.frames[ply], &s.frames[ply-1], &path[ply], &path[ply-1])
}

// catchUp fills the frame of a path's last position, which all its children
// will use, in one jump from the nearest ancestor whose frame is current.
func (s *Stack) catchUp(path []movegen.Position) {
	last := len(path) - 1
	for ply := last - 1; ply >= 0; ply-- {
		if s.frames[ply].key == path[ply].Key() {
			s.advance(&s.frames[last], &s.frames[ply], &path[last], &path[ply])
			return
		}
	}
	s.rebuild(&s.frames[last], &path[last])
}

// advance fills dst for the position to, given src for the position from, and
// returns its evaluation. Nearly every move takes a single kernel call.
func (s *Stack) advance(dst, src *frame, to, from *movegen.Position) int {
	dst.key = to.Key()
	changed := Changed(from, to)
	arrived, left := changed&to.Occupied(), changed&from.Occupied()
	alsoLeft := left & (left - 1)
	white, black := Views(to)
	oldWhite, oldBlack := Views(from)
	if bitboard.Many(arrived) || bitboard.Many(alsoLeft) || white != oldWhite || black != oldBlack {
		return s.jump(dst, src, to, from)
	}
	return s.net.score(dst.sums, src.sums, &change{
		added:    firstFeature(to, arrived),
		removed:  firstFeature(from, left),
		captured: firstFeature(from, alsoLeft),
		white:    white,
		black:    black,
	}, to)
}

// jump is advance for any two positions.
func (s *Stack) jump(dst, src *frame, to, from *movegen.Position) int {
	var views, oldViews [2]View
	views[movegen.White], views[movegen.Black] = Views(to)
	oldViews[movegen.White], oldViews[movegen.Black] = Views(from)
	for side, view := range views {
		half := side * s.net.width
		if view == oldViews[side] {
			s.update(dst.sums[half:], src.sums[half:], to, from, view)
		} else {
			copy(dst.sums[half:], s.anchored(side, view, to))
		}
	}
	return s.net.score(dst.sums, dst.sums, &noChange, to)
}

// rebuild fills a frame without the help of another, and returns its evaluation.
func (s *Stack) rebuild(dst *frame, p *movegen.Position) int {
	dst.key = p.Key()
	white, black := Views(p)
	copy(dst.sums, s.anchored(0, white, p))
	copy(dst.sums[s.net.width:], s.anchored(1, black, p))
	return s.net.score(dst.sums, dst.sums, &noChange, p)
}

// anchored moves the anchor of a view to p, and returns its accumulator.
func (s *Stack) anchored(side int, view View, p *movegen.Position) []int16 {
	a := &s.anchors[side][view&1]
	s.update(a.sums, a.sums, p, &a.position, view)
	a.position = *p
	return a.sums
}

// update turns one side's accumulator for from into its accumulator for to.
func (s *Stack) update(dst, src []int16, to, from *movegen.Position, view View) {
	var added, removed [maxMen]Feature
	changed := Changed(from, to)
	s.net.apply(dst, src, AppendFeatures(added[:0], to, changed), AppendFeatures(removed[:0], from, changed), view)
}
