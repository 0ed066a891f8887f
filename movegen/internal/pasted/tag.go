package pasted

import (
	"slices"
	"strings"
	"unicode"
)

// usualTags are known in any letter case.
var usualTags = []string{
	"Event", "Site", "Date", "Round", "White", "Black", "Result", "WhiteElo", "BlackElo", "ECO",
	"FEN", "SetUp", "Variant", "TimeControl", "Termination", "Opening", "Annotator", "PlyCount",
}

// TagName returns the standard spelling of a tag's name.
func TagName(name string) string {
	if i := usualTag(name); i >= 0 {
		return usualTags[i]
	}
	return name
}

func usualTag(name string) int {
	name = strings.TrimRight(name, ":=")
	return slices.IndexFunc(usualTags, func(usual string) bool {
		return len(usual) == len(name) && strings.EqualFold(usual, name)
	})
}

// isCleanTag reports whether text begins like `[Name "`.
func isCleanTag(text string) bool {
	i := 1
	for i < len(text) && isLetter(text[i]) {
		i++
	}
	return text[0] == '[' && i > 1 && strings.HasPrefix(text[i:], ` "`)
}

const (
	quote = `(?:["'“”„‟‘’«»″]|&quot;)`
	blank = `[\s\pZ\p{Cf}]`
)

var (
	typesetTag = pattern(`^\[` + blank + `*(\w+)(?:` + blank + `|[:=])*` + quote + `(.*?)` + quote + blank + `*\\?\]`)
	tagStart   = pattern(`^\[` + blank + `*(?:([\w+#=:-]*)` + blank + `*(?:$|` + quote + `)|(\w+) )`)
)

// isTag reports whether text is meant as a tag, however damaged.
func isTag(text string) bool {
	if isCleanTag(text) {
		return true
	}
	groups := tagStart().FindStringSubmatch(head(text))
	return groups != nil && (groups[2] == "" || usualTag(groups[2]) >= 0)
}

// Tag reads a tag with other quotes or spaces than the standard's from the start
// of text. It returns it as `Name "value"`, and the text after it.
func Tag(text string) (tag, rest string, ok bool) {
	groups := typesetTag().FindStringSubmatch(head(text))
	if groups == nil {
		return "", text, false
	}
	return groups[1] + ` "` + groups[2] + `"`, text[len(groups[0]):], true
}

var (
	wholeValue = pattern(quote + `.*` + quote + `\s*$`)
	tagEnd     = pattern(`^[^[]*` + quote + `\s*(?:\]|$)`)
)

// ContinuesTag reports whether a tag that is still open goes on in the next line.
func ContinuesTag(open, next string) bool {
	return len(open) < maxHead && (strings.HasPrefix(next, "]") ||
		!wholeValue().MatchString(open) && tagEnd().MatchString(head(next)))
}

// VariantTag returns "Standard" or "Chess960" for other names of these, and any
// other value as it is.
func VariantTag(value string) string {
	letters := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, value)
	switch strings.ReplaceAll(letters, "chess", "") {
	case "", "standard", "normal", "classic", "classical", "orthodox", "regular", "fromposition", "odds":
		return "Standard"
	case "960", "frc", "dfrc", "fischer", "fischerandom", "fischerrandom", "fischerrandom960", "freestyle",
		"wildfr", "9lx", "schach960":
		return "Chess960"
	}
	return value
}

// ResultTag returns the result that the value of a Result tag stands for, or
// text that is none. In a tag, the signs of an evaluation mean a forfeit.
func ResultTag(value string) string {
	switch value = strings.ReplaceAll(Typography(value), " ", ""); strings.ToLower(value) {
	case "+-", "+/-":
		return "1-0"
	case "-+", "-/+":
		return "0-1"
	case "=", "draw", "remis":
		return "1/2-1/2"
	case "0-0", "0:0", "0f-0f", "--", "---", "-:-", "-/-":
		return DoubleForfeit
	}
	value, _, _ = strings.Cut(value, "(")
	return strings.TrimSpace(Movetext(strings.TrimRight(value, "f")))
}

// DoubleForfeit is the result of a game that both sides lost. PGN has none.
const DoubleForfeit = "0-0"
