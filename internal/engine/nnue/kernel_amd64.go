package nnue

import "golang.org/x/sys/cpu"

// vectorized selects the assembly kernels.
var vectorized = cpu.X86.HasAVX2 && cpu.X86.HasBMI1

func hasAVX2() bool { return vectorized }
