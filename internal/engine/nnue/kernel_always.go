//go:build arm64 || (wasm && go1.27)

package nnue

// vectorized selects the assembly kernels. Every arm64 processor has NEON, and every
// browser has the vectors of WebAssembly, which Go assembles from 1.27 on.
var vectorized = true
