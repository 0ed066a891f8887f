// Package twoply counts the last two plies of a perft, where nearly all of its
// time goes.
//
// No position is made. The first ply, the mover's, is a list of changes to one
// small board (moves.go). Most moves need no entry of their own, because their
// replies differ from another's only by a sum that is taken for all of them at
// once (critical.go, mobility.go). The second ply, the replier's, is only counted,
// whole sets of target squares at a time (replies.go). Checks and pins (threats.go)
// are looked for only after the moves that may change them.
//
// With AVX2 or AVX-512, assembly does all of this for four or eight positions at
// a time, and takes them from a list of changes one ply further up (three.go).
package twoply

import "tabiya/movegen"

// Counter is the working memory of one thread. The zero value is ready.
type Counter struct {
	// batch comes first, so that its vectors are as well aligned as the Counter.
	batch batch
	// changes[k][i] holds the squares on which entry i adds or removes a piece of
	// the mover's of kind k. Counting the replies clears it again.
	changes [kinds]changeList
	// extraMoves[i] is the number of moves that entry i stands for, less one. It is
	// cleared likewise.
	extraMoves [movegen.MaxMoves]int
	entries    int
	// An entry that cannot change the threats to the replier's king is harmless, and is
	// kept apart.
	harmless      [movegen.MaxMoves]harmlessEntry
	harmlessCount int
	// nullMoves is the number of grouped moves of removable pieces. They have the
	// replies of a null move, and need no entry.
	nullMoves int
	board
	critical criticalSquares
	arrivals arrivals
}

type changeList [movegen.MaxMoves]squares

// harmlessEntry needs no kinds, since only the squares that it takes and leaves matter.
type harmlessEntry struct {
	changes squares
	moves   int
}

// Count returns the number of sequences of two legal moves from a position.
func (c *Counter) Count(pos *movegen.Position) uint64 {
	c.load(pos)
	c.countNullReplies()
	c.findCriticalSquares()
	doublePushes := c.listMoves(c.null.attacks())
	nodes := c.countReplies() - c.sumMobilityLoss()
	for range c.enPassantReplies(doublePushes) {
		nodes++
	}
	return uint64(nodes + sumAfterEnPassant(pos, movegen.Position.CountMoves))
}
