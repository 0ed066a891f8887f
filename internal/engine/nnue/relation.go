package nnue

import (
	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

// A relation is an input for a piece on a square that also says something of it: a
// pawn has some trait, such as being passed, or some kind of piece attacks or defends
// it. Its low bits are the piece's [Feature], so a [Perspective] turns it in the same way.
const (
	pawnTraits = 6
	attackers  = 12 // by kind, and then color

	traitInputs     = 1 << kindShift
	attackerInputs  = 5 << kindShift // for each kind of victim but the king
	threatRelations = pawnTraits*traitInputs + attackers*attackerInputs
)

// The sets of squares in [Relations]. They fill four vectors of 512 bits: the pawns'
// traits, the attackers that step, those that slide, and the checks. White's come before Black's.
const (
	pawnThreats, freePassers                            = pawnTraits, pawnTraits + 1
	byPawns, byKnights, byKings                         = 8, 10, 12
	pinned                                              = 14
	byBishops, byRooks, byQueens                        = 16, 18, 20
	knightChecks, bishopChecks, rookChecks, queenChecks = 24, 26, 28, 30
	sets                                                = 32
)

// attackerSets has White's set of attackers for each kind, from the pawn.
var attackerSets = [...]int{byPawns, byKnights, byBishops, byRooks, byQueens, byKings}

type firstInputs [sets][16]uint8

// firstInput has the input of each set and piece on the square a1, divided by 64. In
// an input, the attacker's color becomes 0 for the piece's friend and 1 for its enemy.
var firstInput = func() (first firstInputs) {
	for kind := movegen.Pawn; kind < movegen.King; kind++ {
		for color := range 2 {
			piece := movegen.NewPiece(movegen.Color(color), kind)
			place := func(set, start int) { first[set][piece] = uint8((start + int(NewFeature(piece, 0))) / 64) }
			for trait := range pawnTraits {
				place(trait, trait*traitInputs)
			}
			for attacker := range attackers {
				place(attackerSets[attacker/2]+attacker%2, pawnTraits*traitInputs+(attacker^color)*attackerInputs)
			}
		}
	}
	first.placeTactics()
	return first
}()

// Relations are those of one position. The zero value is an empty board's.
type Relations struct {
	sets  [sets]movegen.Bitboard
	board [64]movegen.Piece
}

// Set finds those relations of p that some inputs have. They must be the same in every call.
func (r *Relations) Set(p *movegen.Position, inputs Inputs) {
	r.setTraits(p.Pieces(movegen.White, movegen.Pawn), p.Pieces(movegen.Black, movegen.Pawn))
	white, black, pawns, knights := p.Side(movegen.White), p.Side(movegen.Black), p.OfKind(movegen.Pawn), p.OfKind(movegen.Knight)
	bishops, rooks, queens, kings := p.OfKind(movegen.Bishop), p.OfKind(movegen.Rook), p.OfKind(movegen.Queen), p.OfKind(movegen.King)
	switch {
	case hasAVX512:
		attacksAVX512(r, white, black, pawns, knights, bishops, rooks, queens, kings)
	case hasAVX2():
		attacksAVX2(r, white, black, pawns, knights, bishops, rooks, queens, kings)
	default:
		r.setAttacks(p)
	}
	victims := (white | black) &^ kings
	targets := [2]movegen.Bitboard{victims, victims}
	if inputs == TacticInputs {
		r.setTactics(p)
		targets[movegen.White] |= bitboard.KingAttacks(p.King(movegen.Black)) &^ kings
		targets[movegen.Black] |= bitboard.KingAttacks(p.King(movegen.White)) &^ kings
	}
	r.keep(byPawns, &targets)
	r.keep(byKnights, &targets)
	r.keep(byBishops, &targets)
	r.keep(byRooks, &targets)
	r.keep(byQueens, &targets)
	r.keep(byKings, &targets)
	r.board = p.Board() // last, since a copy must wait for the bytes that the move has just written
}

// keep leaves of both sides' attacks by one kind those on their targets.
func (r *Relations) keep(by int, targets *[2]movegen.Bitboard) {
	r.sets[by] &= targets[movegen.White]
	r.sets[by+1] &= targets[movegen.Black]
}

func (r *Relations) setTraits(white, black movegen.Bitboard) {
	whiteFront, blackFront := fillUp(white<<8), fillDown(black>>8)
	r.sets[0] = white&^(blackFront|bitboard.Beside(blackFront)) | black&^(whiteFront|bitboard.Beside(whiteFront)) // passed
	r.sets[1] = white&^blackFront | black&^whiteFront                                                             // unopposed
	r.sets[2] = white&^bitboard.Beside(fillDown(whiteFront)) | black&^bitboard.Beside(fillUp(blackFront))         // isolated
	r.sets[3] = white&whiteFront | black&blackFront                                                               // doubled, and in front
	r.sets[4] = white&bitboard.Beside(white) | black&bitboard.Beside(black)                                       // in a phalanx
	r.sets[5] = white&(black>>8) | black&(white<<8)                                                               // blocked by a pawn
}

// setAttacks gives the attackers' sets all the squares that they attack.
func (r *Relations) setAttacks(p *movegen.Position) {
	by, occupied, isBlack := &r.sets, p.Occupied(), p.Side(movegen.Black)
	clear(by[byPawns:knightChecks])
	by[byPawns] = bitboard.Beside(p.Pieces(movegen.White, movegen.Pawn)) << 8
	by[byPawns+1] = bitboard.Beside(p.Pieces(movegen.Black, movegen.Pawn)) >> 8
	by[byKings] = bitboard.KingAttacks(p.King(movegen.White))
	by[byKings+1] = bitboard.KingAttacks(p.King(movegen.Black))
	for b := p.OfKind(movegen.Knight); b != 0; b &= b - 1 {
		s := bitboard.First(b)
		by[byKnights+isBlack>>(s&63)&1] |= bitboard.KnightAttacks(s)
	}
	for b := p.OfKind(movegen.Bishop); b != 0; b &= b - 1 {
		s := bitboard.First(b)
		by[byBishops+isBlack>>(s&63)&1] |= bitboard.BishopAttacks(s, occupied)
	}
	for b := p.OfKind(movegen.Rook); b != 0; b &= b - 1 {
		s := bitboard.First(b)
		by[byRooks+isBlack>>(s&63)&1] |= bitboard.RookAttacks(s, occupied)
	}
	for b := p.OfKind(movegen.Queen); b != 0; b &= b - 1 {
		s := bitboard.First(b)
		by[byQueens+isBlack>>(s&63)&1] |= bitboard.BishopAttacks(s, occupied) | bitboard.RookAttacks(s, occupied)
	}
}

func fillUp(b movegen.Bitboard) movegen.Bitboard {
	b |= b << 8
	b |= b << 16
	return b | b<<32
}

func fillDown(b movegen.Bitboard) movegen.Bitboard {
	b |= b >> 8
	b |= b >> 16
	return b | b>>32
}
