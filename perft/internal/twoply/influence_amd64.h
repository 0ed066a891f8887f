// The twin of influence.go.

#define ANYONE    V13
#define SEEDS     V12 // the replier's king and its zone
#define BLOCKERS  V11
#define SLIDERS   V10
#define REACH     V9
#define TENSE     V8
#define KING_LINE V7

// LOOK looks outwards from the seeds along one kind of line, and adds what it
// sees to REACH. The lines of fire are where the mover's sliders look back.
#define LOOK(ALONG) \
	VPANDN  REPLIER_MEN(const_everyone), KING_LINE, V0 \
	VPOR    BLOCKERS, V0, V0                           \
	BLOCK_BY(V0)                                       \
	ALONG(SEEDS)                                       \
	VMOVDQU V0, V5                                     \
	VMOVDQU V1, V6                                     \
	OR_OR(V5, V6, REACH)                               \
	ALONG(SLIDERS)                                     \
	VPOR    SLIDERS, V0, V0                            \
	VPOR    SLIDERS, V1, V1                            \
	VPAND   V6, V0, V0                                 \
	AND_OR(V5, V0, V1)                                 \
	VPOR    V1, ANYONE, ANYONE                         \
	VPAND   KING_LINE, V1, V1                          \
	VPOR    V1, TENSE, TENSE

// LOOK_FOR prepares the looks for one kind of slider.
#define LOOK_FOR(sliders, otherKind) \
	VMOVDQU MOVER_MEN(const_pawn), BLOCKERS   \
	VMOVDQU MOVER_MEN(const_knight), V0       \
	OR_OR(MOVER_MEN(otherKind), V0, BLOCKERS) \
	VMOVDQU (MOVER+sliders)(COUNTER), SLIDERS \
	VPXOR   REACH, REACH, REACH

#define REPLIER_LINE(line) (REPLIER+batchSide_lines+const_vectorSize*line)(COUNTER)

// findInfluence finds the tense men, and INFLUENCE. What holds for every kind is
// kept apart, in INFLUENCE(const_everyone).
TEXT findInfluence<>(SB), NOSPLIT, $0
	VMOVDQU REPLIER_MEN(const_everyone), ANYONE
	VPANDN  (REPLIER+batchSide_steps)(COUNTER), ANYONE, SEEDS
	EACH_CASTLE(REPLIER, leapers)

castle:
	// It counts in the lanes where it is a right, and the replier's men are out of
	// its way.
	VPBROADCASTQ castle_empty(CASTLE), V0
	VPBROADCASTQ castle_safe(CASTLE), V1
	VPBROADCASTQ castle_rook(CASTLE), V2
	KEEP_IF_NONE(REPLIER_MEN(const_everyone), V0, V2)
	KEEP_IF_ANY(BATCH(batch_castlingRooks), V2, V0)
	KEEP_IF_ANY(BATCH(batch_castlingRooks), V2, V1)
	VPOR         V0, ANYONE, ANYONE
	VPOR         V1, SEEDS, SEEDS
	NEXT_CASTLE(castle)

leapers:
	VPOR    REPLIER_MEN(const_king), SEEDS, V1
	BESIDE(V1, V0)
	VPSLLQ  $8, V0, V0
	VMOVDQU V0, INFLUENCE(const_pawn)

	// What a pawn guards stays guarded unless that pawn moves.
	VMOVDQU MOVER_MEN(const_pawn), V1
	BESIDE(V1, V0)
	VPSRLQ  $8, V0, V0
	VPANDN  SEEDS, V0, SEEDS

	KING_ATTACKS(SEEDS)
	VMOVDQU V0, INFLUENCE(const_king)
	VPOR    REPLIER_MEN(const_king), SEEDS, SEEDS
	KNIGHT_ATTACKS(SEEDS)
	VMOVDQU V0, INFLUENCE(const_knight)

	VPXOR   TENSE, TENSE, TENSE
	LOOK_FOR(batchSide_straight, const_bishop)
	VMOVDQU REPLIER_LINE(FILES), KING_LINE
	LOOK(ALONG_FILES)
	VMOVDQU REPLIER_LINE(RANKS), KING_LINE
	LOOK(ALONG_RANKS_FROM_ANYWHERE)
	VMOVDQU REACH, INFLUENCE(const_rook)

	LOOK_FOR(batchSide_diagonal, const_rook)
	TEST_ANY(SLIDERS, SLIDERS)
	JZ      done
	VMOVDQU REPLIER_LINE(DIAGONALS), KING_LINE
	LOOK(ALONG_DIAGONALS)
	VMOVDQU REPLIER_LINE(ANTIDIAGONALS), KING_LINE
	LOOK(ALONG_ANTIDIAGONALS)

done:
	VMOVDQU REACH, INFLUENCE(const_bishop)
	VPOR    INFLUENCE(const_rook), REACH, V0
	VMOVDQU V0, INFLUENCE(const_queen)
	VMOVDQU ANYONE, INFLUENCE(const_everyone)
	VMOVDQU TENSE, BATCH(batch_tense)
	RET
