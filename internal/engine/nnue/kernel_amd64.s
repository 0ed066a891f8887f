#include "go_asm.h"
#include "textflag.h"

// In both kernels BX points to the rows, CX is the size of a row in bytes, DX
// is the view, and a loop takes 32 units at a time.

// ROW points reg to the row of the feature at addr.
#define ROW(addr, reg) \
	MOVWLZX addr, reg; \
	XORL    DX, reg;   \
	IMULL   CX, reg;   \
	ADDQ    BX, reg

// STEP updates 16 units and adds their activations, weighted, to sum. A clipped
// unit times its weight fits 16 bits, so that product comes first, and
// VPMADDWD widens the second one for free.
#define STEP(offset, sum) \
	VMOVDQU  offset(SI)(AX*1), Y0;      \
	VPADDW   offset(R8)(AX*1), Y0, Y0;  \
	VPSUBW   offset(R9)(AX*1), Y0, Y0;  \
	VPSUBW   offset(R10)(AX*1), Y0, Y0; \
	VMOVDQU  Y0, offset(DI)(AX*1);      \
	VPMAXSW  Y4, Y0, Y0;                \
	VPMINSW  Y5, Y0, Y0;                \
	VPMULLW  offset(R11)(AX*1), Y0, Y1; \
	VPMADDWD Y0, Y1, Y1;                \
	VPADDD   Y1, sum, sum

#define SIDE(view, loop) \
	MOVWLZX view(R12), DX;          \
	ROW(change_added(R12), R8);     \
	ROW(change_removed(R12), R9);   \
	ROW(change_captured(R12), R10); \
	XORL    AX, AX;                 \
loop:                               \
	STEP(0, Y2);                    \
	STEP(32, Y3);                   \
	ADDQ    $64, AX;                \
	CMPQ    AX, CX;                 \
	JB      loop

DATA one<>+0(SB)/2, $const_One
GLOBL one<>(SB), RODATA|NOPTR, $2

// func stepVector(dst, src, rows, output *int16, width int, c *change) int32
TEXT ·stepVector(SB), NOSPLIT, $0-52
	MOVQ         dst+0(FP), DI
	MOVQ         src+8(FP), SI
	MOVQ         rows+16(FP), BX
	MOVQ         output+24(FP), R11
	MOVQ         width+32(FP), CX
	MOVQ         c+40(FP), R12
	ADDQ         CX, CX
	VPXOR        Y2, Y2, Y2
	VPXOR        Y3, Y3, Y3
	VPXOR        Y4, Y4, Y4
	VPBROADCASTW one<>(SB), Y5

	SIDE(change_white, white)
	ADDQ CX, DI
	ADDQ CX, SI
	ADDQ CX, R11
	SIDE(change_black, black)

	VPADDD       Y3, Y2, Y2
	VEXTRACTI128 $1, Y2, X3
	VPADDD       X3, X2, X2
	VPSHUFD      $0x4e, X2, X3
	VPADDD       X3, X2, X2
	VPSHUFD      $0xb1, X2, X3
	VPADDD       X3, X2, X2
	VMOVD        X2, AX
	MOVL         AX, ret+48(FP)
	VZEROUPPER
	RET

// EACH applies op to Y0 and Y1 with the row of each feature of a list.
#define EACH(list, count, op, loop, done) \
	MOVQ  count, R12;            \
	TESTQ R12, R12;              \
	JZ    done;                  \
loop:                            \
	ROW(-2(list)(R12*2), R13);   \
	op    (R13)(AX*1), Y0, Y0;   \
	op    32(R13)(AX*1), Y1, Y1; \
	DECQ  R12;                   \
	JNZ   loop;                  \
done:

// func applyVector(dst, src, rows *int16, width int, added, removed []Feature, view View)
TEXT ·applyVector(SB), NOSPLIT, $0-82
	MOVQ    dst+0(FP), DI
	MOVQ    src+8(FP), SI
	MOVQ    rows+16(FP), BX
	MOVQ    width+24(FP), CX
	MOVQ    added_base+32(FP), R8
	MOVQ    added_len+40(FP), R9
	MOVQ    removed_base+56(FP), R10
	MOVQ    removed_len+64(FP), R11
	MOVWLZX view+80(FP), DX
	ADDQ    CX, CX
	XORL    AX, AX

units:
	VMOVDQU (SI)(AX*1), Y0
	VMOVDQU 32(SI)(AX*1), Y1
	EACH(R8, R9, VPADDW, add, allAdded)
	EACH(R10, R11, VPSUBW, remove, allRemoved)
	VMOVDQU Y0, (DI)(AX*1)
	VMOVDQU Y1, 32(DI)(AX*1)
	ADDQ    $64, AX
	CMPQ    AX, CX
	JB      units
	VZEROUPPER
	RET
