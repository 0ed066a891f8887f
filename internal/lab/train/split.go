package train

import (
	"math"
	"slices"

	"tabiya/internal/engine/nnue"
	"tabiya/movegen"
)

// faintShare of the largest output weight is about one step of the rounding.
const faintShare = 1.5 / nnue.MaxOutputWeight

// splitLoudUnits gives the place of each dead unit, from the first on, to a twin
// of the loudest, and the two share its output weights. That changes no score.
//
// The largest output weight sets the step to which all are rounded, and a few
// that grow far beyond the rest leave most of them only a few steps from zero.
func (m *model) splitLoudUnits(first int, probes []movegen.Position) {
	for _, dead := range m.deadUnits(first, probes) {
		loudness := m.loudness()
		m.split(slices.Index(loudness, slices.Max(loudness)), dead)
	}
}

// deadUnits lists the inherited ones that no probe switches on, and that have next to
// no say. Either alone would also take a unit that waits for something rare, or a quiet one.
func (m *model) deadUnits(first int, probes []movegen.Position) (dead []int) {
	w, on := newWorker(m, objective{}), make([]bool, m.width)
	for _, r := range m.singleRuns(probes) {
		w.predict(r)
		for i, sum := range w.slot(0) {
			on[i%m.width] = on[i%m.width] || sum > 0
		}
	}
	loudness := m.loudness()
	faint := faintShare * slices.Max(loudness)
	for unit := first; unit < m.inherited; unit++ {
		if !on[unit] && loudness[unit] < faint {
			dead = append(dead, unit)
		}
	}
	return dead
}

// loudness returns the size of each unit's largest output weight.
func (m *model) loudness() []float64 {
	loudness := make([]float64, m.width)
	for i, weight := range m.outputWeights() {
		loudness[i%m.width] = max(loudness[i%m.width], math.Abs(float64(weight)))
	}
	return loudness
}

func (m *model) split(unit, twin int) {
	for _, b := range m.blocks {
		rows, share := len(b.parameters)/m.width, float32(1)
		if b.isOutput() {
			rows, share = rows-1, 0.5 // the last row has the biases
		}
		for i := range rows {
			for _, row := range [][]float32{m.row(b.parameters, i), m.row(b.anchor, i)} {
				row[unit] *= share
				row[twin] = row[unit]
			}
		}
	}
	m.compose()
}
