// Package pointer is the neural network of both parsers: each word of a sentence
// points at a word, its head, by a labelled arc. It follows Dozat and Manning (2017).
//
// Stacked bidirectional LSTMs read the spelling and the tags of each word, so
// that an arc's score can depend on the whole sentence without depending on other
// arcs. An arc scores the product of two vectors, one from each word, plus each
// word's liking for the distance between them. Training maximizes the probability
// of each word's head, and of its label given that head.
//
// Words count from 0, and a word may be its own head.
package pointer

import (
	"math/bits"
	"slices"

	"github.com/parasem/parasem/internal/neural"
	"github.com/parasem/parasem/internal/vector"
	"github.com/parasem/parasem/pkg/structure/model"
	"github.com/parasem/parasem/pkg/structure/text"
)

// Limits that keep a mistyped option from filling memory.
const (
	MaxLayers = 8
	MaxUnits  = 1024
)

const embeddingWidth = 64

// The columns of what the network makes of a word, for its two roles in an arc.
const (
	arcWidth   = 64
	labelWidth = 64
	distances  = 16

	queryAt          = 0
	keyAt            = queryAt + arcWidth
	dependentLabelAt = keyAt + arcWidth
	headLabelAt      = dependentLabelAt + labelWidth
	dependentSideAt  = headLabelAt + labelWidth // a score for each distance to its head
	headSideAt       = dependentSideAt + distances
	roleWidth        = headSideAt + distances
)

// Network scores arcs and labels. Once trained, it is safe for concurrent use.
type Network struct {
	parameters   neural.Parameters
	vocabularies vocabularies
	tables       [inputs]*neural.Parameter
	layers       [][2]neural.LSTM
	roles        neural.Dense
	distance     *neural.Parameter // added to the hidden layer of the labeller
	labeller     neural.Dense
}

func newNetwork(v vocabularies, labels, layers, units int) *Network {
	n, width := &Network{vocabularies: v}, embeddingWidth
	for input := range n.tables {
		spread := 0.5
		if input < firstTagInput {
			spread = 0.1 // a rare spelling should start near nothing
		}
		n.tables[input] = n.parameters.Table(v[input].Len(), width, spread)
	}
	for range layers {
		n.layers = append(n.layers, n.parameters.BiLSTM(width, units))
		width = 2 * units
	}
	n.roles = n.parameters.Dense(width, roleWidth)
	n.distance = n.parameters.Table(distances, labelWidth, 0.1)
	n.labeller = n.parameters.Dense(labelWidth, vector.Pad(labels))
	return n
}

// Encode appends the network to a section of a model file.
func (n *Network) Encode(e *model.Encoder) {
	for _, vocabulary := range n.vocabularies {
		e.Strings(vocabulary.Words())
	}
	n.parameters.Encode(e)
}

// Decode takes what [Network.Encode] appended. The decoder keeps any error.
func Decode(d *model.Decoder, labels, layers, units int) *Network {
	var v vocabularies
	for input := range v {
		v[input] = text.NewVocabulary(d.Strings()...)
	}
	if layers < 1 || layers > MaxLayers || units < 1 || units > MaxUnits || units != vector.Pad(units) {
		d.Failf("no network has %d layers of %d units", layers, units)
		return nil
	}
	n := newNetwork(v, labels, layers, units)
	n.parameters.Decode(d)
	return n
}

// distance sorts an arc by direction and length: 1, 2, 3, 4 to 5, 6 to 9, 10
// to 17, or more. A word's arc to itself has the class 0.
func distance(word, head int) int {
	length, side := head-word, 0
	if length < 0 {
		length, side = -length, distances/2
	}
	if length > 3 {
		length = min(bits.Len(uint(length-2))+2, distances/2-1)
	}
	return side + length
}

// encode returns the roles of every word of a batch, in reading order.
func (n *Network) encode(pass *neural.Pass, batch [][]Token, dropout float32) neural.Tensor {
	lengths := make([]int, len(batch))
	for i, tokens := range batch {
		lengths[i] = len(tokens)
	}
	packing := neural.Pack(lengths)
	packed := make([]Token, len(packing.Rows))
	for i, t := range slices.Concat(batch...) {
		packed[packing.Rows[i]] = t
	}
	x := pass.Dropout(n.embed(pass, packed), dropout)
	for i, layer := range n.layers {
		y := pass.Dropout(pass.BiLSTM(layer, x, packing), dropout)
		if i > 0 {
			y = pass.Add(x, y)
		}
		x = y
	}
	return pass.Dense(n.roles, pass.Sum(neural.Lookup{From: x, Rows: packing.Rows}))
}

// embed returns the sum of each token's vectors.
func (n *Network) embed(pass *neural.Pass, tokens []Token) neural.Tensor {
	trust, doubt := make([]float32, len(tokens)), make([]float32, len(tokens))
	for i := range tokens {
		trust[i], doubt[i] = 1-tokens[i].doubt, tokens[i].doubt
	}
	var lookups []neural.Lookup
	for input, table := range n.tables {
		rows := make([]int32, len(tokens))
		for i := range tokens {
			rows[i] = tokens[i].rows[input]
		}
		if input < firstTagInput {
			lookups = append(lookups, table.Lookup(rows))
			continue
		}
		rivals := slices.Repeat([]int32{unknown}, len(tokens))
		for i := range tokens {
			if doubt[i] > 0 {
				rivals[i] = tokens[i].rival[input-firstTagInput]
			}
		}
		lookups = append(lookups, table.Lookup(rows).Weighted(trust), table.Lookup(rivals).Weighted(doubt))
	}
	return pass.Sum(lookups...)
}

// scoreArcs returns the score of each word, by row, having each head, by column.
func scoreArcs(pass *neural.Pass, roles vector.Matrix) vector.Matrix {
	words := roles.Rows
	keys, scores := pass.Zeros(arcWidth, vector.Pad(words)), pass.Zeros(words, vector.Pad(words))
	vector.Transpose(keys, roles.ColumnRange(keyAt, arcWidth))
	vector.AddProduct(scores, roles.ColumnRange(queryAt, arcWidth), keys)
	scores = scores.ColumnRange(0, words)
	for word := range words {
		row, own := scores.Row(word), roles.Row(word)[dependentSideAt:]
		for head := range row {
			class := distance(word, head)
			row[head] += own[class] + roles.Data[head*roles.Stride+headSideAt+class]
		}
	}
	return scores
}

// learnArcs undoes scoreArcs, given the gradient of its result.
func learnArcs(roles, gradient, scoreGradient vector.Matrix) {
	vector.AddProduct(gradient.ColumnRange(queryAt, arcWidth), scoreGradient, roles.ColumnRange(keyAt, arcWidth))
	vector.AddTransposedProduct(gradient.ColumnRange(keyAt, arcWidth), scoreGradient, roles.ColumnRange(queryAt, arcWidth))
	for word := range roles.Rows {
		own := gradient.Row(word)[dependentSideAt:]
		for head, g := range scoreGradient.Row(word) {
			class := distance(word, head)
			own[class] += g
			gradient.Data[head*gradient.Stride+headSideAt+class] += g
		}
	}
}

// scoreLabels returns a row of label scores for each arc, given the rows of its
// two words in roles and its distance class.
func (n *Network) scoreLabels(pass *neural.Pass, roles neural.Tensor, words, heads, classes []int32) neural.Tensor {
	hidden := pass.Sum(
		neural.Lookup{From: roles.Columns(dependentLabelAt, labelWidth), Rows: words},
		neural.Lookup{From: roles.Columns(headLabelAt, labelWidth), Rows: heads},
		n.distance.Lookup(classes))
	return pass.Dense(n.labeller, pass.Rectify(hidden))
}
