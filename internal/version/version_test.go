package version

import (
	"runtime/debug"
	"testing"
)

func TestDescribe(t *testing.T) {
	const commit = "7728b26c0ffee0123456789abcdef0123456789a"
	const pseudo = "v0.0.0-20260101120000-7728b26c0ffe"
	for _, c := range []struct{ release, module, revision, modified, want string }{
		{"v1.2.0", "v1.1.0", commit, "true", "1.2.0"},
		{"", "v1.1.0", commit, "false", "1.1.0"},
		{"", "v1.1.0+dirty", commit, "true", "1.1.0+dirty"},
		{"", "v1.1.0", "", "", "1.1.0"},
		{"", pseudo, commit, "false", "dev-7728b26"},
		{"", pseudo + "+dirty", commit, "true", "dev-7728b26-dirty"},
		{"", "(devel)", commit, "false", "dev-7728b26"},
		{"", "(devel)", "", "", "dev"},
		{"", "", "", "", "dev"},
	} {
		info := &debug.BuildInfo{
			Main:     debug.Module{Version: c.module},
			Settings: []debug.BuildSetting{{Key: "vcs.revision", Value: c.revision}, {Key: "vcs.modified", Value: c.modified}},
		}
		if got := describe(c.release, info); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
