package human

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"sync"
)

// The model has one hidden layer, of gated linear units (ReGLU). The rows of all
// the features of a rating, a position and a move are added up. The first half
// of the sum are gates, shut below zero, and the second half their values.
const (
	Units = 32
	Width = 2 * Units
	// WeightUnit is the stored weight that stands for 1.
	WeightUnit = 128
	// OutputDivisor scales the sum of the units to a logit.
	OutputDivisor = 4
)

// Logit is the logarithm of how likely a person is to play a move, up to a
// constant for the position.
type Logit int64

// LogitUnit is the rise in logit that makes a move e times as likely.
const LogitUnit = WeightUnit * WeightUnit * OutputDivisor

// The model has a row and penalties for each of these ratings, and
// interpolates between them. No games reach down to the lowest, which has no row.
const (
	MinRating  = 400
	MaxRating  = 2400
	RatingStep = 400

	ratings        = (MaxRating-MinRating)/RatingStep + 1
	learnedRatings = ratings - 1
)

// between returns the step at or below a rating, and the points above it.
func between(rating int) (step, above int) {
	points := min(max(rating, MinRating), MaxRating) - MinRating
	step = min(points/RatingStep, ratings-2)
	return step, points - step*RatingStep
}

// interpolate reads a table that has a value for each step of rating.
func interpolate(values *[ratings]int32, rating int) int {
	step, above := between(rating)
	return int(values[step]) + int(values[step+1]-values[step])*above/RatingStep
}

// RatingFeatures returns the two rows that stand for a rating, and the share of
// the second, out of RatingStep.
func RatingFeatures(rating int) (low, high Feature, share int) {
	step, above := between(max(rating, MinRating+RatingStep))
	return ratingAt.at(0, 0, step-1), ratingAt.at(0, 0, step), above
}

// Model is what was learned from people's games.
type Model struct {
	Calibration
	Rows [][Width]int8 // by Feature
}

// Calibration has the [Sampler]'s penalties at each step of rating, from MinRating.
type Calibration struct {
	LossPenalty, HungPiecePenalty [ratings]int32
}

type sum [Width]int32

func (m *Model) add(s *sum, features []Feature) {
	for _, f := range features {
		for i, weight := range &m.Rows[f] {
			s[i] += int32(weight)
		}
	}
}

// Logits returns the logit of each move at a rating.
func (m *Model) Logits(input Input, rating int) []Logit {
	var shared sum
	low, high, share := RatingFeatures(rating)
	for i := range shared {
		shared[i] = int32((int(m.Rows[low][i])*(RatingStep-share) + int(m.Rows[high][i])*share) / RatingStep)
	}
	m.add(&shared, input.Features)
	logits := make([]Logit, len(input.Moves))
	for i, o := range input.Moves {
		s := shared
		m.add(&s, o.Features)
		for unit, gate := range s[:Units] {
			logits[i] += Logit(max(0, gate)) * Logit(s[Units+unit])
		}
	}
	return logits
}

// header begins a model's file, and the rows follow. Numbers are little-endian.
type header struct {
	Magic                [4]byte
	Version, Rows, Width uint16
	Calibration
}

func headerFor(c Calibration) header {
	return header{[4]byte([]byte("TBHM")), 2, uint16(featureCount), Width, c}
}

// Encode returns the model's file.
func (m *Model) Encode() []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, headerFor(m.Calibration)) // fixed sizes cannot fail
	data, _ = binary.Append(data, binary.LittleEndian, m.Rows)
	return data
}

// Decode reads a model's file, which must have been made for these features.
func Decode(data []byte) (*Model, error) {
	var h header
	n, err := binary.Decode(data, binary.LittleEndian, &h)
	switch want := headerFor(h.Calibration); {
	case err != nil || !bytes.HasPrefix(data, want.Magic[:]):
		return nil, errors.New("it is not a model of human play")
	case h != want:
		return nil, fmt.Errorf("it has version %d and %d rows of %d, not version %d and %d rows of %d",
			h.Version, h.Rows, h.Width, want.Version, want.Rows, want.Width)
	case len(data)-n != featureCount*Width:
		return nil, fmt.Errorf("it has %d bytes of weights, not %d", len(data)-n, featureCount*Width)
	}
	m := &Model{Calibration: h.Calibration, Rows: make([][Width]int8, featureCount)}
	for i, weight := range data[n:] {
		m.Rows[i/Width][i%Width] = int8(weight)
	}
	return m, nil
}

// ReadBuiltin returns the file of the built-in model. A program that is built with the
// tag noembed leaves that out, and must replace this.
var ReadBuiltin = func() []byte { return builtinFile }

var builtin = sync.OnceValue(func() *Model {
	m, err := Decode(ReadBuiltin())
	if err != nil {
		panic("the model of human play that this program was built with is of no use: " + err.Error())
	}
	return m
})

// Builtin returns the embedded model. The first call decodes it.
func Builtin() *Model { return builtin() }
