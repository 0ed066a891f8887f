// Package twoply counts the last two plies of a perft, where nearly all of its
// time goes.
//
// No position is made. The first ply, the mover's, is a list of changes to one
// small board, with a single entry for moves that must get the same number of
// replies (influence.go). The second, the replier's, is only counted: whole sets of target
// squares at a time, and with AVX2 for four of the mover's moves at once.
package twoply

import "tabiya/movegen"

// Counter is the working memory of one thread. The zero value is ready.
type Counter struct {
	// changes[k][i] holds the squares on which move i adds or removes a man of
	// the mover's of kind k. Counting the replies clears it again.
	changes [kinds]changeList
	// twins[i] is the number of other moves that get as many replies as move i,
	// and are not listed. It is cleared likewise.
	twins [movegen.MaxMoves]int
	moves int
	// passes is the number of moves that get the same replies as no move at all.
	// They share one entry, with no changes.
	passes int
	board
	// castles holds the replier's castlings that none of its own men block.
	castles     [2]castle
	castleCount int
	influence   influence
}

type changeList [movegen.MaxMoves]squares

// Count returns the number of sequences of two legal moves from a position.
func (c *Counter) Count(pos *movegen.Position) uint64 {
	c.load(pos)
	c.findCastles()
	c.findInfluence()
	// En passant fits neither the list of changes nor the pin masks, and is
	// rare, so both plies count it apart.
	nodes := c.listMoves()
	if _, legal := pos.EnPassant(); legal {
		nodes += countAfterEnPassant(pos)
	}
	return uint64(nodes + c.countReplies())
}

func countAfterEnPassant(pos *movegen.Position) (nodes int) {
	var room [movegen.MaxMoves]movegen.Move
	var child movegen.Position
	for _, m := range pos.AppendMoves(room[:0], movegen.NoisyMoves) {
		if m.IsEnPassant() {
			pos.MakeInto(&child, m)
			nodes += child.CountMoves()
		}
	}
	return nodes
}
