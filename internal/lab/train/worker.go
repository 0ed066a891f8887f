package train

// worker is one thread's share of a batch.
type worker struct {
	*model
	objective
	gradient []float32 // laid out as the weights are
	sums     []float32 // both accumulators for each position of a run
	zeros    []float32
	slopes   [MaxRun]float32
}

func newWorker(m *model, o objective) *worker {
	return &worker{
		model:     m,
		objective: o,
		gradient:  make([]float32, len(m.weights)),
		sums:      make([]float32, MaxRun*2*m.width),
		zeros:     make([]float32, 2*m.width),
	}
}

func (w *worker) slot(i int) []float32 { return w.sums[2*i*w.width:][:2*w.width] }

// predict returns the logit of each position of a run.
func (w *worker) predict(r run) []float32 {
	white, black := r.views()
	accumulate(w.sums, w.weights, w.width, r.edits(), white, black)
	logits, biases := w.slopes[:r.positions()], w.biases(w.weights)
	for i := range logits {
		_, bucket, turn := r.label(i)
		logits[i] = activate(w.slot(i), w.output(w.weights, bucket, turn)) + biases[bucket]
	}
	return logits
}

// forward returns the sum of a run's losses, and leaves the slope of
// each with respect to its logit in slopes.
func (w *worker) forward(r run) (loss float64) {
	for i, logit := range w.predict(r) {
		target, _, _ := r.label(i)
		points := sigmoid(float64(logit))
		cost, slope := w.cost(points - float64(target))
		loss += cost
		w.slopes[i] = float32(slope * points * (1 - points))
	}
	return loss
}

// backward adds to the gradient that of the run last given to forward.
//
// An edit acts on its own position and all later ones. So, from the last to the
// first, each position's accumulators are replaced by the sum of the gradients
// from there on, and every edit then costs one row.
func (w *worker) backward(r run) {
	later, biases := w.zeros, w.biases(w.gradient)
	for i := r.positions() - 1; i >= 0; i-- {
		_, bucket, turn := r.label(i)
		sums := w.slot(i)
		unwind(sums, later, w.output(w.weights, bucket, turn), w.output(w.gradient, bucket, turn), w.slopes[i])
		biases[bucket] += w.slopes[i]
		later = sums
	}
	white, black := r.views()
	distribute(w.sums, w.gradient, w.width, r.edits(), white, black)
}

// learn adds the gradients of some runs, and returns the sum of their losses.
func (w *worker) learn(data *samples, starts []int) (loss float64) {
	for i, start := range starts {
		data.prefetch(starts[min(i+1, len(starts)-1)])
		r := data.at(start)
		loss += w.forward(r)
		w.backward(r)
	}
	return loss
}
