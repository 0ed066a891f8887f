//go:build !linux && !darwin && !wasm

package memory

import "math"

func preferHugePages([]byte) {}

// available sets no limit, and leaves it to the system to refuse the mapping,
// as Windows does.
func available() uint64 { return math.MaxUint64 }
