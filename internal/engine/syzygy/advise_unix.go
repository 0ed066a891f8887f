//go:build unix

package syzygy

import "golang.org/x/sys/unix"

// adviseRandomAccess turns off read-ahead: a probe wants one block, and its
// neighbours would only crowd the page cache. It is a hint, so it may fail.
func adviseRandomAccess(data []byte) { _ = unix.Madvise(data, unix.MADV_RANDOM) }
