// Package perftsuite reads lists of positions with their perft counts.
package perftsuite

import (
	_ "embed" // for the published counts
	"io"

	"tabiya/internal/input/epd"
	"tabiya/movegen"
)

// Published is a suite of the counts that engine authors test with.
//
//go:embed published.epd
var Published string

// Count is the number of nodes that a suite expects at a depth.
type Count struct {
	Depth int
	Nodes uint64
	Err   error // set if it is too deep or too large to be checked
}

// Case is one position of a suite. If Err is set, only Line is too.
type Case struct {
	Line     int
	Name     string // from the id operation, if there is one
	Position movegen.Position
	Repairs  []string // what was dropped from the FEN
	Counts   []Count  // by rising depth, and at least one
	Err      error
}

// Read returns the cases of a suite, the unreadable ones included. A position
// whose castling rights need Chess960 is read as that, whatever the variant.
// The error is for text that cannot be read at all.
func Read(r io.Reader, variant movegen.Variant) ([]Case, error) {
	lines, err := epd.Lines(r)
	if err != nil {
		return nil, err
	}
	var cases []Case
	for _, b := range splitIntoBlocks(lines) {
		c, err := b.parse(variant)
		if err != nil {
			c = Case{Err: err}
		}
		c.Line = b.line
		cases = append(cases, c)
	}
	return cases, nil
}
