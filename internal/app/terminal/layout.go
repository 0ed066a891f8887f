package terminal

import (
	"strings"

	"github.com/clipperhouse/displaywidth"
)

// columns measures text as a terminal shows it: colors take no room, and some
// letters take two columns.
var columns = displaywidth.Options{ControlSequences: true}

func textWidth(text string) int { return columns.String(text) }

func pad(text string, width int) string {
	return text + strings.Repeat(" ", max(0, width-textWidth(text)))
}

func truncate(text string, width int) string { return columns.TruncateString(text, max(0, width), "") }

// wrap fills lines with words, and breaks a word that is longer than a line.
func wrap(text string, width int) []string {
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && textWidth(lines[last]+word) < width {
			lines[last] += " " + word
			continue
		}
		for word != "" {
			piece := truncate(word, width)
			if piece == "" {
				piece = word // not even one letter fits
			}
			lines, word = append(lines, piece), word[len(piece):]
		}
	}
	return lines
}

// beside sets text, no taller than the board and cut to a width, to its right.
func beside(board, text []string, width int) []string {
	for i, row := range text {
		board[i] = strings.TrimRight(board[i]+"  "+truncate(row, width), " ")
	}
	return board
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
		if last := len(lines) - 1; last >= 0 && textWidth(lines[last]+sentence) < width {
			lines[last] += " " + printable(sentence)
		} else {
			lines = append(lines, wrap(printable(sentence), width)...)
		}
	}
	return lines
}
