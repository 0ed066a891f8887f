//go:build js

// Command wasm runs package protocol in a Web Worker, for the board of the static site.
package main

import (
	"context"

	"tabiya/internal/app/game"
	"tabiya/internal/app/web/protocol"
	"tabiya/internal/app/web/wasm/host"
	"tabiya/internal/engine/human"
)

func main() {
	// The board shows meanwhile, and only a search waits.
	go func() {
		if err := host.LoadNetwork(); err != nil {
			host.Fail(err)
		}
	}()
	go human.Builtin()
	receive := host.Listen()
	protocol.NewHost(game.Config{Store: store{host.Storage()}}).Serve(context.Background(), protocol.Conn{
		Receive: func(context.Context) ([]byte, error) { return []byte(receive()), nil },
		Send:    host.Send,
	})
}
