package movegen

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
)

type tag struct{ name, value string }

// Tag returns the value of a PGN tag, or "" if the game has none of that name.
func (g *Game) Tag(name string) string {
	if i := g.tagIndex(name); i >= 0 {
		return g.tags[i].value
	}
	return ""
}

// Tags yields the name and value of each tag, in the order read or set.
func (g *Game) Tags() iter.Seq2[string, string] {
	return func(yield func(name, value string) bool) {
		for _, t := range g.tags {
			if !yield(t.name, t.value) {
				return
			}
		}
	}
}

// SetTag sets a PGN tag; an empty value removes it. Set Result to record a
// resignation or an agreed draw. FEN, SetUp and Variant cannot be set, because
// they follow from the starting position. An error wraps [ErrInvalidPGN].
func (g *Game) SetTag(name, value string) error {
	switch {
	case !isTagName(name):
		return fmt.Errorf("%w: %.20q is not a tag name", ErrInvalidPGN, name)
	case name == "FEN" || name == "SetUp" || name == "Variant":
		return fmt.Errorf("%w: the %s tag follows from the starting position", ErrInvalidPGN, name)
	case name == "Result" && value != "" && parseResult(value) != value:
		return fmt.Errorf("%w: the result %.20q is not 1-0, 0-1, 1/2-1/2 or *", ErrInvalidPGN, value)
	}
	g.setTag(name, printable(value))
	return nil
}

func (g *Game) setTag(name, value string) {
	switch i := g.tagIndex(name); {
	case i >= 0 && value == "":
		g.tags = slices.Delete(g.tags, i, i+1)
	case i >= 0:
		g.tags[i].value = value
	case value != "":
		g.tags = append(g.tags, tag{name, value})
	}
}

func (g *Game) tagIndex(name string) int {
	return slices.IndexFunc(g.tags, func(t tag) bool { return t.name == name })
}

// isTagName allows what the PGN standard does in any symbol.
func isTagName(name string) bool {
	for i := range len(name) {
		c := name[i]
		alphanumeric := isDigit(c) || c|0x20 >= 'a' && c|0x20 <= 'z'
		if !alphanumeric && (i == 0 || strings.IndexByte("_+#=:-", c) < 0) {
			return false
		}
	}
	return name != ""
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// printable puts spaces in place of control characters, which PGN forbids.
func printable(text string) string {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return strings.Map(spaceForControl, text)
		}
	}
	return text
}

func spaceForControl(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}

// parseResult returns the standard spelling of a result, or "" if text is none.
func parseResult(text string) string {
	switch text {
	case "1-0", "0-1", "1/2-1/2", unfinished:
		return text
	case "1/2":
		return "1/2-1/2"
	}
	return ""
}
