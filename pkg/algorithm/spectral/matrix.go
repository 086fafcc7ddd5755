// Package spectral holds the linear algebra of spectral learning: sparse
// matrices and their cross-covariance, the randomized truncated singular value
// decomposition (Halko, Martinsson and Tropp 2011, "Finding structure with
// randomness") and k-means++ (Arthur and Vassilvitskii 2007).
//
// Tall matrices are float32 and go through vector kernels; the small square
// ones are float64 and go through gonum. Sizes that do not fit are a bug in
// the caller, and panic.
package spectral

import (
	"slices"

	"github.com/parasem/parasem/internal/vector"
)

// Dense is a matrix stored by rows.
type Dense struct {
	rows, columns, stride int
	data                  []float32
}

// NewDense returns a matrix of zeros.
func NewDense(rows, columns int) *Dense {
	stride := vector.Pad(columns)
	return &Dense{rows, columns, stride, make([]float32, rows*stride)}
}

// Dims returns the matrix's size.
func (d *Dense) Dims() (rows, columns int) { return d.rows, d.columns }

// Row returns one row, which shares the matrix's memory.
func (d *Dense) Row(i int) []float32 { return d.data[i*d.stride:][:d.columns:d.columns] }

func (d *Dense) padded(i int) []float32 { return d.data[i*d.stride:][:d.stride] }

// matrix returns a view with the padding.
func (d *Dense) matrix() vector.Matrix {
	return vector.Matrix{Data: d.data, Rows: d.rows, Columns: d.stride, Stride: d.stride}
}

// transform replaces d by its product with a matrix that is no wider than tall.
func (d *Dense) transform(other *Dense) {
	checkSizes(d.columns, other.rows)
	const run = 96
	product := vector.NewMatrix(run, other.stride)
	for start := 0; start < d.rows; start += run {
		rows := min(run, d.rows-start)
		clear(product.Data)
		vector.AddProduct(product.RowRange(0, rows), d.matrix().RowRange(start, rows).ColumnRange(0, d.columns), other.matrix())
		copy(d.data[start*other.stride:], product.Data[:rows*other.stride])
	}
	d.columns, d.stride, d.data = other.columns, other.stride, d.data[:d.rows*other.stride]
}

func checkSizes(a, b int) {
	if a != b {
		panic("spectral: the sizes of two matrices do not fit")
	}
}

// Matrix is what [SVD] needs of a matrix, which need never be written out.
type Matrix interface {
	Dims() (rows, columns int)
	// Mul returns the product with a dense matrix on the right.
	Mul(other *Dense) *Dense
	// T returns the transpose.
	T() Matrix
}

// Sparse is a matrix stored as the nonzero entries of each row.
type Sparse struct {
	columns int
	starts  []int // of each row's entries, and the end of the last
	indices []int32
	values  []float32
}

// NewSparse returns a matrix that has no rows yet.
func NewSparse(columns int) *Sparse { return &Sparse{columns: columns, starts: []int{0}} }

// Grow makes room for more rows that have so many entries in all.
func (s *Sparse) Grow(rows, entries int) {
	s.starts = slices.Grow(s.starts, rows)
	s.indices, s.values = slices.Grow(s.indices, entries), slices.Grow(s.values, entries)
}

// AddRow appends a copy of a row. Values of a column that is named twice add up.
func (s *Sparse) AddRow(columns []int32, values []float32) {
	checkSizes(len(columns), len(values))
	s.indices, s.values = append(s.indices, columns...), append(s.values, values...)
	s.starts = append(s.starts, len(s.indices))
}

// Dims returns the matrix's size.
func (s *Sparse) Dims() (rows, columns int) { return len(s.starts) - 1, s.columns }

// Row returns a row's entries, which share the matrix's memory.
func (s *Sparse) Row(i int) (columns []int32, values []float32) {
	return s.indices[s.starts[i]:s.starts[i+1]], s.values[s.starts[i]:s.starts[i+1]]
}

// Mul returns the product s·other.
func (s *Sparse) Mul(other *Dense) *Dense {
	checkSizes(s.columns, other.rows)
	product := NewDense(len(s.starts)-1, other.columns)
	for i := range product.rows {
		columns, values := s.Row(i)
		vector.AddRows(product.padded(i), columns, values, other.data)
	}
	return product
}

// T returns the transpose, which shares the matrix's memory.
func (s *Sparse) T() Matrix { return transposed{s} }

type transposed struct{ of *Sparse }

func (t transposed) Dims() (rows, columns int) { return t.of.columns, len(t.of.starts) - 1 }

func (t transposed) T() Matrix { return t.of }

func (t transposed) Mul(other *Dense) *Dense {
	checkSizes(len(t.of.starts)-1, other.rows)
	product := NewDense(t.of.columns, other.columns)
	for i := range other.rows {
		columns, values := t.of.Row(i)
		vector.AddToRows(product.data, columns, values, other.padded(i))
	}
	return product
}

// CrossCovariance returns xᵀ·y / n: the mean, not centred, of the outer
// products of two views of n examples, one a row. It is kept as its factors,
// so its cost is that of the views however many features meet.
func CrossCovariance(x, y *Sparse) Matrix {
	checkSizes(len(x.starts), len(y.starts))
	return crossCovariance{x, y}
}

type crossCovariance struct{ x, y *Sparse }

func (c crossCovariance) Dims() (rows, columns int) { return c.x.columns, c.y.columns }

func (c crossCovariance) T() Matrix { return crossCovariance{c.y, c.x} }

// Mul takes one example at a time, so nothing as tall as the examples is stored.
func (c crossCovariance) Mul(other *Dense) *Dense {
	checkSizes(c.y.columns, other.rows)
	examples := len(c.x.starts) - 1
	product, row := NewDense(c.x.columns, other.columns), make([]float32, other.stride)
	for i := range examples {
		clear(row)
		columns, values := c.y.Row(i)
		vector.AddRows(row, columns, values, other.data)
		columns, values = c.x.Row(i)
		vector.AddToRows(product.data, columns, values, row)
	}
	scale := 1 / float32(max(examples, 1))
	for i := range product.data {
		product.data[i] *= scale
	}
	return product
}
