// The twin of moves.go. "Ours" is the mover's, who plays down the board. Each
// loop takes one man or one move from every lane, until all have run out.

#define LIST R8 // points at the queue's changes of the kind in hand

// These take over from the inputs of findThreats, and from OURS.
#define ALLOWED EVASIONS // less our own men
#define TO_DO   V12      // the men still to be listed
#define FROM    V8
#define TARGETS V7
#define LISTED  V6       // the squares on which the man in hand has no calm move

// APPEND stores the selected lanes of a vector at the end of a list of the queue.
#define APPEND(v, list) \
	PACK(v) \
	VMOVDQU V4, list(QUEUED*8)

// END_ENTRIES completes the selected entries with their tags.
#define END_ENTRIES(tags) \
	APPEND(tags, TAGS(COUNTER)) \
	POPCNTL AX, DX              \
	ADDQ    DX, QUEUED

// END_SHARED_ENTRIES is for entries that stand for the numbers of moves in a register.
#define END_SHARED_ENTRIES(moves) \
	VPSLLQ $WEIGHT_SHIFT, moves, moves  \
	VPOR   ownLanes<>(SB), moves, moves \
	END_ENTRIES(moves)

#define END_SINGLE_ENTRIES \
	VMOVDQU singleMoves<>(SB), V4 \
	END_ENTRIES(V4)

// ARRIVE takes calm moves to the squares of V0, none of them full. It leaves
// their number in V1, and spoils V0 and V2.
#define ARRIVE \
	VPAND   BATCH(batch_tolled), V0, V1 \
	VMOVDQU BATCH(batch_ones), V2       \
	VPXOR   V1, V2, V4                  \
	VMOVDQU V4, BATCH(batch_ones)       \
	VPAND   V2, V1, V1                  \
	VPOR    BATCH(batch_twos), V1, V1   \
	VMOVDQU V1, BATCH(batch_twos)       \
	VMOVDQU bitsInNibble<>(SB), V2      \
	VPXOR   V1, V1, V1                  \
	COUNT_ALL(V0, V2, V1)               \
	SUM_RANKS(V1)

// CALM leaves in V0 the targets that are not in LISTED, and are not full.
#define CALM(targets) \
	VMOVDQU BATCH(batch_ones), V0         \
	AND_OR(BATCH(batch_twos), LISTED, V0) \
	VPANDN  targets, V0, V0

// PASS adds some moves to the passes, and leaves the sum in their register.
#define PASS(moves) \
	VPADDQ  BATCH(batch_passes), moves, moves \
	VMOVDQU moves, BATCH(batch_passes)

#define LOAD_LISTED(kind) \
	VMOVDQU INFLUENCE(kind), LISTED \
	VPOR    INFLUENCE(const_everyone), LISTED, LISTED

// SLIDES adds the moves of a slider along one line to TARGETS. They are not calm
// if one of the replier's sliders sees it along that line.
#define SLIDES(ALONG, line) \
	MOVABLE(FROM, line)          \
	ALONG(V5)                    \
	VPOR    V1, V0, V0           \
	VPOR    V0, TARGETS, TARGETS \
	VMOVDQU UP(line), V1         \
	VPOR    DOWN(line), V1, V1   \
	KEEP_IF_ANY(FROM, V1, V0)    \
	VPOR    V0, LISTED, LISTED

#define DIAGONAL_SLIDES \
	SLIDES(ALONG_DIAGONALS, DIAGONALS) \
	SLIDES(ALONG_ANTIDIAGONALS, ANTIDIAGONALS)
#define STRAIGHT_SLIDES \
	SLIDES(ALONG_FILES, FILES) \
	SLIDES(ALONG_RANKS, RANKS)
#define QUEEN_SLIDES \
	DIAGONAL_SLIDES \
	STRAIGHT_SLIDES
#define JUMPS \
	VPANDN  FROM, PINNED, V5 \
	KNIGHT_ATTACKS(V5)       \
	VMOVDQU V0, TARGETS

// LIST_KIND lists the moves of each man of a kind. It takes two labels.
#define LIST_KIND(kind, FIND_TARGETS, man, test) \
	LEAQ    QUEUE(kind)(COUNTER), LIST \
	VMOVDQU MOVER_MEN(kind), TO_DO     \
	JMP     test                       \
man:                                   \
	TAKE_FIRST(TO_DO, FROM)            \
	LOAD_LISTED(kind)                  \
	VPXOR TARGETS, TARGETS, TARGETS    \
	FIND_TARGETS                       \
	VPAND ALLOWED, TARGETS, TARGETS    \
	CALL  listMan<>(SB)                \
test:                                  \
	TEST_ANY(TO_DO, TO_DO)             \
	JNZ man

// listMan lists the moves from FROM to TARGETS. It keeps FROM.
TEXT listMan<>(SB), NOSPLIT|NOFRAME, $0
	CALM(TARGETS)
	KEEP_IF_NONE(BATCH(batch_tense), FROM, V0)
	VPXOR V0, TARGETS, TARGETS
	ARRIVE

	// The calm moves lift the man off the board, or are passes if it is idle.
	VMOVDQU V1, V0
	VPOR    BATCH(batch_tolled), LISTED, LISTED
	KEEP_IF_ANY(FROM, LISTED, V0)
	VPSUBQ  V0, V1, V1
	PASS(V1)
	SELECT(V0)
	APPEND(FROM, (LIST))
	END_SHARED_ENTRIES(V0)
	JMP     test

move:
	TAKE_FIRST(TARGETS, V0)
	VPOR FROM, V0, V0
	APPEND(V0, (LIST))
	END_SINGLE_ENTRIES

test:
	SELECT(TARGETS)
	JNZ move
	RET

// listPawnMoves lists the moves to TARGETS, from as many squares further up as
// each lane of FROM says.
TEXT listPawnMoves<>(SB), NOSPLIT|NOFRAME, $0
	VPAND rank1<>(SB), TARGETS, TO_DO
	VPXOR TO_DO, TARGETS, TARGETS
	JMP   stepTest

step:
	TAKE_FIRST(TARGETS, V0)
	VPSLLVQ FROM, V0, V1
	VPOR    V1, V0, V0
	APPEND(V0, QUEUE(const_pawn)(COUNTER))
	END_SINGLE_ENTRIES

stepTest:
	SELECT(TARGETS)
	JNZ step
	JMP promotionTest

#define PROMOTE(kind) \
	APPEND(V1, QUEUE(const_pawn)(COUNTER)) \
	APPEND(V0, QUEUE(kind)(COUNTER))       \
	END_SINGLE_ENTRIES

promotion:
	TAKE_FIRST(TO_DO, V0)
	VPSLLVQ FROM, V0, V1
	PROMOTE(const_knight)
	PROMOTE(const_bishop)
	PROMOTE(const_rook)
	PROMOTE(const_queen)

promotionTest:
	SELECT(TO_DO)
	JNZ promotion
	RET

REPEATED(back7, 7)
REPEATED(back8, 8)
REPEATED(back9, 9)
REPEATED(back16, 16)

#define LIST_PAWN_MOVES(back) \
	VMOVDQU back<>(SB), FROM \
	CALL    listPawnMoves<>(SB)

#define LIST_PAWN_CAPTURES(step, back, unwrapped, line) \
	MOVABLE(MOVER_MEN(const_pawn), line)       \
	VPSRLQ $step, V5, V5                       \
	VPANDN V5, EMPTY, TARGETS                  \
	AND_AND(unwrapped<>(SB), ALLOWED, TARGETS) \
	LIST_PAWN_MOVES(back)

// listMoves fills the queue, and leaves the double steps in the batch.
TEXT listMoves<>(SB), NOSPLIT, $0
	LEAQ    MOVER(COUNTER), SIDE
	VMOVDQU ownLanes<>(SB), LANE_OF
	VMOVDQU MOVER_MEN(const_everyone), OURS
	VPOR    REPLIER_MEN(const_everyone), OURS, OCCUPIED
	BLOCK_BY(OCCUPIED)
	VMOVDQU REPLIER_MEN(const_pawn), V1
	PAWN_THREATS(V1, VPSLLQ)
	VMOVDQU REPLIER_MEN(const_knight), THEIR_KNIGHTS
	VMOVDQU REPLIER_MEN(const_king), THEIR_KING
	VMOVDQU (REPLIER+batchSide_diagonal)(COUNTER), THEIR_DIAGONAL
	VMOVDQU (REPLIER+batchSide_straight)(COUNTER), THEIR_STRAIGHT
	CALL    findThreats<>(SB)
	CALL    findTolled<>(SB)

	// Find the king's targets, and the others'. An unused lane has none.
	VPOR   BATCH(batch_unused), OURS, V0
	VPOR   V0, DANGER, V1
	VPANDN batchSide_steps(SIDE), V1, TARGETS
	VPANDN EVASIONS, V0, ALLOWED
	VPOR   BATCH(batch_unused), DANGER, DANGER

	XORL    QUEUED, QUEUED
	VPXOR   V0, V0, V0
	VMOVDQU V0, BATCH(batch_ones)
	VMOVDQU V0, BATCH(batch_twos)
	VMOVDQU V0, BATCH(batch_passes)

	LEAQ    QUEUE(const_king)(COUNTER), LIST
	VMOVDQU MOVER_MEN(const_king), FROM
	LOAD_LISTED(const_king)
	CALL    listMan<>(SB)

	EACH_CASTLE(MOVER, pieces)
	VPANDN MOVER_MEN(const_rook), PINNED, V5

castle:
	CASTLE_OBSTACLES(V5)
	VPBROADCASTQ castle_rook(CASTLE), V1
	KEEP_IF_NONE(V0, V0, V1)
	SELECT(V1)
	VPBROADCASTQ castle_rookTo(CASTLE), V0
	VPXOR        V1, V0, V0
	APPEND(V0, QUEUE(const_rook)(COUNTER))
	VPBROADCASTQ castle_kingTo(CASTLE), V0
	VPXOR        FROM, V0, V0
	APPEND(V0, (LIST))
	END_SINGLE_ENTRIES
	NEXT_CASTLE(castle)

pieces:
	LIST_KIND(const_knight, JUMPS, knight, knightTest)
	LIST_KIND(const_bishop, DIAGONAL_SLIDES, bishop, bishopTest)
	LIST_KIND(const_rook, STRAIGHT_SLIDES, rook, rookTest)
	LIST_KIND(const_queen, QUEEN_SLIDES, queen, queenTest)

	// Single steps go to TARGETS, and double steps to V5.
	MOVABLE(MOVER_MEN(const_pawn), FILES)
	VPSRLQ  $8, V5, V5
	VPAND   EMPTY, V5, V5
	VPAND   ALLOWED, V5, TARGETS
	VPAND   rank6<>(SB), V5, V5
	VPSRLQ  $8, V5, V5
	AND_AND(EMPTY, ALLOWED, V5)
	VMOVDQU V5, BATCH(batch_doubleSteps)

	// The calm steps of idle pawns are passes.
	LOAD_LISTED(const_pawn)
	VPOR   BATCH(batch_tolled), LISTED, V0
	VPSRLQ $8, V0, V1
	VPSRLQ $16, V0, V0
	VPANDN TARGETS, V1, V1
	VPANDN V5, V0, V0
	VPOR   V0, V1, V1
	VPOR   rank1<>(SB), LISTED, LISTED
	CALM(V1)
	VPANDN TARGETS, V0, TARGETS
	VPANDN V5, V0, V5
	ARRIVE
	PASS(V1)

	// All the passes of a position share an entry with no changes.
	SELECT(V1)
	END_SHARED_ENTRIES(V1)

	LIST_PAWN_MOVES(back8)
	VMOVDQU V5, TARGETS
	LIST_PAWN_MOVES(back16)
	LIST_PAWN_CAPTURES(9, back9, notH, DIAGONALS)
	LIST_PAWN_CAPTURES(7, back7, notA, ANTIDIAGONALS)
	RET
