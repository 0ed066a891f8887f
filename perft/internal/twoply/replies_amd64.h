// The vector form of replies.go. A lane holds an entry of the queue, which may be from
// any position of the batch. "Ours" is the replier's, who plays up the board.

#define CHANGES R8 // points at the entries in hand, as if they were the first

// AFTER_MOVE puts their pieces of a kind in a register, and clears the changes to V2.
#define AFTER_MOVE(kind, pieces) \
	FETCH(MOVER_PIECES(kind), pieces)            \
	VPXOR   QUEUE(kind)(CHANGES), pieces, pieces \
	VMOVDQU V2, QUEUE(kind)(CHANGES)

// These take over from the registers of findThreats, as TABLE does.
#define LOW_TARGETS V8  // the squares that count, split into nibbles
#define TOP_TARGETS V7
#define REPLIES     V11 // a count for each rank
#define PIECES      V13
#define COUNT(set)  COUNT_WITHIN(set, LOW_TARGETS, TOP_TARGETS, TABLE, REPLIES)

// FETCH_UNCAPTURED fetches those of some of our pieces that have not been captured.
#define FETCH_UNCAPTURED(pieces) \
	FETCH(pieces, PIECES) \
	VPAND OURS, PIECES, PIECES

// Squares reached in one direction belong to one slider each, so their number
// is a number of moves.
#define COUNT_SLIDES(ALONG, line) \
	MOVABLE(PIECES, line) \
	ALONG(V5)             \
	COUNT(V0)             \
	COUNT(V1)

#define PAWN_CAPTURES(step, unwrapped, line) \
	MOVABLE(PIECES, line) \
	VPSLLQ $step, V5, V5  \
	VPANDN V5, EMPTY, V5  \
	VPAND  unwrapped<>(SB), V5, V5

// countPieceReplies adds the replies to the entries in hand to the total. It takes
// the king's, counted by rank, in V3, and the other pieces' targets in V0. It needs
// TABLE, OURS, EMPTY, INNER and the pins.
TEXT countPieceReplies<>(SB), NOSPLIT|NOFRAME, $0
	VPSRLQ $4, V0, V1
	VPAND  lowNibbles<>(SB), V0, LOW_TARGETS
	VPAND  lowNibbles<>(SB), V1, TOP_TARGETS
	VPXOR  REPLIES, REPLIES, REPLIES

	// Pawns come first, so that the count of the eighth rank is of promotions
	// alone, and can be taken four times. A push and a capture share no target.
	FETCH_UNCAPTURED(OUR_PIECES(const_pawn))
	MOVABLE(PIECES, FILES)
	VPSLLQ $8, V5, V5
	VPAND  EMPTY, V5, V5
	VPAND  rank3<>(SB), V5, V0
	VPSLLQ $8, V0, V0
	AND_OR(EMPTY, V5, V0)
	PAWN_CAPTURES(9, notA, DIAGONALS)
	VPOR   V5, V0, V0
	COUNT(V0)
	PAWN_CAPTURES(7, notH, ANTIDIAGONALS)
	COUNT(V5)
	VPAND  rank8<>(SB), REPLIES, V0
	VPADDB V0, REPLIES, REPLIES
	VPADDB V0, V0, V0
	VPADDB V0, REPLIES, REPLIES
	VPADDB V3, REPLIES, REPLIES

	FETCH_UNCAPTURED(batchSide_straight(SIDE))
	COUNT_SLIDES(ALONG_FILES, FILES)
	COUNT_SLIDES(ALONG_RANKS, RANKS)

	FETCH_UNCAPTURED(batchSide_diagonal(SIDE))
	TEST_ANY(PIECES, PIECES)
	JZ knights
	COUNT_SLIDES(ALONG_DIAGONALS, DIAGONALS)
	COUNT_SLIDES(ALONG_ANTIDIAGONALS, ANTIDIAGONALS)

knights:
	VPANDN OURS, PINNED, PIECES
	LEAQ   BATCH(batch_knights), KNIGHT
	CMPQ   KNIGHT, KNIGHTS_END
	JEQ    sum

knight:
	FETCH((KNIGHT), V1)
	FETCH(const_vectorSize(KNIGHT), V0)
	KEEP_IF_ANY(V1, PIECES, V0)
	COUNT(V0)
	ADDQ $(2*const_vectorSize), KNIGHT
	CMPQ KNIGHT, KNIGHTS_END
	JNE  knight

sum:
	SUM_RANKS(REPLIES)
	VPSRLQ   $WEIGHT_SHIFT, LANE_OF, V0
	VPMULUDQ V0, REPLIES, V0
	ADD_TO_TOTAL(V0)
	RET

// countReplies counts the replies to the entries of the queue, and clears them. The
// null moves come last, each in its own lane, so that their threats stay in the batch.
TEXT countReplies<>(SB), NOSPLIT, $0
	LEAQ    REPLIER(COUNTER), SIDE
	MOVQ    COUNTER, CHANGES
	VPXOR   V0, V0, V0
	VMOVDQU V0, TAGS(COUNTER)(QUEUED*8) // past the end, an entry stands for no moves
	ADDQ    $(LANES-1), QUEUED
	ANDQ    $-LANES, QUEUED
	VMOVDQU BATCH(batch_nullMoves), V0
	MAKE_TAGS(V0)
	VMOVDQU V0, TAGS(COUNTER)(QUEUED*8)

entries:
	VMOVDQU TAGS(CHANGES), LANE_OF
	VPXOR   V2, V2, V2
	AFTER_MOVE(const_pawn, V1)
	AFTER_MOVE(const_knight, THEIR_KNIGHTS)
	AFTER_MOVE(const_bishop, THEIR_DIAGONAL)
	AFTER_MOVE(const_rook, THEIR_STRAIGHT)
	AFTER_MOVE(const_queen, V0)
	AFTER_MOVE(const_king, THEIR_KING)
	VPOR    V0, THEIR_DIAGONAL, THEIR_DIAGONAL
	VPOR    V0, THEIR_STRAIGHT, THEIR_STRAIGHT
	VPOR    THEIR_DIAGONAL, THEIR_STRAIGHT, V0
	OR_OR(V1, THEIR_KNIGHTS, V0)
	VPOR    THEIR_KING, V0, V0
	FETCH(OUR_PIECES(const_allPieces), OURS)
	VPOR    OURS, V0, OCCUPIED
	VPANDN  OURS, V0, OURS
	BLOCK_BY(OCCUPIED)
	PAWN_THREATS(V1, VPSRLQ)
	CALL    findThreats<>(SB)

	// The king's moves, and then its castlings, are counted in V3.
	FETCH(batchSide_kingAttacks(SIDE), V1)
	VPOR    DANGER, OURS, V0
	VPANDN  V1, V0, V1
	VPXOR   V3, V3, V3
	VMOVDQU bitsInNibble<>(SB), V2
	COUNT_ALL(V1, V2, V3)
	EACH_CASTLE(REPLIER, pieces)
	FETCH(BATCH(batch_castlingRooks), V5)
	VPANDN  OURS, PINNED, V0
	VPAND   V0, V5, V5

castle:
	CASTLE_OBSTACLES(V5)
	VMOVDQU one<>(SB), V1
	KEEP_IF_NONE(V0, V0, V1)
	VPADDB  V1, V3, V3
	NEXT_CASTLE(castle)

pieces:
	VMOVDQU V3, BATCH(batch_kingReplies)
	VPANDN  EVASIONS, OURS, V0
	VMOVDQU V2, TABLE
	CALL    countPieceReplies<>(SB)
	ADDQ    $(8*LANES), CHANGES
	SUBQ    $LANES, QUEUED
	JGE     entries
	RET

#define KEEP_PINS(line) \
	VMOVDQU PINS(line), V0 \
	VMOVDQU V0, NULL_PINS(line)

#define FETCH_PINS(line) \
	FETCH(NULL_PINS(line), V0) \
	VMOVDQU V0, PINS(line)     \
	VPOR    V0, PINNED, PINNED

// countHarmlessReplies counts the replies to the harmless entries, whose threats are
// those of the null moves. It follows countReplies, which leaves those and TABLE.
TEXT countHarmlessReplies<>(SB), NOSPLIT, $0
	TESTQ   HARMLESS, HARMLESS
	JZ      done
	MOVQ    COUNTER, CHANGES
	VPXOR   V0, V0, V0
	VMOVDQU V0, HARMLESS_TAGS(COUNTER)(HARMLESS*8)
	KEEP_PINS(FILES)
	KEEP_PINS(DIAGONALS)
	KEEP_PINS(ANTIDIAGONALS)
	KEEP_PINS(RANKS)

entries:
	VMOVDQU HARMLESS_TAGS(CHANGES), LANE_OF
	FETCH(MOVER_PIECES(const_allPieces), V0)
	VPXOR   HARMLESS_QUEUE(CHANGES), V0, V0
	FETCH(OUR_PIECES(const_allPieces), OURS)
	VPOR    OURS, V0, OCCUPIED
	VPANDN  OURS, V0, OURS
	BLOCK_BY(OCCUPIED)
	VPXOR   PINNED, PINNED, PINNED
	FETCH_PINS(FILES)
	FETCH_PINS(DIAGONALS)
	FETCH_PINS(ANTIDIAGONALS)
	FETCH_PINS(RANKS)
	FETCH(BATCH(batch_kingReplies), V3)
	VPXOR   fullSet<>(SB), OURS, V0
	CALL    countPieceReplies<>(SB)
	ADDQ    $(8*LANES), CHANGES
	SUBQ    $LANES, HARMLESS
	JG      entries

done:
	RET
