package main

// Opcodes, by their names in the specification.
const (
	opUnreachable  = 0x00
	opNop          = 0x01
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opElse         = 0x05
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opDrop         = 0x1a
	opSelect       = 0x1b
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opLocalTee     = 0x22
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opI32Load      = 0x28
	opI64Store32   = 0x3e
	opMemorySize   = 0x3f
	opMemoryGrow   = 0x40
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opI32Sub       = 0x6b
	opLastNumeric  = 0xc4
	opMiscPrefix   = 0xfc

	miscMemoryCopy = 10
	miscMemoryFill = 11

	noResult = 0x40 // the type of a block
)

type instruction struct {
	op      byte
	operand int // the first, if that is a number
	code    []byte
}

// instruction fails at any that Go's compiler does not write inside a basic block.
func (r *reader) instruction() instruction {
	start := r.rest
	in := instruction{op: r.byte()}
	switch op := in.op; {
	case op >= opBlock && op <= opIf, op == opBr, op == opBrIf, op == opCall, op >= opLocalGet && op <= opGlobalSet, op >= opMemorySize && op <= opI64Const:
		in.operand = r.unsigned()
	case op == opCallIndirect, op >= opI32Load && op <= opI64Store32:
		r.unsigned()
		r.unsigned()
	case op == opF32Const:
		r.take(4)
	case op == opF64Const:
		r.take(8)
	case op == opMiscPrefix:
		if !r.accept(miscMemoryCopy, 0, 0) && !r.accept(miscMemoryFill, 0) && r.unsigned() > 7 { // those convert floats
			r.failed = true
		}
	case op == opUnreachable, op == opNop, op == opElse, op == opEnd, op == opReturn, op == opDrop, op == opSelect:
	case op < opF64Const || op > opLastNumeric:
		r.failed = true
	}
	in.code = start[:len(start)-len(r.rest)]
	return in
}
