package ending

import (
	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

const (
	// A won KPK scores kpkScore, and kpkStep more for each rank of the pawn.
	kpkScore = 600
	kpkStep  = 40

	// drawishDivisor shrinks a lead that theory says will not win. What is left
	// of it still tells better tries from worse.
	drawishDivisor = 16
)

// Amend corrects an evaluation for the side to move by what is known of its ending.
func Amend(p *movegen.Position, score int) int {
	switch {
	case isKPK(p):
		return forMover(p, movegen.Pawn, scoreKPK)
	case isKQKR(p):
		return forMover(p, movegen.Queen, scoreKQKR)
	case hasStrayKnight(p):
		return forMover(p, movegen.Rook, scoreStrayKnight)
	}
	leader := p.Turn()
	if score < 0 {
		leader = leader.Other()
	}
	if isDrawish(p, leader) {
		return score / drawishDivisor
	}
	return score
}

// forMover scores an ending for the owner of its only man of a kind, and returns
// that as the side to move sees it.
func forMover(p *movegen.Position, k movegen.Kind, score func(*movegen.Position, movegen.Color) int) int {
	if p.Pieces(p.Turn(), k) != 0 {
		return score(p, p.Turn())
	}
	return -score(p, p.Turn().Other())
}

func scoreKPK(p *movegen.Position, strong movegen.Color) int {
	if !winsKPK(p, strong) {
		return 0
	}
	return kpkScore + kpkStep*relative(bitboard.First(p.OfKind(movegen.Pawn)), strong).Rank()
}
