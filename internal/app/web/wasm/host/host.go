//go:build js

// Package host is the Web Worker, in site/worker.js, as a Go program sees it.
package host

import (
	"errors"
	"fmt"
	"syscall/js"

	"tabiya/internal/engine/human"
	"tabiya/internal/engine/nnue"
)

var worker = js.Global().Get("tabiyaHost")

// Send posts a message from the Worker.
func Send(message []byte) { worker.Call("send", string(message)) }

// Fail tells the page why the program cannot go on.
func Fail(err error) { worker.Call("fail", err.Error()) }

// Storage returns the browser's storage, in site/storage.js.
func Storage() js.Value { return worker.Call("storage") }

// Listen returns a function that waits for the Worker's next message. The queue
// has no bound, because a callback that blocked would stop the event loop.
func Listen() (receive func() string) {
	var queue []string
	arrived := make(chan struct{}, 1)
	worker.Call("listen", js.FuncOf(func(_ js.Value, args []js.Value) any {
		queue = append(queue, args[0].String())
		select {
		case arrived <- struct{}{}:
		default:
		}
		return nil
	}))
	return func() (message string) {
		for len(queue) == 0 {
			<-arrived
		}
		message, queue = queue[0], queue[1:]
		return message
	}
}

// LoadNetwork downloads the built-in network.
func LoadNetwork() error { return load("network", nnue.SupplyBuiltin) }

// The model of human play is downloaded when it is first needed.
func init() {
	human.ReadBuiltin = func() (file []byte) {
		if err := load("model", func(contents []byte) error {
			file = contents
			_, err := human.Decode(file)
			return err
		}); err != nil {
			Fail(err)
			select {} // the page has been told, and there is no move to give
		}
		return file
	}
}

// load gives decode the contents of one of the Worker's dataFiles.
func load(kind string, decode func([]byte) error) error {
	file, err := Await(worker.Call("load", kind))
	if err != nil {
		return err
	}
	if err := decode(Bytes(file.Get("bytes"))); err != nil {
		return fmt.Errorf("%s %s: %w", kind, file.Get("name").String(), err)
	}
	return nil
}

// Await waits for a promise.
func Await(promise js.Value) (result js.Value, err error) {
	settled := make(chan struct{})
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		result = args[0]
		close(settled)
		return nil
	})
	defer resolve.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(js.Global().Call("String", args[0]).String())
		close(settled)
		return nil
	})
	defer reject.Release()
	promise.Call("then", resolve, reject)
	<-settled
	return result, err
}

// Bytes copies a Uint8Array.
func Bytes(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
