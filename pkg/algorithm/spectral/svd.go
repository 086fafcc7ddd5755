package spectral

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/mat"

	"github.com/parasem/parasem/internal/vector"
)

// resolution is the smallest singular value, as a share of the largest, that
// can be told from rounding once float32 columns have been squared.
const resolution = 1e-3

// SVDOptions are the settings of [SVD].
type SVDOptions struct {
	// Rank is the most singular values to find. The default is 16.
	Rank int
	// Oversampling is the number of extra random directions. The default is 16.
	Oversampling int
	// Iterations is the number of power iterations, which matter when the
	// values fall slowly. The default is 2; a negative number means none.
	Iterations int
	Seed       uint64
}

// Decomposition is U·diag(Values)·Vᵀ. U and V have an orthonormal column for
// each value, whose sign is arbitrary.
type Decomposition struct {
	U, V   *Dense
	Values []float64 // largest first
}

// SVD returns the leading singular values and vectors. It leaves out values
// under a thousandth of the largest, so there may be fewer than asked for, and
// none for an empty or zero matrix.
func SVD(ctx context.Context, a Matrix, options SVDOptions) (*Decomposition, error) {
	if options.Rank < 0 || options.Oversampling < 0 {
		return nil, errors.New("the rank and the oversampling cannot be negative")
	}
	rows, columns := a.Dims()
	rank := cmp.Or(options.Rank, 16)
	width := rank + cmp.Or(options.Oversampling, 16)
	basis, iterations := probe(columns, width, options.Seed), max(cmp.Or(options.Iterations, 2), 0)
	if min(rows, columns) <= width {
		iterations = 0 // the probe already spans everything
	}

	// Each half step finds the axes of the image of the last basis.
	sides := [2]Matrix{a, a.T()}
	for step := 0; ; step++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		last := step == 2*iterations+1
		if last {
			width = rank
		}
		image := sides[step%2].Mul(basis)
		axes, lengths, err := principalAxes(image, width)
		if err != nil {
			return nil, err
		}
		image.transform(divideColumns(axes, lengths))
		if last {
			basis.transform(axes)
			return &Decomposition{U: basis, V: image, Values: lengths}, nil
		}
		basis = image
	}
}

// probe returns random directions, or every axis if there are no more of those.
func probe(dimensions, width int, seed uint64) *Dense {
	directions := NewDense(dimensions, min(dimensions, width))
	random := rand.NewPCG(seed, 0x5d)
	for i := range dimensions {
		row := directions.Row(i)
		if dimensions <= width {
			row[i] = 1
			continue
		}
		var bits uint64
		for j := range row {
			if bits >>= 8; j%8 == 0 {
				bits = random.Uint64()
			}
			row[j] = (float32(int8(bits)) + 0.5) / 128
		}
	}
	return directions
}

// principalAxes returns at most limit right singular vectors and values of a
// tall matrix, from the eigenvectors of its Gram matrix.
func principalAxes(tall *Dense, limit int) (axes *Dense, lengths []float64, err error) {
	n := tall.columns
	if n == 0 {
		return NewDense(0, 0), nil, nil
	}
	squares := gram(tall)
	var eigen mat.EigenSym
	if trace := squares.Trace(); math.IsNaN(trace) || math.IsInf(trace, 0) || !eigen.Factorize(squares, true) {
		return nil, nil, errors.New("the matrix holds a value that is too large or not a number")
	}
	values := eigen.RawValues()
	for i := n - 1; i >= max(n-limit, 0) && values[i] > resolution*resolution*values[n-1]; i-- {
		lengths = append(lengths, math.Sqrt(values[i]))
	}
	vectors := eigen.RawQ()
	axes = NewDense(n, len(lengths))
	for i := range n {
		for j := range lengths {
			axes.Row(i)[j] = float32(vectors.At(i, n-1-j))
		}
	}
	return axes, lengths, nil
}

// gram returns tallᵀ·tall. Short runs of rows are summed in float32 and the
// runs in float64, so rounding does not grow with the height.
func gram(tall *Dense) *mat.SymDense {
	const run = 128
	n := tall.columns
	total, partial := make([]float64, n*n), NewDense(n, n)
	for start := 0; start < tall.rows; start += run {
		clear(partial.data)
		rows := tall.matrix().RowRange(start, min(run, tall.rows-start))
		vector.AddTransposedProduct(partial.matrix(), rows.ColumnRange(0, n), rows)
		for i := range n {
			for j, value := range partial.Row(i)[i:] {
				total[i*n+i+j] += float64(value)
			}
		}
	}
	return mat.NewSymDense(n, total)
}

func divideColumns(d *Dense, divisors []float64) *Dense {
	quotient := NewDense(d.rows, d.columns)
	for i := range d.rows {
		for j, value := range d.Row(i) {
			quotient.Row(i)[j] = value / float32(divisors[j])
		}
	}
	return quotient
}
