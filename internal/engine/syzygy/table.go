package syzygy

import (
	"errors"
	"fmt"

	"tabiya/movegen"
)

// metric is what a file stores.
type metric uint8

const (
	wdlMetric metric = iota
	dtzMetric
)

var (
	extensions = [...]string{wdlMetric: ".rtbw", dtzMetric: ".rtbz"}
	magics     = [...]uint64{wdlMetric: 0x5d23e871, dtzMetric: 0xa50c66d7}
)

// checksumSize is the length of the hash that ends a file. It is not verified,
// since that would mean reading gigabytes in the middle of a search.
const checksumSize = 16

// A table is a parsed file. It points into the file's bytes, which are:
//
//	magic number, flags
//	layouts         for each pawn file
//	array headers   for each section
//	dictionaries    for each section, in DTZ files
//	signposts       for each section
//	block counts    for each section
//	blocks          for each section
//	checksum
//
// There is a section for each file (a to d) of the leading pawn, if there are
// pawns, and within that for each side to move that is stored.
type table struct {
	metric   metric
	material material // in the header's colors, which need not be the name's
	// sides is 1 for a symmetric endgame, where swapping colors gives the other
	// side, and for DTZ, where a one-ply search does.
	sides    int
	sections []section
}

type section struct {
	layout     layout
	flags      sectionFlags
	values     packedArray
	dictionary dictionary
}

type sectionFlags uint8

// All but the last are for DTZ files.
const (
	blackToMove sectionFlags = 1 << iota
	hasDictionary
	winsInPlies
	lossesInPlies
	wideDictionary
	constantValue sectionFlags = 1 << 7
)

var errWrongEndgame = errors.New("damaged or misnamed: the header is not that of this endgame")

// parseTable checks all that it reads, so that a lookup stays inside data.
func parseTable(data []byte, named material, kind metric) (*table, error) {
	if len(data) < blockAlignment || len(data)%blockAlignment != checksumSize {
		return nil, fmt.Errorf("truncated or damaged: no tablebase file is %d bytes long", len(data))
	}
	c := &cursor{data: data[:len(data)-checksumSize]}
	if c.number(4) != magics[kind] {
		return nil, fmt.Errorf("damaged, or not a Syzygy %s file: wrong magic number", extensions[kind])
	}
	c.take(1) // flags, which say nothing that the name does not

	t := &table{metric: kind, sides: 1}
	if kind == wdlMetric && !named.isSymmetric() {
		t.sides = 2
	}
	if err := t.parseLayouts(c, named); err != nil {
		return nil, c.blame(err)
	}
	if err := c.blame(t.parseArrays(c)); err != nil {
		return nil, err
	}
	return t, nil
}

// parseLayouts reads, for each pawn file, the pinned digits and then the men.
// The low half of each byte is for the first side, the high half for the second.
func (t *table) parseLayouts(c *cursor, named material) error {
	files, pinned := 1, 1
	if named.hasPawns() {
		files = pawnFiles
	}
	if named.bothHavePawns() {
		pinned = 2
	}
	for file := range files {
		digits, codes := c.take(uint64(pinned)), c.take(uint64(named.men()))
		for side := range t.sides {
			// The format numbers the pieces just as movegen does.
			men := nibbles[movegen.Piece](codes, side)
			if !t.accepts(men, named) {
				return errWrongEndgame
			}
			l, err := newLayout(men, nibbles[int](digits, side), file)
			if err != nil {
				return err
			}
			t.sections = append(t.sections, section{layout: l})
		}
	}
	c.align(2)
	return nil
}

// accepts reports whether a section's men are those of the file's name. The
// first section fixes the colors, and whose pawns lead, for the others.
func (t *table) accepts(men []movegen.Piece, named material) bool {
	m := materialOfMen(men)
	if len(t.sections) == 0 {
		t.material = m
		return m == named || m == named.swapped()
	}
	return m == t.material && (!m.hasPawns() || men[0] == t.leadingPawn())
}

func (t *table) leadingPawn() movegen.Piece { return t.sections[0].layout.men[0] }

func nibbles[T ~uint8 | int](bytes []byte, half int) []T {
	halves := make([]T, len(bytes))
	for i, b := range bytes {
		halves[i] = T(b >> (4 * half) & 15)
	}
	return halves
}

func (t *table) parseArrays(c *cursor) error {
	for i := range t.sections {
		s := &t.sections[i]
		s.flags = sectionFlags(c.number(1))
		if err := s.values.parseHeader(c, s.flags&constantValue != 0); err != nil {
			return err
		}
	}
	if t.metric == dtzMetric {
		for i := range t.sections {
			s := &t.sections[i]
			s.values.constant = 0 // its byte has no meaning in a DTZ file
			s.dictionary.parse(c, s.flags)
		}
		c.align(2)
	}
	for i := range t.sections {
		t.sections[i].values.takeSignposts(c, t.sections[i].layout.size)
	}
	for i := range t.sections {
		t.sections[i].values.takeCounts(c)
	}
	for i := range t.sections {
		t.sections[i].values.takeBlocks(c)
	}
	return nil
}

// find returns the section for a position with the table's material, or nil if
// only the other side to move is stored.
func (t *table) find(p *movegen.Position) (*section, view) {
	symmetric := t.material.isSymmetric()
	v := view{position: p, swapped: materialOf(p) != t.material || symmetric && p.Turn() == movegen.Black}
	file := 0
	if t.material.hasPawns() {
		file = v.outermostFile(t.leadingPawn())
	}
	if t.metric == wdlMetric {
		return &t.sections[file*t.sides+int(v.turn())], v
	}
	s := &t.sections[file]
	if !symmetric && (s.flags&blackToMove != 0) != (v.turn() == movegen.Black) {
		return nil, v
	}
	return s, v
}

func (t *table) wdl(p *movegen.Position) (WDL, error) {
	s, v := t.find(p)
	value, err := s.values.at(s.layout.index(v))
	if value &= 0xff; value > int(Win-Loss) {
		return Draw, errValue
	}
	return Loss + WDL(value), err
}

// dtz returns the zero distance if only the other side to move is stored.
func (t *table) dtz(p *movegen.Position, outcome WDL) (distance, error) {
	s, v := t.find(p)
	if s == nil {
		return distance{}, nil
	}
	value, err := s.values.at(s.layout.index(v))
	if err != nil {
		return distance{}, err
	}
	return s.distance(value, outcome)
}
