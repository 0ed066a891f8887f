// Package perftsuite reads lists of positions with their perft counts.
package perftsuite

import (
	"bufio"
	"bytes"
	_ "embed" // for the published counts
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tabiya/movegen"
)

const maxLineBytes = 1 << 20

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
	// PowerShell's redirection writes UTF-16.
	lines := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, maxLineBytes)
	lines.Split(scanLines)
	var cases []Case
	number := 1
	for ; lines.Scan(); number++ {
		text := strings.TrimSpace(strings.TrimPrefix(lines.Text(), "\ufeff"))
		if text == "" || strings.HasPrefix(text, "//") || strings.ContainsAny(text[:1], "#%;") {
			continue
		}
		c, err := parseCase(text, variant)
		if err != nil {
			c = Case{Err: err}
		}
		c.Line = number
		cases = append(cases, c)
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return nil, fmt.Errorf("line %d is over the limit of 1 MiB", number)
	case err != nil:
		return nil, err
	}
	return cases, nil
}

// scanLines is bufio.ScanLines, with a lone CR as a line end too.
func scanLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := bytes.IndexAny(data, "\r\n")
	if end >= 0 && end+1 < len(data) && data[end] == '\r' && data[end+1] != '\n' {
		return end + 1, data[:end], nil
	}
	return bufio.ScanLines(data, atEOF)
}
