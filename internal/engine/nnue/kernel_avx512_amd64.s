#include "go_asm.h"
#include "textflag.h"
#include "kernel_amd64.h"

// The step takes the same units of both sides at once, so that all the rows are on
// their way together. Each of these applies op to an offset, in units, and to the
// registers that hold White's and Black's units there.
#define BOTH32(op) op(0, Z0, Z8)

#define BOTH256(op) \
	op(0, Z0, Z8);    \
	op(32, Z1, Z9);   \
	op(64, Z2, Z10);  \
	op(96, Z3, Z11);  \
	op(128, Z4, Z12); \
	op(160, Z5, Z13); \
	op(192, Z6, Z14); \
	op(224, Z7, Z16)

// ROWS points R12 and R13 to White's and Black's row of a feature, in the table at
// base. R9 and R10 are the perspectives, and scale is the size of a weight.
#define ROWS(feature, base, scale) \
	MOVWLZX feature, R12;             \
	MOVL    R12, R13;                 \
	XORL    R9, R12;                  \
	XORL    R10, R13;                 \
	IMULL   CX, R12;                  \
	IMULL   CX, R13;                  \
	LEAQ    (base)(R12*scale), R12;   \
	LEAQ    (base)(R13*scale), R13

#define LOAD(at, white, black) VMOVDQU64 (2*at)(SI), white; VMOVDQU64 (2*at)(SI)(CX*2), black
#define ADD_PIECE(at, white, black) VPADDW (2*at)(R12), white, white; VPADDW (2*at)(R13), black, black
#define SUB_PIECE(at, white, black) VPSUBW (2*at)(R12), white, white; VPSUBW (2*at)(R13), black, black

#define BYTES(op, at, white, black) \
	VPMOVSXBW (at)(R12), Z17;    \
	VPMOVSXBW (at)(R13), Z18;    \
	op        Z17, white, white; \
	op        Z18, black, black

#define ADD_RELATION(at, white, black) BYTES(VPADDW, at, white, black)
#define SUB_RELATION(at, white, black) BYTES(VPSUBW, at, white, black)

// RELATIONS applies op to the rows of the next relations of the list at DX.
#define RELATIONS(BOTH, op, count, loop, done) \
	MOVQ  delta_relations(AX), R14; \
	MOVQ  count(R14), R14;          \
	TESTQ R14, R14;                 \
	JZ    done;                     \
loop:                               \
	ROWS((DX), R8, 1);              \
	BOTH(op);                       \
	ADDQ  $2, DX;                   \
	DECQ  R14;                      \
	JNZ   loop;                     \
done:

// ACTIVATE is the end of the AVX2 kernel's. VPDPWSSD also does the addition.
#define ACTIVATE(units, weights, sum) \
	VPMAXSW  Z19, units, units;   \
	VPMINSW  Z20, units, units;   \
	VPMULLW  weights, units, Z17; \
	VPDPWSSD units, Z17, sum

#define STORE(at, white, black) \
	VMOVDQU64 white, (2*at)(DI);        \
	VMOVDQU64 black, (2*at)(DI)(CX*2);  \
	ACTIVATE(white, (2*at)(R11), Z21);  \
	ACTIVATE(black, (2*at)(R11)(CX*2), Z22)

// STEP takes some units, for as long as that many are left.
#define STEP(units, BOTH, next, add, added, remove, removed, done) \
next:                                                                     \
	CMPQ    left-8(SP), $units;                                           \
	JB      done;                                                         \
	MOVWLZX delta_white(AX), R9;                                          \
	MOVWLZX delta_black(AX), R10;                                         \
	BOTH(LOAD);                                                           \
	ROWS(delta_added(AX), BX, 2);                                         \
	BOTH(ADD_PIECE);                                                      \
	ROWS(delta_removed(AX), BX, 2);                                       \
	BOTH(SUB_PIECE);                                                      \
	ROWS(delta_captured(AX), BX, 2);                                      \
	BOTH(SUB_PIECE);                                                      \
	ANDL    $((1<<const_bucketShift)-1), R9;                              \
	ANDL    $((1<<const_bucketShift)-1), R10;                             \
	MOVQ    delta_relations(AX), DX;                                      \
	RELATIONS(BOTH, ADD_RELATION, RelationDiff_added, add, added);        \
	RELATIONS(BOTH, SUB_RELATION, RelationDiff_removed, remove, removed); \
	BOTH(STORE);                                                          \
	ADVANCE(units);                                                       \
	SUBQ    $units, left-8(SP);                                           \
	JMP     next;                                                         \
done:

// func stepAVX512(dst, src, rows, output *int16, width int, c *delta, relationRows *int8) int32
TEXT ·stepAVX512(SB), NOSPLIT, $8-60
	MOVQ         dst+0(FP), DI
	MOVQ         src+8(FP), SI
	MOVQ         rows+16(FP), BX
	MOVQ         output+24(FP), R11
	MOVQ         width+32(FP), CX
	MOVQ         c+40(FP), AX
	MOVQ         relationRows+48(FP), R8
	MOVQ         CX, left-8(SP)
	VPXORD       Z19, Z19, Z19
	VPBROADCASTW qa<>(SB), Z20
	VPXORD       Z21, Z21, Z21
	VPXORD       Z22, Z22, Z22
	STEP(256, BOTH256, wide, add256, added256, remove256, removed256, rest)
	STEP(32, BOTH32, narrow, add32, added32, remove32, removed32, done)
	VPADDD        Z21, Z22, Z2
	VEXTRACTI64X4 $1, Z2, Y3
	VPADDD        Y3, Y2, Y2
	SUM_Y2
	MOVL          AX, ret+56(FP)
	VZEROUPPER
	RET

#define UNITS128(op) \
	op (R13), Z0, Z0;    \
	op 64(R13), Z1, Z1;  \
	op 128(R13), Z2, Z2; \
	op 192(R13), Z3, Z3

#define UNITS32(op) op (R13), Z0, Z0

// func applyAVX512(dst, src, rows *int16, width int, added, removed []Feature, perspective Perspective)
TEXT ·applyAVX512(SB), NOSPLIT, $0-82
	MOVQ    dst+0(FP), DI
	MOVQ    src+8(FP), SI
	MOVQ    rows+16(FP), BX
	MOVQ    width+24(FP), CX
	MOVQ    added_base+32(FP), R8
	MOVQ    added_len+40(FP), R9
	MOVQ    removed_base+56(FP), R10
	MOVQ    removed_len+64(FP), R11
	MOVWLZX perspective+80(FP), DX
	ADDQ    CX, CX
	XORL    AX, AX

	// Take 32 units at a time only until the rest divides by 128.
next:
	CMPQ  AX, CX
	JAE   done
	MOVL  CX, R12
	SUBL  AX, R12
	TESTL $255, R12
	JNZ   narrow

	VMOVDQU64 (SI)(AX*1), Z0
	VMOVDQU64 64(SI)(AX*1), Z1
	VMOVDQU64 128(SI)(AX*1), Z2
	VMOVDQU64 192(SI)(AX*1), Z3
	EACH(R8, R9, UNITS128, VPADDW, add128, added128)
	EACH(R10, R11, UNITS128, VPSUBW, remove128, removed128)
	VMOVDQU64 Z0, (DI)(AX*1)
	VMOVDQU64 Z1, 64(DI)(AX*1)
	VMOVDQU64 Z2, 128(DI)(AX*1)
	VMOVDQU64 Z3, 192(DI)(AX*1)
	ADDQ $256, AX
	JMP  next

narrow:
	VMOVDQU64 (SI)(AX*1), Z0
	EACH(R8, R9, UNITS32, VPADDW, add32, added32)
	EACH(R10, R11, UNITS32, VPSUBW, remove32, removed32)
	VMOVDQU64 Z0, (DI)(AX*1)
	ADDQ $64, AX
	JMP  next

done:
	VZEROUPPER
	RET

// WIDEN applies op to a register and some bytes of the row at R13.
#define WIDEN(op, offset, r) VPMOVSXBW offset(R13), Z8; op Z8, r, r

#define LOAD256 \
	VMOVDQU64 0(SI)(AX*2), Z0; \
	VMOVDQU64 64(SI)(AX*2), Z1; \
	VMOVDQU64 128(SI)(AX*2), Z2; \
	VMOVDQU64 192(SI)(AX*2), Z3; \
	VMOVDQU64 256(SI)(AX*2), Z4; \
	VMOVDQU64 320(SI)(AX*2), Z5; \
	VMOVDQU64 384(SI)(AX*2), Z6; \
	VMOVDQU64 448(SI)(AX*2), Z7

#define BYTES256(op) \
	WIDEN(op, 0, Z0); \
	WIDEN(op, 32, Z1); \
	WIDEN(op, 64, Z2); \
	WIDEN(op, 96, Z3); \
	WIDEN(op, 128, Z4); \
	WIDEN(op, 160, Z5); \
	WIDEN(op, 192, Z6); \
	WIDEN(op, 224, Z7)

#define STORE256 \
	VMOVDQU64 Z0, 0(DI)(AX*2); \
	VMOVDQU64 Z1, 64(DI)(AX*2); \
	VMOVDQU64 Z2, 128(DI)(AX*2); \
	VMOVDQU64 Z3, 192(DI)(AX*2); \
	VMOVDQU64 Z4, 256(DI)(AX*2); \
	VMOVDQU64 Z5, 320(DI)(AX*2); \
	VMOVDQU64 Z6, 384(DI)(AX*2); \
	VMOVDQU64 Z7, 448(DI)(AX*2)

#define LOAD32 \
	VMOVDQU64 0(SI)(AX*2), Z0

#define BYTES32(op) \
	WIDEN(op, 0, Z0)

#define STORE32 \
	VMOVDQU64 Z0, 0(DI)(AX*2)

// func applyBytesAVX512(dst, src *int16, rows *int8, width int, added, removed []Feature, perspective Perspective)
TEXT ·applyBytesAVX512(SB), NOSPLIT, $0-82
	MOVQ    dst+0(FP), DI
	MOVQ    src+8(FP), SI
	MOVQ    rows+16(FP), BX
	MOVQ    width+24(FP), CX
	MOVQ    added_base+32(FP), R8
	MOVQ    added_len+40(FP), R9
	MOVQ    removed_base+56(FP), R10
	MOVQ    removed_len+64(FP), R11
	MOVWLZX perspective+80(FP), DX
	XORL    AX, AX
	BYTE_COLUMNS(256, LOAD256, BYTES256, STORE256, wide, add256, added256, remove256, removed256, rest)
	BYTE_COLUMNS(32, LOAD32, BYTES32, STORE32, narrow, add32, added32, remove32, removed32, done)
	VZEROUPPER
	RET
