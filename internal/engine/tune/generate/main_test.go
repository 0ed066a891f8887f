package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tabiya/internal/testenv"
)

func searchFile(tb testing.TB, name string) []byte {
	tb.Helper()
	text, err := os.ReadFile(filepath.Join(testenv.Root(tb), "search", name))
	if err != nil {
		tb.Fatal(err)
	}
	return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
}

func TestTuningBuildHasTheReleaseValues(t *testing.T) {
	twin, err := twinOf(searchFile(t, "params.go"))
	if err != nil || !bytes.Equal(twin, searchFile(t, "params_tune.go")) {
		t.Errorf("params_tune.go is out of date (error %v): run go generate ./search", err)
	}
}

func TestEachLineBecomesAnOptionOrAnError(t *testing.T) {
	for line, want := range map[string]string{
		"margin Score = -16 // -20 to 60, a ply": "margin Score = -16",
		"pvDiscount = 7 // 0 to 9: why":          `tune.Register("PvDiscount", &pvDiscount, 0, 9)`,
		"margin = 16":                            "margin: the comment does not start with a range",
		"margin = 16 // a ply":                   "margin: the comment does not start with a range",
		"margin = 61 // 5 to 60":                 "margin: 61 is not from 5 to 60",
		"margin = 2 * 8 // 5 to 60":              "margin: the value is not a plain number",
		"a, b = 5, 6 // 5 to 60":                 "a: has 2 values",
	} {
		got, err := twinOf([]byte("package p\nconst (\n" + line + "\n)\n"))
		if err != nil {
			got = []byte(err.Error())
		}
		if !strings.Contains(string(got), want) {
			t.Errorf("%s gives %s, want %s", line, got, want)
		}
	}
}

func FuzzTwinOf(f *testing.F) {
	f.Add("margin Score = 16 // 5 to 60")
	f.Fuzz(func(t *testing.T, lines string) {
		if twin, err := twinOf([]byte("package p\nconst (\n" + lines + "\n)\n")); (twin == nil) == (err == nil) {
			t.Errorf("got %q and error %v", twin, err)
		}
	})
}
