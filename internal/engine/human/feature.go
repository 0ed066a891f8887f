package human

import "tabiya/movegen"

// Feature is a fact about a position or a move, and the number of the model's
// row for it. Squares are as the mover sees them, from the first rank.
type Feature uint16

// table numbers a family of features, which has up to three dimensions.
type table struct{ first, rows, columns int }

var featureCount int

// FeatureCount returns the number of rows in a model.
func FeatureCount() int { return featureCount }

func newTable(layers, rows, columns int) table {
	t := table{featureCount, rows, columns}
	featureCount += layers * rows * columns
	return t
}

func (t table) at(layer, row, column int) Feature {
	return Feature(t.first + (layer*t.rows+row)*t.columns + column)
}

// scale sorts a number into the classes between its marks.
type scale []int

func (s scale) size() int { return len(s) + 1 }

func (s scale) of(value int) int {
	for i, mark := range s {
		if value < mark {
			return i
		}
	}
	return len(s)
}

var (
	scores     = scale{-1500, -900, -600, -400, -250, -140, -70, -20, 20, 70, 140, 250, 400, 600, 900, 1500}
	standings  = scale{-600, -200, 200, 600}
	shortfalls = scale{1, 8, 18, 30, 45, 65, 90, 120, 160, 210, 280, 370, 480, 620, 800, 1100, 1600, nearMate}
	gains      = scale{1, 2, 3, 5, 8}
	trades     = scale{-7, -4, -2, -1, 0, 1, 2, 3, 5, 8}
	counts     = scale{1, 2, 3, 4, 6, 8, 11, 15}
	stages     = scale{2, 3, 4, 6, 8, 11, 15, 20, 30, 45}
)

// nearMate is above any difference of evaluations.
const nearMate = 2 * 10_001

const (
	kinds     = 6
	squares   = 64
	distances = 8
)

// index numbers the kinds from 0.
func index(k movegen.Kind) int { return int(k - movegen.Pawn) }

func flag(b bool) int {
	if b {
		return 1
	}
	return 0
}

// The order of the tables is that of a model's rows. Any change needs a new model.

// Who plays.
var (
	ratingAt = newTable(1, 1, learnedRatings)
	paceOf   = newTable(1, 1, 2)
)

// These tell the trainer's games apart from blitz, which is what the model plays.
var (
	Bullet = paceOf.at(0, 0, 0)
	Slow   = paceOf.at(0, 0, 1)
)

// The position.
var (
	manOn        = newTable(2, kinds, squares) // ours or theirs
	lastMovedTo  = newTable(1, kinds, squares)
	lastCaptured = newTable(1, 2, kinds+1) // and whether we are in check
	menLeft      = newTable(1, 1, 16)
	stageOf      = newTable(1, 1, stages.size())
	bestScore    = newTable(1, 1, scores.size())
	materialLead = newTable(1, 1, trades.size())
	mayCastle    = newTable(1, 3, 3)
	atStake      = newTable(1, gains.size(), gains.size()) // what we could win, and they
)

// The move itself.
var (
	movesFrom  = newTable(1, kinds, squares)
	movesTo    = newTable(1, kinds, squares)
	strides    = newTable(kinds, 3, 5) // back, across or forward; how far
	captures   = newTable(kinds, kinds, 2)
	promotes   = newTable(1, 1, kinds)
	castles    = newTable(1, 1, 2)
	exchanges  = newTable(1, 2, trades.size())
	checks     = newTable(kinds, 2, 2) // safely; by discovery
	leavesFew  = newTable(1, 2, 4)     // replies, in check or not
	repeats    = newTable(1, 2, standings.size())
	nearTheirs = newTable(kinds, distances, 3) // king; nearer, as near or further
	nearOurs   = newTable(1, kinds, distances)
	besieges   = newTable(1, kinds, 4)
	mobility   = newTable(2, kinds, counts.size()) // before and after
	fileAhead  = newTable(2, kinds, 4)             // before and after; whose pawns are on it
	passerTo   = newTable(1, 1, 8)
	meetsPawn  = newTable(1, kinds, 2) // stands before theirs, or ours
)

// Attack and defence.
var (
	leaves      = newTable(kinds, kinds+1, 2) // a square by its least attacker, defended or not
	enters      = newTable(kinds, kinds+1, 3)
	rescues     = newTable(1, kinds, 2) // from the last move's attack, or an older one
	attacks     = newTable(kinds, kinds, 2)
	xRays       = newTable(1, kinds, kinds)
	protects    = newTable(1, kinds, 2)
	threatens   = newTable(gains.size(), 3, 2)            // how many men; by discovery
	leavesLoose = newTable(gains.size(), gains.size(), 2) // before, after; the moved man
	lossTo      = newTable(kinds, 3, 4)                   // what would take it, and its stride
	undefends   = newTable(1, 1, gains.size())
)

// The moves before.
var (
	nearTheirLast = newTable(3, 1, distances) // from, to, and to with a capture
	takesLast     = newTable(1, 2, trades.size())
	attacksLast   = newTable(1, 1, kinds)
	nearOurLast   = newTable(2, 1, distances)
	movesAgain    = newTable(1, kinds, 2)         // back to where it was
	followsUp     = newTable(1, kinds, 2)         // through the square that was cleared; a capture
	passedOver    = newTable(3, 2, trades.size()) // for how many turns; a capture
)

// What a glance shows.
var (
	glanceShort = newTable(1, standings.size(), shortfalls.size())
	staticShort = newTable(1, 1, shortfalls.size())
	staticGain  = newTable(1, 1, scores.size())
	hiddenCost  = newTable(1, 1, shortfalls.size())
	glanceScore = newTable(1, 1, scores.size())
	glanceRank  = newTable(1, 1, counts.size())
)
