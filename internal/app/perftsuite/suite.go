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
}

// Case is one line of a suite. If Err is set, only Line is too.
type Case struct {
	Line     int
	Name     string // from the id operation, if there is one
	Position movegen.Position
	Repairs  []string // what was dropped from the FEN
	Counts   []Count  // by rising depth, and at least one
	Err      error
}

// Read returns a case for each line that is neither empty nor a comment. A
// position whose castling rights need Chess960 is read as that, whatever the
// variant. The error is for text that cannot be read at all.
func Read(r io.Reader, variant movegen.Variant) ([]Case, error) {
	lines, err := epd.Lines(r)
	if err != nil {
		return nil, err
	}
	var cases []Case
	for _, line := range lines {
		c, err := parseCase(line.Text, variant)
		if err != nil {
			c = Case{Err: err}
		}
		c.Line = line.Number
		cases = append(cases, c)
	}
	return cases, nil
}
