//go:build noembed

package nnue

// With the tag noembed the program leaves the network out, so that a browser can
// download it apart, and later.

var builtin = &Net{pending: make(chan struct{})}

// Builtin returns the built-in network at once. Evaluating by it waits for [SupplyBuiltin].
func Builtin() *Net { return builtin }

// SupplyBuiltin gives the built-in network the contents of its file. It may succeed only once.
func SupplyBuiltin(file []byte) error {
	net, err := Decode(file)
	if err != nil {
		return err
	}
	builtin.layers = net.layers
	close(builtin.pending)
	return nil
}
