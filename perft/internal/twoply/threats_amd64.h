// The vector form of threats.go. This serves the mover's king before its moves are
// listed, and the replier's before the replies are counted.
// "Ours" is that king's side.

// The inputs of findThreats, besides EMPTY, INNER, SIDE and LANE_OF...
#define OCCUPIED       V13
#define THEIR_STRAIGHT V8
#define THEIR_DIAGONAL V7
#define THEIR_KING     V5
#define THEIR_KNIGHTS  V3
// ...and its results, besides PINS, UP and DOWN.
#define DANGER   V11 // where our king may not go
#define PINNED   V10 // our pinned pieces, and perhaps squares that are not ours
#define EVASIONS V9  // where our other pieces may land

#define OURS V12 // left alone

// PAWN_THREATS comes before findThreats, since pawns alone tell the colors apart.
// It takes the shift that moves their pawns, and leaves their attacks in DANGER,
// and a pawn that checks in EVASIONS.
#define PAWN_THREATS(pawns, FORWARD) \
	FETCH(batchSide_pawnChecks(SIDE), EVASIONS) \
	VPAND   pawns, EVASIONS, EVASIONS           \
	BESIDE(pawns, DANGER)                       \
	FORWARD $8, DANGER, DANGER

// KING_RAYS leaves in V5 our king's rays on a line that crosses the ranks:
// by subtraction upwards, and by subtraction on a flipped board downwards.
#define KING_RAYS(line) \
	FETCH(OUR_LINE(line), V0)          \
	VPAND  V0, OCCUPIED, V5            \
	FLIP(V5, V4)                       \
	VPSUBQ BATCH(batch_king), V5, V5   \
	VPSUBQ BATCH(batch_mirror), V4, V4 \
	FLIP(V4, V4)                       \
	XOR_AND(V4, V0, V5)

// INTERSECT meets their attacks on a line (V0, V1) with our king's rays (V5). A
// piece on both is pinned. Empty squares on both are the ray of a check, which
// makes the rest of the line a danger too. Two such rays share no square, so a
// double check leaves no evasions.
#define INTERSECT(line, sliders) \
	VMOVDQU V0, UP(line)           \
	VMOVDQU V1, DOWN(line)         \
	VPOR    V1, V0, V0             \
	VPAND   V5, V0, V1             \
	VMOVDQU V1, PINS(line)         \
	VPOR    V1, PINNED, PINNED     \
	VPAND   sliders, V5, V4        \
	AND_OR(EMPTY, V4, V1)          \
	ALL_IF_EMPTY(V1)               \
	VPAND   V1, EVASIONS, EVASIONS \
	VPANDN  V5, V1, V1             \
	OR_OR(V0, V1, DANGER)

// NO_SLIDERS leaves the results of INTERSECT when THEIR_DIAGONAL is empty.
#define NO_SLIDERS(line) \
	VMOVDQU THEIR_DIAGONAL, UP(line)   \
	VMOVDQU THEIR_DIAGONAL, DOWN(line) \
	VMOVDQU THEIR_DIAGONAL, PINS(line)

// findThreats finds the attacks, checks and pins of all their other pieces.
TEXT findThreats<>(SB), NOSPLIT|NOFRAME, $0
	FETCH(batchSide_knightAttacks(SIDE), V0)
	AND_OR(THEIR_KNIGHTS, EVASIONS, V0)
	ALL_IF_EMPTY(V0)
	VMOVDQU V0, EVASIONS
	KING_ATTACKS(THEIR_KING)
	VPOR    V0, DANGER, DANGER
	TEST_ANY(THEIR_KNIGHTS, THEIR_KNIGHTS)
	JZ      sliders
	KNIGHT_ATTACKS(THEIR_KNIGHTS)
	VPOR    V0, DANGER, DANGER

sliders:
	VPXOR   PINNED, PINNED, PINNED
	FETCH(OUR_PIECES(const_king), V5)
	FLIP(V5, V0)
	VMOVDQU V5, BATCH(batch_king)
	VMOVDQU V0, BATCH(batch_mirror)
	ALONG_RANKS(V5)
	VPOR    V0, V1, V5
	ALONG_RANKS_AGAIN(THEIR_STRAIGHT)
	INTERSECT(RANKS, THEIR_STRAIGHT)

	KING_RAYS(FILES)
	ALONG_FILES(THEIR_STRAIGHT)
	INTERSECT(FILES, THEIR_STRAIGHT)

	TEST_ANY(THEIR_DIAGONAL, THEIR_DIAGONAL)
	JZ noDiagonalSliders
	KING_RAYS(DIAGONALS)
	ALONG_DIAGONALS(THEIR_DIAGONAL)
	INTERSECT(DIAGONALS, THEIR_DIAGONAL)

	KING_RAYS(ANTIDIAGONALS)
	ALONG_ANTIDIAGONALS(THEIR_DIAGONAL)
	INTERSECT(ANTIDIAGONALS, THEIR_DIAGONAL)
	RET

noDiagonalSliders:
	NO_SLIDERS(DIAGONALS)
	NO_SLIDERS(ANTIDIAGONALS)
	RET

// MOVABLE leaves in V5 those of some pieces that no pin keeps off a line.
#define MOVABLE(pieces, line) \
	VPXOR  PINS(line), PINNED, V5 \
	VPANDN pieces, V5, V5

// CASTLE_OBSTACLES leaves in V0 what forbids the castling that CASTLE points at.
// Its rook must be among the free ones: in Chess960 it may be all that shields
// the king's target, and then it is pinned.
#define CASTLE_OBSTACLES(freeRooks) \
	VPBROADCASTQ castle_rook(CASTLE), V1  \
	VPANDN       V1, freeRooks, V1        \
	VPBROADCASTQ castle_safe(CASTLE), V4  \
	AND_OR(DANGER, V1, V4)                \
	VPBROADCASTQ castle_empty(CASTLE), V0 \
	AND_OR(OCCUPIED, V4, V0)

// EACH_CASTLE and NEXT_CASTLE loop over the castlings of a side.
#define CASTLE       R10
#define CASTLES_LEFT R11
#define EACH_CASTLE(side, done) \
	LEAQ  (side+batchSide_castles+castles_ways)(COUNTER), CASTLE        \
	MOVQ  (side+batchSide_castles+castles_count)(COUNTER), CASTLES_LEFT \
	TESTQ CASTLES_LEFT, CASTLES_LEFT                                    \
	JZ    done
#define NEXT_CASTLE(again) \
	ADDQ $castle__size, CASTLE \
	DECQ CASTLES_LEFT          \
	JNZ  again
