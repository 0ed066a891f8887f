//go:build !amd64 && !arm64 && !(wasm && go1.27)

package nnue

var vectorized = false

func stepVector(_, _, _, _ *int16, _ int, _ *delta) int32 { panic("nnue: no vector kernels") }

func applyVector(_, _, _ *int16, _ int, _, _ []Feature, _ Perspective) {
	panic("nnue: no vector kernels")
}

func applyBytesVector(_, _ *int16, _ *int8, _ int, _, _ []Feature, _ Perspective) {
	panic("nnue: no such kernel")
}
