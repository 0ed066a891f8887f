package train

import (
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tabiya/internal/engine/nnue"
	"tabiya/internal/testenv"
)

func TestAWarmStartEvaluatesAsItsSourceDoes(t *testing.T) {
	c, probes := Defaults(), positionsOf(randomGames(4, 10))
	for kings, inputs := range map[int]nnue.Inputs{1: nnue.PieceInputs, 2: nnue.ThreatInputs, 4: nnue.TacticInputs} {
		old := livelyModel(shape{32, kingLayouts[kings], 2, inputs})
		weights, err := old.quantize(c.Scale)
		check(t, err)
		net, err := nnue.New(weights)
		check(t, err)
		network, err := weights.Encode()
		check(t, err)
		for name, file := range map[string][]byte{"network": network, "checkpoint": state{model: old}.encode()} {
			for _, size := range [][3]int{{32, kings, 2}, {64, 8, 8}} {
				c.Inputs = max(inputs, nnue.Inputs(size[2]/8))
				c.From, c.Width, c.KingBuckets, c.Buckets = filepath.Join(t.TempDir(), name), size[0], size[1], size[2]
				check(t, os.WriteFile(c.From, file, 0o600))
				m, err := c.warmStart()
				check(t, err)
				if miss := m.roundingError(net, c.Scale, probes); miss > 1.5 {
					t.Errorf("from a %s with %v to %v: %.1f centipawns off", name, old.shape, m.shape, miss)
				}
			}
		}
	}
}

func TestKingBucketsCannotBeJoined(t *testing.T) {
	c := Defaults()
	c.From, c.KingBuckets = filepath.Join(t.TempDir(), "old"), 2
	check(t, os.WriteFile(c.From, state{model: newModel(shapeOf(32, 4, 1), 1)}.encode(), 0o600))
	if _, err := c.warmStart(); err == nil || !strings.Contains(err.Error(), "4 king buckets") {
		t.Errorf("got %v", err)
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
	c, data := testConfig(t, 10)
	c.From, c.Scale = filepath.Join(t.TempDir(), "old"), 400
	check(t, os.WriteFile(c.From, network, 0o600))
	index := indexOf(t, data)
	targets := func(keep float64, heldOut bool) []float64 {
		c.Keep = keep
		tr, err := New(c, io.Discard)
		check(t, err)
		runs, err := tr.load(t.Context(), index, index.Entries, heldOut)
		check(t, err)
		return targetsIn(runs)
	}
	plain := targets(0, false)
	moved := func(is, was float64) bool { return math.Abs(is-(0.75*was+0.25*0.731059)) < 1e-4 }
	if len(plain) == 0 || !slices.EqualFunc(targets(0.25, false), plain, moved) {
		t.Error("the training targets did not move a quarter of the way")
	}
	if !slices.Equal(targets(0.25, true), plain) {
		t.Error("the held-out targets are not the plain ones")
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

func targetsIn(runs []run) (targets []float64) {
	for _, r := range runs {
		for _, s := range r.unpack(new([MaxRun]sample)) {
			targets = append(targets, float64(s.target))
		}
	}
	return targets
}

func TestDecayWearsAwayNewUnitsAndSparesInheritedOnes(t *testing.T) {
	testenv.Long(t)
	c, data := testConfig(t, 5)
	old := livelyModel(shapeOf(32, 1, 1))
	// Nothing is learned at this rate, so only the decay acts.
	c.From, c.Width, c.Rate, c.Decay, c.Epochs = filepath.Join(t.TempDir(), "old"), 64, 1e-9, 100, 30
	check(t, os.WriteFile(c.From, state{model: old}.encode(), 0o600))
	check(t, Run(t.Context(), c, data, io.Discard))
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
