package terminal

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// invisible matches what takes no room on the screen.
var invisible = regexp.MustCompile("\x1b\\[[0-9;]*m|\ufe0e")

func visibleWidth(text string) int {
	return utf8.RuneCountInString(invisible.ReplaceAllString(text, ""))
}

func pad(text string, width int) string {
	return text + strings.Repeat(" ", max(0, width-visibleWidth(text)))
}

// cut shortens text that is too wide, at the cost of its colors.
func cut(text string, width int) string {
	if visibleWidth(text) <= width {
		return text
	}
	return string([]rune(invisible.ReplaceAllString(text, ""))[:max(0, width)])
}

// wrap fills lines with words, and breaks a word that is longer than a line.
func wrap(text string, width int) []string {
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && visibleWidth(lines[last]+word) < width {
			lines[last] += " " + word
			continue
		}
		letters := []rune(word)
		for ; len(letters) > width; letters = letters[width:] {
			lines = append(lines, string(letters[:width]))
		}
		lines = append(lines, string(letters))
	}
	return lines
}

// lastRows returns exactly n rows: the last ones, then blanks if there are few.
func lastRows(rows []string, n int) []string {
	kept := make([]string, max(0, n))
	copy(kept, rows[max(0, len(rows)-len(kept)):])
	return kept
}

// paragraph joins sentences, with each on a new line unless it fits whole.
func paragraph(sentences []string, width int) []string {
	var lines []string
	for _, sentence := range sentences {
		if last := len(lines) - 1; last >= 0 && visibleWidth(lines[last]+sentence) < width {
			lines[last] += " " + printable(sentence)
		} else {
			lines = append(lines, wrap(printable(sentence), width)...)
		}
	}
	return lines
}
