#include "go_asm.h"
#include "textflag.h"
#include "kernel_amd64.h"

// Each of these applies op to an offset, in units, and to the two registers of the 32 units there.
#define UNITS32(op) op(0, Y0, Y1)
#define UNITS128(op) op(0, Y0, Y1); op(32, Y2, Y3); op(64, Y4, Y5); op(96, Y6, Y7)

#define CLEAR(at, even, odd) VPXOR even, even, even; VPXOR odd, odd, odd

// BYTES widens the even and the odd weights of a relation apart, which needs no shuffle.
#define BYTES(op, at, even, odd) \
	VMOVDQU    (at)(R13), Y8;  \
	VPMADDUBSW Y8, Y14, Y9;    \
	VPSRAW     $8, Y8, Y8;     \
	op         Y9, even, even; \
	op         Y8, odd, odd

#define ADD_RELATION(at, even, odd) BYTES(VPADDW, at, even, odd)
#define SUB_RELATION(at, even, odd) BYTES(VPSUBW, at, even, odd)

// RELATIONS applies op to the rows of the next relations of the list at R12. R9 is
// their perspective. It also starts to load what the next 128 units will need.
#define RELATIONS(UNITS, op, count, loop, done) \
	MOVQ       delta_relations(AX), R14; \
	MOVQ       count(R14), R14;          \
	TESTQ      R14, R14;                 \
	JZ         done;                     \
loop:                                    \
	MOVWLZX    (R12), R13;               \
	XORL       R9, R13;                  \
	IMULL      CX, R13;                  \
	ADDQ       R8, R13;                  \
	PREFETCHT0 128(R13);                 \
	PREFETCHT0 192(R13);                 \
	UNITS(op);                           \
	ADDQ       $2, R12;                  \
	DECQ       R14;                      \
	JNZ        loop;                     \
done:

// PIECE points reg to the row of a piece's feature. Unlike ROW, it has CX in units.
#define PIECE(feature, reg) MOVWLZX feature, reg; XORL DX, reg; IMULL CX, reg; LEAQ (BX)(reg*2), reg

// ACTIVATE updates 16 units and adds their activations, weighted, to sum. A clipped
// unit times its weight fits 16 bits, so that product comes first, and
// VPMADDWD widens the second one for free.
#define ACTIVATE(at, units, sum) \
	VPADDW   (2*(at))(SI), units, units;  \
	VPADDW   (2*(at))(R12), units, units; \
	VPSUBW   (2*(at))(R13), units, units; \
	VPSUBW   (2*(at))(R14), units, units; \
	VMOVDQU  units, (2*(at))(DI);         \
	VPMAXSW  Y12, units, units;           \
	VPMINSW  Y13, units, units;           \
	VPMULLW  (2*(at))(R11), units, Y8;    \
	VPMADDWD units, Y8, Y8;               \
	VPADDD   Y8, sum, sum

// FINISH first puts the relations' sums back in the order of the units.
#define FINISH(at, even, odd) \
	VPUNPCKLWD  odd, even, Y8;      \
	VPUNPCKHWD  odd, even, Y9;      \
	VINSERTI128 $1, X9, Y8, even;   \
	VPERM2I128  $0x31, Y9, Y8, odd; \
	ACTIVATE(at, even, Y10);        \
	ACTIVATE(at+16, odd, Y11)

// STEP takes some units, for as long as that many are left in R10.
#define STEP(units, UNITS, next, add, added, remove, removed, done) \
next:                                                                      \
	CMPQ R10, $units;                                                      \
	JB   done;                                                             \
	UNITS(CLEAR);                                                          \
	MOVQ delta_relations(AX), R12;                                         \
	RELATIONS(UNITS, ADD_RELATION, RelationDiff_added, add, added);        \
	RELATIONS(UNITS, SUB_RELATION, RelationDiff_removed, remove, removed); \
	PIECE(delta_added(AX), R12);                                           \
	PIECE(delta_removed(AX), R13);                                         \
	PIECE(delta_captured(AX), R14);                                        \
	UNITS(FINISH);                                                         \
	ADVANCE(units);                                                        \
	SUBQ $units, R10;                                                      \
	JMP  next;                                                             \
done:

// func stepAVX2(dst, src, rows, output *int16, width int, c *delta, relationRows *int8) int32
TEXT ·stepAVX2(SB), NOSPLIT, $8-60
	MOVQ         dst+0(FP), DI
	MOVQ         src+8(FP), SI
	MOVQ         output+24(FP), R11
	MOVQ         width+32(FP), CX
	MOVQ         c+40(FP), AX
	VPXOR        Y10, Y10, Y10
	VPXOR        Y11, Y11, Y11
	VPXOR        Y12, Y12, Y12
	VPBROADCASTW qa<>(SB), Y13
	VPCMPEQW     Y14, Y14, Y14
	VPSRLW       $15, Y14, Y14 // a 1 in each even byte
	MOVQ         $2, sides-8(SP)
	MOVWLZX      delta_white(AX), DX

side:
	MOVQ    rows+16(FP), BX
	MOVQ    relationRows+48(FP), R8
	MOVQ    CX, R10
	MOVL    DX, R9
	ANDL    $((1<<const_bucketShift)-1), R9
	STEP(128, UNITS128, wide, add128, added128, remove128, removed128, rest)
	STEP(32, UNITS32, narrow, add32, added32, remove32, removed32, done)
	MOVWLZX delta_black(AX), DX
	DECQ    sides-8(SP)
	JNZ     side

	VPADDD Y10, Y11, Y2
	SUM_Y2
	MOVL   AX, ret+56(FP)
	VZEROUPPER
	RET
