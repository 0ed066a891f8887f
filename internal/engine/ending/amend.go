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
	if isKPK(p) {
		return scoreKPK(p)
	}
	if isKQKR(p) {
		return scoreKQKR(p)
	}
	if hasStrayKnight(p) {
		return scoreStrayKnight(p)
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

func scoreKPK(p *movegen.Position) int {
	pawn := bitboard.First(p.OfKind(movegen.Pawn))
	strong := p.PieceAt(pawn).Color()
	score := kpkScore + kpkStep*relative(pawn, strong).Rank()
	switch {
	case !winsKPK(p, strong):
		return 0
	case p.Turn() == strong:
		return score
	}
	return -score
}
