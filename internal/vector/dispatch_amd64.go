//go:build !purego

package vector

import "golang.org/x/sys/cpu"

func best() level {
	switch {
	case cpu.X86.HasAVX512F:
		return avx512
	case cpu.X86.HasAVX2 && cpu.X86.HasFMA:
		return avx2
	}
	return portable
}

func (l level) matVec(dst, matrix, x []float32) {
	switch l {
	case avx512:
		matVecAVX512(&dst[0], &matrix[0], &x[0], len(dst), len(x))
	case avx2:
		matVecAVX2(&dst[0], &matrix[0], &x[0], len(dst), len(x))
	default:
		matVecPortable(dst, matrix, x)
	}
}

//go:noescape
func matVecAVX512(dst, matrix, x *float32, rows, columns int)

//go:noescape
func matVecAVX2(dst, matrix, x *float32, rows, columns int)

func (l level) vecMat(dst, x, matrix []float32) {
	switch l {
	case avx512:
		vecMatAVX512(&dst[0], &matrix[0], &x[0], len(x), len(dst))
	case avx2:
		vecMatAVX2(&dst[0], &matrix[0], &x[0], len(x), len(dst))
	default:
		vecMatPortable(dst, x, matrix)
	}
}

//go:noescape
func vecMatAVX512(dst, matrix, x *float32, rows, columns int)

//go:noescape
func vecMatAVX2(dst, matrix, x *float32, rows, columns int)

func (l level) addOuter(matrix, a, b []float32) {
	switch l {
	case avx512:
		addOuterAVX512(&matrix[0], &a[0], &b[0], len(a), len(b))
	case avx2:
		addOuterAVX2(&matrix[0], &a[0], &b[0], len(a), len(b))
	default:
		addOuterPortable(matrix, a, b)
	}
}

//go:noescape
func addOuterAVX512(matrix, a, b *float32, rows, columns int)

//go:noescape
func addOuterAVX2(matrix, a, b *float32, rows, columns int)

func (l level) addRows(dst []float32, rows []int32, weights, matrix []float32) {
	switch l {
	case avx512:
		addRowsAVX512(&dst[0], &matrix[0], &weights[0], len(rows), len(dst), &rows[0])
	case avx2:
		addRowsAVX2(&dst[0], &matrix[0], &weights[0], len(rows), len(dst), &rows[0])
	default:
		addRowsPortable(dst, rows, weights, matrix)
	}
}

//go:noescape
func addRowsAVX512(dst, matrix, weights *float32, count, columns int, rows *int32)

//go:noescape
func addRowsAVX2(dst, matrix, weights *float32, count, columns int, rows *int32)

func (l level) addToRows(matrix []float32, rows []int32, weights, x []float32) {
	switch l {
	case avx512:
		addToRowsAVX512(&matrix[0], &weights[0], &x[0], len(rows), len(x), &rows[0])
	case avx2:
		addToRowsAVX2(&matrix[0], &weights[0], &x[0], len(rows), len(x), &rows[0])
	default:
		addToRowsPortable(matrix, rows, weights, x)
	}
}

//go:noescape
func addToRowsAVX512(matrix, weights, x *float32, count, columns int, rows *int32)

//go:noescape
func addToRowsAVX2(matrix, weights, x *float32, count, columns int, rows *int32)

func (l level) multiply(dst, a, b []float32) {
	switch l {
	case avx512:
		multiplyAVX512(&dst[0], &a[0], &b[0], len(dst))
	case avx2:
		multiplyAVX2(&dst[0], &a[0], &b[0], len(dst))
	default:
		multiplyPortable(dst, a, b)
	}
}

//go:noescape
func multiplyAVX512(dst, a, b *float32, n int)

//go:noescape
func multiplyAVX2(dst, a, b *float32, n int)

func (l level) addRectify(dst, a, b []float32) {
	switch l {
	case avx512:
		addRectifyAVX512(&dst[0], &a[0], &b[0], len(dst))
	case avx2:
		addRectifyAVX2(&dst[0], &a[0], &b[0], len(dst))
	default:
		addRectifyPortable(dst, a, b)
	}
}

//go:noescape
func addRectifyAVX512(dst, a, b *float32, n int)

//go:noescape
func addRectifyAVX2(dst, a, b *float32, n int)

func (l level) gate(dst, a, b []float32) {
	switch l {
	case avx512:
		gateAVX512(&dst[0], &a[0], &b[0], len(dst))
	case avx2:
		gateAVX2(&dst[0], &a[0], &b[0], len(dst))
	default:
		gatePortable(dst, a, b)
	}
}

//go:noescape
func gateAVX512(dst, a, b *float32, n int)

//go:noescape
func gateAVX2(dst, a, b *float32, n int)
