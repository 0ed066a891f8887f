package analysis

import "iter"

// InOrder yields work(item) for each item in turn, while it works on up to width
// items at once. A result does not wait for the next item, which may be slow to
// come. If the caller stops early, work that has begun ends by itself.
func InOrder[T, R any](items iter.Seq[T], width int, work func(T) R) iter.Seq[R] {
	return func(yield func(R) bool) {
		// One more result is with the loop below.
		pending, stopped := make(chan chan R, max(1, width)-1), make(chan struct{})
		defer close(stopped)
		go func() {
			defer close(pending)
			for item := range items {
				result := make(chan R, 1)
				select {
				case pending <- result:
					go func() { result <- work(item) }()
				case <-stopped:
					return
				}
			}
		}()
		for result := range pending {
			if !yield(<-result) {
				return
			}
		}
	}
}
