package neural

import (
	"cmp"
	"slices"

	"github.com/parasem/parasem/internal/vector"
)

// Dense is an affine map of each row.
type Dense struct{ Weights, Bias *Parameter }

// Dense applies the layer to x.
func (p *Pass) Dense(layer Dense, x Tensor) Tensor {
	out := p.output(x.Value.Rows, layer.Weights.Value.Columns)
	layer.forward(out.Value, x.Value)
	p.onBackward(func() {
		p.each(func(half int) {
			if half == 0 {
				layer.learn(x.Value, out.Gradient)
			} else {
				vector.AddProduct(x.Gradient, out.Gradient, layer.Weights.transposed)
			}
		})
	})
	return out
}

func (d Dense) forward(out, x vector.Matrix) {
	for i := range out.Rows {
		copy(out.Row(i), d.Bias.Value.Data)
	}
	vector.AddProduct(out, x, d.Weights.Value)
}

func (d Dense) learn(x, gradient vector.Matrix) {
	vector.AddTransposedProduct(d.Weights.Gradient, x, gradient)
	for i := range gradient.Rows {
		vector.AddScaled(d.Bias.Gradient.Data, 1, gradient.Row(i))
	}
}

// Packing orders the words of a batch for a recurrent layer: all first words,
// then all second words and so on, longest sentence first. Each step is then
// one product of matrices, and nothing is padded.
type Packing struct {
	Rows   []int32 // the packed row of each word, in reading order
	starts []int   // the first row of each step, and then the number of rows
}

// Pack returns the packing of sentences with the given lengths.
func Pack(lengths []int) Packing {
	order, firsts, total := make([]int, len(lengths)), make([]int, len(lengths)), 0
	for i, length := range lengths {
		order[i], firsts[i] = i, total
		total += length
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(lengths[b], lengths[a]) })
	packing := Packing{Rows: make([]int32, total), starts: []int{0}}
	for step, row := 0, 0; row < total; step++ {
		for _, sentence := range order {
			if step >= lengths[sentence] {
				break
			}
			packing.Rows[firsts[sentence]+step] = int32(row)
			row++
		}
		packing.starts = append(packing.starts, row)
	}
	return packing
}

// step returns the first row and the number of rows of a step, which has none
// if it lies outside the sentences.
func (k Packing) step(t int) (first, count int) {
	if t < 0 || t+1 >= len(k.starts) {
		return 0, 0
	}
	return k.starts[t], k.starts[t+1] - k.starts[t]
}

// LSTM is one direction of a long short-term memory layer (Hochreiter and
// Schmidhuber 1997, with forget gates).
type LSTM struct {
	Input     Dense
	Recurrent *Parameter
}

// BiLSTM runs the first layer left to right and the second right to left over
// packed rows, and returns their states side by side.
func (p *Pass) BiLSTM(layers [2]LSTM, x Tensor, packing Packing) Tensor {
	rows, units := x.Value.Rows, layers[0].Recurrent.Value.Rows
	out := p.output(rows, 2*units)
	_, sentences := packing.step(0)
	var runs [2]recurrence
	for side := range runs {
		runs[side] = recurrence{
			LSTM: layers[side], packing: packing, direction: 1 - 2*side, states: out.Columns(side*units, units),
			gates: p.scratch(rows, 4*units), memory: p.scratch(rows, 2*units), before: p.Zeros(rows, units),
			blank: p.Zeros(1, units).Data,
		}
	}
	p.each(func(side int) { runs[side].forward(x.Value) })
	p.onBackward(func() {
		carried := [2]vector.Matrix{p.Zeros(sentences, units), p.Zeros(sentences, units)}
		p.each(func(side int) { runs[side].backward(x.Value, carried[side]) })
		p.each(func(half int) {
			first, count := half*(rows/2), (rows+half)/2
			for _, run := range runs {
				vector.AddProduct(x.Gradient.RowRange(first, count), run.gates.RowRange(first, count), run.Input.Weights.transposed)
			}
		})
	})
	return out
}

// recurrence is one direction's run over a batch.
type recurrence struct {
	LSTM
	packing       Packing
	direction     int // +1 or -1
	states        Tensor
	gates, memory vector.Matrix
	before        vector.Matrix // the state that each row started from
	blank         []float32     // the cell at the edge of a sentence
}

// rows returns the rows of the i-th step taken, and those of them that continue
// a row of the step before.
func (r *recurrence) rows(i int) (first, count, previous, continued int) {
	if r.direction < 0 {
		i = len(r.packing.starts) - 2 - i
	}
	first, count = r.packing.step(i)
	previous, continued = r.packing.step(i - r.direction)
	return first, count, previous, min(count, continued)
}

func (r *recurrence) oldCell(row, previous, continued int) []float32 {
	if row < continued {
		return r.memory.Row(previous + row)
	}
	return r.blank
}

func (r *recurrence) forward(x vector.Matrix) {
	r.Input.forward(r.gates, x)
	for i := range len(r.packing.starts) - 1 {
		first, count, previous, continued := r.rows(i)
		for row := range continued {
			copy(r.before.Row(first+row), r.states.Value.Row(previous+row))
		}
		vector.AddProduct(r.gates.RowRange(first, continued), r.before.RowRange(first, continued), r.Recurrent.Value)
		for row := range count {
			at := first + row
			vector.Cell(r.states.Value.Row(at), r.memory.Row(at), r.gates.Row(at), r.oldCell(row, previous, continued))
		}
	}
}

// backward leaves the gradient of the gates' inputs in r.gates.
func (r *recurrence) backward(x, carried vector.Matrix) {
	for i := len(r.packing.starts) - 2; i >= 0; i-- {
		first, count, previous, continued := r.rows(i)
		for row := range count {
			at := first + row
			vector.CellGradient(r.states.Gradient.Row(at), r.memory.Row(at), r.gates.Row(at), r.oldCell(row, previous, continued), carried.Row(row))
		}
		vector.AddProduct(r.states.Gradient.RowRange(previous, continued), r.gates.RowRange(first, continued), r.Recurrent.transposed)
	}
	vector.AddTransposedProduct(r.Recurrent.Gradient, r.before, r.gates)
	r.Input.learn(x, r.gates)
}
