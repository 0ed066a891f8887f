//go:build noembed

package human

var builtinFile []byte
