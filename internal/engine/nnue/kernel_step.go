//go:build arm64 || (wasm && go1.27)

package nnue

// stepVector is [Net.stepPortable] in NEON or WebAssembly.
//
//go:noescape
func stepVector(dst, src, rows, output *int16, width int, c *delta) int32
