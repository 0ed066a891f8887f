//go:build !amd64

package twoply

func (c *Counter) countReplies() int { return c.countRepliesPortable() }
