package mimic

import (
	"math"
	"math/rand/v2"
	"slices"

	"tabiya/internal/engine/human"
	"tabiya/movegen"
)

// network is a [human.Model] in floating point, with its gradient.
type network struct {
	rows, gradient []row

	// These are of the last sample, for each of its moves.
	sums    [movegen.MaxMoves]row
	chances []float32
}

const firstWeights = 0.03

func newNetwork(rng *rand.Rand) *network {
	n := &network{rows: make([]row, human.FeatureCount()), gradient: make([]row, human.FeatureCount())}
	for f := range n.rows {
		for i := range n.rows[f] {
			n.rows[f][i] = firstWeights * float32(rng.NormFloat64())
		}
	}
	return n
}

// predict returns the chance of each of a sample's moves: a softmax of the appeals.
func (n *network) predict(s *sample) []float32 {
	var shared row
	low, high, share := ratingRows(s.rating)
	shared.add(&n.rows[low], 1-share)
	shared.add(&n.rows[high], share)
	gather(&shared, n.rows, s.position())
	n.chances = n.chances[:0]
	for features := range s.moves() {
		sum := &n.sums[len(n.chances)]
		*sum = shared
		gather(sum, n.rows, features)
		var appeal float32
		for unit := range human.Units {
			appeal += rectify(sum[unit]) * sum[human.Units+unit]
		}
		n.chances = append(n.chances, appeal/human.OutputDivisor)
	}
	var total float32
	highest := slices.Max(n.chances)
	for i, appeal := range n.chances {
		n.chances[i] = float32(math.Exp(float64(max(appeal-highest, -30))))
		total += n.chances[i]
	}
	for i := range n.chances {
		n.chances[i] /= total
	}
	return n.chances
}

// openMask has all bits set unless a gate is negative. Half of the gates are, so a
// branch would be mispredicted all the time.
func openMask(gate float32) uint32 { return ^uint32(int32(math.Float32bits(gate)) >> 31) }

func masked(value float32, mask uint32) float32 {
	return math.Float32frombits(math.Float32bits(value) & mask)
}

func rectify(gate float32) float32 { return masked(gate, openMask(gate)) }

// faint is the slope below which a move is learned from only now and then, with
// that slope. The mean stays the same, and most moves are spared.
const faint = 0.02

// learn adds the gradient of a sample's cross-entropy.
func (n *network) learn(s *sample, rng *rand.Rand) {
	slopes := n.predict(s)
	slopes[0]--
	var shared, own row
	i := -1
	for features := range s.moves() {
		i++
		slope := slopes[i]
		if i > 0 && slope < faint {
			if faint*rng.Float32() >= slope {
				continue
			}
			slope = faint
		}
		slope /= human.OutputDivisor
		for unit := range human.Units {
			gate, value := n.sums[i][unit], n.sums[i][human.Units+unit]
			own[unit], own[human.Units+unit] = masked(slope*value, openMask(gate)), slope*rectify(gate)
		}
		scatter(&own, n.gradient, features)
		shared.add(&own, 1)
	}
	scatter(&shared, n.gradient, s.position())
	low, high, share := ratingRows(s.rating)
	n.gradient[low].add(&shared, 1-share)
	n.gradient[high].add(&shared, share)
}

func ratingRows(rating int) (low, high human.Feature, share float32) {
	low, high, points := human.RatingFeatures(rating)
	return low, high, float32(points) / human.RatingStep
}

// maxWeight is the most that a stored weight can hold.
const maxWeight = float32(math.MaxInt8) / human.WeightUnit

func (n *network) quantize() *human.Model {
	m := &human.Model{Rows: make([][human.Width]int8, len(n.rows))}
	for f := range n.rows {
		for i, weight := range &n.rows[f] {
			m.Rows[f][i] = int8(math.Round(float64(weight * human.WeightUnit)))
		}
	}
	return m
}
