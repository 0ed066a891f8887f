// Counter.Count for a batch of positions at once, one in each lane of a vector.
// This source is assembled twice, for AVX2 and for AVX-512. The Go files explain
// the method; read them first.
//
// countBatches, at the end of this file, gives the order of the work. The moves
// of all the positions of a batch go into the same two queues, and their replies are
// counted from there, so that no lane waits for a position with more moves.
//
// Operands are in Go's order: the result comes last, VPANDN a, b, c is
// c = a &^ b, and VPSUBQ a, b, c is c = b - a. V0 to V5 are scratch, and any macro
// may spoil V4. The routines pass their arguments in registers.

#define COUNTER     DI
#define SIDE        BX // the batchSide whose king is in question
#define QUEUED      CX // the number of entries in the queue
#define HARMLESS    R14 // and in the queue of harmless ones
#define KNIGHT      R10
#define KNIGHTS_END R9 // of the batch's knights
#define LANE_OF     V6 // for each lane of a register, the lane of the batch that it is about

// FETCH loads a vector of the batch, with its lanes in the order of LANE_OF.
#define FETCH(vector, v) VPERMD vector, LANE_OF, v

// A tag numbers the two halves of a lane, which VPERMD reads from the lowest bits
// of its own halves. Higher up is its weight, the number of moves.
#define WEIGHT_SHIFT                 40
#define LANE_TAG(name, lane, weight) DATA name<>+(8*lane)(SB)/8, $((weight<<WEIGHT_SHIFT) + ((2*lane+1)<<32) + 2*lane)
#define LANE_TAGS(name, weight) \
	LANE_TAG(name, 0, weight) \
	LANE_TAG(name, 1, weight) \
	LANE_TAG(name, 2, weight) \
	LANE_TAG(name, 3, weight) \
	LANE_TAG(name, 4, weight) \
	LANE_TAG(name, 5, weight) \
	LANE_TAG(name, 6, weight) \
	LANE_TAG(name, 7, weight) \
	GLOBL name<>(SB), RODATA|NOPTR, $64
LANE_TAGS(ownLanes, 0)
LANE_TAGS(singleMoves, 1)

// MAKE_TAGS turns a number of moves in each lane into that lane's tag.
#define MAKE_TAGS(moves) \
	VPSLLQ $WEIGHT_SHIFT, moves, moves \
	VPOR   ownLanes<>(SB), moves, moves

// Offsets in the Counter...
#define MOVER       (Counter_batch+batch_mover)
#define REPLIER     (Counter_batch+batch_replier)
#define QUEUE(kind) (Counter_batch+batch_changes+const_queueListSize*kind)
#define TAGS        (Counter_batch+batch_tags)

#define HARMLESS_QUEUE (Counter_batch+batch_harmless)
#define HARMLESS_TAGS  (Counter_batch+batch_harmlessTags)

// ...and operands.
#define MOVER_PIECES(kind)   (MOVER+batchSide_pieces+const_vectorSize*kind)(COUNTER)
#define REPLIER_PIECES(kind) (REPLIER+batchSide_pieces+const_vectorSize*kind)(COUNTER)
#define OUR_PIECES(kind)     (batchSide_pieces+const_vectorSize*kind)(SIDE)
#define OUR_LINE(line)       (batchSide_lines+const_vectorSize*line)(SIDE)
#define CRITICAL(kind)       (Counter_batch+batch_critical+const_vectorSize*kind)(COUNTER)
#define PINS(line)           (Counter_batch+batch_pins+const_vectorSize*line)(COUNTER)
#define NULL_PINS(line)      (Counter_batch+batch_nullPins+const_vectorSize*line)(COUNTER)
#define UP(line)             (Counter_batch+batch_up+const_vectorSize*line)(COUNTER)
#define DOWN(line)           (Counter_batch+batch_down+const_vectorSize*line)(COUNTER)
#define BATCH(field)         (Counter_batch+field)(COUNTER)

#define ADD_TO_TOTAL(v) \
	VPADDQ  BATCH(batch_total), v, v \
	VMOVDQU v, BATCH(batch_total)

#include "sets_amd64.h"
#include "threats_amd64.h"
#include "replies_amd64.h"
#include "critical_amd64.h"
#include "mobility_amd64.h"
#include "moves_amd64.h"
#include "enpassant_amd64.h"

#define FIRST_MOVES SI // points at the listed moves in hand, as if they were the first
#define MOVES_LEFT  R12

#define FIRST_MOVE(kind) (Counter_changes+const_changeListSize*kind)(FIRST_MOVES)

// MAKE gives the replier its pieces of a kind after the first moves, and clears their
// changes to V2. It gathers the changes in V3, and the pieces in V5.
#define MAKE(kind) \
	VMOVDQU      FIRST_MOVE(kind), V1                            \
	VMOVDQU      V2, FIRST_MOVE(kind)                            \
	VPBROADCASTQ (Counter_board+board_mover+8*kind)(COUNTER), V0 \
	VPXOR        V1, V0, V0                                      \
	FLIP(V0, V0)                                                 \
	VMOVDQU      V0, REPLIER_PIECES(kind)                        \
	VPOR         V1, V3, V3                                      \
	VPOR         V0, V5, V5

// KEEP_UNCAPTURED gives the mover its pieces of a kind, but for one that is captured.
#define KEEP_UNCAPTURED(kind) \
	VPBROADCASTQ (Counter_board+board_replier+8*kind)(COUNTER), V0 \
	FLIP(V0, V0)                                                   \
	VPANDN       V0, V5, V0                                        \
	VMOVDQU      V0, MOVER_PIECES(kind)

// makeBatch makes a listed move in each lane. It turns the board, since those who
// made the moves will be the repliers.
TEXT makeBatch<>(SB), NOSPLIT|NOFRAME, $0
	// A rook that moves loses its right, and a king that moves loses both. A
	// castling that leaves the king in place puts its rook in the other's way.
	VPBROADCASTQ (Counter_board+board_castling)(COUNTER), V0
	VMOVDQU      FIRST_MOVE(const_rook), V1
	VPANDN       V0, V1, V0
	VMOVDQU      FIRST_MOVE(const_king), V1
	KEEP_IF_NONE(V1, V1, V0)
	FLIP(V0, V0)
	VMOVDQU      V0, BATCH(batch_castlingRooks)

	VPXOR   V2, V2, V2
	VPXOR   V3, V3, V3
	VPXOR   V5, V5, V5
	MAKE(const_pawn)
	MAKE(const_knight)
	MAKE(const_bishop)
	MAKE(const_rook)
	MAKE(const_queen)
	MAKE(const_king)
	VMOVDQU V5, REPLIER_PIECES(const_allPieces)
	KEEP_UNCAPTURED(const_allPieces)
	KEEP_UNCAPTURED(const_pawn)
	KEEP_UNCAPTURED(const_knight)
	KEEP_UNCAPTURED(const_bishop)
	KEEP_UNCAPTURED(const_rook)
	KEEP_UNCAPTURED(const_queen)
	KEEP_UNCAPTURED(const_king)

	// Past the end of the list there are no changes.
	VMOVDQU fullSet<>(SB), V0
	KEEP_IF_NONE(V3, V3, V0)
	VMOVDQU V0, BATCH(batch_unused)

	VMOVDQU REPLIER_PIECES(const_knight), V5
	LEAQ    BATCH(batch_knights), KNIGHTS_END
	JMP     test

knight:
	TAKE_FIRST(V5, V2)
	KNIGHT_ATTACKS(V2)
	VMOVDQU V2, (KNIGHTS_END)
	VMOVDQU V0, const_vectorSize(KNIGHTS_END)
	ADDQ    $(2*const_vectorSize), KNIGHTS_END

test:
	TEST_ANY(V5, V5)
	JNZ knight
	RET

#define KING_LINE_OF(ALONG, line) \
	ALONG(V5)          \
	VPOR    V1, V0, V0 \
	VMOVDQU V0, OUR_LINE(line)

// completeSide works out the rest of a batchSide from its pieces. It leaves the
// squares beside the king in V0.
TEXT completeSide<>(SB), NOSPLIT|NOFRAME, $0
	VMOVDQU OUR_PIECES(const_queen), V0
	VPOR    OUR_PIECES(const_bishop), V0, V1
	VMOVDQU V1, batchSide_diagonal(SIDE)
	VPOR    OUR_PIECES(const_rook), V0, V1
	VMOVDQU V1, batchSide_straight(SIDE)

	VMOVDQU OUR_PIECES(const_king), V5
	VPXOR   batchSide_lastKing(SIDE), V5, V0
	TEST_ANY(V0, V0)
	JZ      done
	VMOVDQU V5, batchSide_lastKing(SIDE)
	BLOCK_BY(V5)
	KING_LINE_OF(ALONG_FILES, FILES)
	KING_LINE_OF(ALONG_DIAGONALS, DIAGONALS)
	KING_LINE_OF(ALONG_ANTIDIAGONALS, ANTIDIAGONALS)
	KING_LINE_OF(ALONG_RANKS, RANKS)
	KING_ATTACKS(V5)
	VMOVDQU V0, batchSide_kingAttacks(SIDE)
	KNIGHT_ATTACKS(V5)
	VMOVDQU V0, batchSide_knightAttacks(SIDE)

done:
	BESIDE(V5, V0)
	RET

// COMPLETE_SIDE takes the shift that moves the side's pawns.
#define COMPLETE_SIDE(side, FORWARD) \
	LEAQ    side(COUNTER), SIDE \
	CALL    completeSide<>(SB)  \
	FORWARD $8, V0, V0          \
	VMOVDQU V0, batchSide_pawnChecks(SIDE)

// countBatches counts two plies after each move that the Counter has listed.
TEXT countBatches<>(SB), NOSPLIT, $0
	MOVQ COUNTER, FIRST_MOVES
	MOVQ Counter_entries(COUNTER), MOVES_LEFT

batch:
	CALL makeBatch<>(SB)
	COMPLETE_SIDE(MOVER, VPSRLQ)
	COMPLETE_SIDE(REPLIER, VPSLLQ)
	CALL findCriticalSquares<>(SB)
	CALL listMoves<>(SB)
	CALL subtractMobilityLoss<>(SB)
	CALL countEnPassantReplies<>(SB)
	CALL countReplies<>(SB)
	CALL countHarmlessReplies<>(SB)
	ADDQ $(8*LANES), FIRST_MOVES
	SUBQ $LANES, MOVES_LEFT
	JG   batch
	VZEROUPPER
	RET
