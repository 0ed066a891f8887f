package movegen

import "tabiya/internal/bitboard"

// Selection picks out some of the legal moves.
type Selection uint8

// The selections. A search wants the noisy moves first, and often only those.
const (
	NoisyMoves Selection = 1 << iota // captures and promotions
	QuietMoves                       // all the others
	AllMoves   = NoisyMoves | QuietMoves
)

// legalMasks is what the safety of the king demands of the other pieces.
// With it, moves are legal as generated and none has to be tried.
type legalMasks struct {
	king Square
	// checkMask is where a move must land: in check, on the checker or
	// between it and the king; otherwise anywhere.
	checkMask Bitboard
	// The pin masks hold each line from the king to a pinning piece, that
	// piece included. A piece on one must stay on it.
	straightPins, diagonalPins Bitboard
}

func (p *Position) legalMasks() legalMasks {
	masks := legalMasks{king: p.King(p.turn), checkMask: p.checkMask()}
	theirs := p.Side(p.turn.Other())
	masks.straightPins = p.pinLines(masks.king, bitboard.RookRays(masks.king)&p.straightSliders()&theirs)
	masks.diagonalPins = p.pinLines(masks.king, bitboard.BishopRays(masks.king)&p.diagonalSliders()&theirs)
	return masks
}

func (p *Position) checkMask() Bitboard {
	switch {
	case p.checkers == 0:
		return bitboard.All
	case bitboard.Many(p.checkers):
		return 0
	default:
		return p.checkers | bitboard.Between(p.King(p.turn), bitboard.First(p.checkers))
	}
}

// pinLines joins the lines on which one piece of ours is all that stands
// between the king and a slider.
func (p *Position) pinLines(king Square, sliders Bitboard) (lines Bitboard) {
	for ; sliders != 0; sliders &= sliders - 1 {
		line := bitboard.Between(king, bitboard.First(sliders))
		if shield := line & p.Occupied(); !bitboard.Many(shield) && shield&p.Side(p.turn) != 0 {
			lines |= line | sliders&-sliders
		}
	}
	return lines
}

// AppendMoves appends the selected legal moves to moves. It does not allocate
// if moves has room for [MaxMoves] more.
func (p *Position) AppendMoves(moves []Move, which Selection) []Move {
	var targets Bitboard
	masks := p.legalMasks()
	if which&NoisyMoves != 0 {
		targets |= p.Side(p.turn.Other())
		moves = p.appendNoisyPawnMoves(moves, &masks)
	}
	if which&QuietMoves != 0 {
		targets |= ^p.Occupied()
		moves = p.appendQuietPawnMoves(moves, &masks)
		moves = p.appendCastling(moves, masks.king)
	}
	moves = p.appendPieceMoves(moves, &masks, targets&masks.checkMask)
	return p.appendKingMoves(moves, masks.king, targets)
}

// LegalMoves returns the legal moves in a new slice.
func (p Position) LegalMoves() []Move { return p.AppendMoves(nil, AllMoves) }

// CountMoves returns the number of legal moves.
func (p Position) CountMoves() int {
	var room [MaxMoves]Move
	return len(p.AppendMoves(room[:0], AllMoves))
}

// appendPieceMoves treats a queen as a bishop and a rook on one square.
func (p *Position) appendPieceMoves(moves []Move, masks *legalMasks, targets Bitboard) []Move {
	ours, occupied := p.Side(p.turn), p.Occupied()
	for b := p.kinds[Knight] & ours &^ (masks.straightPins | masks.diagonalPins); b != 0; b &= b - 1 {
		from := bitboard.First(b)
		moves = appendFrom(moves, from, bitboard.KnightAttacks(from)&targets)
	}
	for b := p.diagonalSliders() & ours &^ masks.straightPins; b != 0; b &= b - 1 {
		from := bitboard.First(b)
		moves = appendFrom(moves, from, bitboard.BishopAttacks(from, occupied)&targets&pinMask(from, masks.diagonalPins))
	}
	for b := p.straightSliders() & ours &^ masks.diagonalPins; b != 0; b &= b - 1 {
		from := bitboard.First(b)
		moves = appendFrom(moves, from, bitboard.RookAttacks(from, occupied)&targets&pinMask(from, masks.straightPins))
	}
	return moves
}

// pinMask returns where the pins let the piece on a square go.
func pinMask(from Square, pins Bitboard) Bitboard {
	if pins&bitboard.Of(from) != 0 {
		return pins
	}
	return bitboard.All
}

func (p *Position) appendKingMoves(moves []Move, king Square, targets Bitboard) []Move {
	// The king cannot hide from a slider in its own shadow.
	occupied := p.Occupied() ^ bitboard.Of(king)
	for b := bitboard.KingAttacks(king) & targets; b != 0; b &= b - 1 {
		if to := bitboard.First(b); p.attackers(p.turn.Other(), to, occupied) == 0 {
			moves = append(moves, newMove(king, to))
		}
	}
	return moves
}

func (p *Position) appendCastling(moves []Move, king Square) []Move {
	if p.checkers != 0 {
		return moves
	}
	for b := p.castling & p.Side(p.turn); b != 0; b &= b - 1 {
		if rook := bitboard.First(b); p.canCastle(king, rook) {
			moves = append(moves, newMove(king, rook)|flagCastling)
		}
	}
	return moves
}

func appendFrom(moves []Move, from Square, targets Bitboard) []Move {
	for ; targets != 0; targets &= targets - 1 {
		moves = append(moves, newMove(from, bitboard.First(targets)))
	}
	return moves
}
