package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

const (
	preamble    = "\x00asm\x01\x00\x00\x00"
	codeSection = 10
	dataSection = 11

	// maxGap is the longest run of zeros that a segment takes in.
	maxGap = 1024
)

var errMalformed = errors.New("the module is cut off, or is not from Go's linker")

func rewriteModule(module []byte) ([]byte, error) {
	sections, ok := bytes.CutPrefix(module, []byte(preamble))
	if !ok {
		return nil, errors.New("not a WebAssembly module")
	}
	out := []byte(preamble)
	for r := (&reader{rest: sections}); len(r.rest) > 0; {
		id, contents := r.byte(), r.sized()
		section := &reader{rest: contents}
		switch id {
		case codeSection:
			contents = rewriteCode(section)
		case dataSection:
			contents = rewriteData(section)
		}
		if r.failed || section.failed {
			return nil, errMalformed
		}
		out = appendSized(append(out, id), contents)
	}
	return out, nil
}

// rewriteCode leaves as it is any function that does not have the expected form.
func rewriteCode(r *reader) []byte {
	count := r.count()
	out := appendUnsigned(nil, count)
	for range count {
		body := r.sized()
		if f, ok := parseFunction(body); ok {
			body = f.emit()
		}
		out = appendSized(out, body)
	}
	return out
}

// rewriteData puts back the short runs of zeros. The linker starts a segment after
// each, and gzip packs zeros far better than tens of thousands of addresses.
func rewriteData(r *reader) []byte {
	type segment struct {
		address int
		data    []byte
	}
	var pieces, segments []segment
	for range r.count() {
		r.expect(0, opI32Const)
		address := r.unsigned() // which also reads a signed number that is not negative
		r.expect(opEnd)
		pieces = append(pieces, segment{address, r.sized()})
	}
	slices.SortFunc(pieces, func(a, b segment) int { return a.address - b.address })
	end := 0
	for _, piece := range pieces {
		if r.failed = r.failed || piece.address < end; r.failed {
			return nil
		}
		if len(segments) == 0 || piece.address-end > maxGap {
			segments, end = append(segments, segment{address: piece.address}), piece.address
		}
		last := &segments[len(segments)-1]
		last.data = append(append(last.data, make([]byte, piece.address-end)...), piece.data...)
		end = piece.address + len(piece.data)
	}
	out := appendUnsigned(nil, len(segments))
	for _, s := range segments {
		stripLines(s.data)
		out = appendSized(append(appendConstant(append(out, 0), s.address), opEnd), s.data)
	}
	return out
}

// reader reads the binary format. After a failure it returns zeros.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) take(n int) []byte {
	if r.failed = r.failed || n > len(r.rest); r.failed {
		r.rest = nil
		return nil
	}
	taken := r.rest[:n:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) byte() byte {
	if b := r.take(1); len(b) == 1 {
		return b[0]
	}
	return 0
}

// accept takes the given bytes if they come next.
func (r *reader) accept(code ...byte) (found bool) {
	r.rest, found = bytes.CutPrefix(r.rest, code)
	return found
}

func (r *reader) expect(code ...byte) { r.failed = r.failed || !r.accept(code...) }

// unsigned reads LEB128, and keeps its low 31 bits.
func (r *reader) unsigned() int {
	var n uint64
	for shift := 0; ; shift += 7 {
		b := r.byte()
		if n |= uint64(b&0x7f) << shift; b < 0x80 {
			return int(n & (1<<31 - 1))
		}
	}
}

// count reads the number of the items that follow.
func (r *reader) count() int {
	n := r.unsigned()
	if n > len(r.rest) {
		r.failed = true
		return 0
	}
	return n
}

func (r *reader) sized() []byte { return r.take(r.unsigned()) }

func appendUnsigned(out []byte, n int) []byte { return binary.AppendUvarint(out, uint64(n)) }

func appendSized(out, contents []byte) []byte {
	return append(appendUnsigned(out, len(contents)), contents...)
}

// appendConstant appends i32.const, of a number that is not negative.
func appendConstant(out []byte, n int) []byte {
	out = appendUnsigned(append(out, opI32Const), n)
	if last := &out[len(out)-1]; *last&0x40 != 0 { // it would be the sign
		*last |= 0x80
		out = append(out, 0)
	}
	return out
}
