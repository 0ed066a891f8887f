package main

import (
	"bytes"
	"slices"
)

// Go's assembler (cmd/internal/obj/wasm) lays every function out like this:
//
//	block                  a branch here unwinds the stack, to switch goroutines
//	  loop                 a jump sets the local PC_B, and branches here
//	    block block ...
//	      br_table PC_B    which is 0 in a call, and otherwise where a goroutine resumes
//	    end  first basic block
//	    end  second basic block ...
//
// So each jump is an indirect one, and a browser's compiler, which sees one loop with
// everything in it, keeps little in registers.

// The locals that every function has.
const (
	localPC = 0
	localSP = 1
)

// Instructions of our own, which stand for a branch out of a basic block.
const (
	opJump     = 0xf0 + iota // the operand is a basic block
	opJumpIf                 // likewise
	opUnwindIf               // after a call
)

type function struct {
	header, footer []byte // what is around the loop, and stays
	blockAt        []int  // by PC_B
	blocks         []basicBlock
}

type basicBlock struct {
	code       []instruction
	successors []int
	pc         int  // a value of PC_B that leads here
	dispatched bool // it may be reached by PC_B, and not only by a branch
}

// callStart makes room for the return address.
var callStart = []byte{opLocalGet, localSP, opI32Const, 8, opI32Sub}

func parseFunction(body []byte) (*function, bool) {
	r, f := &reader{rest: body}, &function{footer: []byte{opUnreachable, opEnd}}
	for range r.count() { // the locals
		r.unsigned()
		r.byte()
	}
	r.expect(opGlobalGet, 0, opLocalSet, localSP)
	unwinds := bytes.HasSuffix(body, []byte{opUnreachable, opEnd, opI32Const, 1, opEnd})
	if unwinds {
		r.expect(opBlock, noResult)
		f.footer = append(f.footer, opI32Const, 1, opEnd)
	}
	f.header = body[:len(body)-len(r.rest)]
	hasLoop := r.accept(opLoop, noResult)
	for r.accept(opBlock, noResult) {
		f.blocks = append(f.blocks, basicBlock{})
	}
	r.expect(opLocalGet, localPC, opBrTable)
	for pc := range r.count() + 1 {
		b := r.unsigned()
		if b >= len(f.blocks) {
			return nil, false
		}
		f.blockAt, f.blocks[b].pc = append(f.blockAt, b), pc
	}
	r.expect(opEnd)
	if !slices.IsSorted(f.blockAt) || len(slices.Compact(slices.Clone(f.blockAt))) != len(f.blocks) {
		return nil, false // some block has no value of PC_B
	}
	// With this, the last basic block ends as the others do.
	code, ok := bytes.CutSuffix(r.rest, f.footer)
	if r.rest = code; !hasLoop {
		r.rest = append(bytes.Clone(code), opEnd)
	}
	f.blocks[0].dispatched = true
	for b := range f.blocks {
		f.parseBlock(r, b, hasLoop)
	}
	return f, ok && !r.failed && len(r.rest) == 0
}

func (f *function) parseBlock(r *reader, b int, hasLoop bool) {
	block, later := &f.blocks[b], len(f.blocks)-1-b
	r.rest = bytes.TrimLeft(r.rest, string(rune(opNop)))
	// A recovered panic resumes just before a call without arguments, of deferreturn.
	block.dispatched = block.dispatched || bytes.HasPrefix(r.rest, callStart)
	for depth := 0; !r.failed; {
		in := r.instruction()
		switch outer := in.operand - depth - later; {
		case in.op >= opBlock && in.op <= opIf:
			depth++
		case in.op == opEnd && depth == 0:
			f.endBlock(b)
			return
		case in.op == opEnd:
			depth--
		case in.op != opBr && in.op != opBrIf, in.operand < depth:
		case in.op == opBr && hasLoop && outer == 0:
			in, r.failed = f.takeJump(block)
		case in.op == opBrIf && (outer == 1 && hasLoop || outer == 0 && !hasLoop):
			in = instruction{op: opUnwindIf}
			if later > 0 && depth == 0 { // deeper is morestack, which resumes at the start
				f.blocks[b+1].dispatched = true
			}
		default:
			r.failed = true
		}
		block.add(in)
	}
}

// takeJump makes a jump of the setting of PC_B with which a block so far ends.
func (f *function) takeJump(block *basicBlock) (jump instruction, failed bool) {
	n := len(block.code) - 2
	if n < 0 || block.code[n].op != opI32Const || !bytes.Equal(block.code[n+1].code, []byte{opLocalSet, localPC}) {
		return jump, true
	}
	target := f.blockAt[min(block.code[n].operand, len(f.blockAt)-1)]
	block.code = block.code[:n]
	return instruction{op: opJump, operand: target}, false
}

// endBlock makes falling into the next block a jump like any other.
func (f *function) endBlock(b int) {
	block := &f.blocks[b]
	if n := len(block.code); n > 0 {
		if last := block.code[n-1].op; last == opJump || last == opReturn || last == opUnreachable {
			return
		}
	}
	if b+1 < len(f.blocks) {
		block.add(instruction{op: opJump, operand: b + 1})
	} else {
		block.add(instruction{op: opUnreachable, code: []byte{opUnreachable}})
	}
}

func (b *basicBlock) add(in instruction) {
	if n := len(b.code) - 2; in.op == opEnd && n >= 0 && b.code[n].op == opIf && b.code[n+1].op == opJump {
		b.code = append(b.code[:n], instruction{op: opJumpIf, operand: b.code[n+1].operand})
		return
	}
	if in.op == opJump {
		b.successors = append(b.successors, in.operand)
	}
	b.code = append(b.code, in)
}
