package pasted

import (
	"regexp"
	"strings"
)

// WordEnd returns the length of the word that text begins with.
func WordEnd(text string) int {
	end := 1
	for end < len(text) && !endsWord[text[end]] {
		end++
	}
	// The promotion e8(Q) is no variation.
	if end+2 < len(text) && text[end] == '(' && text[end+2] == ')' &&
		strings.Contains("18", text[end-1:end]) && strings.Contains("QRBN", text[end+1:end+2]) {
		end += 3
	}
	return end
}

var endsWord = func() (set [256]bool) {
	for c := range set {
		set[c] = c <= ' ' || strings.IndexByte("(){[;$*<&`", byte(c)) >= 0
	}
	return set
}()

func isDigit(c byte) bool { return c-'0' < 10 }

func isLetter(c byte) bool { return (c|0x20)-'a' < 26 }

// IsPlain reports whether [Movetext] can be spared for a word: it is a move
// number, a move that nothing is glued to, or both.
func IsPlain(word string) bool {
	i := 0
	for i < len(word) && isDigit(word[i]) {
		i++
	}
	for i < len(word) && word[i] == '.' {
		i++
	}
	if i == len(word) {
		return word != "0" && word != "1" // which may begin a spaced result
	}
	start := i
	for i < len(word) && (isLetter(word[i]) || isDigit(word[i]) || word[i] == '-' || word[i] == '=') {
		i++
	}
	end := i
	for i < len(word) && (word[i] == '+' || word[i] == '#' || word[i] == '!' || word[i] == '?') {
		i++
	}
	if i == len(word) && end-start >= 2 && word[end-2]-'a' < 8 && isDigit(word[end-1]) {
		return true
	}
	switch word {
	case "1-0", "0-1", "1/2-1/2":
		return true
	}
	switch core := word[start:end]; core {
	case "O-O", "O-O-O", "--":
		return i == len(word)
	case "":
		return i == len(word) || word[0] == '$' && strings.Trim(word[1:], "0123456789") == ""
	default:
		return i == len(word) && len(core) > 3 && core[len(core)-2] == '=' && isLetter(core[len(core)-1])
	}
}

// maxPhrase is in bytes, and far more than any spaced form needs.
const maxPhrase = 256

// PhraseEnd returns the length of the words at the start of text that are not
// plain. They go to [Movetext] together, since "1 - 0" is three of them.
func PhraseEnd(text string) int {
	end := WordEnd(text)
	for end < maxPhrase {
		rest := strings.TrimLeft(text[end:], " \t")
		if rest == "" || endsWord[rest[0]] || IsPlain(rest[:WordEnd(rest)]) {
			break
		}
		end = len(text) - len(rest) + WordEnd(rest)
	}
	return end
}

const (
	moveEnd = `(?:[a-h][18]=?[QRBN]|[a-h][1-8]|-[O0])`
	dash    = ` ?[-:] ?`
	half    = `(?:1/2|0?[.,]5|=)`
)

func result(spelling string) func() *regexp.Regexp {
	return pattern(`(^| |[a-h][1-8]|[OQRBN+#!?.])(?:` + spelling + `)[.,]?( |$)`)
}

// respellings are applied in order. Any match holds one of the hints, if
// there are some.
var respellings = []struct {
	hints string
	from  func() *regexp.Regexp
	to    string
}{
	{"-:", result(`1F?` + dash + `[0O]F?|\+` + dash + `-`), "$1 1-0 "},
	{"-:", result(`[0O]F?` + dash + `1F?|-` + dash + `\+`), "$1 0-1 "},
	{"-:", result(half + dash + half), "$1 1/2-1/2 "},
	{"F:", result(`0F-0F|0:0|-:-`), "$1 * "},
	// Castling with spaces, or with both zeros and letters.
	{"O0", pattern(`\b[O0] ?- ?[O0] ?- ?[O0]\b`), "O-O-O"},
	{"O0", pattern(`\b(?:O ?- ?[O0]|0 ?- ?O)\b`), "O-O"},
	{"0", pattern(`\b0 ?- ?0\b`), "0-0"},
	// En passant needs no mention.
	{"p", pattern(`([a-h][36][+#]?|^| )e\.? ?p\b\.?`), "$1"},
	// Commas, quotes, a full stop after a move, and a dash between moves.
	{`,"\`, pattern(`[,"]|\\`), " "},
	{".", pattern(`(` + moveEnd + `[+#!?]*)\.( |$)`), "$1 "},
	{"-", pattern(`(^|[ .])-( |$)`), "$1 "},
	// A sign or the next move's number, glued to a move.
	{"", pattern(`(` + moveEnd + `[+#]??[!?]*)(\+/?[-=]|[-=]/?\+|=|[^\x00-\x7f\pL♔-♟])( |$)`), "$1 $2 "},
	{"N", pattern(`([a-h][2-7]|[+#!?])(T?N)( |$)`), "$1 $2 "}, // e8N is a promotion
	{".", pattern(`(` + moveEnd + `[+#!?]*)(\d+\.)`), "$1 $2"},
	// How newspapers end a game.
	{"sSwWtT", pattern(`(?i)(?:\b(?:and )?(?:white|black) )?\b(?:resign(?:s|ed)|wins(?: on time)?|(?:check|stale)?mate|drawn?(?: agreed)?)\b\.?`), "{$0}"},
}

// Movetext returns the standard spelling of a phrase.
func Movetext(phrase string) string {
	if len(phrase) > maxHead {
		return Typography(phrase)
	}
	phrase = Typography(phrase)
	for _, r := range respellings {
		if r.hints == "" || strings.ContainsAny(phrase, r.hints) {
			phrase = r.from().ReplaceAllString(phrase, r.to)
		}
	}
	return phrase
}
