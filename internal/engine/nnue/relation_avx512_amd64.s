#include "go_asm.h"
#include "textflag.h"

// The truth tables of VPTERNLOGQ $table, c, b, a.
#define A_OR_B_AND_C $0xf8
#define A_OR_B_OR_C $0xfe
#define A_WITHOUT_B_UNLESS_C $0xb0

#define LANES(mask, k) MOVL $mask, AX; KMOVW AX, k

// FILL is a Kogge-Stone fill in one direction. It adds to Z3 what the sliders in Z1
// attack across the empty squares in Z2. Z4 to Z6 are one, two and four steps.
#define FILL(SHIFT, landing) \
	VPANDQ     landing, Z2, Z7;            \
	SHIFT      Z4, Z1, Z8;                 \
	VMOVDQA64  Z1, Z9;                     \
	VPTERNLOGQ A_OR_B_AND_C, Z8, Z7, Z9;   \
	SHIFT      Z4, Z7, Z8;                 \
	VPANDQ     Z8, Z7, Z7;                 \
	SHIFT      Z5, Z9, Z8;                 \
	VPTERNLOGQ A_OR_B_AND_C, Z8, Z7, Z9;   \
	SHIFT      Z5, Z7, Z8;                 \
	VPANDQ     Z8, Z7, Z7;                 \
	SHIFT      Z6, Z9, Z8;                 \
	VPTERNLOGQ A_OR_B_AND_C, Z8, Z7, Z9;   \
	SHIFT      Z4, Z9, Z8;                 \
	VPTERNLOGQ A_OR_B_AND_C, landing, Z8, Z3

#define SLIDE(at) \
	VMOVDQU64 (at+slide_shift)(BX), Z4; \
	VPADDQ    Z4, Z4, Z5;               \
	VPADDQ    Z5, Z5, Z6;               \
	FILL(VPSLLVQ, (at+slide_up)(BX));   \
	FILL(VPSRLVQ, (at+slide_down)(BX))

// func attacksAVX512(r *Relations, white, black, pawns, knights, bishops, rooks, queens, kings movegen.Bitboard)
TEXT ·attacksAVX512(SB), NOSPLIT, $0-72
	MOVQ r+0(FP), DI
	LEAQ ·tables(SB), BX
	LANES(0xaa, K1)
	LANES(0x0c, K2)
	LANES(0x30, K3)
	LANES(0xf0, K4)
	LANES(0x3f, K5)

	// Z0 gets the pieces that step, Z1 those that slide, and Z2 the empty squares.
	VPBROADCASTQ white+8(FP), Z11
	VPBROADCASTQ black+16(FP), Z12
	VPBROADCASTQ pawns+24(FP), Z0
	VPBROADCASTQ knights+32(FP), K2, Z0
	VPBROADCASTQ kings+64(FP), Z13
	VPBROADCASTQ bishops+40(FP), Z1
	VPBROADCASTQ rooks+48(FP), K2, Z1
	VPBROADCASTQ queens+56(FP), K4, Z1
	VMOVDQA64    Z13, K3, Z0
	VPORQ        Z11, Z12, Z2
	VPTERNLOGQ   $0x01, Z2, Z2, Z2
	VMOVDQA64    Z12, K1, Z11
	VPANDQ       Z11, Z0, Z0
	VPANDQ       Z11, Z1, Z1

	VPXOR X3, X3, X3
	SLIDE(0)
	SLIDE(slide__size)
	VALIGNQ      $2, Z3, Z3, Z4
	VPORQ        Z4, Z3, K3, Z3 // both halves of a queen
	VMOVDQA64.Z  Z3, K5, Z3
	VMOVDQU64    Z3, (Relations_sets+8*const_byBishops)(DI)

	// Z6 gets the squares one file aside, and Z7 those two files aside.
	VPBROADCASTQ slide_up(BX), Z11
	VPBROADCASTQ slide_down(BX), Z12
	VPSLLQ       $1, Z0, Z4
	VPSRLQ       $1, Z0, Z5
	VPANDQ       Z11, Z4, Z4
	VPANDQ       Z12, Z5, Z5
	VPORQ        Z4, Z5, Z6
	VPSLLQ       $1, Z4, Z4
	VPSRLQ       $1, Z5, Z5
	VPANDQ.Z     Z11, Z4, K2, Z7
	VPTERNLOGQ   A_OR_B_AND_C, Z12, Z5, K2, Z7
	VPORQ        Z0, Z6, K3, Z7 // for a king, its own rank

	VPSLLVQ    relationTables_up(BX), Z6, Z3
	VPSRLVQ    relationTables_down(BX), Z6, Z4
	VPSLLQ     $8, Z7, Z5
	VPSRLQ     $8, Z7, Z7
	VPTERNLOGQ A_OR_B_OR_C, Z4, Z5, Z3
	VPORQ      Z7, Z3, Z3
	VMOVDQU64  Z3, (Relations_sets+8*const_byPawns)(DI)
	VZEROUPPER
	RET

// LIST appends, at index CX, the relations of eight sets that ours has and theirs has not. Z12
// is our board. Few bytes of those sets have a bit, so it packs them to the front and takes
// four at a time: it works out an input for each of their 32 bits, and keeps those that are set.
#define LIST(ours, theirs, first, more) \
	VMOVDQU64     (Relations_sets+8*first)(ours), Z0;                            \
	VMOVDQU64     (Relations_sets+8*first)(theirs), Z1;                          \
	VPTERNLOGQ    A_WITHOUT_B_UNLESS_C, Z8, Z1, Z0;                              \
	VPTESTMB      Z0, Z0, K1;                                                    \
	VPCOMPRESSB.Z Z0, K1, Z0;                                                    \
	VPCOMPRESSB.Z Z9, K1, Z1;                                                    \
more:                                                                            \
	VMOVD         X0, AX;                                                        \
	VPEXTRD       $1, X0, R8;                                                    \
	KMOVD         AX, K1;                                                        \
	VPERMB.Z      Z1, Z10, K2, Z2;                     /* 8*set + rank */        \
	VPSLLW        $3, Z2, Z3;                                                    \
	VPORQ         Z11, Z3, Z3;                         /* 64*set + square */     \
	VPADDW        Z2, Z2, Z2;                                                    \
	VPERMB        Z12, Z3, Z4;                         /* the piece */           \
	VPTERNLOGQ    A_OR_B_AND_C, Z13, Z2, Z4;           /* 16*set + piece */      \
	VMOVDQU64     ·firstInput+(16*first)(SB), Z5;                                \
	VPERMI2B.Z    ·firstInput+(16*first+64)(SB), Z5, K2, Z4;                     \
	VPSLLW        $6, Z4, Z4;                                                    \
	VPTERNLOGQ    A_OR_B_AND_C, Z14, Z3, Z4;                                     \
	VPCOMPRESSW.Z Z4, K1, Z4;                                                    \
	VMOVDQU64     Z4, RelationDiff_features(DI)(CX*2);                           \
	POPCNTL       AX, AX;                                                        \
	ADDQ          AX, CX;                                                        \
	VALIGND       $1, Z0, Z15, Z0;                                               \
	VALIGND       $1, Z1, Z15, Z1;                                               \
	TESTL         R8, R8;                                                        \
	JNZ           more

// func diffAVX512(d *RelationDiff, to, from *Relations, changed movegen.Bitboard)
TEXT ·diffAVX512(SB), NOSPLIT, $0-32
	MOVQ         d+0(FP), DI
	MOVQ         to+8(FP), SI
	MOVQ         from+16(FP), DX
	VPBROADCASTQ changed+24(FP), Z8
	VMOVDQU64    ·tables+relationTables_bytes(SB), Z9
	VMOVDQU64    ·tables+relationTables_byteOf(SB), Z10
	VMOVDQU64    ·tables+relationTables_bitOf(SB), Z11
	MOVL         $0x70, AX
	VPBROADCASTW AX, Z13
	MOVL         $63, AX
	VPBROADCASTW AX, Z14
	MOVQ         $0x5555555555555555, AX // the low byte of each word
	KMOVQ        AX, K2
	VPXOR        X15, X15, X15
	XORL         CX, CX

	VMOVDQU64 Relations_board(SI), Z12
	LIST(SI, DX, 0, addTraits)
	LIST(SI, DX, const_byPawns, addSteps)
	LIST(SI, DX, const_byBishops, addSlides)
	LIST(SI, DX, const_knightChecks, addChecks)
	MOVQ      CX, RelationDiff_added(DI)
	MOVQ      CX, BX

	VMOVDQU64 Relations_board(DX), Z12
	LIST(DX, SI, 0, removeTraits)
	LIST(DX, SI, const_byPawns, removeSteps)
	LIST(DX, SI, const_byBishops, removeSlides)
	LIST(DX, SI, const_knightChecks, removeChecks)
	SUBQ      BX, CX
	MOVQ      CX, RelationDiff_removed(DI)
	VZEROUPPER
	RET
