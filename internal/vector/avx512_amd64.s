//go:build !purego

#include "textflag.h"

#define WIDTH 64
#define V0 Z0
#define V1 Z1
#define V2 Z2
#define V3 Z3
#define V4 Z4
#define V5 Z5
#define V6 Z6
#define V7 Z7
#define FOLD(v, y) VEXTRACTF64X4 $1, v, Y6; VADDPS Y6, y, y
#define KEEP_POSITIVE(gate, value) VCMPPS $0x1e, V7, gate, K1; VMOVUPS.Z value, K1, gate

#include "kernels_amd64.h"

TEXT ·matVecAVX512(SB), NOSPLIT, $0-40
	MOVQ dst+0(FP), DI
	MOVQ matrix+8(FP), SI
	MOVQ x+16(FP), DX
	MOVQ rows+24(FP), CX
	MOVQ columns+32(FP), BX
	MAT_VEC
	VZEROUPPER
	RET

TEXT ·vecMatAVX512(SB), NOSPLIT, $0-40
	MOVQ dst+0(FP), DI
	MOVQ matrix+8(FP), SI
	MOVQ x+16(FP), DX
	MOVQ rows+24(FP), CX
	MOVQ columns+32(FP), BX
	VEC_MAT
	VZEROUPPER
	RET

TEXT ·addOuterAVX512(SB), NOSPLIT, $0-40
	MOVQ matrix+0(FP), DI
	MOVQ a+8(FP), SI
	MOVQ b+16(FP), DX
	MOVQ rows+24(FP), CX
	MOVQ columns+32(FP), BX
	ADD_OUTER
	VZEROUPPER
	RET

TEXT ·addRowsAVX512(SB), NOSPLIT, $0-48
	MOVQ dst+0(FP), DI
	MOVQ matrix+8(FP), SI
	MOVQ weights+16(FP), DX
	MOVQ count+24(FP), CX
	MOVQ columns+32(FP), BX
	MOVQ rows+40(FP), R12
	ADD_ROWS
	VZEROUPPER
	RET

TEXT ·addToRowsAVX512(SB), NOSPLIT, $0-48
	MOVQ matrix+0(FP), DI
	MOVQ weights+8(FP), SI
	MOVQ x+16(FP), DX
	MOVQ count+24(FP), CX
	MOVQ columns+32(FP), BX
	MOVQ rows+40(FP), R12
	ADD_TO_ROWS
	VZEROUPPER
	RET

TEXT ·multiplyAVX512(SB), NOSPLIT, $0-32
	MOVQ dst+0(FP), DI
	MOVQ a+8(FP), SI
	MOVQ b+16(FP), DX
	MOVQ n+24(FP), CX
	MULTIPLY
	VZEROUPPER
	RET

TEXT ·addRectifyAVX512(SB), NOSPLIT, $0-32
	MOVQ dst+0(FP), DI
	MOVQ a+8(FP), SI
	MOVQ b+16(FP), DX
	MOVQ n+24(FP), CX
	ADD_RECTIFY
	VZEROUPPER
	RET

TEXT ·gateAVX512(SB), NOSPLIT, $0-32
	MOVQ dst+0(FP), DI
	MOVQ a+8(FP), SI
	MOVQ b+16(FP), DX
	MOVQ n+24(FP), CX
	GATE
	VZEROUPPER
	RET
