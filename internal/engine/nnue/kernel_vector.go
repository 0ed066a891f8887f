//go:build amd64 || arm64 || (wasm && go1.27)

package nnue

// applyVector is [Net.applyPortable] in AVX2, NEON or WebAssembly.
//
//go:noescape
func applyVector(dst, src, rows *int16, width int, added, removed []Feature, perspective Perspective)

// applyBytesVector is [applyBytesPortable] in AVX2, NEON or WebAssembly.
//
//go:noescape
func applyBytesVector(dst, src *int16, rows *int8, width int, added, removed []Feature, perspective Perspective)
