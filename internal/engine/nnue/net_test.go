package nnue

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tabiya/movegen"
)

// randomWeights returns weights whose inputs lie within ±spread.
func randomWeights(width, buckets, spread int, kings ...uint8) Weights {
	random := rand.New(rand.NewPCG(uint64(width), uint64(spread)))
	fill := func(count, limit int) []int16 {
		values := make([]int16, count)
		for i := range values {
			values[i] = int16(random.IntN(2*limit+1) - limit)
		}
		return values
	}
	w := Weights{Width: width, Output: fill(2*buckets*width, MaxOutputWeight)}
	for square := range min(len(kings), 1) * len(w.Kings) {
		w.Kings[square] = kings[square%len(kings)]
	}
	w.Input = fill(w.Kings.Count()*Features*width, spread)
	w.Scale = ScaleUnit / 40000
	for range buckets {
		w.Biases = append(w.Biases, random.Int32N(1<<22))
	}
	return w
}

// withRelations gives some weights more inputs, within ±spread.
func withRelations(w Weights, inputs Inputs, spread int) Weights {
	random := rand.New(rand.NewPCG(7, 7))
	w.Inputs, w.Relations = inputs, make([]int8, map[Inputs]int{ThreatInputs: 8448, TacticInputs: 10624}[inputs]*w.Width)
	for i := range w.Relations {
		w.Relations[i] = int8(random.IntN(2*spread+1) - spread)
	}
	return w
}

func mustNew(tb testing.TB, w Weights) *Net {
	tb.Helper()
	net, err := New(w)
	if err != nil {
		tb.Fatal(err)
	}
	return net
}

// eachKernel runs a test with the portable kernels, and the vector ones if any.
func eachKernel(t *testing.T, test func(*testing.T)) {
	defer func(v, w bool) { vectorized, hasAVX512 = v, w }(vectorized, hasAVX512)
	if hasAVX512 {
		t.Run("avx512", test)
	}
	if hasAVX512 = false; vectorized {
		t.Run("vector", test)
	}
	vectorized = false
	t.Run("portable", test)
}

const walkPlies = 40

// walkTree moves up and down a game tree as a search does, with null moves and
// changes of root, and visits about half of the nodes.
func walkTree(tb testing.TB, steps int, visit func(path []movegen.Position)) {
	random := rand.New(rand.NewPCG(1, 2))
	fens := []string{
		"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
		"n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1",
		"8/2p1p3/3k4/1P1P1P2/1p1p1p2/4K3/2P1P3/8 w - - 0 1",
		"r4kr1/8/8/8/8/8/8/R4KR1 w GAga - 0 1", // castling swaps king and rook
		"1rk3r1/8/8/8/8/8/8/1RK3R1 b GBgb - 0 1",
		"r1b2rk1/1pq2p1p/p1n1pQ2/4N3/1b1P4/2NB4/PP3PP1/R3K2R w HA - 0 1", // checks and pins
	}
	var path []movegen.Position
	for step := range steps {
		if step%50 == 0 {
			root, err := movegen.ParseFEN(fens[step/50%len(fens)], movegen.Chess960)
			if err != nil {
				tb.Fatal(err)
			}
			path = append(path[:0], root)
		}
		p := path[len(path)-1]
		moves := p.AppendMoves(nil, movegen.AllMoves)
		switch choice := random.IntN(20); {
		case choice < 5 || len(moves) == 0 || len(path) > walkPlies:
			path = path[:max(1, len(path)-1-random.IntN(4))]
		case choice == 5 && p.Checkers() == 0:
			p.PassInto(&p)
			path = append(path, p)
		default:
			p.MakeInto(&p, moves[random.IntN(len(moves))])
			path = append(path, p)
		}
		if random.IntN(2) == 0 {
			visit(path)
		}
	}
}

func TestEvaluationsMatchTheReference(t *testing.T) {
	saturated := randomWeights(MaxWidth, 1, 0)
	for i := range saturated.Input {
		saturated.Input[i] = QA
	}
	for i := range saturated.Output {
		saturated.Output[i] = MaxOutputWeight
	}
	saturated.Scale = ScaleUnit >> 18
	tooLarge := randomWeights(32, 1, 60)
	tooLarge.Scale = math.MaxUint32
	for name, c := range map[string]struct {
		weights Weights
		steps   int
	}{
		"narrow":            {randomWeights(32, 1, 60), 20000},
		"buckets":           {randomWeights(96, 8, 60), 3000},
		"king buckets":      {randomWeights(64, 2, 60, 0, 0, 1, 2, 15, 15, 3), 10000},
		"threats":           {withRelations(randomWeights(32, 2, 60, 0, 0, 1), ThreatInputs, 30), 10000},
		"tactics":           {withRelations(randomWeights(32, 2, 60, 0, 0, 1), TacticInputs, 30), 10000},
		"wide tactics":      {withRelations(randomWeights(288, 1, 60), TacticInputs, 128), 500},
		"wide":              {randomWeights(288, 2, 60), 1000},
		"accumulators wrap": {randomWeights(64, 3, math.MaxInt16), 1000},
		"output sum wraps":  {saturated, 100},
		"score is clamped":  {tooLarge, 100},
	} {
		t.Run(name, func(t *testing.T) {
			net := mustNew(t, c.weights)
			eachKernel(t, func(t *testing.T) {
				stack := NewStack(net, walkPlies)
				walkTree(t, c.steps, func(path []movegen.Position) {
					p := &path[len(path)-1]
					want := reference(c.weights, p)
					if scratch, lazy := net.Evaluate(p), stack.Evaluate(path); scratch != want || lazy != want {
						t.Fatalf("%s: %d from scratch and %d from the stack, want %d", p.FEN(), scratch, lazy, want)
					}
				})
			})
		})
	}
}

func TestAnyNumberOfByteRowsIsSummedExactly(t *testing.T) {
	net := mustNew(t, withRelations(randomWeights(32, 1, 60), TacticInputs, 0))
	net.relationRows[5], net.relationRows[32+5] = 127, -128
	d := RelationDiff{added: 300, removed: 400}
	for i := range d.Removed() {
		d.Removed()[i] = 1
	}
	eachKernel(t, func(t *testing.T) {
		got, want := make([]int16, 32), make([]int16, 32)
		net.applyRelations(got, got, &d, 0)
		if want[5] = 300*127 + 400*128 - 1<<16; !slices.Equal(got, want) {
			t.Errorf("got %v", got)
		}
	})
}

func TestReflectionsScoreAlike(t *testing.T) {
	net := mustNew(t, withRelations(randomWeights(64, 1, 60, 0, 1, 1), TacticInputs, 30))
	scores := map[int]bool{}
	for _, fen := range []string{
		"6k1/1p3r2/8/8/2B5/8/P4Q2/1K6 w - - 0 1",
		"1k6/2r3p1/8/8/5B2/8/2Q4P/6K1 w - - 0 1",
		"1k6/p4q2/8/2b5/8/8/1P3R2/6K1 b - - 0 1",
	} {
		p, err := movegen.ParseFEN(fen, movegen.Standard)
		if err != nil {
			t.Fatal(err)
		}
		scores[net.Evaluate(&p)] = true
	}
	if len(scores) != 1 {
		t.Errorf("got different scores: %v", scores)
	}
}

func TestEvaluationDoesNotAllocate(t *testing.T) {
	net := mustNew(t, withRelations(randomWeights(32, 1, 60), TacticInputs, 30))
	eachKernel(t, func(t *testing.T) {
		stack := NewStack(net, walkPlies)
		var paths [][]movegen.Position
		walkTree(t, 500, func(path []movegen.Position) { paths = append(paths, append(path[:0:0], path...)) })
		// The count is of the whole process. A mean of ten rounds away what the runtime allocates meanwhile.
		if allocations := testing.AllocsPerRun(10, func() {
			for _, path := range paths {
				stack.Evaluate(path)
				net.Evaluate(&path[0])
			}
		}); allocations != 0 {
			t.Errorf("%v allocations", allocations)
		}
	})
}

// BenchmarkStack evaluates each child of a middlegame position in turn.
func BenchmarkStack(b *testing.B) {
	root, err := movegen.ParseFEN("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", movegen.Standard)
	if err != nil {
		b.Fatal(err)
	}
	var paths [][]movegen.Position
	for _, move := range root.AppendMoves(nil, movegen.AllMoves) {
		path := []movegen.Position{root, root}
		root.MakeInto(&path[1], move)
		paths = append(paths, path)
	}
	for _, w := range []Weights{randomWeights(128, 1, 60), randomWeights(512, 1, 60), withRelations(randomWeights(512, 1, 60), TacticInputs, 30)} {
		b.Run(fmt.Sprint(w.Width, w.Inputs), func(b *testing.B) {
			stack := NewStack(mustNew(b, w), 1)
			for next := 0; b.Loop(); {
				stack.Evaluate(paths[next])
				if next++; next == len(paths) {
					next = 0
				}
			}
		})
	}
}

// Unrelated positions differ in more relations than a vector kernel takes in one turn.
func TestEveryKernelListsTheSameRelations(t *testing.T) {
	var positions []movegen.Position
	walkTree(t, 2000, func(path []movegen.Position) { positions = append(positions, path[len(path)-1]) })
	var want [][]Feature
	eachKernel(t, func(t *testing.T) {
		var got [][]Feature
		for i := range positions {
			var to, from Relations
			var d RelationDiff
			p, q := &positions[i], &positions[i*i%len(positions)]
			to.Set(p, TacticInputs)
			from.Set(q, TacticInputs)
			d.Set(&to, &from, Changed(p, q))
			got = append(got, slices.Clone(d.Added()), slices.Clone(d.Removed()))
		}
		if want == nil {
			want = got
		}
		if !slices.EqualFunc(got, want, slices.Equal) {
			t.Error("the lists differ from the first kernel's")
		}
	})
}
