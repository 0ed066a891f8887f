package nnue

import "golang.org/x/sys/cpu"

// hasAVX512 leaves out the first processors with AVX-512, which lack VBMI2, and
// lower their clock when they use it.
var hasAVX512 = cpu.X86.HasAVX2 && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512F && cpu.X86.HasAVX512VNNI &&
	cpu.X86.HasAVX512VBMI && cpu.X86.HasAVX512VBMI2

//go:noescape
func stepAVX512(dst, src, rows, output *int16, width int, c *delta, relationRows *int8) int32

//go:noescape
func applyAVX512(dst, src, rows *int16, width int, added, removed []Feature, perspective Perspective)

//go:noescape
func applyBytesAVX512(dst, src *int16, rows *int8, width int, added, removed []Feature, perspective Perspective)
