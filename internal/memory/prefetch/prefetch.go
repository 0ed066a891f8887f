//go:build amd64 || arm64

// Package prefetch asks the processor to load memory ahead of its use, which
// Go has no way to say.
package prefetch

import "unsafe"

// Line starts to load the cache line that holds an address.
//
//go:noescape
func Line(address unsafe.Pointer)

// Ranges starts to load some bytes from each of four addresses. A call costs more
// than a prefetch, so this takes several at once.
//
//go:noescape
func Ranges(a, b, c, d unsafe.Pointer, bytes int)
