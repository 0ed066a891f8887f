package train

import (
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tabiya/internal/engine/nnue"
)

// The odd units of unevenModel.
const (
	loudUnit    = 3
	waitingUnit = 5 // never on, but with a say
	quietUnit   = 6 // on, but with no say
)

// unevenModel has one unit whose output weights are 8, far beyond all others.
func unevenModel(dead ...int) *model {
	m := livelyModel(32, 2)
	setInputs := func(unit int, value float32) {
		for _, b := range m.blocks[:len(m.blocks)-1] {
			m.row(b.parameters, byPiece)[unit] = value
		}
	}
	setOutputs := func(unit int, value float32) {
		outputs := m.blocks[len(m.blocks)-1].parameters
		for row := range 2 * m.buckets {
			m.row(outputs, row)[unit] = value
		}
		m.row(outputs, 2*m.buckets)[unit], m.row(outputs, 2*m.buckets+1)[unit] = 0, 0
	}
	for unit := range m.width {
		setOutputs(unit, 0.5)
	}
	setOutputs(loudUnit, 8)
	setInputs(waitingUnit, -1)
	setInputs(quietUnit, 0.1)
	setOutputs(quietUnit, 0)
	for _, unit := range dead {
		setInputs(unit, -1)
		setOutputs(unit, 0.01)
	}
	m.inherited = m.width
	m.compose()
	return m
}

func TestSplittingLowersTheLoudestWeightAndChangesNoScore(t *testing.T) {
	probes := Defaults().datasetOf(randomGames(4, 10)).probes
	for _, test := range []struct {
		dead    []int
		first   int
		loudest float64
	}{
		{nil, 0, 8},
		{[]int{0}, 0, 4},
		{[]int{0, 1, 31}, 0, 2},
		{[]int{0, 1, 31}, 2, 4},
	} {
		before, after := unevenModel(test.dead...), unevenModel(test.dead...)
		after.splitLoudUnits(test.first, probes)
		if got := slices.Max(after.loudness()); got != test.loudest {
			t.Errorf("%+v: the loudest weight is %v", test, got)
		}
		was, is := newWorker(before, objective{}), newWorker(after, objective{})
		for i, r := range before.singleRuns(probes) {
			if want, got := was.predict(r)[0], is.predict(r)[0]; math.Abs(float64(got-want)) > 1e-4 {
				t.Fatalf("%+v: probe %d went from %v to %v", test, i, want, got)
			}
		}
	}
}

func TestAWarmStartSplitsForGoodDespiteTheDecay(t *testing.T) {
	c := testConfig(t, 5)
	// Nothing is learned at this rate, so only the decay acts.
	c.From, c.Buckets, c.Rate, c.Decay = filepath.Join(t.TempDir(), "old"), 2, 1e-9, 100
	check(t, os.WriteFile(c.From, state{model: unevenModel(0)}.encode(), 0o600))
	check(t, Run(t.Context(), c, io.Discard))
	net, err := nnue.Load(c.Output)
	check(t, err)
	if output := net.Weights().Output; output[0] != nnue.MaxOutputWeight || output[loudUnit] != nnue.MaxOutputWeight {
		t.Errorf("the twins have output weights %d and %d", output[0], output[loudUnit])
	}
}
