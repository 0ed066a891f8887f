// Package pasted undoes what mail, forums, chat and word processors do to PGN.
// It turns text into text and knows no rules of chess, so the reader of PGN
// needs only the standard grammar. What it does not recognize it leaves alone,
// for the reader to refuse.
//
// Each function rules out clean PGN by a quick test before it tries a pattern.
package pasted

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// maxHead is how much of a line a pattern looks at. A file may be one line.
const maxHead = 8 << 10

func head(line string) string { return line[:min(len(line), maxHead)] }

// pattern compiles on first use, which an engine at play never comes to.
func pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

var lookalikes = map[rune]string{
	'…': "...", '½': "1/2", '⁄': "/", '×': "x", '†': "+", '‡': "#", '‼': "!!", '⁇': "??", '⁉': "!?", '⁈': "?!",
	'“': `"`, '”': `"`,
	'\u041e': "O", '\u039f': "O", '\u0430': "a", '\u0441': "c", '\u0435': "e", '\u0445': "x", // Cyrillic and Greek
}

// Typography puts ASCII in place of typeset dashes, spaces and signs, and drops
// what is invisible. It is for notation, and never for names or comments.
func Typography(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return text
	}
	var plain strings.Builder
	var last rune
	for _, r := range text {
		switch invisible := unicode.In(r, unicode.Cf, unicode.Variation_Selector); {
		case unicode.IsSpace(r), invisible && strings.ContainsRune("12345678+#", last):
			plain.WriteByte(' ') // after a whole move, even an invisible space parts words
		case invisible:
		case unicode.Is(unicode.Dash, r):
			plain.WriteByte('-')
		case lookalikes[r] != "":
			plain.WriteString(lookalikes[r])
		default:
			plain.WriteRune(r)
		}
		last = r
	}
	return plain.String()
}
