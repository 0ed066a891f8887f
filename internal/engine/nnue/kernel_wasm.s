//go:build go1.27

#include "go_asm.h"
#include "textflag.h"

// In all the kernels R0 points to dst, R1 to src and R2 to the rows. R3 is the
// width, R4 the perspective, and R5 counts the units that are done.
//
// The assembler takes the offset of a vector store, and a lane, from a second operand.

// LOAD pushes the vector at an offset from a pointer.
#define LOAD(pointer, offset) Get pointer; I32WrapI64; V128Load $offset
#define ADVANCE(reg, n) Get reg; I64Const $n; I64Add; Set reg

// ROW points reg to unit R5 in the row of the feature at an offset from a pointer.
// A weight has 1<<shift bytes.
#define ROW(pointer, offset, shift, reg) \
	Get pointer; I32WrapI64; I64Load16U $offset; Get R4; I64Xor; \
	Get R3; I64Mul; Get R5; I64Add; I64Const $shift; I64Shl; Get R2; I64Add; Set reg

// STEP updates 8 units and adds their activations, weighted, to sum. A clipped
// unit times its weight fits 16 bits, so that product comes first, and the dot
// product widens the second one for free.
#define STEP(offset, sum) \
	Get R0; I32WrapI64;                                       \
	LOAD(R1, offset);                                         \
	LOAD(R8, offset); I16x8Add;                               \
	LOAD(R9, offset); I16x8Sub;                               \
	LOAD(R10, offset); I16x8Sub;                              \
	Tee V0; V128Store $0, $offset;                                \
	Get V0; Get V4; I16x8MaxS; Get V5; I16x8MinS; Tee V0;     \
	LOAD(R11, offset); I16x8Mul;                              \
	Get V0; I32x4DotI16x8S; Get sum; I32x4Add; Set sum

#define SIDE(perspective) \
	Get R12; I32WrapI64; I64Load16U $perspective; Set R4;          \
	ROW(R12, delta_added, 1, R8);                                  \
	ROW(R12, delta_removed, 1, R9);                                \
	ROW(R12, delta_captured, 1, R10);                              \
	Get R3; Set R6;                                                \
	Loop;                                                          \
		STEP(0, V2); STEP(16, V3); STEP(32, V2); STEP(48, V3);     \
		ADVANCE(R0, 64); ADVANCE(R1, 64); ADVANCE(R11, 64);        \
		ADVANCE(R8, 64); ADVANCE(R9, 64); ADVANCE(R10, 64);        \
		ADVANCE(R6, -32); Get R6; I32WrapI64; BrIf $0;             \
	End

// These apply something to each vector of 32 or 64 units, by its place.
#define UNITS32(do, op) do(op, 0, V0); do(op, 1, V1); do(op, 2, V2); do(op, 3, V3)
#define UNITS64(do, op) UNITS32(do, op); do(op, 4, V4); do(op, 5, V5); do(op, 6, V6); do(op, 7, V7)

#define READ(pointer, place, v) LOAD(pointer, (16*place)); Set v
#define WRITE(pointer, place, v) Get pointer; I32WrapI64; Get v; V128Store $0, $(16*place)
#define WORDS(op, place, v) Get v; LOAD(R13, (16*place)); op; Set v

// The assembler has no load that widens, so this reads 8 bytes more than it uses. See rowSlack.
#define BYTES(op, place, v) Get v; LOAD(R13, (8*place)); I16x8ExtendLowI8x16S; op; Set v

// EACH applies op to the vectors with the row of each feature from list to end.
#define EACH(list, end, UNITS, WEIGHTS, shift, op) \
	Get list; Tee R12; Get end; I64Ne;                           \
	If; Loop;                                                    \
		ROW(R12, 0, shift, R13);                                 \
		UNITS(WEIGHTS, op);                                      \
		ADVANCE(R12, 2); Get R12; Get end; I64Ne; BrIf $0;       \
	End; End

// COLUMNS takes some units at a time, while there are that many.
#define COLUMNS(units, UNITS, WEIGHTS, shift) \
	Block; Loop;                                                            \
		Get R5; I64Const $units; I64Add; Get R3; I64GtU; BrIf $1;           \
		UNITS(READ, R1);                                                    \
		EACH(R8, R9, UNITS, WEIGHTS, shift, I16x8Add);                      \
		EACH(R10, R11, UNITS, WEIGHTS, shift, I16x8Sub);                    \
		UNITS(WRITE, R0);                                                   \
		ADVANCE(R0, (2*units)); ADVANCE(R1, (2*units)); ADVANCE(R5, units); \
		Br $0;                                                              \
	End; End

#define APPLY(WEIGHTS, shift) \
	MOVD dst+0(FP), R0;                                \
	MOVD src+8(FP), R1;                                \
	MOVD rows+16(FP), R2;                              \
	MOVD width+24(FP), R3;                             \
	MOVD added_base+32(FP), R8;                        \
	MOVD added_len+40(FP), R9;                         \
	MOVD removed_base+56(FP), R10;                     \
	MOVD removed_len+64(FP), R11;                      \
	MOVH perspective+80(FP), R4;                       \
	Get R8; Get R9; Get R9; I64Add; I64Add; Set R9;    \
	Get R10; Get R11; Get R11; I64Add; I64Add; Set R11; \
	COLUMNS(64, UNITS64, WEIGHTS, shift);              \
	COLUMNS(32, UNITS32, WEIGHTS, shift)

// func stepVector(dst, src, rows, output *int16, width int, c *delta) int32
TEXT ·stepVector(SB), NOSPLIT, $0-52
	MOVD dst+0(FP), R0
	MOVD src+8(FP), R1
	MOVD rows+16(FP), R2
	MOVD output+24(FP), R11
	MOVD width+32(FP), R3
	MOVD c+40(FP), R12
	I32Const $const_QA; I16x8Splat; Set V5 // the other locals start as zero

	SIDE(delta_white)
	SIDE(delta_black)

	Get V2; Get V3; I32x4Add; Tee V2; I32x4ExtractLane $0, $0
	Get V2; I32x4ExtractLane $0, $1; I32Add
	Get V2; I32x4ExtractLane $0, $2; I32Add
	Get V2; I32x4ExtractLane $0, $3; I32Add
	I64ExtendI32S; Set R0
	MOVW R0, ret+48(FP)
	RET

// func applyVector(dst, src, rows *int16, width int, added, removed []Feature, perspective Perspective)
TEXT ·applyVector(SB), NOSPLIT, $0-82
	APPLY(WORDS, 1)
	RET

// func applyBytesVector(dst, src *int16, rows *int8, width int, added, removed []Feature, perspective Perspective)
TEXT ·applyBytesVector(SB), NOSPLIT, $0-82
	APPLY(BYTES, 0)
	RET
