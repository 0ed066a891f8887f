package analysis

import (
	"context"
	"iter"
)

// InOrder yields work(item) for each item in turn, while it works on up to width
// items at once. A result does not wait for the next item, which may be slow to
// come. It yields nothing once the context has ended, and the context that work
// gets also ends if the caller stops early.
func InOrder[T, R any](ctx context.Context, items iter.Seq[T], width int, work func(context.Context, T) R) iter.Seq[R] {
	return func(yield func(R) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		pending := make(chan chan R, max(1, width)-1) // one more is with the loop below
		go func() {
			defer close(pending)
			for item := range items {
				result := make(chan R, 1)
				select {
				case pending <- result:
					go func() { result <- work(ctx, item) }()
				case <-ctx.Done():
					return
				}
			}
		}()
		for {
			var result chan R
			select {
			case result = <-pending:
			case <-ctx.Done():
			}
			if result == nil {
				return
			}
			if r := <-result; ctx.Err() != nil || !yield(r) {
				return
			}
		}
	}
}
