//go:build !amd64

package nnue

import "tabiya/movegen"

var hasAVX512 = false

func hasAVX2() bool { return false }

func attacksAVX2(_ *Relations, _, _, _, _, _, _, _, _ movegen.Bitboard) { panic("nnue: no AVX2") }

func diffAVX2(_ *RelationDiff, _, _ *Relations, _ movegen.Bitboard) { panic("nnue: no AVX2") }

func stepAVX2(_, _, _, _ *int16, _ int, _ *delta, _ *int8) int32 { panic("nnue: no AVX2") }

func stepAVX512(_, _, _, _ *int16, _ int, _ *delta, _ *int8) int32 { panic("nnue: no AVX-512") }

func attacksAVX512(_ *Relations, _, _, _, _, _, _, _, _ movegen.Bitboard) { panic("nnue: no AVX-512") }

func diffAVX512(_ *RelationDiff, _, _ *Relations, _ movegen.Bitboard) { panic("nnue: no AVX-512") }

func applyAVX512(_, _, _ *int16, _ int, _, _ []Feature, _ Perspective) { panic("nnue: no AVX-512") }

func applyBytesAVX512(_, _ *int16, _ *int8, _ int, _, _ []Feature, _ Perspective) {
	panic("nnue: no such kernel")
}
