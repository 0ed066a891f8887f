//go:build amd64 || arm64

// Package prefetch asks the processor to load memory ahead of its use, which
// Go has no way to say.
package prefetch

import "unsafe"

// Line starts to load the cache line that holds an address.
//
//go:noescape
func Line(address unsafe.Pointer)
