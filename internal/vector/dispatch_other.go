//go:build !amd64 || purego

package vector

func best() level { return portable }

func (level) matVec(dst, matrix, x []float32) { matVecPortable(dst, matrix, x) }

func (level) vecMat(dst, x, matrix []float32) { vecMatPortable(dst, x, matrix) }

func (level) addOuter(matrix, a, b []float32) { addOuterPortable(matrix, a, b) }

func (level) addRows(dst []float32, rows []int32, weights, matrix []float32) {
	addRowsPortable(dst, rows, weights, matrix)
}

func (level) multiply(dst, a, b []float32) { multiplyPortable(dst, a, b) }

func (level) addRectify(dst, a, b []float32) { addRectifyPortable(dst, a, b) }

func (level) gate(dst, a, b []float32) { gatePortable(dst, a, b) }

func (level) addToRows(matrix []float32, rows []int32, weights, x []float32) {
	addToRowsPortable(matrix, rows, weights, x)
}
