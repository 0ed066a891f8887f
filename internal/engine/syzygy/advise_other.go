//go:build !unix

package syzygy

func adviseRandomAccess([]byte) {}
