package train

import (
	"unsafe"

	"tabiya/internal/memory"
	"tabiya/internal/memory/prefetch"
)

// worker is one thread's share of a batch.
type worker struct {
	*model
	objective
	gradient []float32 // laid out as the weights are

	// These hold both accumulators, or their gradients, for each sample of a run.
	// The slot noBase of sums stays zero, and that of passedOn is never read.
	sums     []float32
	passedOn []float32 // from the samples that were updated from this one

	buffer         [MaxRun]sample
	samples        []sample
	logitGradients [MaxRun]float32
}

func newWorker(m *model, o objective) *worker {
	return &worker{
		model:     m,
		objective: o,
		gradient:  memory.MakeHuge[float32](len(m.weights)),
		sums:      make([]float32, (MaxRun+1)*2*m.width),
		passedOn:  make([]float32, (MaxRun+1)*2*m.width),
	}
}

func (w *worker) slot(all []float32, i int) []float32 { return all[2*i*w.width:][:2*w.width] }

// predict returns the logit of a sample, after those before it in its run.
func (w *worker) predict(i int) float64 {
	s := &w.samples[i]
	for side, u := range s.updates {
		accumulate(w.row(w.sums, 2*i+side), w.row(w.sums, 2*u.base+side), w.weights, u.added, u.removed)
	}
	return float64(activate(w.slot(w.sums, i), w.output(w.weights, s.bucket, s.turn)) + w.biases(w.weights)[s.bucket])
}

// forward returns the sum of a run's losses, and keeps what backward needs.
func (w *worker) forward(r run) (loss float64) {
	w.samples = r.unpack(&w.buffer)
	for i := range w.samples {
		points := sigmoid(w.predict(i))
		if w.logitGradients[i] = 0; !w.samples[i].labelled {
			continue
		}
		cost, gradient := w.cost(points - float64(w.samples[i].target))
		loss += cost
		w.logitGradients[i] = float32(gradient * points * (1 - points))
	}
	return loss
}

// backward adds to the gradient that of the run last given to forward.
//
// An update acts on its own sample and on all that stem from it. So each
// sample passes its gradient on to its base, and every row is visited once.
func (w *worker) backward() {
	var isBase [MaxRun + 1]bool
	for i := len(w.samples) - 1; i >= 0; i-- {
		s, passedOn := &w.samples[i], w.slot(w.sums, noBase)
		if isBase[i] {
			passedOn = w.slot(w.passedOn, i)
		}
		backpropagate(w.slot(w.sums, i), passedOn, w.output(w.weights, s.bucket, s.turn), w.output(w.gradient, s.bucket, s.turn), w.logitGradients[i])
		if isBase[i] {
			clear(passedOn)
		}
		w.biases(w.gradient)[s.bucket] += w.logitGradients[i]
		for side, u := range s.updates {
			distribute(w.row(w.sums, 2*i+side), w.row(w.passedOn, 2*u.base+side), w.gradient, u.added, u.removed)
			isBase[u.base] = true
		}
	}
}

// learn adds the gradients of some runs, and returns the sum of their losses.
func (w *worker) learn(runs []run) (loss float64) {
	for i, r := range runs {
		// Shuffling has left the next run far from this one.
		for next, word := runs[min(i+1, len(runs)-1)], 0; word < min(len(next), 256); word += 32 {
			prefetch.Line(unsafe.Pointer(&next[word]))
		}
		loss += w.forward(r)
		w.backward()
	}
	return loss
}

// measure returns the sum of the losses of some runs, and learns nothing.
func (w *worker) measure(runs []run) (loss float64) {
	for _, r := range runs {
		loss += w.forward(r)
	}
	return loss
}
