package main

import "slices"

// region is a basic block, or a loop of regions. In a list of regions every jump
// goes forward, or to the header of a loop around it.
type region struct {
	header int
	blocks []int     // all that it holds, in order
	body   []*region // nil unless it is a loop
}

func (r *region) holds(b int) bool {
	_, found := slices.BinarySearch(r.blocks, b)
	return found
}

// regions parts some blocks, whose jumps to header do not count, into nested loops.
func (f *function) regions(blocks []int, header int) (list []*region) {
	for _, component := range f.components(blocks, header) {
		r := &region{header: component[0], blocks: component}
		if len(component) > 1 || r.header != header && slices.Contains(f.blocks[r.header].successors, r.header) {
			f.chooseHeader(r)
			r.body = f.regions(component, r.header)
		}
		list = append(list, r)
	}
	return list
}

// chooseHeader takes the first way into a loop. WebAssembly allows only one, so any
// other goes by PC_B.
func (f *function) chooseHeader(loop *region) {
	chosen := loop.holds(0)
	for from, block := range f.blocks {
		for _, to := range block.successors {
			if !loop.holds(to) || loop.holds(from) {
				continue
			}
			if !chosen {
				loop.header, chosen = to, true
			} else if to != loop.header {
				f.blocks[to].dispatched = true
			}
		}
	}
}

// components returns the strongly connected components in topological order, by
// Tarjan's algorithm. It starts from the last block, which keeps their order where it can.
func (f *function) components(blocks []int, header int) (found [][]int) {
	const unseen = -1
	var stack []int
	place := map[int]int{} // in the stack, of the blocks that are in no component yet
	for _, b := range blocks {
		place[b] = unseen
	}
	var visit func(b int) (lowest int)
	visit = func(b int) int {
		own, open := place[b]
		if !open {
			return len(blocks)
		} else if own != unseen {
			return own
		}
		own, place[b], stack = len(stack), len(stack), append(stack, b)
		lowest := own
		for _, next := range slices.Backward(f.blocks[b].successors) {
			if next != header {
				lowest = min(lowest, visit(next))
			}
		}
		if lowest < own {
			return lowest
		}
		found = append(found, slices.Sorted(slices.Values(stack[own:])))
		for _, member := range stack[own:] {
			delete(place, member)
		}
		stack = stack[:own]
		return len(blocks)
	}
	for _, b := range slices.Backward(blocks) {
		visit(b)
	}
	slices.Reverse(found)
	return found
}
