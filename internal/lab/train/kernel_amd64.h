// What the AVX2 and the AVX-512 kernels share.

DATA signs<>+0(SB)/4, $1.0
DATA signs<>+4(SB)/4, $-1.0
GLOBL signs<>(SB), RODATA|NOPTR, $8

// DECODE reads the edit at R8, given the sums in DI, the rows in SI, the size
// of a row in CX, the views in R10 and R11, and signs in R14. It leaves the
// rows in R12 and R13, and the slot's accumulators in BX and DX.
#define DECODE(sign) \
	MOVWLZX      (R8), BX;                \
	MOVL         BX, R12;                 \
	MOVL         BX, DX;                  \
	SHRL         $const_removalShift, DX; \
	ANDL         $1, DX;                  \
	VBROADCASTSS (R14)(DX*4), sign;       \
	ANDL         $const_featureMask, R12; \
	MOVL         R12, R13;                \
	XORL         R10, R12;                \
	XORL         R11, R13;                \
	IMULL        CX, R12;                 \
	IMULL        CX, R13;                 \
	ADDQ         SI, R12;                 \
	ADDQ         SI, R13;                 \
	SHRL         $const_slotShift, BX;    \
	IMULL        CX, BX;                  \
	LEAQ         (DI)(BX*2), BX;          \
	LEAQ         (BX)(CX*1), DX

// SUM_Y4 adds up the eight floats of Y4 in the lowest.
#define SUM_Y4 \
	VEXTRACTF128 $1, Y4, X5; \
	VADDPS       X5, X4, X4; \
	VMOVHLPS     X4, X4, X5; \
	VADDPS       X5, X4, X4; \
	VMOVSHDUP    X4, X5;     \
	VADDSS       X5, X4, X4
