package pointer

import (
	"slices"

	"github.com/parasem/parasem/internal/neural"
	"github.com/parasem/parasem/internal/vector"
)

// Scores is what the network makes of one sentence.
type Scores struct {
	// Arcs holds the score of each word, by row, having each head, by column:
	// a log probability, up to a constant for each word.
	Arcs vector.Matrix
	Labeller
}

// Labeller scores the labels of one sentence's arcs.
type Labeller struct {
	network *Network
	halves  vector.Matrix // each word's part as a dependent, and as a head
}

// Score reads a batch of sentences. The results hold until the pass is used again.
func (n *Network) Score(pass *neural.Pass, batch [][]Token) []Scores {
	pass.Reset()
	scores := make([]Scores, len(batch))
	if !slices.ContainsFunc(batch, func(tokens []Token) bool { return len(tokens) > 0 }) {
		return scores
	}
	all, first := n.encode(pass, batch, 0).Value, 0
	for i, tokens := range batch {
		if len(tokens) > 0 {
			roles := all.RowRange(first, len(tokens))
			scores[i] = Scores{scoreArcs(pass, roles), Labeller{n, roles.ColumnRange(dependentLabelAt, 2*labelWidth)}}
			first += len(tokens)
		}
	}
	return scores
}

// Clone returns a labeller that outlives its pass.
func (l Labeller) Clone() Labeller {
	halves := vector.NewMatrix(l.halves.Rows, l.halves.Columns)
	for i := range halves.Rows {
		copy(halves.Row(i), l.halves.Row(i))
	}
	return Labeller{l.network, halves}
}

// Labels scores each label of one arc. It fills dst up to the number of labels, padded.
func (l Labeller) Labels(dst []float32, word, head int) {
	var hidden [labelWidth]float32
	copy(hidden[:], l.halves.Row(word))
	vector.AddScaled(hidden[:], 1, l.halves.Row(head)[labelWidth:])
	vector.AddRectify(hidden[:], hidden[:], l.network.distance.Value.Row(distance(word, head)))
	padded := copy(dst, l.network.labeller.Bias.Value.Data)
	vector.VecMat(dst[:padded], hidden[:], l.network.labeller.Weights.Value.Data)
}

// Batches cuts items, whose sizes a function gives, into runs of about so many words.
func Batches[T any](items []T, words int, size func(T) int) (batches [][]T) {
	start, filled := 0, 0
	for i, item := range items {
		if filled += size(item); filled >= words || i == len(items)-1 {
			batches, start, filled = append(batches, items[start:i+1]), i+1, 0
		}
	}
	return batches
}
