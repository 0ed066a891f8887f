package eval

import "tabiya/movegen"

// tapered is a middlegame and an endgame value in one integer, so that one
// addition sums both.
type tapered int32

// fullPhase is the phase of the starting position; bare kings and pawns have 0.
const fullPhase = 24

func taper(middlegame, endgame int) tapered { return tapered(endgame<<16 + middlegame) }

// at blends the two values by phase.
func (t tapered) at(phase int) int {
	middlegame := int(int16(t))
	endgame := (int(t) - middlegame) >> 16
	return (middlegame*phase + endgame*(fullPhase-phase)) / fullPhase
}

func phase(p *movegen.Position) int {
	minors := p.OfKind(movegen.Knight) | p.OfKind(movegen.Bishop)
	return min(fullPhase, minors.Count()+2*p.OfKind(movegen.Rook).Count()+4*p.OfKind(movegen.Queen).Count())
}
