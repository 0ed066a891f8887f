#include "go_asm.h"
#include "textflag.h"
#include "kernel_amd64.h"

#define UNITS128(op) \
	op (R13), Y0, Y0;    \
	op 32(R13), Y1, Y1;  \
	op 64(R13), Y2, Y2;  \
	op 96(R13), Y3, Y3;  \
	op 128(R13), Y4, Y4; \
	op 160(R13), Y5, Y5; \
	op 192(R13), Y6, Y6; \
	op 224(R13), Y7, Y7

#define UNITS32(op) \
	op (R13), Y0, Y0;   \
	op 32(R13), Y1, Y1

// func applyVector(dst, src, rows *int16, width int, added, removed []Feature, perspective Perspective)
TEXT ·applyVector(SB), NOSPLIT, $0-82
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

	VMOVDQU (SI)(AX*1), Y0
	VMOVDQU 32(SI)(AX*1), Y1
	VMOVDQU 64(SI)(AX*1), Y2
	VMOVDQU 96(SI)(AX*1), Y3
	VMOVDQU 128(SI)(AX*1), Y4
	VMOVDQU 160(SI)(AX*1), Y5
	VMOVDQU 192(SI)(AX*1), Y6
	VMOVDQU 224(SI)(AX*1), Y7
	EACH(R8, R9, UNITS128, VPADDW, add128, added128)
	EACH(R10, R11, UNITS128, VPSUBW, remove128, removed128)
	VMOVDQU Y0, (DI)(AX*1)
	VMOVDQU Y1, 32(DI)(AX*1)
	VMOVDQU Y2, 64(DI)(AX*1)
	VMOVDQU Y3, 96(DI)(AX*1)
	VMOVDQU Y4, 128(DI)(AX*1)
	VMOVDQU Y5, 160(DI)(AX*1)
	VMOVDQU Y6, 192(DI)(AX*1)
	VMOVDQU Y7, 224(DI)(AX*1)
	ADDQ $256, AX
	JMP  next

narrow:
	VMOVDQU (SI)(AX*1), Y0
	VMOVDQU 32(SI)(AX*1), Y1
	EACH(R8, R9, UNITS32, VPADDW, add32, added32)
	EACH(R10, R11, UNITS32, VPSUBW, remove32, removed32)
	VMOVDQU Y0, (DI)(AX*1)
	VMOVDQU Y1, 32(DI)(AX*1)
	ADDQ $64, AX
	JMP  next

done:
	VZEROUPPER
	RET

// WIDEN applies op to a register and some bytes of the row at R13.
#define WIDEN(op, offset, r) VPMOVSXBW offset(R13), Y8; op Y8, r, r

#define LOAD128 \
	VMOVDQU 0(SI)(AX*2), Y0; \
	VMOVDQU 32(SI)(AX*2), Y1; \
	VMOVDQU 64(SI)(AX*2), Y2; \
	VMOVDQU 96(SI)(AX*2), Y3; \
	VMOVDQU 128(SI)(AX*2), Y4; \
	VMOVDQU 160(SI)(AX*2), Y5; \
	VMOVDQU 192(SI)(AX*2), Y6; \
	VMOVDQU 224(SI)(AX*2), Y7

#define BYTES128(op) \
	WIDEN(op, 0, Y0); \
	WIDEN(op, 16, Y1); \
	WIDEN(op, 32, Y2); \
	WIDEN(op, 48, Y3); \
	WIDEN(op, 64, Y4); \
	WIDEN(op, 80, Y5); \
	WIDEN(op, 96, Y6); \
	WIDEN(op, 112, Y7)

#define STORE128 \
	VMOVDQU Y0, 0(DI)(AX*2); \
	VMOVDQU Y1, 32(DI)(AX*2); \
	VMOVDQU Y2, 64(DI)(AX*2); \
	VMOVDQU Y3, 96(DI)(AX*2); \
	VMOVDQU Y4, 128(DI)(AX*2); \
	VMOVDQU Y5, 160(DI)(AX*2); \
	VMOVDQU Y6, 192(DI)(AX*2); \
	VMOVDQU Y7, 224(DI)(AX*2)

#define LOAD32 \
	VMOVDQU 0(SI)(AX*2), Y0; \
	VMOVDQU 32(SI)(AX*2), Y1

#define BYTES32(op) \
	WIDEN(op, 0, Y0); \
	WIDEN(op, 16, Y1)

#define STORE32 \
	VMOVDQU Y0, 0(DI)(AX*2); \
	VMOVDQU Y1, 32(DI)(AX*2)

// func applyBytesVector(dst, src *int16, rows *int8, width int, added, removed []Feature, perspective Perspective)
TEXT ·applyBytesVector(SB), NOSPLIT, $0-82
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
	BYTE_COLUMNS(128, LOAD128, BYTES128, STORE128, wide, add128, added128, remove128, removed128, rest)
	BYTE_COLUMNS(32, LOAD32, BYTES32, STORE32, narrow, add32, added32, remove32, removed32, done)
	VZEROUPPER
	RET
