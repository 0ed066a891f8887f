package train

import (
	"math"
	"math/rand/v2"

	"tabiya/internal/engine/nnue"
	"tabiya/movegen"
)

// model is a network in floating point. Its weights are rows of equal width:
// one for each feature, three for each bucket as in nnue.Net, and one that
// starts with the buckets' biases. The output is a logit of the expected points.
//
// Each row is a sum of parameter rows, most of which it shares with related
// features. A knight on a rare square thus starts from what all knights have
// learned, and weight decay pulls it back there.
type model struct {
	width, buckets int
	weights        []float32
	blocks         []*block
	inherited      int // how many of the first units were just copied from another model
}

// block is a range of weight rows with the parameters that only they use, so
// that blocks can be updated side by side.
type block struct {
	firstRow int
	sources  [][]int // for each weight row, the parameter rows that it sums
	tiers    []tier  // the parameter rows, in order

	parameters, gradient []float32
	mean, variance       []float32 // Adam's running moments
	anchor               []float32 // what the parameters decay towards
}

func (b *block) isOutput() bool { return b.firstRow == nnue.Features }

// tier is a range of parameter rows that decay alike. The more weights share a
// parameter, the more evidence it has, and the less it needs to be held back.
type tier struct {
	rows       int
	decayShare float64
}

// The parameter rows of a piece's block.
const (
	bySquare = 0
	byRank   = bySquare + 64
	byFile   = byRank + 8
	byPiece  = byFile + 8
)

// The initial parameters leave each unit off in some positions, which gave a
// lower held-out loss than starting them all on.
const (
	squareSpread = 0.03
	pieceSpread  = 0.06
	hiddenBias   = 0.05
)

func newModel(width, buckets int, seed uint64) *model {
	m := &model{width: width, buckets: buckets}
	m.weights = make([]float32, (m.biasRow()+1)*width)
	random := rand.New(rand.NewPCG(seed, 0))
	for first := 0; first < nnue.Features; first += 64 {
		m.blocks = append(m.blocks, m.pieceBlock(first, random))
	}
	m.blocks = append(m.blocks, m.outputBlock(random))
	m.compose()
	return m
}

func (m *model) newBlock(firstRow int, tiers ...tier) *block {
	size := 0
	for _, t := range tiers {
		size += t.rows * m.width
	}
	return &block{
		firstRow: firstRow, tiers: tiers,
		parameters: make([]float32, size), gradient: make([]float32, size),
		mean: make([]float32, size), variance: make([]float32, size),
		anchor: make([]float32, size),
	}
}

func (m *model) pieceBlock(firstRow int, random *rand.Rand) *block {
	b := m.newBlock(firstRow, tier{byRank, 1}, tier{byPiece - byRank, 1.0 / 8}, tier{1, 0})
	for s := range movegen.Square(64) {
		b.sources = append(b.sources, []int{bySquare + int(s), byRank + s.Rank(), byFile + s.File(), byPiece})
	}
	scatter(b.parameters[:byRank*m.width], random, 0, squareSpread)
	center := 0.0
	if firstRow == int(nnue.NewFeature(movegen.NewPiece(movegen.White, movegen.King), 0)) {
		center = hiddenBias
	}
	scatter(m.row(b.parameters, byPiece), random, center, pieceSpread)
	return b
}

func (m *model) outputBlock(random *rand.Rand) *block {
	own := 2 * m.buckets
	sharedMover, sharedOpponent, biases := own, own+1, own+2
	b := m.newBlock(nnue.Features, tier{own, 1}, tier{3, 0})
	for bucket := range m.buckets {
		mover := []int{2 * bucket, sharedMover}
		b.sources = append(b.sources, mover, []int{2*bucket + 1, sharedOpponent}, mover)
	}
	b.sources = append(b.sources, []int{biases})
	// What is good for one side starts out as bad for the other.
	scatter(m.row(b.parameters, sharedMover), random, 0, 1/math.Sqrt(float64(m.width)))
	for i, weight := range m.row(b.parameters, sharedMover) {
		m.row(b.parameters, sharedOpponent)[i] = -weight
	}
	return b
}

// scatter fills values from a normal distribution.
func scatter(values []float32, random *rand.Rand, center, spread float64) {
	for i := range values {
		values[i] = float32(center + spread*random.NormFloat64())
	}
}

func (m *model) row(rows []float32, i int) []float32 { return rows[i*m.width:][:m.width] }

func (m *model) biasRow() int { return nnue.Features + 3*m.buckets }

// output returns the part of the weights, or of their gradient, that multiplies
// White's and then Black's activations.
func (m *model) output(rows []float32, bucket int, turn movegen.Color) []float32 {
	return rows[(nnue.Features+3*bucket+int(turn))*m.width:][:2*m.width]
}

// outputWeights returns the rows of all the buckets.
func (m *model) outputWeights() []float32 {
	return m.weights[nnue.Features*m.width : m.biasRow()*m.width]
}

func (m *model) biases(rows []float32) []float32 { return rows[m.biasRow()*m.width:][:m.buckets] }

// compose derives all the weights from the parameters.
func (m *model) compose() {
	for _, b := range m.blocks {
		m.composeBlock(b)
	}
}

func (m *model) composeBlock(b *block) {
	for i, sources := range b.sources {
		row := m.row(m.weights, b.firstRow+i)
		copy(row, m.row(b.parameters, sources[0]))
		for _, source := range sources[1:] {
			add(row, m.row(b.parameters, source))
		}
	}
}

// gather moves the workers' gradients for a block's weights to its parameters.
func (m *model) gather(b *block, workers []*worker) {
	part := func(w *worker) []float32 { return w.gradient[b.firstRow*m.width:][:len(b.sources)*m.width] }
	total := part(workers[0])
	for _, w := range workers[1:] {
		add(total, part(w))
		clear(part(w))
	}
	clear(b.gradient)
	for i, sources := range b.sources {
		for _, source := range sources {
			add(m.row(b.gradient, source), m.row(total, i))
		}
	}
	clear(total)
}
