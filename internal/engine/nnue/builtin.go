//go:build !noembed

package nnue

import (
	_ "embed"
	"errors"
	"sync"
)

//go:embed builtin.nnue
var builtinFile []byte

var builtin = sync.OnceValue(func() *Net {
	net, err := Decode(builtinFile)
	if err != nil {
		panic("the network that this program was built with is damaged: " + err.Error())
	}
	return net
})

// Builtin returns the embedded network. The first call decodes it.
func Builtin() *Net { return builtin() }

// SupplyBuiltin is for a program that is built with the tag noembed.
func SupplyBuiltin([]byte) error { return errors.New("this program has its network embedded") }
