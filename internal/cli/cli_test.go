package cli

import (
	"strings"
	"testing"

	"tabiya/internal/command"
)

// run runs the program in this process.
func run(t *testing.T, input string, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	var out, errs strings.Builder
	status = Main(t.Context(), command.Streams{In: strings.NewReader(input), Out: &out, Err: &errs}, args)
	return out.String(), errs.String(), status
}

func TestWrongUsageExitsWithTwo(t *testing.T) {
	stdout, stderr, status := run(t, "", "--no-such-flag")
	if status != 2 || stdout != "" || !strings.Contains(stderr, "--no-such-flag") {
		t.Errorf("status %d, output %q, errors %q", status, stdout, stderr)
	}
}
