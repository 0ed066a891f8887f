//go:build !amd64 && !arm64

package prefetch

import "unsafe"

// Line does nothing on this architecture.
func Line(unsafe.Pointer) {}

// Ranges does nothing on this architecture.
func Ranges(_, _, _, _ unsafe.Pointer, _ int) {}
