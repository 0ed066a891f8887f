package input

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func readAll(path string, stdin io.Reader) (string, error) {
	file, err := Open(path, stdin)
	if err != nil {
		return "", err
	}
	defer file.Close() //nolint:errcheck // it is only read
	text, err := io.ReadAll(file)
	return string(text), err
}

// Each sample is two outputs of the format's own program, joined as by cat.
func TestCompressedFiles(t *testing.T) {
	for _, ending := range []string{".gz", ".bz2", ".zst"} {
		packed, err := os.ReadFile("testdata/joined.pgn" + ending)
		if err != nil {
			t.Fatal(err)
		}
		for _, tc := range []struct{ name, data, fault string }{
			{"whole" + ending, string(packed), ""},
			{"WHOLE" + strings.ToUpper(ending), string(packed), ""},
			{"short" + ending, string(packed[:len(packed)-6]), " is cut off"},
			{"plain" + ending, "1. e4 e5 2. Nf3 Nc6 *", " cannot be read"},
		} {
			path := filepath.Join(t.TempDir(), tc.name)
			if err := os.WriteFile(path, []byte(tc.data), 0o600); err != nil {
				t.Fatal(err)
			}
			text, err := readAll(path, nil)
			if tc.fault == "" && (err != nil || text != "1. e4 e5 *\n1. d4 d5 *\n") ||
				tc.fault != "" && (err == nil || !strings.HasPrefix(err.Error(), path+tc.fault)) {
				t.Errorf("%s: got %q, %v", tc.name, text, err)
			}
		}
	}
}

func TestADashIsStandardInputWhereThereIsOne(t *testing.T) {
	if text, err := readAll("-", strings.NewReader("e4")); text != "e4" || err != nil {
		t.Errorf("got %q, %v", text, err)
	}
	if _, err := readAll("-", nil); !os.IsNotExist(err) {
		t.Errorf("got %v", err)
	}
}
