package eval

import (
	"tabiya/internal/bitboard"
	"tabiya/internal/engine/ending"
	"tabiya/movegen"
)

// mopUp rewards a side for the steps towards mating a bare king, which lie
// beyond a short search: drive it to the edge, and bring up the own king.
func mopUp(p *movegen.Position, strong movegen.Color) int {
	if bitboard.Many(p.Side(strong.Other())) || !ending.IsMopUp(p) {
		return 0
	}
	hunter, prey := p.King(strong), p.King(strong.Other())
	return 200 + 20*cornering(p, prey) + 12*(14-ending.Steps(hunter, prey))
}

// cornering grows as a king nears a corner in which it can be mated. With a
// bishop and a knight, that is a corner of the bishop's color.
func cornering(p *movegen.Position, king movegen.Square) int {
	file, rank := king.File(), king.Rank()
	bishops := p.OfKind(movegen.Bishop)
	if p.Occupied().Count() != 4 || bishops == 0 || p.OfKind(movegen.Knight) == 0 {
		return ending.FromCenter(king)
	}
	if bishops&bitboard.LightSquares != 0 {
		file = 7 - file
	}
	return 3 * abs(7-file-rank)
}

func abs(n int) int { return max(n, -n) }
