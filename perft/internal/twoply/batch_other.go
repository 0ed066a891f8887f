//go:build !amd64

package twoply

var routines []routine
