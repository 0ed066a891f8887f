// Each vector holds four sets of squares: one for the position after each of
// four moves. "Ours" is the replier's, who plays up the board. No branch depends
// on where a man stands, and sliders use no tables: all the men that move along
// one line slide together, by shifts that double in length (a Kogge-Stone fill).
//
// Operands are in Go's order: the result comes last, VPANDN a, b, c is
// c = a &^ b, and VPSUBQ a, b, c is c = b - a.

#include "go_asm.h"
#include "textflag.h"

#define VECTOR(name, a, b, c, d) \
	DATA  name<>+0(SB)/8, $a  \
	DATA  name<>+8(SB)/8, $b  \
	DATA  name<>+16(SB)/8, $c \
	DATA  name<>+24(SB)/8, $d \
	GLOBL name<>(SB), RODATA|NOPTR, $32
#define REPEATED(name, a) VECTOR(name, a, a, a, a)

REPEATED(nowhere, 0)
REPEATED(anywhere, 0xffffffffffffffff)
REPEATED(notA, 0xfefefefefefefefe)
REPEATED(notH, 0x7f7f7f7f7f7f7f7f)
REPEATED(notAB, 0xfcfcfcfcfcfcfcfc)
REPEATED(notGH, 0x3f3f3f3f3f3f3f3f)
REPEATED(notAH, 0x7e7e7e7e7e7e7e7e)
REPEATED(rank3, 0x0000000000ff0000)
REPEATED(rank8, 0xff00000000000000)
REPEATED(lowNibbles, 0x0f0f0f0f0f0f0f0f)
VECTOR(bitsInNibble, 0x0302020102010100, 0x0403030203020201, 0x0302020102010100, 0x0403030203020201)
VECTOR(flipRanks, 0x0001020304050607, 0x08090a0b0c0d0e0f, 0x0001020304050607, 0x08090a0b0c0d0e0f)
VECTOR(laneNumbers, 0, 1, 2, 3)

#define COUNTER DI
#define CHANGES SI // the first of the four moves, in changes[0]
#define LEFT    CX // moves not yet counted
#define SLOTS   R8
#define OUTLOOK R9 // the table

#define MOVER(kind)   (Counter_board+board_mover+8*kind)(COUNTER)
#define REPLIER(kind) (Counter_board+board_replier+8*kind)(COUNTER)
#define CHANGE(kind)  (Counter_changes+const_changeListSize*kind)(CHANGES)

// Vectors on the stack. These are the same for every move...
#define THEIR_MEN(kind)   (32*kind)(SLOTS) // before the move
#define OUR_MEN           (32*0)(SLOTS)    // with the one that is captured
#define OUR_PAWNS         (32*7)(SLOTS)
#define OUR_DIAGONAL      (32*8)(SLOTS)
#define OUR_STRAIGHT      (32*9)(SLOTS)
#define KING              (32*10)(SLOTS)
#define KING_FLIPPED      (32*11)(SLOTS)
#define KING_FILE         (32*12)(SLOTS)
#define KING_DIAGONAL     (32*13)(SLOTS)
#define KING_ANTIDIAGONAL (32*14)(SLOTS)
#define KING_MOVES        (32*15)(SLOTS)
#define KNIGHT_CHECKS     (32*16)(SLOTS)
#define PAWN_CHECKS       (32*17)(SLOTS)
// ...and these are not.
#define RANK_PINS         (32*18)(SLOTS)
#define FILE_PINS         (32*19)(SLOTS)
#define DIAGONAL_PINS     (32*20)(SLOTS)
#define ANTIDIAGONAL_PINS (32*21)(SLOTS)
#define TOTAL             (32*22)(SLOTS)

// Y0 to Y5 are scratch.
#define EMPTY    Y15
#define INNER    Y14 // empty, and on neither edge file: a slider can pass sideways
#define OCCUPIED Y13
#define OURS     Y12
#define DANGER   Y11 // where our king may not go
#define PINNED   Y10 // our pinned men, and perhaps squares that are not ours
// While their attacks are worked out:
#define EVASIONS       Y9 // where our other men may land
#define THEIR_STRAIGHT Y8
#define THEIR_DIAGONAL Y7
// While our moves are counted:
#define BIT_COUNTS  Y9
#define LOW_TARGETS Y8 // the squares that count, split into nibbles
#define TOP_TARGETS Y7
#define REPLIES     Y6 // a count for each rank

#define SPREAD(from, slot) \
	VPBROADCASTQ from, Y0 \
	VMOVDQA      Y0, slot

// AFTER_MOVE puts their men of a kind in men, and clears the changes to Y6.
#define AFTER_MOVE(kind, men) \
	VMOVDQU CHANGE(kind), men         \
	VMOVDQU Y6, CHANGE(kind)          \
	VPXOR   THEIR_MEN(kind), men, men

// SIDEWAYS shifts men by some files both ways, without wrapping round an edge.
#define SIDEWAYS(men, files, notWest, notEast, result) \
	VPSLLQ $files, men, Y2               \
	VPSRLQ $files, men, result           \
	VPAND  notWest<>(SB), Y2, Y2         \
	VPAND  notEast<>(SB), result, result \
	VPOR   Y2, result, result

// RUNS marks the squares that end a run of two open ones (Y2), and of four (Y3).
#define RUNS(step, open) \
	VPSLLQ $step, open, Y2   \
	VPAND  open, Y2, Y2      \
	VPSLLQ $(2*step), Y2, Y3 \
	VPAND  Y2, Y3, Y3

#define LEAP_UP(length, run, from) \
	VPSLLQ $(length), from, Y4 \
	VPAND  run, Y4, Y4         \
	VPOR   Y4, from, Y0

#define LEAP_DOWN(length, run) \
	VPAND  run, Y1, Y4       \
	VPSRLQ $(length), Y4, Y4 \
	VPOR   Y4, Y1, Y1

// SLIDE_UP spreads sliders over the open squares, then takes the last step, which
// may be onto a man. It leaves their attacks in Y0.
#define SLIDE_UP(sliders, step, open, unwrapped) \
	LEAP_UP(step, open, sliders)   \
	LEAP_UP(2*step, Y2, Y0)        \
	LEAP_UP(4*step, Y3, Y0)        \
	VPSLLQ $step, Y0, Y0           \
	VPAND  unwrapped<>(SB), Y0, Y0

// SLIDE_DOWN takes the single step first, so that the same runs serve. It
// leaves the attacks in Y1.
#define SLIDE_DOWN(sliders, step, open, unwrapped) \
	VPSRLQ $step, sliders, Y1      \
	VPAND  unwrapped<>(SB), Y1, Y1 \
	LEAP_DOWN(step, open)          \
	LEAP_DOWN(2*step, Y2)          \
	LEAP_DOWN(4*step, Y3)

// Each ALONG leaves the attacks in the line's two directions in Y0 and Y1.
#define ALONG(sliders, step, open, up, down) \
	RUNS(step, open)                      \
	SLIDE_UP(sliders, step, open, up)     \
	SLIDE_DOWN(sliders, step, open, down)
#define ALONG_FILES(sliders)         ALONG(sliders, 8, EMPTY, anywhere, anywhere)
#define ALONG_DIAGONALS(sliders)     ALONG(sliders, 9, INNER, notA, notH)
#define ALONG_ANTIDIAGONALS(sliders) ALONG(sliders, 7, INNER, notH, notA)

// A rank is a byte, so the borrow of a subtraction runs east to the next man.
// The caller has made the runs.
#define ALONG_RANKS(sliders) \
	VPXOR  sliders, OCCUPIED, Y0        \
	VPSUBB sliders, Y0, Y0              \
	VPXOR  OCCUPIED, Y0, Y0             \
	SLIDE_DOWN(sliders, 1, INNER, notH)

// KING_SIGHT leaves in Y5 what our king sees on a line that crosses the ranks:
// by subtraction upwards, and by subtraction on a flipped board downwards.
#define KING_SIGHT(line) \
	VPAND   line, OCCUPIED, Y5      \
	VPSHUFB flipRanks<>(SB), Y5, Y4 \
	VPSUBQ  KING, Y5, Y5            \
	VPSUBQ  KING_FLIPPED, Y4, Y4    \
	VPSHUFB flipRanks<>(SB), Y4, Y4 \
	VPXOR   Y4, Y5, Y5              \
	VPAND   line, Y5, Y5

// CHECK takes the way from our king to a checker in Y0, empty if there is none,
// and sets Y1 in the lanes with none. Two ways share no square, so a double
// check leaves no evasions.
#define CHECK \
	VPCMPEQQ nowhere<>(SB), Y0, Y1  \
	VPOR     Y0, Y1, Y2             \
	VPAND    Y2, EVASIONS, EVASIONS

// THREATS meets their attacks on a line (Y0, Y1) with our king's sight (Y5). A man
// that both see is pinned, and empty squares that both see are the way of a
// check, which makes the rest of the line a danger too.
#define THREATS(sliders, pins) \
	VPOR    Y0, Y1, Y0         \
	VPOR    Y0, DANGER, DANGER \
	VPAND   Y5, Y0, Y0         \
	VMOVDQA Y0, pins           \
	VPOR    Y0, PINNED, PINNED \
	VPAND   EMPTY, Y0, Y0      \
	VPAND   sliders, Y5, Y1    \
	VPOR    Y1, Y0, Y0         \
	CHECK                      \
	VPANDN  Y5, Y2, Y2         \
	VPOR    Y2, DANGER, DANGER

// MOVABLE leaves in Y5 those of our men that no pin keeps off a line.
#define MOVABLE(men, pins) \
	VPXOR  pins, PINNED, Y5 \
	VPANDN OURS, Y5, Y5     \
	VPAND  men, Y5, Y5

// COUNT_WITHIN adds to REPLIES the squares of a set that are in the two masks,
// by looking up each nibble. It spoils the set.
#define COUNT_WITHIN(set, low, top) \
	VPSRLQ  $4, set, Y4           \
	VPAND   low, set, set         \
	VPAND   top, Y4, Y4           \
	VPSHUFB set, BIT_COUNTS, set  \
	VPSHUFB Y4, BIT_COUNTS, Y4    \
	VPADDB  Y4, set, set          \
	VPADDB  set, REPLIES, REPLIES
#define COUNT(set) COUNT_WITHIN(set, LOW_TARGETS, TOP_TARGETS)

// Squares reached in one direction belong to one slider each, so their number
// is a number of moves.
#define COUNT_SLIDES(ALONG_LINE, men, pins) \
	MOVABLE(men, pins) \
	ALONG_LINE(Y5)     \
	COUNT(Y0)          \
	COUNT(Y1)

#define COUNT_PAWN_CAPTURES(step, unwrapped, pins) \
	MOVABLE(OUR_PAWNS, pins)       \
	VPSLLQ $step, Y5, Y5           \
	VPAND  unwrapped<>(SB), Y5, Y5 \
	VPAND  OCCUPIED, Y5, Y5        \
	COUNT(Y5)

// FIND_MASKS points AX at the squareMasks of the first square of a set.
#define FIND_MASKS(set) \
	TZCNTQ set, AX                \
	IMUL3Q $squareMasks__size, AX, AX \
	ADDQ   OUTLOOK, AX

// func countRepliesAVX2(c *Counter) int
TEXT ·countRepliesAVX2(SB), 0, $768-16
	MOVQ c+0(FP), COUNTER
	MOVQ COUNTER, CHANGES
	MOVQ Counter_moves(COUNTER), LEFT
	LEAQ ·squareMaskTable(SB), OUTLOOK
	LEAQ 31(SP), SLOTS
	ANDQ $~31, SLOTS

	SPREAD(MOVER(const_pawn), THEIR_MEN(const_pawn))
	SPREAD(MOVER(const_knight), THEIR_MEN(const_knight))
	SPREAD(MOVER(const_bishop), THEIR_MEN(const_bishop))
	SPREAD(MOVER(const_rook), THEIR_MEN(const_rook))
	SPREAD(MOVER(const_queen), THEIR_MEN(const_queen))
	SPREAD(MOVER(const_king), THEIR_MEN(const_king))
	SPREAD(REPLIER(const_everyone), OUR_MEN)
	SPREAD(REPLIER(const_pawn), OUR_PAWNS)

	// R10 and R11 hold our diagonal and straight sliders.
	MOVQ  REPLIER(const_bishop), R10
	ORQ   REPLIER(const_queen), R10
	VMOVQ R10, X0
	SPREAD(X0, OUR_DIAGONAL)
	MOVQ  REPLIER(const_rook), R11
	ORQ   REPLIER(const_queen), R11
	VMOVQ R11, X0
	SPREAD(X0, OUR_STRAIGHT)

	FIND_MASKS(REPLIER(const_king))
	SPREAD(squareMasks_square(AX), KING)
	SPREAD(squareMasks_flipped(AX), KING_FLIPPED)
	SPREAD(squareMasks_file(AX), KING_FILE)
	SPREAD(squareMasks_diagonal(AX), KING_DIAGONAL)
	SPREAD(squareMasks_antidiagonal(AX), KING_ANTIDIAGONAL)
	SPREAD(squareMasks_kingMoves(AX), KING_MOVES)
	SPREAD(squareMasks_knightMoves(AX), KNIGHT_CHECKS)
	SPREAD(squareMasks_pawnCaptures(AX), PAWN_CHECKS)
	SPREAD(nowhere<>(SB), TOTAL)

fourMoves:
	// Make the moves. Their pawns go to Y3, knights to Y4 and king to Y5.
	VPXOR Y6, Y6, Y6
	AFTER_MOVE(const_pawn, Y3)
	AFTER_MOVE(const_knight, Y4)
	AFTER_MOVE(const_bishop, THEIR_DIAGONAL)
	AFTER_MOVE(const_rook, THEIR_STRAIGHT)
	AFTER_MOVE(const_queen, Y0)
	AFTER_MOVE(const_king, Y5)
	VPOR   Y0, THEIR_DIAGONAL, THEIR_DIAGONAL
	VPOR   Y0, THEIR_STRAIGHT, THEIR_STRAIGHT
	VPOR   THEIR_DIAGONAL, THEIR_STRAIGHT, Y0
	VPOR   Y3, Y4, Y1
	VPOR   Y5, Y1, Y1
	VPOR   Y1, Y0, Y0
	VPANDN OUR_MEN, Y0, OURS
	VPOR   OUR_MEN, Y0, OCCUPIED
	VPXOR  anywhere<>(SB), OCCUPIED, EMPTY
	VPANDN notAH<>(SB), OCCUPIED, INNER

	// A check by a knight or a pawn.
	VPAND    KNIGHT_CHECKS, Y4, Y0
	VPAND    PAWN_CHECKS, Y3, Y1
	VPOR     Y1, Y0, Y0
	VPCMPEQQ Y6, Y0, Y1
	VPOR     Y1, Y0, EVASIONS

	// The attacks of their pawns, knights and king, gathered by how far they go
	// up or down: Y0 is shifted one rank both ways, Y1 two, and Y3 one down.
	SIDEWAYS(Y5, 1, notA, notH, DANGER)
	SIDEWAYS(Y4, 2, notAB, notGH, Y0)
	SIDEWAYS(Y4, 1, notA, notH, Y1)
	SIDEWAYS(Y3, 1, notA, notH, Y3)
	VPOR   DANGER, Y5, Y5
	VPOR   Y5, Y0, Y0
	VPOR   Y0, Y3, Y3
	VPSLLQ $8, Y0, Y0
	VPSRLQ $8, Y3, Y3
	VPSLLQ $16, Y1, Y2
	VPSRLQ $16, Y1, Y1
	VPOR   Y0, Y3, Y0
	VPOR   Y1, Y2, Y1
	VPOR   Y0, DANGER, DANGER
	VPOR   Y1, DANGER, DANGER

	// The attacks, pins and checks of their sliders.
	VPXOR PINNED, PINNED, PINNED
	KING_SIGHT(KING_FILE)
	ALONG_FILES(THEIR_STRAIGHT)
	THREATS(THEIR_STRAIGHT, FILE_PINS)

	RUNS(1, INNER)
	VMOVDQA KING, Y5
	ALONG_RANKS(Y5)
	VPOR    Y0, Y1, Y5
	ALONG_RANKS(THEIR_STRAIGHT)
	THREATS(THEIR_STRAIGHT, RANK_PINS)

	VPTEST THEIR_DIAGONAL, THEIR_DIAGONAL
	JZ     noDiagonalThreats
	KING_SIGHT(KING_DIAGONAL)
	ALONG_DIAGONALS(THEIR_DIAGONAL)
	THREATS(THEIR_DIAGONAL, DIAGONAL_PINS)

	KING_SIGHT(KING_ANTIDIAGONAL)
	ALONG_ANTIDIAGONALS(THEIR_DIAGONAL)
	THREATS(THEIR_DIAGONAL, ANTIDIAGONAL_PINS)

count:
	VPANDN  EVASIONS, OURS, Y0
	VPSRLQ  $4, Y0, Y1
	VPAND   lowNibbles<>(SB), Y0, LOW_TARGETS
	VPAND   lowNibbles<>(SB), Y1, TOP_TARGETS
	VMOVDQU bitsInNibble<>(SB), BIT_COUNTS
	VPXOR   REPLIES, REPLIES, REPLIES

	// Pawns come first, so that the count of the eighth rank is of promotions
	// alone, and can be taken four times.
	MOVABLE(OUR_PAWNS, FILE_PINS)
	VPSLLQ $8, Y5, Y5
	VPAND  EMPTY, Y5, Y5
	VPAND  rank3<>(SB), Y5, Y0
	VPSLLQ $8, Y0, Y0
	VPAND  EMPTY, Y0, Y0
	VPOR   Y0, Y5, Y5
	COUNT(Y5)
	COUNT_PAWN_CAPTURES(9, notA, DIAGONAL_PINS)
	COUNT_PAWN_CAPTURES(7, notH, ANTIDIAGONAL_PINS)
	VPAND  rank8<>(SB), REPLIES, Y0
	VPADDB Y0, REPLIES, REPLIES
	VPADDB Y0, Y0, Y0
	VPADDB Y0, REPLIES, REPLIES

	VPOR   DANGER, OURS, Y0
	VPANDN KING_MOVES, Y0, Y0
	COUNT_WITHIN(Y0, lowNibbles<>(SB), lowNibbles<>(SB))

	TESTQ R11, R11
	JZ    diagonalSliders
	COUNT_SLIDES(ALONG_FILES, OUR_STRAIGHT, FILE_PINS)
	RUNS(1, INNER)
	COUNT_SLIDES(ALONG_RANKS, OUR_STRAIGHT, RANK_PINS)

diagonalSliders:
	TESTQ R10, R10
	JZ    knights
	COUNT_SLIDES(ALONG_DIAGONALS, OUR_DIAGONAL, DIAGONAL_PINS)
	COUNT_SLIDES(ALONG_ANTIDIAGONALS, OUR_DIAGONAL, ANTIDIAGONAL_PINS)

knights:
	// From here on, Y5 holds our men that are neither captured nor pinned.
	VPANDN OURS, PINNED, Y5
	MOVQ   REPLIER(const_knight), BX
	TESTQ  BX, BX
	JZ     castlings

knight:
	FIND_MASKS(BX)
	VPBROADCASTQ squareMasks_square(AX), Y0
	VPBROADCASTQ squareMasks_knightMoves(AX), Y1
	VPAND        Y5, Y0, Y2
	VPCMPEQQ     Y2, Y0, Y0
	VPAND        Y1, Y0, Y0
	COUNT(Y0)
	LEAQ         -1(BX), AX
	ANDQ         AX, BX
	JNZ          knight

castlings:
	VPSADBW nowhere<>(SB), REPLIES, REPLIES // now one count for each lane
	LEAQ    Counter_castles(COUNTER), AX
	MOVQ    Counter_castleCount(COUNTER), BX
	TESTQ   BX, BX
	JZ      sum

castling:
	VPBROADCASTQ castle_empty(AX), Y0
	VPBROADCASTQ castle_safe(AX), Y1
	VPBROADCASTQ castle_rook(AX), Y2
	VPAND        OCCUPIED, Y0, Y0
	VPAND        DANGER, Y1, Y1
	VPANDN       Y2, Y5, Y2
	VPOR         Y1, Y0, Y0
	VPOR         Y2, Y0, Y0
	VPCMPEQQ     nowhere<>(SB), Y0, Y0 // -1 if nothing is against it
	VPSUBQ       Y0, REPLIES, REPLIES
	ADDQ         $castle__size, AX
	DECQ         BX
	JNZ          castling

sum:
	// A lane counts for its twins, and for itself unless it is past the last move.
	VMOVQ        LEFT, X0
	VPBROADCASTQ X0, Y0
	VPCMPGTQ     laneNumbers<>(SB), Y0, Y0
	VMOVDQU      Counter_twins(CHANGES), Y1
	VPSUBQ       Y0, Y1, Y0
	VPXOR        Y1, Y1, Y1
	VMOVDQU      Y1, Counter_twins(CHANGES)
	VPMULUDQ     Y0, REPLIES, REPLIES
	VPADDQ       TOTAL, REPLIES, REPLIES
	VMOVDQA      REPLIES, TOTAL
	ADDQ         $32, CHANGES
	SUBQ         $4, LEFT
	JG           fourMoves

	VEXTRACTI128 $1, REPLIES, X0
	VPADDQ       X0, X6, X0
	VPSRLDQ      $8, X0, X1
	VPADDQ       X1, X0, X0
	VMOVQ        X0, ret+8(FP)
	VZEROUPPER
	RET

noDiagonalThreats:
	VMOVDQA THEIR_DIAGONAL, DIAGONAL_PINS
	VMOVDQA THEIR_DIAGONAL, ANTIDIAGONAL_PINS
	JMP     count
