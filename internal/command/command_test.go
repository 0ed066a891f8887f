package command

import (
	"context"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

func kitchen() Command {
	setup := func(flags *pflag.FlagSet) Action {
		flags.Int("minutes", 0, "")
		return func(_ context.Context, _ Streams, args []string) error { return UnknownError(args[0]) }
	}
	return Command{Name: "cook", Setup: setup, Subcommands: []Command{
		{Name: "bake", Summary: "Use the oven.", SuggestFor: []string{"roast"}, Setup: setup},
		{Name: "simmer", Setup: setup},
	}}
}

func TestMistakeGetsTheRightName(t *testing.T) {
	for args, want := range map[string]string{
		"bkae":             `cook: unknown command "bkae": did you mean "bake"?`,
		"BAKE":             `cook: unknown command "BAKE": did you mean "bake"?`,
		"sim":              `cook: unknown command "sim": did you mean "simmer"?`,
		"roast":            `cook: unknown command "roast": did you mean "bake"?`,
		"raost":            `cook: unknown command "raost": did you mean "bake"?`,
		"hlep":             `cook: unknown command "hlep": did you mean "--help"?`,
		"bkae --heat 200":  `cook: unknown command "bkae": did you mean "bake"?`,
		"fry":              `cook: unknown command "fry"`,
		"b":                `cook: unknown command "b"`,
		"--minutes 5 bake": `cook: the command "bake" must be the first argument`,
		"bake --minuets 5": `cook bake: unknown flag: --minuets: did you mean --minutes?`,
		"bake --heat 200":  `cook bake: unknown flag: --heat`,
	} {
		var errs strings.Builder
		status := kitchen().Main(t.Context(), Streams{Err: &errs}, strings.Fields(args))
		if got, _, _ := strings.Cut(errs.String(), "\n"); got != want || status != 2 {
			t.Errorf("%s: status %d, %s", args, status, got)
		}
	}
}

func TestHelpTakesASubcommand(t *testing.T) {
	var out strings.Builder
	status := kitchen().Main(t.Context(), Streams{Out: &out}, []string{"help", "bake"})
	if status != 0 || !strings.HasPrefix(out.String(), "Use the oven.") {
		t.Errorf("status %d, output %q", status, out.String())
	}
}
