// The vector form of mobility.go.

// PAWN_SQUARES leaves in V0 where some of the replier's pawns could push or
// capture, and in V1 the double pushes alone.
#define PAWN_SQUARES(pawns) \
	BESIDE(pawns, V0)          \
	VPOR   pawns, V0, V0       \
	VPSLLQ $8, V0, V0          \
	VPSLLQ $8, pawns, V1       \
	VPAND  rank3<>(SB), V1, V1 \
	VPSLLQ $8, V1, V1          \
	VPOR   V1, V0, V0

// ADD_ATTACKS adds to V5 what the replier's sliders attack along a line.
#define ADD_ATTACKS(line) \
	VMOVDQU UP(line), V0 \
	OR_OR(DOWN(line), V0, V5)

// findBlockingSquares finds the blocking squares, and the listed ones. It
// follows the mover's findThreats, whose UP and DOWN
// are the attacks of the replier's sliders, and spoils only the scratch registers.
TEXT findBlockingSquares<>(SB), NOSPLIT|NOFRAME, $0
	VPXOR   V5, V5, V5
	ADD_ATTACKS(FILES)
	ADD_ATTACKS(RANKS)
	ADD_ATTACKS(DIAGONALS)
	ADD_ATTACKS(ANTIDIAGONALS)
	VMOVDQU REPLIER_PIECES(const_pawn), V2
	PAWN_SQUARES(V2)
	VPOR    V0, V5, V3
	VMOVDQU V3, BATCH(batch_blocking)

	// The sum is inexact on the squares of promotions...
	VPAND rank8<>(SB), V0, V3

	// ...the square of a double push to which a piece may step from the other...
	VMOVDQU MOVER_PIECES(const_king), V4
	VPOR    (MOVER+batchSide_straight)(COUNTER), V4, V4
	VPSLLQ  $8, V2, V0
	AND_AND(rank3<>(SB), V4, V0)
	VPSLLQ  $8, V0, V0
	VPAND   V4, V1, V1
	VPSRLQ  $8, V1, V1
	OR_OR(V0, V1, V3)

	// ...and the moves of pieces that may be pinned.
	VPAND   BATCH(batch_xrays), V2, V2
	PAWN_SQUARES(V2)
	VPOR    THEIR_DIAGONAL, THEIR_STRAIGHT, V1
	KEEP_IF_ANY(BATCH(batch_xrays), V1, V5)
	OR_OR(V0, V5, V3)
	VPOR    REPLIER_PIECES(const_allPieces), V3, V3
	VMOVDQU V3, BATCH(batch_listed)
	RET

#define ON_ONES   V5  // counts by rank; those of TWOS are worth two
#define ON_TWOS   V6
#define ONES      V7
#define TWOS      V8
#define ARRIVED   V10
#define GAINED    V11
#define DEFENDERS V12 // the replier's pieces

// ON counts the arrivals on a set of squares.
#define ON(set) \
	VPAND set, ONES, V2           \
	VPAND set, TWOS, V3           \
	COUNT_ALL(V2, TABLE, ON_ONES) \
	COUNT_ALL(V3, TABLE, ON_TWOS)

// SUM_ARRIVALS leaves in a register what has been counted, and starts anew.
#define SUM_ARRIVALS(result) \
	SUM_RANKS(ON_ONES)               \
	SUM_RANKS(ON_TWOS)               \
	VPADDQ ON_TWOS, ON_ONES, result  \
	VPADDQ ON_TWOS, result, result   \
	VPXOR  ON_ONES, ON_ONES, ON_ONES \
	VPXOR  ON_TWOS, ON_TWOS, ON_TWOS

// BLOCKED_SLIDES counts the moves in one direction that the arrivals cut off. Round n
// finds the squares with at least n moves beyond them. It takes two labels.
#define BLOCKED_SLIDES(attacks, BACK, step, round, test) \
	VPANDN  attacks, DEFENDERS, V1 \
	VMOVDQU V1, V0                 \
	JMP     test                   \
round:                             \
	ON(V0)                         \
test:                              \
	BACK  $step, V0, V0            \
	VPAND V1, V0, V0               \
	TEST_ANY(ARRIVED, V0)          \
	JNZ   round

// subtractMobilityLoss takes the mobility loss of all grouped moves from the total.
// It needs EMPTY as listMoves has left it.
TEXT subtractMobilityLoss<>(SB), NOSPLIT|NOFRAME, $0
	VMOVDQU bitsInNibble<>(SB), TABLE
	VMOVDQU BATCH(batch_ones), ONES
	VMOVDQU BATCH(batch_twos), TWOS
	VPOR    ONES, TWOS, ARRIVED
	VPXOR   ON_ONES, ON_ONES, ON_ONES
	VPXOR   ON_TWOS, ON_TWOS, ON_TWOS

	// The captures that pawns gain.
	VMOVDQU REPLIER_PIECES(const_pawn), V1
	VPSLLQ  $9, V1, V0
	VPAND   notA<>(SB), V0, V0
	ON(V0)
	VPSLLQ  $7, V1, V0
	VPAND   notH<>(SB), V0, V0
	ON(V0)
	SUM_ARRIVALS(GAINED)

	// The pushes that they lose. On the third rank a piece stops a double push too.
	VPSLLQ  $8, V1, V1
	VMOVDQU V1, V0
	AND_AND(rank3<>(SB), EMPTY, V0)
	VPSLLQ  $8, V0, V0
	VPAND   EMPTY, V0, V0
	VPOR    V0, V1, V1
	ON(V1)
	VPSRLQ  $8, V0, V0
	ON(V0)

	VMOVDQU REPLIER_PIECES(const_allPieces), DEFENDERS
	BLOCKED_SLIDES(UP(FILES), VPSRLQ, 8, north, northTest)
	BLOCKED_SLIDES(DOWN(FILES), VPSLLQ, 8, south, southTest)
	BLOCKED_SLIDES(UP(RANKS), VPSRLQ, 1, east, eastTest)
	BLOCKED_SLIDES(DOWN(RANKS), VPSLLQ, 1, west, westTest)
	BLOCKED_SLIDES(UP(DIAGONALS), VPSRLQ, 9, northEast, northEastTest)
	BLOCKED_SLIDES(DOWN(DIAGONALS), VPSLLQ, 9, southWest, southWestTest)
	BLOCKED_SLIDES(UP(ANTIDIAGONALS), VPSRLQ, 7, northWest, northWestTest)
	BLOCKED_SLIDES(DOWN(ANTIDIAGONALS), VPSLLQ, 7, southEast, southEastTest)
	SUM_ARRIVALS(V0)
	VPSUBQ  V0, GAINED, V0
	ADD_TO_TOTAL(V0)
	RET
