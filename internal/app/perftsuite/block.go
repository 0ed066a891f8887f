package perftsuite

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"tabiya/internal/input/epd"
	"tabiya/movegen"
)

// block is the text of one case. Most suites have it all on a line, and some
// spread it out:
//
//	id start
//	epd rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -
//	perft 1 20
//	perft 2 400
type block struct {
	line     int // the first
	name     string
	position string   // the FEN, and whatever shares its line
	counts   []string // the lines below that
}

func splitIntoBlocks(lines []epd.Line) []block {
	var blocks []block
	for _, line := range lines {
		text := strings.Join(strings.Fields(strings.TrimFunc(line.Text, isPadding)), " ")
		keyword, rest, _ := strings.Cut(text, " ")
		keyword = strings.ToLower(keyword)
		if keyword == "epd" || keyword == "fen" {
			text = cmp.Or(rest, text)
		}
		switch last := len(blocks) - 1; {
		case text == "" || strings.HasPrefix(text, "```"):
		case keyword == "id":
			blocks = append(blocks, block{line: line.Number, name: strings.Trim(rest, `";`)})
		case last >= 0 && grammar().label.MatchString(text):
			blocks[last].counts = append(blocks[last].counts, text)
		case last >= 0 && blocks[last].position == "" && blocks[last].counts == nil:
			blocks[last].position = text
		default:
			blocks = append(blocks, block{line: line.Number, position: text})
		}
	}
	return blocks
}

// isPadding covers the NUL that a C program writes out with its string, and the
// empty cells of a spreadsheet.
func isPadding(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) || r == ',' }

func (b block) parse(variant movegen.Variant) (Case, error) {
	c := Case{Name: b.name}
	if b.position == "" {
		return c, fmt.Errorf("no FEN follows the id %.40q", b.name)
	}
	if err := c.readPosition(b.position, variant); err != nil {
		return c, err
	}
	for _, text := range b.counts {
		if err := c.readOperations(text); err != nil {
			return c, err
		}
	}
	if len(c.Counts) == 0 {
		return c, errors.New(`no count such as ";D1 20" follows the FEN`)
	}
	slices.SortFunc(c.Counts, func(a, b Count) int { return cmp.Compare(a.Depth, b.Depth) })
	return c, nil
}
