package main

import (
	"bytes"
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tabiya/internal/testenv"
)

func run(t *testing.T, env []string, name string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Env = append(os.Environ(), env...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", name, args, err, out)
	}
	return string(out)
}

func TestARewrittenProgramPrintsWhatTheNativeOneDoes(t *testing.T) {
	testenv.Long(t)
	node, path := testenv.Program(t, "node"), filepath.Join(t.TempDir(), "flow.wasm")
	run(t, []string{"GOOS=js", "GOARCH=wasm"}, "go", "build", "-o", path, "./testdata/flow")
	jumps := func() int {
		module, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return bytes.Count(module, []byte{opLocalSet, localPC, opBr})
	}
	before := jumps()
	if err := rewriteFile(path); err != nil {
		t.Fatal(err)
	}
	if after := jumps(); after > before/20 {
		t.Errorf("%d of %d jumps are still indirect", after, before)
	}
	if module, _ := os.ReadFile(path); bytes.Contains(module, []byte("flow/main.go")) {
		t.Error("the names of the files are still there")
	}
	launcher := filepath.Join(strings.TrimSpace(run(t, nil, "go", "env", "GOROOT")), "lib/wasm/wasm_exec_node.js")
	// The launcher has room for only a small environment.
	got := run(t, nil, "env", "-i", node, launcher, path)
	if want := run(t, nil, "go", "run", "./testdata/flow"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestOtherFilesAreRefused(t *testing.T) {
	for module, cause := range map[string]string{"MZ": "not a WebAssembly module", preamble + "\x0a\x09\x01": "cut off"} {
		if _, err := rewriteModule([]byte(module)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v", module, err)
		}
	}
}

func FuzzRewriteModule(f *testing.F) {
	// Three basic blocks, of which the second is a loop.
	const body = "\x01\x01\x7f\x23\x00\x21\x01\x03\x40\x02\x40\x02\x40\x02\x40\x20\x00\x0e\x02\x00\x01\x02\x0b" +
		"\x0b\x20\x01\x04\x40\x41\x01\x21\x00\x0c\x02\x0b\x0b\x41\x00\x0f\x0b\x00\x0b"
	if _, ok := parseFunction([]byte(body)); !ok {
		f.Fatal("the seed is not read")
	}
	f.Add(byte(codeSection), appendSized([]byte{1}, []byte(body)))
	f.Add(byte(dataSection), []byte("\x02\x00\x41\x01\x0b\x01a\x00\x41\x10\x0b\x01b"))
	table, _ := binary.Append([]byte(tableMagic), binary.LittleEndian, []uint64{1, 0, 0, 72, 72, 72, 72, 80, 0x010200, 8 << 32, 0, 0, 1, 0, 0, 0})
	f.Add(byte(dataSection), appendSized([]byte("\x01\x00\x41\x01\x0b"), table))
	f.Fuzz(func(t *testing.T, id byte, section []byte) {
		out, err := rewriteModule(appendSized(append([]byte(preamble), id), section))
		if err == nil && out[len(preamble)] != id {
			t.Errorf("section %d has become %d", id, out[len(preamble)])
		}
	})
}
