package neural

import "github.com/parasem/parasem/internal/vector"

// Input is [Pass.Dense] on given features, which need no gradient.
func (p *Pass) Input(layer Dense, x vector.Matrix) Tensor {
	out := p.output(x.Rows, layer.Weights.Value.Columns)
	layer.forward(out.Value, x)
	p.onBackward(func() { layer.learn(x, out.Gradient) })
	return out
}
