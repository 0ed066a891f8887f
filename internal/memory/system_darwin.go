package memory

import (
	"math"

	"golang.org/x/sys/unix"
)

func preferHugePages([]byte) {}

// available is the installed memory: macOS makes room by compressing the rest.
func available() uint64 {
	installed, err := unix.SysctlUint64("hw.memsize")
	if err != nil {
		return math.MaxUint64
	}
	return installed
}
