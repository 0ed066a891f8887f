package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tabiya/internal/engine/ending"
	"tabiya/internal/engine/human"
	"tabiya/movegen"
	"tabiya/search"
)

// Level is how well the engine plays: easy, medium, hard, or a rating, by its
// number or its name.
type Level string

// The levels of the Difficulty option.
const (
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
)

// NamedRatings returns the levels that stand for a rating, weakest first.
func NamedRatings() []Level { return []Level{"beginner", "novice", "club", "strong", "expert"} }

// ratingStep is the first of the named ratings, and the gap to each next one.
const ratingStep = 400

// ParseLevel reads a level in any letter case. 1 to 5 are the named ratings.
func ParseLevel(text string) (Level, error) {
	level, named := Level(strings.ToLower(text)), NamedRatings()
	switch elo := level.Elo(); {
	case level == Easy || level == Medium || level == Hard || slices.Contains(named, level):
		return level, nil
	case elo >= 1 && elo <= len(named):
		return named[elo-1], nil
	case elo >= search.MinElo && elo <= search.MaxElo:
		return Level(strconv.Itoa(elo)), nil
	}
	return "", fmt.Errorf("the level %.20q is not easy, beginner, novice, club, strong, expert, medium, hard or a rating from %d to %d",
		text, search.MinElo, search.MaxElo)
}

// Elo returns the level's rating, or 0 for easy, medium and hard.
func (l Level) Elo() int {
	if i := slices.Index(NamedRatings(), l); i >= 0 {
		return ratingStep * (i + 1)
	}
	elo, _ := strconv.Atoi(string(l))
	return elo
}

func (l Level) options() search.Options {
	switch l {
	case Easy:
		return search.Options{Level: search.Easy}
	case Medium:
		return search.Options{Level: search.Medium}
	default:
		return search.Options{Elo: l.Elo()}
	}
}

// usesFullSearch reports whether a move may fall to the search that learns from one
// move to the next. Lower ratings need that only to mate a bare king.
func (l Level) usesFullSearch(p *movegen.Position) bool {
	return l == Hard || l.Elo() > human.MaxRating || l.Elo() > 0 && ending.IsMopUp(p)
}

// firstLevel is for someone who may only just know the rules.
const firstLevel Level = "beginner"

// Levels returns those that have a name, weakest first.
func Levels() []Level { return slices.Concat([]Level{Easy}, NamedRatings(), []Level{Medium, Hard}) }

// About the ratings at which Easy and Medium play; see docs/human.md.
const easyElo, mediumElo = 100, 2050

// rank orders the levels by strength.
func (l Level) rank() int {
	switch l {
	case Easy:
		return easyElo
	case Medium:
		return mediumElo
	case Hard:
		return search.MaxElo + ratingStep
	}
	return l.Elo()
}

// Rating estimates how well any level plays, as in "1200" or "about 2050".
func (l Level) Rating() string {
	switch l {
	case Easy, Medium:
		return fmt.Sprint("about ", l.rank())
	case Hard:
		return fmt.Sprint("over ", search.MaxElo)
	}
	return strconv.Itoa(l.Elo())
}

// named gives a rating its name, if it has one.
func (l Level) named() Level {
	for _, name := range NamedRatings() {
		if name.Elo() == l.Elo() {
			return name
		}
	}
	return l
}

// leastStep is the smallest gap in rating that makes another level worth trying.
const leastStep = 100

// neighbor returns the next step up or down from a level, or "" if there is none.
func (l Level) neighbor(up bool) Level {
	steps, direction := slices.Concat([]Level{Easy}, NamedRatings(), []Level{"2400", "2800", Hard}), 1
	if !up {
		slices.Reverse(steps)
		direction = -1
	}
	for _, step := range steps {
		if direction*(step.rank()-l.rank()) >= leastStep {
			return step
		}
	}
	return ""
}
