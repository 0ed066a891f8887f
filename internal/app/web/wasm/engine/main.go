//go:build js

// Command engine is Tabiya as a Web Worker that speaks UCI.
package main

import (
	"bytes"
	"context"
	"fmt"
	"io"

	"tabiya/internal/app/web/wasm/host"
	"tabiya/uci"
)

func main() {
	if err := run(); err != nil {
		host.Fail(err)
	}
}

func run() error {
	// First, so that readyok means that no search will wait for it.
	if err := host.LoadNetwork(); err != nil {
		return err
	}
	in, feed := io.Pipe()
	receive := host.Listen()
	go func() {
		for {
			fmt.Fprintln(feed, receive())
		}
	}()
	return uci.Run(context.Background(), in, &lineWriter{}, uci.Config{})
}

// lineWriter sends each line as a message, without its end.
type lineWriter struct {
	pending []byte
}

func (w *lineWriter) Write(data []byte) (int, error) {
	w.pending = append(w.pending, data...)
	for {
		line, rest, whole := bytes.Cut(w.pending, []byte("\n"))
		if !whole {
			return len(data), nil
		}
		host.Send(line)
		w.pending = rest
	}
}
