//go:build !purego

#include "textflag.h"

#define WIDTH 32
#define V0 Y0
#define V1 Y1
#define V2 Y2
#define V3 Y3
#define V4 Y4
#define V5 Y5
#define V6 Y6
#define V7 Y7
#define FOLD(v, y)
#define KEEP_POSITIVE(gate, value) VCMPPS $0x1e, V7, gate, gate; VANDPS value, gate, gate

#include "kernels_amd64.h"

TEXT ·matVecAVX2(SB), NOSPLIT, $0-40
	MOVQ dst+0(FP), DI
	MOVQ matrix+8(FP), SI
	MOVQ x+16(FP), DX
	MOVQ rows+24(FP), CX
	MOVQ columns+32(FP), BX
	MAT_VEC
	VZEROUPPER
	RET

TEXT ·vecMatAVX2(SB), NOSPLIT, $0-40
	MOVQ dst+0(FP), DI
	MOVQ matrix+8(FP), SI
	MOVQ x+16(FP), DX
	MOVQ rows+24(FP), CX
	MOVQ columns+32(FP), BX
	VEC_MAT
	VZEROUPPER
	RET

TEXT ·addOuterAVX2(SB), NOSPLIT, $0-40
	MOVQ matrix+0(FP), DI
	MOVQ a+8(FP), SI
	MOVQ b+16(FP), DX
	MOVQ rows+24(FP), CX
	MOVQ columns+32(FP), BX
	ADD_OUTER
	VZEROUPPER
	RET

TEXT ·addRowsAVX2(SB), NOSPLIT, $0-48
	MOVQ dst+0(FP), DI
	MOVQ matrix+8(FP), SI
	MOVQ weights+16(FP), DX
	MOVQ count+24(FP), CX
	MOVQ columns+32(FP), BX
	MOVQ rows+40(FP), R12
	ADD_ROWS
	VZEROUPPER
	RET

TEXT ·addToRowsAVX2(SB), NOSPLIT, $0-48
	MOVQ matrix+0(FP), DI
	MOVQ weights+8(FP), SI
	MOVQ x+16(FP), DX
	MOVQ count+24(FP), CX
	MOVQ columns+32(FP), BX
	MOVQ rows+40(FP), R12
	ADD_TO_ROWS
	VZEROUPPER
	RET

TEXT ·multiplyAVX2(SB), NOSPLIT, $0-32
	MOVQ dst+0(FP), DI
	MOVQ a+8(FP), SI
	MOVQ b+16(FP), DX
	MOVQ n+24(FP), CX
	MULTIPLY
	VZEROUPPER
	RET

TEXT ·addRectifyAVX2(SB), NOSPLIT, $0-32
	MOVQ dst+0(FP), DI
	MOVQ a+8(FP), SI
	MOVQ b+16(FP), DX
	MOVQ n+24(FP), CX
	ADD_RECTIFY
	VZEROUPPER
	RET

TEXT ·gateAVX2(SB), NOSPLIT, $0-32
	MOVQ dst+0(FP), DI
	MOVQ a+8(FP), SI
	MOVQ b+16(FP), DX
	MOVQ n+24(FP), CX
	GATE
	VZEROUPPER
	RET
