//go:build js

package main

import (
	"io/fs"
	"path"
	"strings"
	"syscall/js"
	"time"

	"tabiya/internal/app/game"
	"tabiya/internal/app/web/wasm/host"
)

// store is a [game.Store] on the browser's storage, in site/storage.js.
type store struct{ storage js.Value }

// call waits for the promise that a method of the storage returns.
func (s store) call(method string, args ...any) (js.Value, error) {
	return host.Await(s.storage.Call(method, args...))
}

// find is call for a method whose result is undefined if there is no such file.
func (s store) find(method string, args ...any) (js.Value, error) {
	file, err := s.call(method, args...)
	if err == nil && file.IsUndefined() {
		err = fs.ErrNotExist
	}
	return file, err
}

func (s store) Read(name string) ([]byte, error) {
	file, err := s.find("read", name)
	if err != nil {
		return nil, err
	}
	return host.Bytes(file), nil
}

func (s store) Write(name string, data []byte) error {
	file := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(file, data)
	_, err := s.call("write", name, file)
	return err
}

func (s store) Rename(from, to string) error {
	_, err := s.find("rename", from, to)
	return err
}

func (s store) Remove(name string) error {
	_, err := s.call("remove", name)
	return err
}

func (s store) List(folder string) (names []string, err error) {
	all, err := s.call("names", folder) // in order, and as one text, which crosses far faster
	if err != nil {
		return nil, err
	}
	for name := range strings.SplitSeq(all.String(), "\n") {
		if name != "" && path.Dir(name) == folder {
			names = append(names, path.Base(name))
		}
	}
	return names, nil
}

func (s store) Lock(name string, timeout time.Duration) (unlock func(), err error) {
	release, err := s.call("lock", name, timeout.Milliseconds())
	switch {
	case err != nil:
		return nil, err
	case release.IsNull():
		return nil, game.ErrLocked
	}
	return func() { release.Invoke() }, nil
}
