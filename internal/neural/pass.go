// Package neural is the little that a small recurrent network needs: a few
// layers on float32 matrices, their gradients by reverse accumulation, and Adam.
//
// A [Pass] runs layers forward, one row for each word of a batch. If it is a
// training pass, it records how to undo each, and [Pass.Backward] sends the
// gradient that the caller wrote on the outputs down to the parameters. Every
// width is padded to a multiple of vector.Lanes.
package neural

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/parasem/parasem/internal/parallel"
	"github.com/parasem/parasem/internal/vector"
)

// Tensor is a matrix and, in a training pass, the gradient of the loss by it.
type Tensor struct{ Value, Gradient vector.Matrix }

// Columns returns a view of count columns, starting at first.
func (t Tensor) Columns(first, count int) Tensor {
	t.Value = t.Value.ColumnRange(first, count)
	if t.Gradient.Data != nil {
		t.Gradient = t.Gradient.ColumnRange(first, count)
	}
	return t
}

// Pass is one run through a network. The zero value only predicts. Its tensors
// are valid until [Pass.Reset].
type Pass struct {
	random  *rand.Rand // nil unless training
	threads int
	masks   map[float32][]float32
	undo    []func()
	memory  []float32
	used    int
}

// NewTrainingPass returns a pass that applies dropout and records gradients.
// Its results do not depend on the number of threads.
func NewTrainingPass(random *rand.Rand, threads int) *Pass {
	return &Pass{random: random, threads: parallel.Threads(threads), masks: map[float32][]float32{}}
}

// Reset frees the pass's tensors for the next batch.
func (p *Pass) Reset() { p.undo, p.used = p.undo[:0], 0 }

// Backward adds to the gradient of every parameter that the pass used.
func (p *Pass) Backward() {
	for _, undo := range slices.Backward(p.undo) {
		undo()
	}
}

// onBackward has [Pass.Backward] call undo, after those recorded later.
func (p *Pass) onBackward(undo func()) {
	if p.training() {
		p.undo = append(p.undo, undo)
	}
}

func (p *Pass) training() bool { return p.random != nil }

// Zeros returns a matrix of zeros in the pass's memory.
func (p *Pass) Zeros(rows, columns int) vector.Matrix {
	m := p.scratch(rows, columns)
	clear(m.Data)
	return m
}

func (p *Pass) scratch(rows, columns int) vector.Matrix {
	size := vector.Pad(rows * columns)
	if p.used+size > len(p.memory) {
		p.memory, p.used = make([]float32, max(2*len(p.memory), 2*size, 1<<16)), 0
	}
	p.used += size
	return vector.Matrix{Data: p.memory[p.used-size : p.used : p.used], Rows: rows, Columns: columns, Stride: columns}
}

// output returns a tensor whose value the caller must fill.
func (p *Pass) output(rows, columns int) Tensor {
	t := Tensor{Value: p.scratch(rows, columns)}
	if p.training() {
		t.Gradient = p.Zeros(rows, columns)
	}
	return t
}

// each runs step for 0 and 1, at once if the pass has threads for that.
func (p *Pass) each(step func(half int)) {
	_ = parallel.For(context.Background(), max(p.threads, 1), 2, func(_, half int) error { // no step fails
		step(half)
		return nil
	})
}

// Lookup picks one row of a tensor for each row of a result; -1 picks none.
type Lookup struct {
	From Tensor
	Rows []int32

	weights []float32
}

// Weighted returns the lookup with each picked row scaled by its weight.
func (l Lookup) Weighted(weights []float32) Lookup {
	l.weights = weights
	return l
}

func (l *Lookup) weight(i int) float32 {
	if l.weights == nil {
		return 1
	}
	return l.weights[i]
}

// Sum returns the sum of the rows that the lookups pick. With parameters as
// their tensors it is an embedding layer.
func (p *Pass) Sum(lookups ...Lookup) Tensor {
	out := p.output(len(lookups[0].Rows), lookups[0].From.Value.Columns)
	clear(out.Value.Data)
	for _, lookup := range lookups {
		for i, row := range lookup.Rows {
			if row >= 0 {
				vector.AddScaled(out.Value.Row(i), lookup.weight(i), lookup.From.Value.Row(int(row)))
			}
		}
	}
	p.onBackward(func() {
		for _, lookup := range lookups {
			for i, row := range lookup.Rows {
				if row >= 0 {
					vector.AddScaled(lookup.From.Gradient.Row(int(row)), lookup.weight(i), out.Gradient.Row(i))
				}
			}
		}
	})
	return out
}

// Add returns the sum of two tensors of one shape, neither of them a view.
func (p *Pass) Add(x, y Tensor) Tensor {
	out := p.output(x.Value.Rows, x.Value.Columns)
	copy(out.Value.Data, x.Value.Data)
	vector.AddScaled(out.Value.Data, 1, y.Value.Data)
	p.onBackward(func() {
		vector.AddScaled(x.Gradient.Data, 1, out.Gradient.Data)
		vector.AddScaled(y.Gradient.Data, 1, out.Gradient.Data)
	})
	return out
}

// Rectify replaces the negative values of x, which is no view, by zero.
func (p *Pass) Rectify(x Tensor) Tensor {
	vector.Gate(x.Value.Data, x.Value.Data, x.Value.Data)
	p.onBackward(func() { vector.Gate(x.Gradient.Data, x.Gradient.Data, x.Value.Data) })
	return x
}

// Dropout zeroes that share of the values of x, which is no view, and scales up
// the rest. It does so only in a training pass.
func (p *Pass) Dropout(x Tensor, share float32) Tensor {
	if !p.training() || share == 0 {
		return x
	}
	// A window at a random place of one long mask is far cheaper than fresh draws.
	size, mask := len(x.Value.Data), p.masks[share]
	for len(mask) < 2*size {
		keep := 1 / (1 - share)
		if p.random.Float32() < share {
			keep = 0
		}
		mask = append(mask, keep)
	}
	p.masks[share] = mask
	mask = mask[p.random.IntN(size):]
	vector.Multiply(x.Value.Data, x.Value.Data, mask)
	p.onBackward(func() { vector.Multiply(x.Gradient.Data, x.Gradient.Data, mask) })
	return x
}
