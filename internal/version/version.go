// Package version names the build, for --version and UCI's "id name".
package version

import (
	"cmp"
	"runtime/debug"
	"strings"
)

// release is set by a release build:
//
//	go build -ldflags "-X tabiya/internal/version.release=1.2.0"
var release string

// String returns the release ("1.2.0"), or else the commit that was built
// ("dev-7728b26", "dev-7728b26-dirty"), or else "dev".
func String() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		info = &debug.BuildInfo{}
	}
	return describe(release, info)
}

func describe(release string, info *debug.BuildInfo) string {
	revision := setting(info, "vcs.revision")
	name := cmp.Or(release, taggedVersion(info.Main.Version, revision))
	switch {
	case name != "":
		return strings.TrimPrefix(name, "v")
	case revision == "":
		return "dev"
	case setting(info, "vcs.modified") == "true":
		return "dev-" + abbreviate(revision) + "-dirty"
	}
	return "dev-" + abbreviate(revision)
}

// taggedVersion returns the module's version, unless Go made it up from the
// commit: such a pseudo-version is too long for a GUI's list of engines.
func taggedVersion(module, revision string) string {
	if module == "(devel)" || revision != "" && strings.Contains(module, abbreviate(revision)) {
		return ""
	}
	return module
}

func abbreviate(revision string) string { return revision[:min(len(revision), 7)] }

func setting(info *debug.BuildInfo, key string) string {
	for _, s := range info.Settings {
		if s.Key == key {
			return s.Value
		}
	}
	return ""
}
