#include "go_asm.h"
#include "textflag.h"

// LANES gives Y0 White's and Black's pieces of one kind, and then those of another.
#define LANES(low, high) \
	VPBROADCASTQ low, Y0;           \
	VPBROADCASTQ high, Y1;          \
	VPBLENDD     $0xf0, Y1, Y0, Y0; \
	VPAND        Y10, Y0, Y0

// SPREAD adds to the squares from those that lie n bits on, across the empty ones in Y2.
#define SPREAD(SHIFT, n, from) SHIFT $(n), from, Y3; VPAND Y2, Y3, Y3; VPOR from, Y3, Y1

// FILL is a Kogge-Stone fill in one direction. It adds to sum what the sliders in Y0 attack.
#define FILL(SHIFT, n, landing, sum) \
	VPAND landing, Y14, Y2; \
	SPREAD(SHIFT, n, Y0);   \
	SHIFT $n, Y2, Y3;       \
	VPAND Y3, Y2, Y2;       \
	SPREAD(SHIFT, 2*n, Y1); \
	SHIFT $(2*n), Y2, Y3;   \
	VPAND Y3, Y2, Y2;       \
	SPREAD(SHIFT, 4*n, Y1); \
	SHIFT $n, Y1, Y1;       \
	VPAND landing, Y1, Y1;  \
	VPOR  Y1, sum, sum

// ASIDE moves right and left by a file each, into Y2 and Y3, and gives both the union.
#define ASIDE(right, left, both) \
	VPSLLQ $1, right, Y2; \
	VPSRLQ $1, left, Y3;  \
	VPAND  Y11, Y2, Y2;   \
	VPAND  Y12, Y3, Y3;   \
	VPOR   Y2, Y3, both

// UP_AND_DOWN adds to sum the squares a rank above and below some.
#define UP_AND_DOWN(some, sum) VPSLLQ $8, some, Y2; VPSRLQ $8, some, Y3; VPOR Y2, sum, sum; VPOR Y3, sum, sum

#define STORE(attacks, first) VMOVDQU attacks, (Relations_sets+8*first)(DI)

// func attacksAVX2(r *Relations, white, black, pawns, knights, bishops, rooks, queens, kings movegen.Bitboard)
TEXT ·attacksAVX2(SB), NOSPLIT, $0-72
	MOVQ r+0(FP), DI
	LEAQ ·tables(SB), BX

	// Y9 gets every square, Y10 the two sides, Y11 and Y12 all but the files a and h, and Y14 the empty squares.
	VPCMPEQQ     Y9, Y9, Y9
	VPBROADCASTQ white+8(FP), Y0
	VPBROADCASTQ black+16(FP), Y1
	VPBROADCASTQ kings+64(FP), Y8
	VPBROADCASTQ slide_up(BX), Y11
	VPBROADCASTQ slide_down(BX), Y12
	VPBLENDD     $0xcc, Y1, Y0, Y10
	VPOR         Y0, Y1, Y0
	VPXOR        Y0, Y9, Y14

	VPXOR X4, X4, X4
	VPXOR X5, X5, X5
	LANES(bishops+40(FP), queens+56(FP))
	FILL(VPSLLQ, 9, Y11, Y4)
	FILL(VPSRLQ, 9, Y12, Y4)
	FILL(VPSLLQ, 7, Y12, Y4)
	FILL(VPSRLQ, 7, Y11, Y4)
	LANES(rooks+48(FP), queens+56(FP))
	FILL(VPSLLQ, 1, Y11, Y5)
	FILL(VPSRLQ, 1, Y12, Y5)
	FILL(VPSLLQ, 8, Y9, Y5)
	FILL(VPSRLQ, 8, Y9, Y5)
	VINSERTI128  $1, X5, Y4, Y6
	STORE(Y6, const_byBishops)
	VPOR         Y4, Y5, Y5 // both halves of a queen
	VEXTRACTI128 $1, Y5, X5
	STORE(Y5, const_byQueens)

	LANES(pawns+24(FP), knights+32(FP))
	ASIDE(Y0, Y0, Y4)
	ASIDE(Y2, Y3, Y5)
	VPERM2I128 $0x18, Y5, Y5, Y5 // only a knight goes two files aside
	VPSLLVQ    relationTables_up(BX), Y4, Y6
	VPSRLVQ    relationTables_down(BX), Y4, Y4
	VPOR       Y6, Y4, Y4
	UP_AND_DOWN(Y5, Y4)
	STORE(Y4, const_byPawns)

	VPAND X10, X8, X0
	ASIDE(Y0, Y0, Y4)
	VPOR  Y0, Y4, Y5
	UP_AND_DOWN(Y5, Y4)
	STORE(Y4, const_byKings)
	VZEROUPPER
	RET

// NOTE stores four sets of squares, and marks in AX those that are empty.
#define NOTE(squares, first) \
	VMOVDQU   squares, (RelationDiff_squares+8*(first))(DI); \
	VPCMPEQQ  Y9, squares, squares;                          \
	VMOVMSKPD squares, BX;                                   \
	SHLQ      $(first), BX;                                  \
	XORQ      BX, AX

#define COMPARE(first) \
	VMOVDQU (Relations_sets+8*first)(SI), Y0; \
	VMOVDQU (Relations_sets+8*first)(DX), Y1; \
	VPANDN  Y1, Y8, Y2;                       \
	VPANDN  Y0, Y8, Y3;                       \
	VPANDN  Y0, Y2, Y0;                       \
	VPANDN  Y1, Y3, Y1;                       \
	NOTE(Y0, first);                          \
	NOTE(Y1, 32+first)

// func diffAVX2(d *RelationDiff, to, from *Relations, changed movegen.Bitboard)
TEXT ·diffAVX2(SB), NOSPLIT, $0-32
	MOVQ         d+0(FP), DI
	MOVQ         to+8(FP), SI
	MOVQ         from+16(FP), DX
	VPBROADCASTQ changed+24(FP), Y8
	VPXOR        X9, X9, X9
	MOVQ         $-1, AX // a bit for each set that has squares left
	COMPARE(0)
	COMPARE(4)
	COMPARE(8)
	COMPARE(12)
	COMPARE(16)
	COMPARE(20)
	COMPARE(24)
	COMPARE(28)
	VZEROUPPER

	// CX counts all the relations, and BX those that were added.
	LEAQ  ·firstInput(SB), R13
	XORL  BX, BX
	XORL  CX, CX
	TESTQ AX, AX
	JZ    done

next:
	TZCNTQ  AX, R8
	MOVQ    RelationDiff_squares(DI)(R8*8), R9
	TZCNTQ  R9, R10
	BLSRQ   AX, R11
	BLSRQ   R9, R9
	CMOVQEQ R11, AX
	MOVQ    R9, RelationDiff_squares(DI)(R8*8)
	MOVQ    DX, R12
	CMPL    R8, $32
	CMOVQCS SI, R12
	ADCL    $0, BX
	MOVBLZX Relations_board(R12)(R10*1), R12
	ANDL    $31, R8
	SHLL    $4, R8
	ADDL    R12, R8
	MOVBLZX (R13)(R8*1), R8
	SHLL    $6, R8
	ADDL    R10, R8
	MOVW    R8, RelationDiff_features(DI)(CX*2)
	INCL    CX
	TESTQ   AX, AX
	JNZ     next

done:
	MOVQ BX, RelationDiff_added(DI)
	SUBL BX, CX
	MOVQ CX, RelationDiff_removed(DI)
	RET
