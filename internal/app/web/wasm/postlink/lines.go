package main

import (
	"bytes"
	"encoding/binary"
)

// The layout of the runtime's table of functions (pclntab), from runtime/symtab.go.
// Its magic number changes with it.
const tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

type tableHeader struct {
	Magic, Functions, Files, _                       uint64
	NamesAt, UnitsAt, FilesAt, ValuesAt, FunctionsAt uint64
}

type tableFunction struct {
	Entry, Name, Args, DeferReturn uint32
	SP, File, Line                 uint32 // where their tables of values begin, or 0
	Tables, Unit, StartLine, Flags uint32 // Tables counts the further ones, which follow
}

// stripLines zeroes the file names and line numbers, which are a tenth of the download.
// A stack trace still names its functions. Data that it cannot read stays as it is.
func stripLines(data []byte) {
	start := bytes.Index(data, []byte(tableMagic))
	if start < 0 {
		return
	}
	old, stripped, ok := data[start:], bytes.Clone(data[start:]), true
	read := func(at uint64, into any) uint64 {
		size, err := binary.Decode(old[min(at, uint64(len(old))):], binary.LittleEndian, into)
		ok = ok && err == nil
		return at + uint64(size)
	}
	var h tableHeader
	if read(0, &h); !ok || h.UnitsAt > h.ValuesAt || h.ValuesAt > h.FunctionsAt || h.FunctionsAt > uint64(len(old)) {
		return
	}
	clear(stripped[h.UnitsAt:h.FunctionsAt])
	values := old[h.ValuesAt:h.FunctionsAt]
	keep := func(at uint32) {
		if ok = ok && int(at) < len(values); ok && at != 0 {
			copy(stripped[h.ValuesAt+uint64(at):], firstTable(values[at:]))
		}
	}
	for i := uint64(0); ok && i < h.Functions; i++ {
		var (
			offset, table uint32
			f             tableFunction
		)
		read(h.FunctionsAt+8*i+4, &offset)
		at := h.FunctionsAt + uint64(offset)
		next := read(at, &f)
		keep(f.SP)
		for j := uint32(0); ok && j < f.Tables; j++ {
			next = read(next, &table)
			keep(table)
		}
		if f.File, f.Line, f.Unit, f.StartLine = 0, 0, 0, 0; ok {
			_, _ = binary.Encode(stripped[at:], binary.LittleEndian, f) // it was read from there
		}
	}
	if ok {
		copy(old, stripped)
	}
}

// firstTable returns the pairs of numbers up to one, after the first, that starts with 0.
func firstTable(values []byte) []byte {
	r := &reader{rest: values}
	for first := true; !r.failed && (first || !r.accept(0)); first = false {
		r.unsigned()
		r.unsigned()
	}
	return values[:len(values)-len(r.rest)]
}
