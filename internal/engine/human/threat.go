package human

import (
	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

// cheapestAttacker returns the least valuable of a side's pieces that attack s, or NoKind.
func cheapestAttacker(p *movegen.Position, by movegen.Color, s movegen.Square) movegen.Kind {
	attackers := p.Attackers(by, s)
	for k := movegen.Pawn; attackers != 0; k++ {
		if attackers&p.OfKind(k) != 0 {
			return k
		}
	}
	return movegen.NoKind
}

// threat is what a side could win by a capture, if it were to move.
type threat struct {
	move    movegen.Move // that wins the most, or NoMove
	gain    int
	targets movegen.Bitboard // all the pieces that could be won
}

func threatBy(p *movegen.Position, side movegen.Color) (t threat) {
	if side != p.Turn() {
		if p.Checkers() != 0 {
			return t
		}
		var passed movegen.Position
		p.PassInto(&passed)
		p = &passed
	}
	var buffer [movegen.MaxMoves]movegen.Move
	for _, m := range p.AppendMoves(buffer[:0], movegen.NoisyMoves) {
		gain := p.SEE(m)
		if gain > 0 {
			t.targets |= bitboard.Of(m.To())
		}
		if gain > t.gain {
			t.move, t.gain = m, gain
		}
	}
	return t
}

// TakesPiece reports whether a move captures more than a pawn.
func TakesPiece(p *movegen.Position, m movegen.Move) bool { return p.Captured(m) > movegen.Pawn }
