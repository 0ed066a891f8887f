package nnue

import (
	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

// attacksAVX512 is [Relations.setAttacks] for all the sets at once, each in a lane.
//
//go:noescape
func attacksAVX512(r *Relations, white, black, pawns, knights, bishops, rooks, queens, kings movegen.Bitboard)

// diffAVX512 is [RelationDiff.setPortable] without a branch for each relation.
//
//go:noescape
func diffAVX512(d *RelationDiff, to, from *Relations, changed movegen.Bitboard)

//go:noescape
func attacksAVX2(r *Relations, white, black, pawns, knights, bishops, rooks, queens, kings movegen.Bitboard)

//go:noescape
func diffAVX2(d *RelationDiff, to, from *Relations, changed movegen.Bitboard)

// slide describes one line of each slider, in the lanes of bishops, rooks, queens as
// bishops and queens as rooks.
type slide struct {
	shift    [8]uint64
	up, down [8]movegen.Bitboard // where a step either way can land without wrapping round
}

const (
	notFileA = ^bitboard.FileA
	notFileH = ^bitboard.FileH
	anywhere = bitboard.All
)

// byLine puts one value in the lanes that slide diagonally, and another in the rest.
func byLine[T any](diagonal, straight T) [8]T {
	return [8]T{diagonal, diagonal, straight, straight, diagonal, diagonal, straight, straight}
}

// relationTables are the constants of the kernels.
type relationTables struct {
	slides [2]slide
	// up and down shift the squares beside a pawn, knight or king to its attacks; 64 leaves none.
	up, down [8]uint64
	bytes    [64]uint8  // each byte's own number
	byteOf   [32]uint16 // for each of 32 bits, the byte that it is in
	bitOf    [32]uint16 // and its place there
}

var _ = &tables // only the assembly reads them, which the linter cannot see

var tables = func() relationTables {
	t := relationTables{
		slides: [2]slide{
			{byLine[uint64](9, 8), byLine(notFileA, anywhere), byLine(notFileH, anywhere)},
			{byLine[uint64](7, 1), byLine(notFileH, notFileA), byLine(notFileA, notFileH)},
		},
		up: [8]uint64{8, 64, 16, 16, 0, 0, 64, 64}, down: [8]uint64{64, 8, 16, 16, 0, 0, 64, 64},
	}
	for i := range t.bytes {
		t.bytes[i], t.byteOf[i/2], t.bitOf[i/2] = uint8(i), uint16(i/16), uint16(i/2%8)
	}
	return t
}()
