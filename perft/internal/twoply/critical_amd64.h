// The vector form of critical.go.

#define ANY_KIND  V13
#define ZONE      V12 // the replier's king and its zone
#define BLOCKERS  V11
#define SLIDERS   V10
#define REACH     V9
#define XRAYS     V8
#define KING_LINE V7

// SCAN slides outwards from ZONE along one kind of line, and adds what it reaches
// to REACH. The attack rays are where that meets the mover's sliders' attacks.
#define SCAN(ALONG) \
	VPANDN  REPLIER_PIECES(const_allPieces), KING_LINE, V0 \
	VPOR    BLOCKERS, V0, V0                               \
	BLOCK_BY(V0)                                           \
	ALONG(ZONE)                                            \
	VMOVDQU V0, V5                                         \
	VMOVDQU V1, V6                                         \
	OR_OR(V5, V6, REACH)                                   \
	ALONG(SLIDERS)                                         \
	VPOR    SLIDERS, V0, V0                                \
	VPOR    SLIDERS, V1, V1                                \
	VPAND   V6, V0, V0                                     \
	AND_OR(V5, V0, V1)                                     \
	VPOR    V1, ANY_KIND, ANY_KIND                         \
	VPANDN  V1, SLIDERS, V1                                \
	AND_OR(KING_LINE, XRAYS, V1)                           \
	VMOVDQU V1, XRAYS

// SCAN_FOR prepares the scans for one kind of slider.
#define SCAN_FOR(sliders, otherKind) \
	VMOVDQU MOVER_PIECES(const_pawn), BLOCKERS   \
	VMOVDQU MOVER_PIECES(const_knight), V0       \
	OR_OR(MOVER_PIECES(otherKind), V0, BLOCKERS) \
	VMOVDQU (MOVER+sliders)(COUNTER), SLIDERS    \
	VPXOR   REACH, REACH, REACH

#define REPLIER_LINE(line) (REPLIER+batchSide_lines+const_vectorSize*line)(COUNTER)

// findCriticalSquares finds the x-rays, and CRITICAL. What holds for every kind is
// kept apart, in CRITICAL(const_allPieces).
TEXT findCriticalSquares<>(SB), NOSPLIT, $0
	VMOVDQU (REPLIER+batchSide_kingAttacks)(COUNTER), ZONE
	VPAND   REPLIER_PIECES(const_allPieces), ZONE, ANY_KIND
	VPXOR   ANY_KIND, ZONE, ZONE
	EACH_CASTLE(REPLIER, leapers)

castle:
	// It counts in the lanes where it is a right, and the replier's pieces are out of
	// its way.
	VPBROADCASTQ castle_empty(CASTLE), V0
	VPBROADCASTQ castle_safe(CASTLE), V1
	VPBROADCASTQ castle_rook(CASTLE), V2
	KEEP_IF_NONE(REPLIER_PIECES(const_allPieces), V0, V2)
	VPOR         V2, V0, V0
	KEEP_IF_ANY(BATCH(batch_castlingRooks), V2, V0)
	KEEP_IF_ANY(BATCH(batch_castlingRooks), V2, V1)
	VPOR         V0, ANY_KIND, ANY_KIND
	VPOR         V1, ZONE, ZONE
	NEXT_CASTLE(castle)

leapers:
	VPOR    REPLIER_PIECES(const_king), ZONE, V1
	BESIDE(V1, V0)
	VPSLLQ  $8, V0, V0
	VMOVDQU V0, CRITICAL(const_pawn)

	// What a pawn guards stays guarded unless that pawn moves.
	VMOVDQU MOVER_PIECES(const_pawn), V1
	BESIDE(V1, V0)
	VPSRLQ  $8, V0, V0
	VPANDN  ZONE, V0, ZONE

	KING_ATTACKS(ZONE)
	VMOVDQU V0, CRITICAL(const_king)
	VPOR    REPLIER_PIECES(const_king), ZONE, ZONE
	KNIGHT_ATTACKS(ZONE)
	VMOVDQU V0, CRITICAL(const_knight)

	VPXOR   XRAYS, XRAYS, XRAYS
	SCAN_FOR(batchSide_straight, const_bishop)
	VMOVDQU REPLIER_LINE(FILES), KING_LINE
	SCAN(ALONG_FILES)
	VMOVDQU REPLIER_LINE(RANKS), KING_LINE
	SCAN(ALONG_RANKS_FROM_ANYWHERE)
	VMOVDQU REACH, CRITICAL(const_rook)

	SCAN_FOR(batchSide_diagonal, const_rook)
	TEST_ANY(SLIDERS, SLIDERS)
	JZ      done
	VMOVDQU REPLIER_LINE(DIAGONALS), KING_LINE
	SCAN(ALONG_DIAGONALS)
	VMOVDQU REPLIER_LINE(ANTIDIAGONALS), KING_LINE
	SCAN(ALONG_ANTIDIAGONALS)

done:
	VMOVDQU REACH, CRITICAL(const_bishop)
	VPOR    CRITICAL(const_rook), REACH, V0
	VMOVDQU V0, CRITICAL(const_queen)
	VMOVDQU ANY_KIND, CRITICAL(const_allPieces)
	VMOVDQU XRAYS, BATCH(batch_xrays)
	RET
