package train

import (
	"golang.org/x/sys/cpu"

	"tabiya/internal/engine/nnue"
)

var vectorized = cpu.X86.HasAVX2 && cpu.X86.HasFMA

func accumulate(sums, rows []float32, width int, edits []uint16, white, black nnue.View) {
	if vectorized {
		accumulateAVX2(&sums[0], &rows[0], width, edits, white, black)
	} else {
		accumulatePortable(sums, rows, width, edits, white, black)
	}
}

func distribute(sums, rows []float32, width int, edits []uint16, white, black nnue.View) {
	if vectorized {
		distributeAVX2(&sums[0], &rows[0], width, edits, white, black)
	} else {
		distributePortable(sums, rows, width, edits, white, black)
	}
}

func activate(sums, weights []float32) float32 {
	if vectorized {
		return activateAVX2(&sums[0], &weights[0], len(sums))
	}
	return activatePortable(sums, weights)
}

func unwind(sums, later, weights, gradient []float32, slope float32) {
	if vectorized {
		unwindAVX2(&sums[0], &later[0], &weights[0], &gradient[0], len(sums), slope)
	} else {
		unwindPortable(sums, later, weights, gradient, slope)
	}
}

func adam(parameters, gradient, mean, variance []float32, s *adamStep) {
	if vectorized {
		adamAVX2(&parameters[0], &gradient[0], &mean[0], &variance[0], len(parameters), s)
	} else {
		adamPortable(parameters, gradient, mean, variance, s)
	}
}

func add(dst, src []float32) {
	if vectorized {
		addAVX2(&dst[0], &src[0], len(dst))
	} else {
		addScaled(dst, src, 1)
	}
}

//go:noescape
func accumulateAVX2(sums, rows *float32, width int, edits []uint16, white, black nnue.View)

//go:noescape
func distributeAVX2(sums, rows *float32, width int, edits []uint16, white, black nnue.View)

//go:noescape
func activateAVX2(sums, weights *float32, count int) float32

//go:noescape
func unwindAVX2(sums, later, weights, gradient *float32, count int, slope float32)

//go:noescape
func adamAVX2(parameters, gradient, mean, variance *float32, count int, s *adamStep)

//go:noescape
func addAVX2(dst, src *float32, count int)
