package nnue

import (
	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

// Where the relations of [TacticInputs] start. Each says what follows from several attacks
// together, which one hidden layer can hardly work out.
const (
	firstKingZone   = threatRelations
	firstCheck      = firstKingZone + 6<<kindShift
	firstPinned     = firstCheck + 4<<kindShift
	firstPawnThreat = firstPinned + attackerInputs
	firstFreePasser = firstPawnThreat + traitInputs
	tacticRelations = firstFreePasser + traitInputs
)

// placeTactics fills in the inputs of tactics. Where one is not about a piece,
// the attacker's color takes the place of the piece's.
func (first *firstInputs) placeTactics() {
	for color := range movegen.Color(2) {
		place := func(set int, on movegen.Piece, start int, kind movegen.Kind) {
			first[set][on] = uint8((start + int(NewFeature(movegen.NewPiece(color, kind), 0))) / 64)
		}
		for kind := movegen.Pawn; kind <= movegen.King; kind++ {
			place(attackerSets[kind-movegen.Pawn]+int(color), movegen.NoPiece, firstKingZone, kind)
		}
		for kind := movegen.Pawn; kind < movegen.King; kind++ {
			place(pinned, movegen.NewPiece(color, kind), firstPinned, kind)
		}
		for i := range 4 {
			for on := range movegen.Piece(len(first[0])) {
				place(knightChecks+2*i+int(color), on, firstCheck, movegen.Pawn+movegen.Kind(i))
			}
		}
		pawn := movegen.NewPiece(color, movegen.Pawn)
		place(pawnThreats, pawn, firstPawnThreat, movegen.Pawn)
		place(freePassers, pawn, firstFreePasser, movegen.Pawn)
	}
}

// setTactics needs the pawns' traits, and all the squares that each attacker attacks.
func (r *Relations) setTactics(p *movegen.Position) {
	r.sets[pinned] = 0
	byWhite, byBlack := r.setChecksAndPins(p, movegen.White), r.setChecksAndPins(p, movegen.Black)
	white, black, pawns, occupied := p.Side(movegen.White), p.Side(movegen.Black), p.OfKind(movegen.Pawn), p.Occupied()

	// These are the squares on which a pawn would attack a piece, and not be lost.
	whiteStops := bitboard.Beside(black&^pawns) >> 8 &^ (occupied | r.sets[byPawns+1] | byBlack&^byWhite)
	blackStops := bitboard.Beside(white&^pawns) << 8 &^ (occupied | r.sets[byPawns] | byWhite&^byBlack)
	const thirdRank, sixthRank = 0xff << 16, 0xff << 40
	whiteStops |= whiteStops >> 8 & thirdRank &^ occupied // for a double step
	blackStops |= blackStops << 8 & sixthRank &^ occupied
	r.sets[pawnThreats] = pawns & (white&(whiteStops>>8) | black&(blackStops<<8))

	r.sets[freePassers] = r.sets[0] & (white&^fillDown((occupied|byBlack)>>8) | black&^fillUp((occupied|byWhite)<<8))
}

// setChecksAndPins finds how one side bears on the other's king. It returns all that this side attacks.
func (r *Relations) setChecksAndPins(p *movegen.Position, side movegen.Color) (attacked movegen.Bitboard) {
	us, them := side&1, side&1^1
	by, king, occupied, own := &r.sets, p.King(them), p.Occupied(), p.Side(us)

	var twice movegen.Bitboard // by different kinds
	add := func(squares movegen.Bitboard) { attacked, twice = attacked|squares, twice|attacked&squares }
	add(by[byPawns+us])
	add(by[byKnights+us])
	add(by[byBishops+us])
	add(by[byRooks+us])
	add(by[byQueens+us])
	add(by[byKings+us])
	// A king or queen alone cannot take a piece that is supported.
	guarded := by[byPawns+them] | by[byKnights+them] | by[byBishops+them] | by[byRooks+them] | by[byKings+them]&by[byQueens+them]
	safe := ^(own | guarded | (by[byKings+them]|by[byQueens+them])&^twice)

	diagonal, straight := bitboard.BishopAttacks(king, occupied)&safe, bitboard.RookAttacks(king, occupied)&safe
	by[knightChecks+us] = by[byKnights+us] & bitboard.KnightAttacks(king) & safe
	by[bishopChecks+us] = by[byBishops+us] & diagonal
	by[rookChecks+us] = by[byRooks+us] & straight
	by[queenChecks+us] = by[byQueens+us] & (diagonal | straight)

	queens := p.OfKind(movegen.Queen)
	snipers := own & (bitboard.BishopRays(king)&(queens|p.OfKind(movegen.Bishop)) | bitboard.RookRays(king)&(queens|p.OfKind(movegen.Rook)))
	for ; snipers != 0; snipers &= snipers - 1 {
		if between := bitboard.Between(king, bitboard.First(snipers)) & occupied; !bitboard.Many(between) {
			by[pinned] |= between &^ p.OfKind(movegen.King)
		}
	}
	return attacked
}
