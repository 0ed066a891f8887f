#include "textflag.h"

// func Line(address unsafe.Pointer)
TEXT ·Line(SB), NOSPLIT, $0-8
	MOVQ       address+0(FP), AX
	PREFETCHT0 (AX)
	RET

// func Ranges(a, b, c, d unsafe.Pointer, bytes int)
TEXT ·Ranges(SB), NOSPLIT, $0-40
	MOVQ a+0(FP), AX
	MOVQ b+8(FP), BX
	MOVQ c+16(FP), CX
	MOVQ d+24(FP), DX
	XORL SI, SI

lines:
	PREFETCHT0 (AX)(SI*1)
	PREFETCHT0 (BX)(SI*1)
	PREFETCHT0 (CX)(SI*1)
	PREFETCHT0 (DX)(SI*1)
	ADDQ       $64, SI
	CMPQ       SI, bytes+32(FP)
	JLT        lines
	RET
