// The vector form of moves.go. "Ours" is the mover's, who plays down the board. Each
// loop takes one piece or one move from every lane, until all have run out.

#define LIST R8 // points at the queue's changes of the kind in hand

// These take over from the inputs of findThreats, and from OURS.
#define ALLOWED EVASIONS // less our own pieces
#define TO_DO   V12      // the pieces still to be listed
#define FROM    V8
#define TARGETS V7
#define LISTED  V6       // the squares on which the piece in hand has no grouped move

#define CRITICAL_FOR_KIND V11 // takes over from DANGER

// APPEND stores the selected lanes of a vector at the end of a list of a queue.
#define APPEND_AT(end, v, list) \
	PACK(v) \
	VMOVDQU V4, list(end*8)
#define APPEND(v, list) APPEND_AT(QUEUED, v, list)

// END_ENTRIES completes the selected entries with their tags.
#define END_ENTRIES(end, tags, list) \
	APPEND_AT(end, tags, list(COUNTER)) \
	POPCNTL AX, DX                      \
	ADDQ    DX, end

#define END_SINGLE_ENTRIES \
	VMOVDQU singleMoves<>(SB), V4 \
	END_ENTRIES(QUEUED, V4, TAGS)

#define APPEND_HARMLESS(changes, tags) \
	APPEND_AT(HARMLESS, changes, HARMLESS_QUEUE(COUNTER)) \
	END_ENTRIES(HARMLESS, tags, HARMLESS_TAGS)

// ARRIVE takes grouped moves to the squares of V0, none of them full. It leaves
// their number in V1, and spoils V0 and V2.
#define ARRIVE \
	VPAND   BATCH(batch_blocking), V0, V1 \
	VMOVDQU BATCH(batch_ones), V2         \
	VPXOR   V1, V2, V4                    \
	VMOVDQU V4, BATCH(batch_ones)         \
	VPAND   V2, V1, V1                    \
	VPOR    BATCH(batch_twos), V1, V1     \
	VMOVDQU V1, BATCH(batch_twos)         \
	VMOVDQU bitsInNibble<>(SB), V2        \
	VPXOR   V1, V1, V1                    \
	COUNT_ALL(V0, V2, V1)                 \
	SUM_RANKS(V1)

// GROUPED leaves in V0 the targets that are not in LISTED, and are not full.
#define GROUPED(targets) \
	VMOVDQU BATCH(batch_ones), V0         \
	AND_OR(BATCH(batch_twos), LISTED, V0) \
	VPANDN  targets, V0, V0

#define ADD_NULL_MOVES(moves) \
	VPADDQ  BATCH(batch_nullMoves), moves, moves \
	VMOVDQU moves, BATCH(batch_nullMoves)

#define LOAD_LISTED(kind) \
	VMOVDQU CRITICAL(kind), CRITICAL_FOR_KIND                               \
	VPOR    CRITICAL(const_allPieces), CRITICAL_FOR_KIND, CRITICAL_FOR_KIND \
	VPOR    BATCH(batch_listed), CRITICAL_FOR_KIND, LISTED

// SLIDES adds the moves of a slider along one line to TARGETS. They are not grouped
// if one of the replier's sliders attacks it along that line.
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
#define KNIGHT_TARGETS \
	VPANDN  FROM, PINNED, V5 \
	KNIGHT_ATTACKS(V5)       \
	VMOVDQU V0, TARGETS

// LIST_KIND lists the moves of each piece of a kind. It takes two labels.
#define LIST_KIND(kind, FIND_TARGETS, piece, test) \
	LEAQ    QUEUE(kind)(COUNTER), LIST \
	VMOVDQU MOVER_PIECES(kind), TO_DO  \
	JMP     test                       \
piece:                                 \
	TAKE_FIRST(TO_DO, FROM)            \
	LOAD_LISTED(kind)                  \
	VPXOR TARGETS, TARGETS, TARGETS    \
	FIND_TARGETS                       \
	VPAND ALLOWED, TARGETS, TARGETS    \
	CALL  listPiece<>(SB)              \
test:                                  \
	TEST_ANY(TO_DO, TO_DO)             \
	JNZ piece

// listPiece lists the moves from FROM to TARGETS. It keeps FROM.
TEXT listPiece<>(SB), NOSPLIT|NOFRAME, $0
	GROUPED(TARGETS)
	KEEP_IF_NONE(BATCH(batch_xrays), FROM, V0)
	VPXOR V0, TARGETS, TARGETS
	ARRIVE

	// Grouped moves take the piece off the board, or are null moves if it is removable.
	VMOVDQU V1, V0
	VPOR    BATCH(batch_blocking), LISTED, LISTED
	KEEP_IF_ANY(FROM, LISTED, V0)
	VPSUBQ  V0, V1, V1
	ADD_NULL_MOVES(V1)
	TEST_ANY(V0, V0)
	JZ      singles

	// Taking it off is harmless unless its square is critical.
	VMOVDQU V0, V1
	KEEP_IF_ANY(FROM, CRITICAL_FOR_KIND, V1)
	VPXOR   V1, V0, V0
	SELECT(V1)
	APPEND(FROM, (LIST))
	MAKE_TAGS(V1)
	END_ENTRIES(QUEUED, V1, TAGS)
	SELECT(V0)
	MAKE_TAGS(V0)
	APPEND_HARMLESS(FROM, V0)

singles:
	// The harmless moves go to V5.
	VPANDN TARGETS, CRITICAL_FOR_KIND, V5
	KEEP_IF_NONE(FROM, CRITICAL_FOR_KIND, V5)
	VPXOR  V5, TARGETS, TARGETS
	JMP    harmlessTest

harmless:
	TAKE_FIRST(V5, V0)
	VPOR FROM, V0, V0
	VMOVDQU singleMoves<>(SB), V1
	APPEND_HARMLESS(V0, V1)

harmlessTest:
	SELECT(V5)
	JNZ harmless
	JMP test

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
	VPAND   rank1<>(SB), TARGETS, TO_DO
	VPXOR   TO_DO, TARGETS, TARGETS
	VPSRLVQ FROM, CRITICAL_FOR_KIND, V5
	VPOR    CRITICAL_FOR_KIND, V5, V5
	VPANDN  TARGETS, V5, V5
	VPXOR   V5, TARGETS, TARGETS
	JMP     harmlessTest

harmless:
	TAKE_FIRST(V5, V0)
	VPSLLVQ FROM, V0, V1
	VPOR    V1, V0, V0
	VMOVDQU singleMoves<>(SB), V1
	APPEND_HARMLESS(V0, V1)

harmlessTest:
	SELECT(V5)
	JNZ harmless
	JMP stepTest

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
	MOVABLE(MOVER_PIECES(const_pawn), line)    \
	VPSRLQ $step, V5, V5                       \
	VPANDN V5, EMPTY, TARGETS                  \
	AND_AND(unwrapped<>(SB), ALLOWED, TARGETS) \
	LIST_PAWN_MOVES(back)

// listMoves fills the queues, and leaves the double pushes in the batch.
TEXT listMoves<>(SB), NOSPLIT, $0
	LEAQ    MOVER(COUNTER), SIDE
	VMOVDQU ownLanes<>(SB), LANE_OF
	VMOVDQU MOVER_PIECES(const_allPieces), OURS
	VPOR    REPLIER_PIECES(const_allPieces), OURS, OCCUPIED
	BLOCK_BY(OCCUPIED)
	VMOVDQU REPLIER_PIECES(const_pawn), V1
	PAWN_THREATS(V1, VPSLLQ)
	VMOVDQU REPLIER_PIECES(const_knight), THEIR_KNIGHTS
	VMOVDQU REPLIER_PIECES(const_king), THEIR_KING
	VMOVDQU (REPLIER+batchSide_diagonal)(COUNTER), THEIR_DIAGONAL
	VMOVDQU (REPLIER+batchSide_straight)(COUNTER), THEIR_STRAIGHT
	CALL    findThreats<>(SB)
	CALL    findBlockingSquares<>(SB)

	// Find the king's targets, and the others'. An unused lane has none.
	VPOR   BATCH(batch_unused), OURS, V0
	VPOR   V0, DANGER, V1
	VPANDN batchSide_kingAttacks(SIDE), V1, TARGETS
	VPANDN EVASIONS, V0, ALLOWED
	VPOR   BATCH(batch_unused), DANGER, DANGER

	XORL    QUEUED, QUEUED
	XORL    HARMLESS, HARMLESS
	VPXOR   V0, V0, V0
	VMOVDQU V0, BATCH(batch_ones)
	VMOVDQU V0, BATCH(batch_twos)
	VMOVDQU V0, BATCH(batch_nullMoves)

	LEAQ    QUEUE(const_king)(COUNTER), LIST
	VMOVDQU MOVER_PIECES(const_king), FROM
	EACH_CASTLE(MOVER, pieces)
	VPANDN MOVER_PIECES(const_rook), PINNED, V5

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
	LOAD_LISTED(const_king)
	CALL listPiece<>(SB)
	LIST_KIND(const_knight, KNIGHT_TARGETS, knight, knightTest)
	LIST_KIND(const_bishop, DIAGONAL_SLIDES, bishop, bishopTest)
	LIST_KIND(const_rook, STRAIGHT_SLIDES, rook, rookTest)
	LIST_KIND(const_queen, QUEEN_SLIDES, queen, queenTest)

	// Single pushes go to TARGETS, and double pushes to V5.
	MOVABLE(MOVER_PIECES(const_pawn), FILES)
	VPSRLQ  $8, V5, V5
	VPAND   EMPTY, V5, V5
	VPAND   ALLOWED, V5, TARGETS
	VPAND   rank6<>(SB), V5, V5
	VPSRLQ  $8, V5, V5
	AND_AND(EMPTY, ALLOWED, V5)
	VMOVDQU V5, BATCH(batch_doublePushes)

	// The grouped pushes of removable pawns are null moves.
	LOAD_LISTED(const_pawn)
	VPOR   BATCH(batch_blocking), LISTED, V0
	VPSRLQ $8, V0, V1
	VPSRLQ $16, V0, V0
	VPANDN TARGETS, V1, V1
	VPANDN V5, V0, V0
	VPOR   V0, V1, V1
	VPOR   rank1<>(SB), LISTED, LISTED
	GROUPED(V1)
	VPANDN TARGETS, V0, TARGETS
	VPANDN V5, V0, LISTED // the other double pushes wait there
	ARRIVE
	ADD_NULL_MOVES(V1)

	LIST_PAWN_MOVES(back8)
	VMOVDQU LISTED, TARGETS
	LIST_PAWN_MOVES(back16)
	LIST_PAWN_CAPTURES(9, back9, notH, DIAGONALS)
	LIST_PAWN_CAPTURES(7, back7, notA, ANTIDIAGONALS)
	RET
