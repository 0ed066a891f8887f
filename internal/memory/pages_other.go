//go:build !unix && !windows

package memory

// mapPages takes from the heap where there are no pages to map, as in WebAssembly.
func mapPages(size int) ([]byte, error) { return make([]byte, size), nil }

func unmapPages([]byte) {}
