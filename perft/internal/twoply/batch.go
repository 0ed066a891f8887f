package twoply

import (
	"unsafe"

	"tabiya/movegen"
)

// vector holds a set of squares, or a number, for each position of a batch. AVX2
// uses the first four lanes.
type vector [lanes]squares

const lanes = 8

// batch is the working memory of the vector kernels: some positions that follow
// from one, each in its own lane, and two queues of the moves of all of them.
//
//nolint:unused // the assembly uses it
type batch struct {
	mover, replier batchSide
	// The rooks with which the replier may castle.
	castlingRooks vector
	// Full in the lanes that hold no position, at the end of the list.
	unused vector
	// Each of the replier's knights, and its attacks.
	knights [maxKnights]struct{ square, attacks vector }

	// See the types criticalSquares and arrivals.
	critical        [kinds]vector
	listed          vector
	blocking, xrays vector
	ones, twos      vector
	nullMoves       vector
	doublePushes    vector

	// What findThreats leaves: the pins on each line, and the attacks of the
	// sliders in each direction.
	pins         [lineKinds]vector
	up, down     [lineKinds]vector
	king, mirror vector // the king in question, and the same with its ranks flipped

	// The pins after a null move, and the replies of the king, counted by rank.
	nullPins    [lineKinds]vector
	kingReplies vector

	total vector

	// An entry of the queue is a move's changes, as in a Counter, and a tag. That
	// holds the lane of its position, and the number of moves that it stands for.
	changes [kinds]queueList
	tags    queueList
	// The harmless entries have a queue of their own.
	harmless, harmlessTags queueList
}

//nolint:unused // the assembly uses it
type batchSide struct {
	pieces             [kinds]vector
	diagonal, straight vector
	// Around the king: its lines without its own square, and the squares from
	// which a king, a knight or a pawn attacks it. They are kept until it moves.
	lastKing                               vector
	lines                                  [lineKinds]vector
	kingAttacks, knightAttacks, pawnChecks vector
	castles                                castles
	_                                      [vectorSize - unsafe.Sizeof(castles{})%vectorSize]byte // keeps the next vector aligned
}

// queueList has room for a whole vector to be stored at its end. A few more keep
// the lists from falling into the same sets of the cache.
type queueList [lanes*movegen.MaxMoves + 9*lanes]squares

//nolint:unused // the assembly uses them
const (
	maxKnights = 10
	lineKinds  = 4 // files, the two kinds of diagonal, and ranks

	// Sizes in bytes.
	vectorSize     = 8 * lanes
	changeListSize = unsafe.Sizeof(changeList{})
	queueListSize  = unsafe.Sizeof(queueList{})
)
