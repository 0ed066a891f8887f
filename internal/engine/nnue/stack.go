package nnue

import "tabiya/movegen"

// Stack evaluates the positions of one search thread, each from the
// accumulators of its parent.
type Stack struct {
	net    *Net
	diff   RelationDiff
	frames []frame
	finny  [2][]finnyEntry // by side, then by king bucket and half of the board
}

// frame holds both accumulators of the position last evaluated at one ply.
type frame struct {
	key          uint64
	perspectives [2]Perspective
	sums         accumulators
	relations    Relations
}

// NewStack returns a stack for paths of up to maxPly moves.
func NewStack(net *Net, maxPly int) *Stack {
	s := &Stack{net: net, frames: make([]frame, maxPly+1)}
	if net.pending == nil {
		s.allocate()
	}
	return s
}

// allocate makes the accumulators, whose size is known only when the network has come.
func (s *Stack) allocate() {
	net := s.net
	net.await()
	memory := make([]int16, (2*len(s.frames)+4*net.kings.Count())*net.width)
	take := func(n int) (part []int16) {
		part, memory = memory[:n:n], memory[n:]
		return part
	}
	for i := range s.frames {
		s.frames[i].sums = take(2 * net.width)
	}
	for side := range s.finny {
		for range 2 * net.kings.Count() {
			s.finny[side] = append(s.finny[side], finnyEntry{sums: take(net.width)})
		}
	}
}

// Evaluate returns centipawns for the side to move in the last position of a
// path from the root. The stack recognizes positions by their keys, so it needs
// no word of moves, of nodes that were not evaluated or of a new root.
func (s *Stack) Evaluate(path []movegen.Position) int {
	ply := len(path) - 1
	p, f := &path[ply], &s.frames[ply]
	if f.sums == nil {
		s.allocate()
	}
	f.key = p.Key()
	if s.net.hasRelations() {
		f.relations.Set(p, s.net.inputs)
	}
	if ply == 0 {
		s.refresh(f, p, movegen.White)
		s.refresh(f, p, movegen.Black)
		return s.net.output(f.sums, p)
	}
	from, parent := &path[ply-1], &s.frames[ply-1]
	if parent.key != from.Key() {
		s.Evaluate(path[:ply]) // all its other children will want it too
	}
	c, changed := delta{relations: &s.diff}, Changed(from, p)
	if s.net.hasRelations() {
		s.diff.Set(&f.relations, &parent.relations, changed)
	}
	f.perspectives = parent.perspectives
	if c.describe(from, p, changed, &parent.perspectives, &s.net.kings) {
		return s.net.outputAfter(&c, f.sums, parent.sums, p)
	}
	// Only the mover's king can have changed its side's perspective.
	other := p.Turn()
	s.net.update(f.sums.of(other), parent.sums.of(other), p, from, &s.diff, f.perspectives[other&1])
	s.refresh(f, p, other.Other())
	return s.net.output(f.sums, p)
}

// finnyEntry, of a Finny table, is a side's accumulator from when it last took on
// some perspective. A new perspective changes every feature, but few of them
// compared with the last visit.
type finnyEntry struct {
	position  movegen.Position
	relations Relations
	sums      accumulator
}

// refresh fills one side's accumulator from the Finny table, and moves the entry to p.
func (s *Stack) refresh(f *frame, p *movegen.Position, side movegen.Color) {
	perspective := s.net.kings.Perspective(p, side)
	f.perspectives[side&1] = perspective
	e := &s.finny[side][2*perspective.KingBucket()+int(perspective&1)]
	if s.net.hasRelations() {
		s.diff.Set(&f.relations, &e.relations, Changed(&e.position, p))
	}
	s.net.update(e.sums, e.sums, p, &e.position, &s.diff, perspective)
	e.position, e.relations = *p, f.relations
	copy(f.sums.of(side), e.sums)
}
