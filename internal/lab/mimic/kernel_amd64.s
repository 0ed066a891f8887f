#include "go_asm.h"
#include "textflag.h"

// EACH applies a step to the eight vectors of 256 bytes.
#define EACH(step) \
	step(0, Y0); step(32, Y1); step(64, Y2); step(96, Y3); \
	step(128, Y4); step(160, Y5); step(192, Y6); step(224, Y7)

#define LOAD(offset, y) VMOVUPS offset(DI), y
#define STORE(offset, y) VMOVUPS y, offset(DI)
#define GATHER(offset, y) VADDPS offset(AX), y, y
#define SCATTER(offset, y) VADDPS offset(AX), y, Y8; VMOVUPS Y8, offset(AX)

// FEATURES applies a step to the row of each of the CX features at BX. The rows
// are at SI, and the row at DI is held in registers, a part at a time.
#define FEATURES(step) \
	MOVQ    $(const_rowBytes/256), R8;   \
part:                                    \
	EACH(LOAD);                          \
	XORL    DX, DX;                      \
	JMP     test;                        \
feature:                                 \
	MOVWLZX (BX)(DX*2), AX;              \
	IMULQ   $const_rowBytes, AX;         \
	ADDQ    SI, AX;                      \
	EACH(step);                          \
	INCQ    DX;                          \
test:                                    \
	CMPQ    DX, CX;                      \
	JLT     feature;                     \
	EACH(STORE);                         \
	ADDQ    $256, DI;                    \
	ADDQ    $256, SI;                    \
	DECQ    R8;                          \
	JNZ     part;                        \
	VZEROUPPER

// func gatherAVX(sum, rows *row, features []human.Feature)
TEXT ·gatherAVX(SB), NOSPLIT, $0-40
	MOVQ sum+0(FP), DI
	MOVQ rows+8(FP), SI
	MOVQ features_base+16(FP), BX
	MOVQ features_len+24(FP), CX
	FEATURES(GATHER)
	RET

// func scatterAVX(r, rows *row, features []human.Feature)
TEXT ·scatterAVX(SB), NOSPLIT, $0-40
	MOVQ r+0(FP), DI
	MOVQ rows+8(FP), SI
	MOVQ features_base+16(FP), BX
	MOVQ features_len+24(FP), CX
	FEATURES(SCATTER)
	RET
