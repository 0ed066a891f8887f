package train

import (
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tabiya/internal/engine/nnue"
	"tabiya/internal/testenv"
)

func TestAWarmStartEvaluatesAsItsSourceDoes(t *testing.T) {
	c, old := Defaults(), livelyModel(32, 2)
	probes := c.datasetOf(randomGames(4, 10)).probes
	weights, err := old.quantize(c.Scale)
	check(t, err)
	net, err := nnue.New(weights)
	check(t, err)
	network, err := weights.Encode()
	check(t, err)
	for name, file := range map[string][]byte{"network": network, "checkpoint": state{model: old}.encode()} {
		for _, shape := range [][2]int{{32, 2}, {96, 8}} {
			c.From, c.Width, c.Buckets = filepath.Join(t.TempDir(), name), shape[0], shape[1]
			check(t, os.WriteFile(c.From, file, 0o600))
			m, err := c.warmStart()
			check(t, err)
			if miss := m.roundingError(net, c.Scale, probes); miss > 1.5 {
				t.Errorf("from a %s to %v: %.1f centipawns off", name, shape, miss)
			}
		}
	}
}

func TestFrozenUnitsKeepTheirInputsWhileTheOthersLearn(t *testing.T) {
	c := testConfig(t, 5)
	c.From, c.Width, c.Frozen = filepath.Join(t.TempDir(), "old"), 64, 32
	check(t, os.WriteFile(c.From, state{model: livelyModel(32, 1)}.encode(), 0o600))
	before, err := c.warmStart()
	check(t, err)
	check(t, Run(t.Context(), c, io.Discard))
	after, err := readCheckpoint(c.checkpointPath())
	check(t, err)
	for feature := range nnue.Features {
		was, is := before.row(before.weights, feature), after.row(after.weights, feature)
		if !slices.Equal(was[:32], is[:32]) || slices.Equal(was[32:], is[32:]) {
			t.Fatalf("feature %d went from %v to %v", feature, was, is)
		}
	}
}

func TestDecayWearsAwayNewUnitsAndSparesInheritedOnes(t *testing.T) {
	testenv.Long(t)
	c, old := testConfig(t, 5), livelyModel(32, 1)
	// Nothing is learned at this rate, so only the decay acts.
	c.From, c.Width, c.Rate, c.Decay, c.Epochs = filepath.Join(t.TempDir(), "old"), 64, 1e-9, 100, 30
	check(t, os.WriteFile(c.From, state{model: old}.encode(), 0o600))
	check(t, Run(t.Context(), c, io.Discard))
	after, err := readCheckpoint(c.checkpointPath())
	check(t, err)
	near := func(a, b float32) bool { return max(a-b, b-a) < 1e-4 }
	for square := range 64 {
		want := slices.Concat(old.row(old.blocks[0].parameters, bySquare+square), make([]float32, 32))
		if got := after.row(after.blocks[0].parameters, bySquare+square); !slices.EqualFunc(got, want, near) {
			t.Fatalf("square %d has %v, not %v", square, got, want)
		}
	}
}

func TestRunsComeBackFromManyPages(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var data samples
	var want []run
	for len(data.pages) < 3 {
		r := run{uint16(1 + random.IntN(MaxRun)), uint16(random.IntN(300)), 0, 0}
		for len(r) < r.size() {
			r = append(r, uint16(random.Uint32()))
		}
		data.add(r)
		want = append(want, r)
	}
	same := func(start int, r run) bool { return slices.Equal(data.at(start)[:len(r)], r) }
	if !slices.EqualFunc(data.appendStarts(nil), want, same) {
		t.Error("the runs differ")
	}
}
