package train

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
)

// trainer steps a model through the data. The work is divided the same way
// every time, so a run can be repeated exactly with the same number of threads.
type trainer struct {
	Config
	state
	workers []*worker
	order   []int
}

func newTrainer(c Config, s state) *trainer {
	t := &trainer{Config: c, state: s}
	for range c.Threads {
		t.workers = append(t.workers, newWorker(s.model, objective{c.Exponent, c.Huber}))
	}
	return t
}

// epoch trains on every run once, in a new order, and returns the mean loss.
func (t *trainer) epoch(ctx context.Context, data *samples) (float64, error) {
	t.order = data.appendStarts(t.order[:0])
	random := rand.New(rand.NewPCG(t.Seed, uint64(t.epochs+1)))
	random.Shuffle(len(t.order), func(i, j int) { t.order[i], t.order[j] = t.order[j], t.order[i] })

	loss, done := 0.0, 0
	for batch := range slices.Chunk(t.order, max(1, t.Batch*len(t.order)/data.positions)) {
		if err := context.Cause(ctx); err != nil {
			return 0, err
		}
		loss += t.sum(batch, func(w *worker, starts []int) float64 { return w.learn(data, starts) })
		done += len(batch)
		runs := float64(len(t.order))
		t.step((float64(t.epochs)+float64(done)/runs)/float64(t.Epochs), float64(len(batch))/runs)
	}
	t.epochs++
	return loss / float64(data.positions), nil
}

// loss returns the mean loss, and learns nothing.
func (t *trainer) loss(data *samples) float64 {
	return t.sum(data.appendStarts(nil), func(w *worker, starts []int) (loss float64) {
		for _, start := range starts {
			loss += w.forward(data.at(start))
		}
		return loss
	}) / float64(data.positions)
}

// step applies the workers' gradients for a batch that is some share of the
// data. The decay is so much an epoch, and thus weakens as the data grows.
func (t *trainer) step(progress, batchShare float64) {
	t.steps++
	speed := pace(t.steps, progress)
	t.onAllThreads(func(thread int) {
		for _, b := range share(t.blocks, thread, t.Threads) {
			t.gather(b, t.workers)
			if b.isOutput() && progress > roundedFrom {
				t.roundOutputs(b)
			} else {
				t.optimize(b, t.steps, speed*t.Rate, speed*t.Decay*batchShare)
			}
			t.composeBlock(b)
		}
	})
}

// sum divides some runs among the workers and adds up what they return.
func (t *trainer) sum(starts []int, work func(*worker, []int) float64) (total float64) {
	parts := make([]float64, t.Threads)
	t.onAllThreads(func(thread int) { parts[thread] = work(t.workers[thread], share(starts, thread, t.Threads)) })
	for _, part := range parts {
		total += part
	}
	return total
}

func (t *trainer) onAllThreads(work func(thread int)) {
	var others sync.WaitGroup
	for thread := 1; thread < t.Threads; thread++ {
		others.Go(func() { work(thread) })
	}
	work(0)
	others.Wait()
}

// share returns the i-th of n nearly equal parts.
func share[T any](all []T, i, n int) []T { return all[len(all)*i/n : len(all)*(i+1)/n] }
