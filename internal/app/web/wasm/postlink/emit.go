package main

import "slices"

// emitter writes a function with its loops as loops, and its jumps as branches. Each
// list of regions begins with a dispatch on PC_B, which is 0 except on the way to a
// dispatched block.
type emitter struct {
	*function
	out     []byte
	labels  []label // the innermost last
	clearPC bool    // some loop has a dispatch
}

// label is where a branch can go. That of an if, or of a block inside a basic
// block, has no region.
type label struct {
	*region
	isLoop bool
}

func (f *function) emit() []byte {
	all := make([]int, len(f.blocks))
	for b := range all {
		all[b] = b
	}
	list := f.regions(all, -1)
	e := &emitter{function: f, out: slices.Clone(f.header)}
	e.clearPC = slices.ContainsFunc(list, func(r *region) bool { return r.body != nil && f.hasDispatched(r) })
	e.list(list, 0)
	return append(e.out, f.footer...)
}

func (f *function) hasDispatched(r *region) bool {
	return slices.ContainsFunc(r.blocks, func(b int) bool { return f.blocks[b].dispatched })
}

func (e *emitter) list(list []*region, first int) {
	needsLabel := e.branchTargets(list, first)
	for i, r := range slices.Backward(list) {
		if needsLabel[i] {
			e.open(opBlock, label{region: r})
		}
	}
	if slices.ContainsFunc(list, e.hasDispatched) {
		e.dispatch(list)
	}
	if list[0].header != first {
		e.jump(opBr, first)
	}
	for i, r := range list {
		if needsLabel[i] {
			e.close()
		}
		if r.body == nil {
			e.block(r.header, nextHeader(list, i))
			continue
		}
		e.open(opLoop, label{r, true})
		e.list(r.body, r.header)
		e.close()
	}
}

// nextHeader returns the block that a region falls into, or -1.
func nextHeader(list []*region, i int) int {
	if list[i].body != nil || i+1 == len(list) {
		return -1
	}
	return list[i+1].header
}

// branchTargets reports for each region whether anything but falling through leads to it.
func (e *emitter) branchTargets(list []*region, first int) []bool {
	targets, index := make([]bool, len(list)), map[int]int{}
	for i, r := range list {
		targets[i] = e.hasDispatched(r) || i > 0 && r.header == first
		for _, b := range r.blocks {
			index[b] = i
		}
	}
	for i, r := range list {
		for _, b := range r.blocks {
			for _, in := range e.blocks[b].codeBefore(nextHeader(list, i)) {
				if in.op == opJump || in.op == opJumpIf {
					if to := index[in.operand]; to > i {
						targets[to] = true
					}
				}
			}
		}
	}
	return targets
}

// dispatch traps at a value of PC_B that leads to no dispatched block of the list.
func (e *emitter) dispatch(list []*region) {
	e.out = append(e.out, opLocalGet, localPC)
	e.open(opIf, label{})
	e.open(opBlock, label{})
	var (
		table       []byte
		start, size int
	)
	for pc, b := range e.blockAt {
		if !e.blocks[b].dispatched || !slices.ContainsFunc(list, func(r *region) bool { return r.holds(b) }) {
			continue
		}
		if size == 0 {
			start = pc
		}
		depth, _ := e.find(b)
		table, size = appendUnsigned(append(table, make([]byte, pc-start-size)...), depth), pc-start+1
	}
	e.out = append(e.out, opLocalGet, localPC)
	if start > 0 {
		e.out = append(appendConstant(e.out, start), opI32Sub)
	}
	e.out = append(append(appendUnsigned(append(e.out, opBrTable), size), table...), 0)
	e.close()
	e.out = append(e.out, opUnreachable)
	e.close()
}

func (e *emitter) block(b, next int) {
	if e.clearPC && e.blocks[b].dispatched {
		e.setPC(0)
	}
	for _, in := range e.blocks[b].codeBefore(next) {
		switch in.op {
		case opJump:
			e.jump(opBr, in.operand)
		case opJumpIf:
			e.jump(opBrIf, in.operand)
		case opUnwindIf:
			// Unlike a branch, this is the same after every call, and compresses to nothing.
			e.out = append(e.out, opIf, noResult, opI32Const, 1, opReturn, opEnd)
		case opBlock, opLoop, opIf:
			e.labels = append(e.labels, label{})
		case opEnd:
			e.labels = e.labels[:len(e.labels)-1]
		}
		e.out = append(e.out, in.code...)
	}
}

// codeBefore leaves out a last jump to the block that comes next.
func (b *basicBlock) codeBefore(next int) []instruction {
	if last := len(b.code) - 1; b.code[last].op == opJump && b.code[last].operand == next {
		return b.code[:last]
	}
	return b.code
}

func (e *emitter) jump(op byte, target int) {
	depth, direct := e.find(target)
	switch {
	case direct:
		e.out = appendUnsigned(append(e.out, op), depth)
	case op == opBrIf:
		e.open(opIf, label{})
		e.jump(opBr, target)
		e.close()
	default:
		e.setPC(e.blocks[target].pc)
		e.out = appendUnsigned(append(e.out, opBr), depth)
	}
}

// find returns the depth of the label that leads to a block, or else to a loop around it.
func (e *emitter) find(b int) (depth int, direct bool) {
	for i, l := range slices.Backward(e.labels) {
		if l.region != nil && (l.header == b || !l.isLoop && l.holds(b)) {
			return len(e.labels) - 1 - i, l.header == b
		}
	}
	panic("postlink: no label leads to the block")
}

func (e *emitter) setPC(pc int) { e.out = append(appendConstant(e.out, pc), opLocalSet, localPC) }

func (e *emitter) open(op byte, l label) {
	e.out, e.labels = append(e.out, op, noResult), append(e.labels, l)
}

func (e *emitter) close() { e.out, e.labels = append(e.out, opEnd), e.labels[:len(e.labels)-1] }
