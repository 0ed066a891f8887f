// What the AVX2 and the AVX-512 kernels share. In all of them BX points to the
// rows. ROW and EACH have the size of a row, in bytes, in CX, and the perspective in DX.

DATA qa<>+0(SB)/2, $const_QA
GLOBL qa<>(SB), RODATA|NOPTR, $2

// ROW points reg to the row of the feature at addr.
#define ROW(addr, reg) \
	MOVWLZX addr, reg; \
	XORL    DX, reg;   \
	IMULL   CX, reg;   \
	ADDQ    BX, reg

// EACH applies op to some registers with the row of each feature of a list.
#define EACH(list, count, registers, op, loop, done) \
	MOVQ  count, R12;          \
	TESTQ R12, R12;            \
	JZ    done;                \
loop:                          \
	ROW(-2(list)(R12*2), R13); \
	ADDQ  AX, R13;             \
	registers(op);             \
	DECQ  R12;                 \
	JNZ   loop;                \
done:

// ADVANCE moves a step kernel past some units: both accumulators, the rows of
// pieces, the output weights, and the rows of relations, which are bytes.
#define ADVANCE(units) \
	ADDQ $(2*units), DI;  \
	ADDQ $(2*units), SI;  \
	ADDQ $(2*units), BX;  \
	ADDQ $(2*units), R11; \
	ADDQ $units, R8

// SUM_Y2 adds up the eight numbers of Y2 in AX.
#define SUM_Y2 \
	VEXTRACTI128 $1, Y2, X3;    \
	VPADDD       X3, X2, X2;    \
	VPSHUFD      $0x4e, X2, X3; \
	VPADDD       X3, X2, X2;    \
	VPSHUFD      $0xb1, X2, X3; \
	VPADDD       X3, X2, X2;    \
	VMOVD        X2, AX

// BYTE_COLUMNS takes, while there are that many, some units of a kernel for rows
// of bytes. The lists are in R8 to R11, and AX counts the units that are done.
#define BYTE_COLUMNS(units, LOAD, ADD, STORE, next, add, added, remove, removed, done) \
next:                                             \
	LEAQ units(AX), R12;                          \
	CMPQ R12, CX;                                 \
	JA   done;                                    \
	LOAD;                                         \
	EACH(R8, R9, ADD, VPADDW, add, added);        \
	EACH(R10, R11, ADD, VPSUBW, remove, removed); \
	STORE;                                        \
	ADDQ $units, AX;                              \
	JMP  next;                                    \
done:
