package movegen

import (
	"fmt"
	"strings"
	"sync"
)

// maxTags keeps the search for a tag by name quick.
const maxTags = 1000

var (
	tagEscaper   = strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	tagUnescaper = strings.NewReplacer(`\\`, `\`, `\"`, `"`)
)

// tagName returns the name in the text of a tagToken.
func tagName(text string) string {
	name, _, _ := strings.Cut(text, `"`)
	return strings.TrimSpace(name)
}

// addTag adds the tag of a tagToken. An empty value is kept.
func (g *Game) addTag(text string) error {
	name := tagName(text)
	_, quoted, _ := strings.Cut(text, `"`)
	value, closed := strings.CutSuffix(strings.TrimRight(quoted, " \t"), `"`)
	if !closed || !isTagName(name) {
		return fmt.Errorf(`the tag %.40q is not of the form [Name "value"]`, text)
	}
	if strings.Contains(value, `\`) {
		value = tagUnescaper.Replace(value)
	}
	switch i := g.tagIndex(name); {
	case i >= 0:
		g.tags[i].value = printable(value)
	case len(g.tags) == maxTags:
		return fmt.Errorf("the game has over %d tags, the limit", maxTags)
	default:
		g.tags = append(g.tags, tag{name, printable(value)})
	}
	return nil
}

// standardStart waits for its first use, as keys need init to have run.
var standardStart = sync.OnceValue(Start)

// startFromTags returns the position that the FEN and Variant tags describe.
func (g *Game) startFromTags() (Position, error) {
	name, fen := g.Tag("Variant"), g.Tag("FEN")
	variant, err := variantNamed(name)
	switch {
	case err != nil:
		return Position{}, err
	case fen == "":
		start := standardStart()
		start.state = firstMove(variant)
		return start, nil
	case name == "":
		variant = variantOfFEN(fen)
	}
	p, err := ParseFEN(fen, variant)
	if err != nil {
		return p, fmt.Errorf("FEN tag: %w", err)
	}
	return p, nil
}

func variantNamed(name string) (Variant, error) {
	switch strings.ToLower(strings.ReplaceAll(name, " ", "")) {
	case "", "?", "standard", "chess", "normal", "classical", "fromposition":
		return Standard, nil
	case "chess960", "960", "frc", "fischerandom", "fischerrandom", "freestyle":
		return Chess960, nil
	}
	return Standard, fmt.Errorf("the variant %.30q is neither standard chess nor Chess960", name)
}
