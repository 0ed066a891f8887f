// Package idle lets go of large things that nobody has used for a while, so that a
// board that is left open holds little memory.
package idle

import (
	"runtime"
	"runtime/debug"
	"sync"
	"time"
)

// How long to keep a thing.
const (
	Briefly = 5 * time.Second // if it is quickly made again
	Awhile  = time.Minute     // if that is slow, or something is lost with it
	Forever = time.Duration(0)
)

// Slot holds a value between its uses. The zero Slot is empty. It is safe for
// concurrent use.
type Slot[T any] struct {
	mutex sync.Mutex
	held  *held[T]
}

type held[T any] struct {
	value T
	timer *time.Timer
}

// Take empties the slot, and returns its value or else the zero one.
func (s *Slot[T]) Take() (value T) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if h := s.held; h != nil {
		if h.timer != nil {
			h.timer.Stop()
		}
		value, s.held = h.value, nil
		*h = held[T]{} // the runtime holds on to a stopped timer for some time
	}
	return value
}

// Put fills an empty slot. If the value is not taken in time it is dropped, after a
// call of free, unless that is nil.
func (s *Slot[T]) Put(value T, keep time.Duration, free func(T)) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	h := &held[T]{value: value}
	s.held = h
	if keep == Forever || runtime.GOARCH == "wasm" { // whose memory never shrinks
		return
	}
	h.timer = time.AfterFunc(keep, func() {
		if s.drop(h, free) {
			debug.FreeOSMemory() // an idle program might never collect
		}
	})
}

// drop reports whether the slot still had the value.
func (s *Slot[T]) drop(h *held[T], free func(T)) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.held != h {
		return false
	}
	if free != nil {
		free(h.value)
	}
	s.held, *h = nil, held[T]{}
	return true
}
