package version

import (
	"runtime/debug"
	"testing"
)

func TestCommitSuffix(t *testing.T) {
	commit := debug.BuildSetting{Key: "vcs.revision", Value: "7728b26c0ffee0123456789abcdef0123456789a"}
	for want, settings := range map[string][]debug.BuildSetting{
		"":               {{Key: "GOOS", Value: "linux"}},
		"+7728b26":       {commit, {Key: "vcs.modified", Value: "false"}},
		"+7728b26.dirty": {commit, {Key: "vcs.modified", Value: "true"}},
	} {
		if got := commitSuffix(settings); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
