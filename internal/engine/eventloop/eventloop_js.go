// Package eventloop lets a long computation share a browser's thread.
package eventloop

import (
	"sync"
	"syscall/js"
	"time"
)

// slice is how long a message to the Worker may have to wait.
const slice = 10 * time.Millisecond

// Goroutines are not pre-empted here, so these need no lock.
var (
	lastTurn time.Time
	nextTurn chan struct{} // nil unless a goroutine waits for it
)

// Yield lets JavaScript's event loop take a turn, if it has had none for a
// while. Go gives the thread back only when every goroutine is blocked, so until
// then no message arrives, not even "stop".
func Yield() {
	if time.Since(lastTurn) < slice {
		return
	}
	if nextTurn == nil {
		nextTurn = make(chan struct{})
		port().Call("postMessage", nil)
	}
	<-nextTurn
}

// port starts the next turn when it is sent a message. A timer would do, but
// browsers hold each one back for 4 ms.
var port = sync.OnceValue(func() js.Value {
	channel := js.Global().Get("MessageChannel").New()
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		close(nextTurn)
		lastTurn, nextTurn = time.Now(), nil
		return nil
	}))
	return channel.Get("port2")
})
