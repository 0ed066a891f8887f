package movegen

import (
	"errors"
	"fmt"
)

// The limits of one game bound its memory. No game can last over 17,697 plies
// under the seventy-five-move rule.
const (
	maxGameBytes      = 16 << 20
	maxTags           = 1000
	maxLinePlies      = 50_000
	maxPlies          = 250_000 // with those of the variations
	maxVariations     = 50_000
	maxVariationDepth = 1000
	maxNotes          = 250_000 // comments and glyphs
)

// errLimit ends the error of a game that is too large.
var errLimit = errors.New("the limit")

// gameSize counts what the limits apply to.
type gameSize struct{ plies, variations, notes int }

// isSmall spares an ordinary game the checks: it is under the lowest limit.
func (s gameSize) isSmall() bool { return s.plies+s.variations+s.notes <= maxVariationDepth }

func (b *gameBuilder) checkLimits() error {
	over := func(limit int, what string) error {
		return fmt.Errorf("the game has over %d %s, %w", limit, what, errLimit)
	}
	switch {
	case len(b.innermost().moves) > maxLinePlies:
		return over(maxLinePlies, "plies in one line")
	case b.size.plies > maxPlies:
		return over(maxPlies, "plies with its variations")
	case b.size.variations > maxVariations:
		return over(maxVariations, "variations")
	case b.size.notes > maxNotes:
		return over(maxNotes, "comments and glyphs")
	case len(b.open) > 1+maxVariationDepth:
		return fmt.Errorf("variations are nested over %d deep, %w", maxVariationDepth, errLimit)
	}
	return nil
}
