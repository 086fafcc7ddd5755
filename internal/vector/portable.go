package vector

func matVecPortable(dst, matrix, x []float32) {
	for i := range dst {
		row := matrix[i*len(x):][:len(x)]
		var s0, s1, s2, s3 float32
		for j := 0; j+3 < len(x); j += 4 {
			s0 += row[j] * x[j]
			s1 += row[j+1] * x[j+1]
			s2 += row[j+2] * x[j+2]
			s3 += row[j+3] * x[j+3]
		}
		dst[i] += s0 + s1 + s2 + s3
	}
}

func addScaledPortable(dst []float32, scale float32, x []float32) {
	if scale == 0 {
		return
	}
	for i, value := range x[:len(dst)] {
		dst[i] += scale * value
	}
}

func vecMatPortable(dst, x, matrix []float32) {
	for i, scale := range x {
		addScaledPortable(dst, scale, matrix[i*len(dst):])
	}
}

func addOuterPortable(matrix, a, b []float32) {
	for i, scale := range a {
		addScaledPortable(matrix[i*len(b):][:len(b)], scale, b)
	}
}

func addRowsPortable(dst []float32, rows []int32, weights, matrix []float32) {
	for k, row := range rows {
		addScaledPortable(dst, weights[k], matrix[int(row)*len(dst):])
	}
}

func multiplyPortable(dst, a, b []float32) {
	for i := range dst {
		dst[i] = a[i] * b[i]
	}
}

func addRectifyPortable(dst, a, b []float32) {
	for i := range dst {
		dst[i] = max(0, a[i]+b[i])
	}
}

func gatePortable(dst, a, gate []float32) {
	for i := range dst {
		if gate[i] > 0 {
			dst[i] = a[i]
		} else {
			dst[i] = 0
		}
	}
}

func addToRowsPortable(matrix []float32, rows []int32, weights, x []float32) {
	for k, row := range rows {
		addScaledPortable(matrix[int(row)*len(x):][:len(x)], weights[k], x)
	}
}
