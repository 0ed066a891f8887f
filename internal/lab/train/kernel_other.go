//go:build !amd64

package train

var (
	vectorized, hasAVX512 = false, false

	accumulate = accumulatePortable
	distribute = distributePortable
	activate   = activatePortable
	unwind     = unwindPortable
	adam       = adamPortable
)

func add(dst, src []float32) { addScaled(dst, src, 1) }
