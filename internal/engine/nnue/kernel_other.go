//go:build !amd64 && !arm64

package nnue

var vectorized = false

func stepVector(_, _, _, _ *int16, _ int, _ *change) int32 { panic("nnue: no vector kernels") }

func applyVector(_, _, _ *int16, _ int, _, _ []Feature, _ View) { panic("nnue: no vector kernels") }
