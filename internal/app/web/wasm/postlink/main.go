// Command postlink rewrites a WebAssembly module from Go's linker in place, so that
// it runs faster and compresses better. But for its stack traces, the module does the
// same without it.
//
//	module.go       the sections, and the joining of the data's segments
//	lines.go        dropping the line numbers
//	instruction.go  reading code
//	graph.go        a function as basic blocks
//	loops.go        the loops among those
//	emit.go         writing them with direct branches
package main

import (
	"fmt"
	"os"
)

func main() {
	if len(os.Args) < 2 {
		fmt.Fprintln(os.Stderr, "usage: postlink FILE.wasm...")
		os.Exit(2)
	}
	for _, path := range os.Args[1:] {
		if err := rewriteFile(path); err != nil {
			fmt.Fprintf(os.Stderr, "postlink: %s: %v\n", path, err)
			os.Exit(1)
		}
	}
}

func rewriteFile(path string) error {
	module, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if module, err = rewriteModule(module); err != nil {
		return err
	}
	return os.WriteFile(path, module, 0o644)
}
