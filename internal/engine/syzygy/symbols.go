package syzygy

import (
	"encoding/binary"
	"errors"
)

// Values are compressed twice. First the commonest pair of neighbours is
// replaced by a new symbol, again and again, so that a symbol is either one
// value or a pair of symbols. Then the symbols get a canonical Huffman code.

// A codebook decodes both steps.
type codebook struct {
	levels  []codeLevel // from the shortest codes to the longest
	symbols []symbol
}

// A codeLevel holds the codes of one length. They are consecutive numbers for
// consecutive symbols, and read as fractions they lie above all longer codes.
type codeLevel struct {
	lowestCode  uint64 // in the top bits
	firstSymbol uint16
	bits        uint8
}

// A symbol is a pair of symbols or, if right is noSymbol, the value in left.
type symbol struct {
	left, right uint16
	values      int32 // how many it expands to
}

const (
	noSymbol       = 0xfff
	maxCodeBits    = 56 // what an eight-byte load holds at any bit offset
	maxBlockValues = 1 << 16
)

var (
	errCodebook = errors.New("damaged: the compression code is impossible")
	errBlock    = errors.New("damaged: a compressed block cannot be decoded")
)

func (b *codebook) parse(c *cursor) error {
	longest, shortest := c.number(1), c.number(1)
	if shortest == 0 || shortest > longest || longest > maxCodeBits {
		return errCodebook
	}
	b.levels = make([]codeLevel, longest-shortest+1)
	for i := range b.levels {
		b.levels[i] = codeLevel{firstSymbol: uint16(c.number(2)), bits: uint8(shortest) + uint8(i)}
	}
	b.assignCodes()

	count := c.number(2)
	if count > noSymbol+1 {
		return errCodebook
	}
	b.symbols = make([]symbol, count)
	for i := range b.symbols {
		halves := c.number(3)
		b.symbols[i] = symbol{left: uint16(halves & 0xfff), right: uint16(halves >> 12)}
	}
	c.align(2)
	for i := range b.symbols {
		if !b.measure(uint16(i)) {
			return errCodebook
		}
	}
	return nil
}

// assignCodes starts the longest codes at zero. Each shorter length starts
// where the one before it ended, less a bit.
func (b *codebook) assignCodes() {
	var code uint64
	for i := len(b.levels) - 2; i >= 0; i-- {
		level := &b.levels[i]
		longerCodes := uint64(level.firstSymbol - b.levels[i+1].firstSymbol)
		code = (code + longerCodes) / 2
		level.lowestCode = code << (64 - level.bits)
	}
}

// measure counts the values of a symbol. It fails on one that contains itself.
func (b *codebook) measure(id uint16) bool {
	const measuring = -1
	if int(id) >= len(b.symbols) {
		return false
	}
	s := &b.symbols[id]
	switch {
	case s.values != 0:
		return s.values != measuring
	case s.right == noSymbol:
		s.values = 1
		return true
	}
	s.values = measuring
	if !b.measure(s.left) || !b.measure(s.right) {
		return false
	}
	s.values = b.symbols[s.left].values + b.symbols[s.right].values
	return s.values <= maxBlockValues
}

// decode returns the nth value of a block. The slice runs on for eight bytes
// past the block's end, so that any code can be fetched with one load.
func (b *codebook) decode(block []byte, n int32) (int, error) {
	for bit, end := uint(0), uint(len(block)-8)*8; bit < end; {
		window := binary.BigEndian.Uint64(block[bit/8:]) << (bit % 8)
		i := 0
		for window < b.levels[i].lowestCode {
			i++
		}
		level := b.levels[i]
		id := uint64(level.firstSymbol) + (window-level.lowestCode)>>((64-level.bits)&63)
		if id >= uint64(len(b.symbols)) {
			break
		}
		s := b.symbols[id]
		if n < s.values {
			return b.expand(s, n), nil
		}
		n -= s.values
		bit += uint(level.bits)
	}
	return 0, errBlock
}

// expand returns the nth value of a symbol.
func (b *codebook) expand(s symbol, n int32) int {
	for s.right != noSymbol {
		if left := b.symbols[s.left]; n < left.values {
			s = left
		} else {
			s, n = b.symbols[s.right], n-left.values
		}
	}
	return int(s.left)
}
