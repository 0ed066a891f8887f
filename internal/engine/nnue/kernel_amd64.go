package nnue

import "golang.org/x/sys/cpu"

// vectorized selects the assembly kernels.
var vectorized = cpu.X86.HasAVX2 && cpu.X86.HasBMI1

func hasAVX2() bool { return vectorized }

// stepAVX2 is [Net.step] in one pass.
//
//go:noescape
func stepAVX2(dst, src, rows, output *int16, width int, c *delta, relationRows *int8) int32

func stepVector(_, _, _, _ *int16, _ int, _ *delta) int32 { panic("nnue: no such kernel") }
