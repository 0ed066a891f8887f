//go:build !js

// Package eventloop lets a long computation share a browser's thread.
package eventloop

// Yield does nothing outside JavaScript.
func Yield() {}
