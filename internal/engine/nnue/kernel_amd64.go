package nnue

import "golang.org/x/sys/cpu"

// vectorized selects the assembly kernels.
var vectorized = cpu.X86.HasAVX2
