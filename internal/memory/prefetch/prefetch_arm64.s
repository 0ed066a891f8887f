#include "textflag.h"

// func Line(address unsafe.Pointer)
TEXT ·Line(SB), NOSPLIT, $0-8
	MOVD address+0(FP), R0
	PRFM (R0), PLDL1KEEP
	RET

// func Ranges(a, b, c, d unsafe.Pointer, bytes int)
TEXT ·Ranges(SB), NOSPLIT, $0-40
	MOVD a+0(FP), R0
	MOVD b+8(FP), R1
	MOVD c+16(FP), R2
	MOVD d+24(FP), R3
	MOVD bytes+32(FP), R4

lines:
	PRFM (R0), PLDL1KEEP
	PRFM (R1), PLDL1KEEP
	PRFM (R2), PLDL1KEEP
	PRFM (R3), PLDL1KEEP
	ADD  $64, R0
	ADD  $64, R1
	ADD  $64, R2
	ADD  $64, R3
	SUBS $64, R4
	BGT  lines
	RET
