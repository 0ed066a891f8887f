package syzygy

import (
	"encoding/binary"
	"errors"
)

// A packedArray is a compressed array of values with random access.
//
// The values are cut into blocks of equal size in bytes, so each holds a
// different number of them. To find one without adding up all those numbers,
// the indexes are cut into equal spans, and a signpost for each span gives the
// block and the offset of the value in its middle.
type packedArray struct {
	isConstant bool // all values are the same, and nothing else is stored
	constant   int

	blockShift, spanShift uint64 // the two sizes, as powers of two
	blockCount            uint64
	// The last signpost may point past the end, into blocks that have a count
	// and no bytes.
	phantomBlocks uint64
	codes         codebook

	signposts []byte // for each span: block (4 bytes), offset (2 bytes)
	counts    []byte // for each block: its values less one (2 bytes)
	blocks    []byte
}

const (
	signpostSize   = 6
	blockAlignment = 64
	maxShift       = 31
)

var (
	errSizes    = errors.New("damaged: the header has an impossible block size")
	errSignpost = errors.New("damaged: the block index points outside the file")
)

func (a *packedArray) parseHeader(c *cursor, isConstant bool) error {
	if a.isConstant = isConstant; isConstant {
		a.constant = int(c.number(1))
		return nil
	}
	a.blockShift, a.spanShift = c.number(1), c.number(1)
	a.phantomBlocks, a.blockCount = c.number(1), c.number(4)
	if a.blockShift > maxShift || a.spanShift > maxShift {
		return errSizes
	}
	return a.codes.parse(c)
}

func (a *packedArray) takeSignposts(c *cursor, values uint64) {
	if !a.isConstant {
		spans := (values-1)>>a.spanShift + 1
		a.signposts = c.take(spans * signpostSize)
	}
}

func (a *packedArray) takeCounts(c *cursor) {
	a.counts = c.take(2 * (a.blockCount + a.phantomBlocks))
}

func (a *packedArray) takeBlocks(c *cursor) {
	c.align(blockAlignment)
	a.blocks = c.take(a.blockCount << a.blockShift)
}

func (a *packedArray) at(index uint64) (int, error) {
	if a.isConstant {
		return a.constant, nil
	}
	block, offset, ok := a.locate(index)
	if !ok {
		return 0, errSignpost
	}
	// The eight bytes more that decode wants are at worst the file's checksum.
	return a.codes.decode(a.blocks[block<<a.blockShift:(block+1)<<a.blockShift+8], int32(offset))
}

// locate walks from the nearest signpost to the block that holds an index.
func (a *packedArray) locate(index uint64) (block uint64, offset int64, ok bool) {
	span := uint64(1) << a.spanShift
	signpost := a.signposts[index>>a.spanShift*signpostSize:]
	block = uint64(binary.LittleEndian.Uint32(signpost))
	offset = int64(binary.LittleEndian.Uint16(signpost[4:])) + int64(index&(span-1)) - int64(span/2)
	if block > a.blockCount+a.phantomBlocks {
		return 0, 0, false
	}
	for offset < 0 && block > 0 {
		block--
		offset += a.count(block)
	}
	for block < a.blockCount && offset >= a.count(block) {
		offset -= a.count(block)
		block++
	}
	return block, offset, offset >= 0 && block < a.blockCount
}

func (a *packedArray) count(block uint64) int64 {
	return int64(binary.LittleEndian.Uint16(a.counts[2*block:])) + 1
}
