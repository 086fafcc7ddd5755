package vector

const badShape = "vector: sizes do not fit, or a row is not padded"

func checkMatrix(matrix []float32, rows, columns int) {
	if columns%Lanes != 0 || len(matrix) < rows*columns {
		panic(badShape)
	}
}

// MatVec adds matrix·x to dst. The matrix has len(dst) rows of len(x) values.
func MatVec(dst, matrix, x []float32) {
	checkMatrix(matrix, len(dst), len(x))
	if len(dst) > 0 && len(x) > 0 {
		best().matVec(dst, matrix, x)
	}
}

// VecMat adds xᵀ·matrix to dst. The matrix has len(x) rows of len(dst) values.
func VecMat(dst, x, matrix []float32) {
	checkMatrix(matrix, len(x), len(dst))
	if len(dst) > 0 && len(x) > 0 {
		best().vecMat(dst, x, matrix)
	}
}

// AddOuter adds a·bᵀ to the matrix, which has len(a) rows of len(b) values.
// Rows where a is zero are not touched.
func AddOuter(matrix, a, b []float32) {
	checkMatrix(matrix, len(a), len(b))
	if len(a) > 0 && len(b) > 0 {
		best().addOuter(matrix, a, b)
	}
}

// AddRows adds weights[k] times row rows[k] of the matrix to dst, for each k.
// It is [VecMat] for a sparse x.
func AddRows(dst []float32, rows []int32, weights, matrix []float32) {
	if len(rows) > 0 && len(dst) > 0 {
		checkMatrix(matrix, lastOf(rows)+1, len(dst))
		best().addRows(dst, rows, weights[:len(rows)], matrix)
	}
}

// AddToRows adds weights[k] times x to row rows[k] of the matrix, for each k.
// It is [AddOuter] for a sparse a.
func AddToRows(matrix []float32, rows []int32, weights, x []float32) {
	if len(rows) > 0 && len(x) > 0 {
		checkMatrix(matrix, lastOf(rows)+1, len(x))
		best().addToRows(matrix, rows, weights[:len(rows)], x)
	}
}

// lastOf returns the greatest row. A negative one comes out too great for any matrix.
func lastOf(rows []int32) int {
	var last uint32
	for _, row := range rows {
		last = max(last, uint32(row))
	}
	return int(last)
}

// Multiply sets dst[i] to a[i]·b[i]. The length of dst is padded.
func Multiply(dst, a, b []float32) {
	checkMatrix(dst, 1, len(dst))
	if len(dst) > 0 {
		best().multiply(dst, a[:len(dst)], b[:len(dst)])
	}
}

// AddRectify sets dst[i] to max(0, a[i]+b[i]). The length of dst is padded.
func AddRectify(dst, a, b []float32) {
	checkMatrix(dst, 1, len(dst))
	if len(dst) > 0 {
		best().addRectify(dst, a[:len(dst)], b[:len(dst)])
	}
}

// Gate sets dst[i] to a[i] where gate[i] > 0, and to 0 elsewhere. The length
// of dst is padded.
func Gate(dst, a, gate []float32) {
	checkMatrix(dst, 1, len(dst))
	if len(dst) > 0 {
		best().gate(dst, a[:len(dst)], gate[:len(dst)])
	}
}

// Dot returns a·b, for any length of a.
func Dot(a, b []float32) float32 {
	var sum [1]float32
	whole := len(a) &^ (Lanes - 1)
	MatVec(sum[:], a, b[:whole])
	for i := whole; i < len(a); i++ {
		sum[0] += a[i] * b[i]
	}
	return sum[0]
}

// AddScaled adds scale·x to dst, for any length of dst.
func AddScaled(dst []float32, scale float32, x []float32) {
	whole := len(dst) &^ (Lanes - 1)
	AddOuter(dst, []float32{scale}, x[:whole])
	for i := whole; i < len(dst); i++ {
		dst[i] += scale * x[i]
	}
}
