// The kernels, written once for both register widths. The including file
// defines WIDTH (bytes in a register), the registers V0 to V7, FOLD (add a
// register's upper 256 bits to its lower) and KEEP_POSITIVE. Arguments arrive
// in DI, SI, DX, CX, BX and R12, in the order of the Go declaration.

// A write to an X register clears the rest of it.
#define ZERO_SUMS \
	VXORPS X0, X0, X0 \
	VXORPS X1, X1, X1 \
	VXORPS X2, X2, X2 \
	VXORPS X3, X3, X3

// Four rows at a time share the loads of x and the horizontal additions.
#define MAT_VEC \
	SHLQ $2, BX \
four: \
	CMPQ CX, $4 \
	JLT one \
	ZERO_SUMS \
	LEAQ (SI)(BX*1), R8 \
	LEAQ (SI)(BX*2), R9 \
	LEAQ (R8)(BX*2), R10 \
	XORQ AX, AX \
fourColumns: \
	VMOVUPS (DX)(AX*1), V4 \
	VFMADD231PS (SI)(AX*1), V4, V0 \
	VFMADD231PS (R8)(AX*1), V4, V1 \
	VFMADD231PS (R9)(AX*1), V4, V2 \
	VFMADD231PS (R10)(AX*1), V4, V3 \
	ADDQ $WIDTH, AX \
	CMPQ AX, BX \
	JLT fourColumns \
	FOLD(V0, Y0) \
	FOLD(V1, Y1) \
	FOLD(V2, Y2) \
	FOLD(V3, Y3) \
	VHADDPS Y1, Y0, Y0 \
	VHADDPS Y3, Y2, Y2 \
	VHADDPS Y2, Y0, Y0 \
	VEXTRACTF128 $1, Y0, X1 \
	VADDPS X1, X0, X0 \
	VADDPS (DI), X0, X0 \
	VMOVUPS X0, (DI) \
	ADDQ $16, DI \
	LEAQ (SI)(BX*4), SI \
	SUBQ $4, CX \
	JMP four \
one: \
	TESTQ CX, CX \
	JEQ done \
	VXORPS X0, X0, X0 \
	XORQ AX, AX \
oneColumns: \
	VMOVUPS (DX)(AX*1), V4 \
	VFMADD231PS (SI)(AX*1), V4, V0 \
	ADDQ $WIDTH, AX \
	CMPQ AX, BX \
	JLT oneColumns \
	FOLD(V0, Y0) \
	VEXTRACTF128 $1, Y0, X1 \
	VADDPS X1, X0, X0 \
	VHADDPS X0, X0, X0 \
	VHADDPS X0, X0, X0 \
	VADDSS (DI), X0, X0 \
	VMOVSS X0, (DI) \
	ADDQ $4, DI \
	ADDQ BX, SI \
	DECQ CX \
	JMP one \
done:

// Four, two or one registers of dst stay in place while the rows stream past.
// FIND_ROW puts the byte offset of the AX-th row in R8.
#define SUM_ROWS(FIND_ROW) \
	SHLQ $2, BX \
	MOVQ BX, R9 \
four: \
	CMPQ R9, $(4*WIDTH) \
	JLT two \
	VMOVUPS (DI), V0 \
	VMOVUPS (1*WIDTH)(DI), V1 \
	VMOVUPS (2*WIDTH)(DI), V2 \
	VMOVUPS (3*WIDTH)(DI), V3 \
	XORQ AX, AX \
fourRows: \
	FIND_ROW \
	VBROADCASTSS (DX)(AX*4), V4 \
	VFMADD231PS (SI)(R8*1), V4, V0 \
	VFMADD231PS (1*WIDTH)(SI)(R8*1), V4, V1 \
	VFMADD231PS (2*WIDTH)(SI)(R8*1), V4, V2 \
	VFMADD231PS (3*WIDTH)(SI)(R8*1), V4, V3 \
	INCQ AX \
	CMPQ AX, CX \
	JLT fourRows \
	VMOVUPS V0, (DI) \
	VMOVUPS V1, (1*WIDTH)(DI) \
	VMOVUPS V2, (2*WIDTH)(DI) \
	VMOVUPS V3, (3*WIDTH)(DI) \
	ADDQ $(4*WIDTH), DI \
	ADDQ $(4*WIDTH), SI \
	SUBQ $(4*WIDTH), R9 \
	JMP four \
two: \
	CMPQ R9, $(2*WIDTH) \
	JLT one \
	VMOVUPS (DI), V0 \
	VMOVUPS (1*WIDTH)(DI), V1 \
	XORQ AX, AX \
twoRows: \
	FIND_ROW \
	VBROADCASTSS (DX)(AX*4), V4 \
	VFMADD231PS (SI)(R8*1), V4, V0 \
	VFMADD231PS (1*WIDTH)(SI)(R8*1), V4, V1 \
	INCQ AX \
	CMPQ AX, CX \
	JLT twoRows \
	VMOVUPS V0, (DI) \
	VMOVUPS V1, (1*WIDTH)(DI) \
	ADDQ $(2*WIDTH), DI \
	ADDQ $(2*WIDTH), SI \
	SUBQ $(2*WIDTH), R9 \
	JMP two \
one: \
	CMPQ R9, $(1*WIDTH) \
	JLT done \
	VMOVUPS (DI), V0 \
	XORQ AX, AX \
oneRows: \
	FIND_ROW \
	VBROADCASTSS (DX)(AX*4), V4 \
	VFMADD231PS (SI)(R8*1), V4, V0 \
	INCQ AX \
	CMPQ AX, CX \
	JLT oneRows \
	VMOVUPS V0, (DI) \
	ADDQ $(1*WIDTH), DI \
	ADDQ $(1*WIDTH), SI \
	SUBQ $(1*WIDTH), R9 \
	JMP one \
done:

#define NEXT_ROW MOVQ AX, R8; IMULQ BX, R8
#define LISTED_ROW MOVL (R12)(AX*4), R8; IMULQ BX, R8
#define VEC_MAT SUM_ROWS(NEXT_ROW)
#define ADD_ROWS SUM_ROWS(LISTED_ROW)

// Rows whose scale is zero, of either sign, are skipped.
#define ADD_OUTER \
	SHLQ $2, BX \
row: \
	TESTL $0x7fffffff, (SI) \
	JEQ next \
	VBROADCASTSS (SI), V4 \
	XORQ AX, AX \
columns: \
	VMOVUPS (DI)(AX*1), V0 \
	VFMADD231PS (DX)(AX*1), V4, V0 \
	VMOVUPS V0, (DI)(AX*1) \
	ADDQ $WIDTH, AX \
	CMPQ AX, BX \
	JLT columns \
next: \
	ADDQ $4, SI \
	ADDQ BX, DI \
	DECQ CX \
	JNE row

// Each listed row of the matrix gains its weight times x.
#define ADD_TO_ROWS \
	SHLQ $2, BX \
row: \
	MOVL (R12), R8 \
	IMULQ BX, R8 \
	ADDQ DI, R8 \
	VBROADCASTSS (SI), V4 \
	XORQ AX, AX \
columns: \
	VMOVUPS (R8)(AX*1), V0 \
	VFMADD231PS (DX)(AX*1), V4, V0 \
	VMOVUPS V0, (R8)(AX*1) \
	ADDQ $WIDTH, AX \
	CMPQ AX, BX \
	JLT columns \
	ADDQ $4, SI \
	ADDQ $4, R12 \
	DECQ CX \
	JNE row

// STEP combines a, in V1, into b, in V0. V7 is zero.
#define ELEMENTWISE(STEP) \
	SHLQ $2, CX \
	VXORPS X7, X7, X7 \
	XORQ AX, AX \
loop: \
	VMOVUPS (SI)(AX*1), V1 \
	VMOVUPS (DX)(AX*1), V0 \
	STEP \
	VMOVUPS V0, (DI)(AX*1) \
	ADDQ $WIDTH, AX \
	CMPQ AX, CX \
	JLT loop

#define MULTIPLY_STEP VMULPS V1, V0, V0
#define RECTIFY_STEP VADDPS V1, V0, V0; VMAXPS V7, V0, V0
#define GATE_STEP KEEP_POSITIVE(V0, V1)
#define MULTIPLY ELEMENTWISE(MULTIPLY_STEP)
#define ADD_RECTIFY ELEMENTWISE(RECTIFY_STEP)
#define GATE ELEMENTWISE(GATE_STEP)
