package train

import (
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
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

func TestKeepMovesTrainingTargetsAloneTowardsTheOldNetwork(t *testing.T) {
	// This network gives the mover 400 everywhere, which is 0.731059 points.
	const width = 32
	weights := nnue.Weights{
		Width: width, Input: make([]int16, nnue.Features*width), Output: make([]int16, 2*width),
		Biases: []int32{400 << 10}, Scale: nnue.ScaleUnit >> 10,
	}
	weights.Output[0] = nnue.MaxOutputWeight
	network, err := weights.Encode()
	check(t, err)
	c := testConfig(t, 10)
	c.From, c.Scale, c.HoldOut = filepath.Join(t.TempDir(), "old"), 400, 0.5
	check(t, os.WriteFile(c.From, network, 0o600))
	plain, err := c.load(t.Context(), io.Discard)
	check(t, err)
	c.Keep = 0.25
	kept, err := c.load(t.Context(), io.Discard)
	check(t, err)

	moved := func(is, was float64) bool { return math.Abs(is-(0.75*was+0.25*0.731059)) < 1e-4 }
	if !slices.EqualFunc(targetsIn(&kept.training), targetsIn(&plain.training), moved) {
		t.Error("the training targets did not move a quarter of the way")
	}
	if heldOut := targetsIn(&kept.heldOut); len(heldOut) == 0 || !slices.Equal(heldOut, targetsIn(&plain.heldOut)) {
		t.Errorf("the %d held-out targets are not the plain ones", len(heldOut))
	}
}

func TestKeepIsAShareOfAnotherNetwork(t *testing.T) {
	for _, test := range []struct {
		from  string
		keep  float64
		cause string
	}{
		{"", 0.5, "another network"},
		{"old", 50, "kept share 50"},
		{"old", -0.5, "kept share -0.5"},
		{"old", math.NaN(), "kept share NaN"},
	} {
		c := Defaults()
		c.From, c.Keep = test.from, test.keep
		if err := c.Validate(); err == nil || !strings.Contains(err.Error(), test.cause) {
			t.Errorf("got %v, want %q", err, test.cause)
		}
	}
}

func targetsIn(data *samples) (targets []float64) {
	for _, start := range data.appendStarts(nil) {
		r := data.at(start)
		for slot := range r.positions() {
			target, _, _ := r.label(slot)
			targets = append(targets, float64(target))
		}
	}
	return targets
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
