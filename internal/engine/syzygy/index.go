package syzygy

import (
	"errors"

	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

// A layout is how one section of a file turns positions into indexes.
//
// The men are split into groups: the leading group, then the other side's
// pawns if both sides have some, then each run of like men. Every group's
// placement gets a number, and the index has these numbers as its digits. The
// generator chose the order of men and of digits that compressed best.
type layout struct {
	men    []movegen.Piece
	groups []group
	leader leaderKind
	size   uint64 // the number of indexes
}

type group struct {
	men       int
	offLimits bitboard.Bitboard // the first rank, for pawns
	weight    uint64            // the place value of the group's digit
}

// leaderKind is what the leading group consists of.
type leaderKind uint8

const (
	leadingPawns leaderKind = iota // all the pawns of one side
	leadingTrio                    // no pawns: three men that have no twin
	leadingKings                   // no pawns, and all other men have twins
)

var errLayout = errors.New("damaged: the header orders the men in an impossible way")

// newLayout builds the layout for the men in a header's order. pinnedDigits
// says which digit the leading group is, and the other side's pawns if there
// are any. The remaining groups fill the remaining digits in order.
func newLayout(men []movegen.Piece, pinnedDigits []int, pawnFile int) (layout, error) {
	l := layout{men: men}
	if !l.formGroups() {
		return l, errLayout
	}
	groupOfDigit := make(map[int]int)
	for g, digit := range pinnedDigits {
		if _, taken := groupOfDigit[digit]; taken || digit >= len(l.groups) {
			return l, errLayout
		}
		groupOfDigit[digit] = g
	}
	l.size = 1
	unpinned := len(pinnedDigits)
	for digit := range l.groups {
		g, pinned := groupOfDigit[digit]
		if !pinned {
			g = unpinned
			unpinned++
		}
		l.groups[g].weight = l.size
		l.size *= l.placements(g, pawnFile)
	}
	return l, nil
}

func materialOfMen(men []movegen.Piece) (m material) {
	for _, piece := range men {
		m += one(piece)
	}
	return m
}

// formGroups reports whether the men are in an order that can be grouped.
func (l *layout) formGroups() bool {
	m := materialOfMen(l.men)
	var leaders int
	switch {
	case m.hasPawns():
		l.leader, leaders = leadingPawns, m.count(l.men[0])
	case m.uniqueMen() >= 3:
		l.leader, leaders = leadingTrio, 3
	default:
		l.leader, leaders = leadingKings, 2
	}
	l.groups = []group{{men: leaders}}
	for i := 0; i < len(l.men); i += m.count(l.men[i]) {
		piece, twins := l.men[i], m.count(l.men[i])
		together := i+twins <= len(l.men) && materialOfMen(l.men[i:i+twins]).count(piece) == twins
		isPawn := piece.Kind() == movegen.Pawn
		switch {
		case !together, isPawn != (i < m.count(whitePawn)+m.count(blackPawn)):
			return false
		case i < leaders && !isPawn && twins > 1:
			return false
		case i >= leaders && isPawn:
			l.groups = append(l.groups, group{men: twins, offLimits: bitboard.Rank1})
		case i >= leaders:
			l.groups = append(l.groups, group{men: twins})
		}
	}
	return true
}

// placements returns how many values the digit of a group takes.
func (l *layout) placements(g, pawnFile int) uint64 {
	if g == 0 {
		switch l.leader {
		case leadingTrio:
			return trioPlacements
		case leadingKings:
			return kingPlacements
		default:
			return pawnPlacementsBelow(l.groups[0].men, pawnFile, 7)
		}
	}
	free := 64
	if l.groups[g].offLimits != 0 {
		free = pawnSquares
	}
	for _, earlier := range l.groups[:g] {
		free -= earlier.men
	}
	return choose[l.groups[g].men][free]
}

// index returns the index of a position with the layout's material.
func (l *layout) index(v view) uint64 {
	var buffer [maxMen]square
	squares := buffer[:0]
	for len(squares) < len(l.men) {
		for set := v.pieces(l.men[len(squares)]); set != 0; set &= set - 1 {
			squares = append(squares, bitboard.First(set))
		}
	}

	leaders := l.groups[0].men
	index := l.groups[0].weight * l.mirrorAndNumberLeaders(squares)
	taken, rest := setOf(squares[:leaders]), squares[leaders:]
	for _, g := range l.groups[1:] {
		set := setOf(rest[:g.men])
		index += g.weight * combinationNumber(set, taken|g.offLimits)
		taken, rest = taken|set, rest[g.men:]
	}
	return index
}

// mirrorAndNumberLeaders turns squares into the image that is stored, and
// returns the digit of the leading group.
func (l *layout) mirrorAndNumberLeaders(squares []square) uint64 {
	leaders := squares[:l.groups[0].men]
	if l.leader == leadingPawns {
		for i, s := range leaders {
			if pawnPriority(s) > pawnPriority(leaders[0]) {
				leaders[0], leaders[i] = s, leaders[0]
			}
		}
		mirrorToQueenside(squares)
		return pawnsNumber(leaders[0], leaders[1:])
	}
	mirrorToTriangle(squares, len(leaders))
	if l.leader == leadingKings {
		return uint64(kingsNumber[leaders[0]][leaders[1]])
	}
	return uint64(trioNumber(leaders[0], leaders[1], leaders[2]))
}

// mirrorToQueenside brings the first man to the files a to d.
func mirrorToQueenside(squares []square) {
	if squares[0].File() > 3 {
		for i := range squares {
			squares[i] ^= 7
		}
	}
}

// mirrorToTriangle brings the first man into a1-d1-d4, and the first leader
// that is off the diagonal below it. Only a board without pawns allows this.
func mirrorToTriangle(squares []square, leaders int) {
	mirrorToQueenside(squares)
	if squares[0].Rank() > 3 {
		for i := range squares {
			squares[i] ^= 56
		}
	}
	side := 0
	for i := 0; i < leaders && side == 0; i++ {
		side = aboveDiagonal(squares[i])
	}
	if side > 0 {
		for i, s := range squares {
			squares[i] = bitboard.At(s.Rank(), s.File())
		}
	}
}

func setOf(squares []square) (set bitboard.Bitboard) {
	for _, s := range squares {
		set |= bitboard.Of(s)
	}
	return set
}
