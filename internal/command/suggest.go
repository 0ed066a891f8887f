package command

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hbollon/go-edlib"
	"github.com/spf13/pflag"
)

// UnknownError is what an action returns for a word that is no command. The
// user is told which subcommand they may have meant, and the exit status is 2.
type UnknownError string

func (word UnknownError) Error() string { return fmt.Sprintf("unknown command %q", string(word)) }

func (c Command) explainUnknown(word UnknownError) error {
	switch name := c.suggest(string(word)); name {
	case "":
		return usageError{word}
	case string(word):
		return UsageErrorf("the command %q must be the first argument", name)
	default:
		return UsageErrorf("%w: did you mean %q?", word, name)
	}
}

// explainFlagError looks for the typing error behind a flag that is not known.
func (c Command) explainFlagError(err error, flags *pflag.FlagSet, args []string) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return usageError{err}
	}
	if !strings.HasPrefix(args[0], "-") && c.suggest(args[0]) != "" {
		return UnknownError(args[0]) // the flag is that of the command that was meant
	}
	var names []string
	flags.VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
	if name := closest(unknown.GetSpecifiedName(), names); name != "" {
		return UsageErrorf("%w: did you mean --%s?", err, name)
	}
	return usageError{err}
}

// suggest returns the name of the subcommand that a word was meant for, or "".
func (c Command) suggest(word string) string {
	meanings := map[string]string{}
	for _, sub := range c.Subcommands {
		meanings["help"], meanings[sub.Name] = "--help", sub.Name
		for _, other := range sub.SuggestFor {
			meanings[other] = sub.Name
		}
	}
	first, _, _ := strings.Cut(word, " ")
	return meanings[closest(first, slices.Sorted(maps.Keys(meanings)))]
}

// closest returns the name that a word misspells or abbreviates, or "". It
// allows one slip in three letters, and two swapped letters are one slip.
func closest(word string, names []string) (best string) {
	const lettersPerSlip = 3
	if len(word) < lettersPerSlip {
		return ""
	}
	word = strings.ToLower(word)
	fewest := len(word)/lettersPerSlip + 1
	for _, name := range names {
		slips := edlib.OSADamerauLevenshteinDistance(word, name)
		if strings.HasPrefix(name, word) {
			slips = min(slips, 1)
		}
		if slips < fewest {
			best, fewest = name, slips
		}
	}
	return best
}
