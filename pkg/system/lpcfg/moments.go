package lpcfg

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/parasem/parasem/internal/parallel"
	"github.com/parasem/parasem/internal/vector"
)

// embedding writes a node's inside vector y or its outside vector z into a row
// of zeros. Over the nodes of a label, the mean of y·zᵀ is the identity.
type embedding struct {
	states          []int32
	inside, outside func(row []float32, node *Node)
}

// smoothing is how far estimates lean on simpler ones.
type smoothing struct {
	rule float64 // a rule seen n times trusts its own moments by √n / (rule + √n)
	word float32 // the weight, in tokens, of a word's backoff
}

// trustedCount is the count from which a rule is not smoothed.
const trustedCount = 1000

func (t trainer) byMoments(ctx context.Context) (*latent, error) {
	projections, states := make([]projection, len(t.labels)), make([]int32, len(t.labels))
	err := t.eachProjection(ctx, func(a int, p projection, _ *rand.Rand) error {
		projections[a], states[a] = p, int32(len(p.values))
		return nil
	})
	if err != nil {
		return nil, err
	}
	return t.average(ctx, smoothing{rule: 10, word: 30}, embedding{
		states: states,
		inside: func(row []float32, node *Node) {
			copy(row[:states[node.label]], projections[node.label].inside.Row(int(node.place)))
		},
		outside: func(row []float32, node *Node) {
			p := projections[node.label]
			for x, value := range p.outside.Row(int(node.place))[:len(p.values)] {
				row[x] = value / float32(p.values[x])
			}
		},
	})
}

// byClusters counts rules between clusters. Counting is the method of moments
// with y the indicator of a node's state, and z that over the state's frequency.
func (t trainer) byClusters(ctx context.Context) (*latent, error) {
	s, err := t.cluster(ctx)
	if err != nil {
		return nil, err
	}
	shares := make([][]float32, len(t.labels))
	for a, chosen := range s.chosen {
		shares[a] = make([]float32, s.states[a])
		for _, state := range chosen {
			shares[a][state]++
		}
		scale(shares[a], 1/float32(len(chosen)))
	}
	return t.average(ctx, smoothing{rule: 5, word: 10}, embedding{
		states:  s.states,
		inside:  func(row []float32, node *Node) { row[s.of(node)] = 1 },
		outside: func(row []float32, node *Node) { row[s.of(node)] = 1 / shares[node.label][s.of(node)] },
	})
}

func scale(row []float32, factor float32) {
	for x := range row {
		row[x] *= factor
	}
}

// mean returns the mean vector of some nodes.
func mean(nodes []*Node, width int, embed func([]float32, *Node)) []float32 {
	sum, row := make([]float32, width), make([]float32, width)
	for _, node := range nodes {
		clear(row)
		embed(row, node)
		vector.AddScaled(sum, 1/float32(len(nodes)), row)
	}
	return sum
}

// average estimates every parameter as a mean over the treebank (Cohen et al.
// 2013, figure 2).
func (t trainer) average(ctx context.Context, by smoothing, e embedding) (*latent, error) {
	ranks := make([]int32, len(t.rules))
	for r, nodes := range t.byRule {
		terms := len(nodes) + 2
		if len(nodes) == 1 {
			terms = 2
		}
		ranks[r] = compactRank(terms, t.rules[r], e.states)
	}
	g := newLatent(t.backbone, e.states, ranks)
	outsides := make([][]float32, len(t.labels))
	for a, nodes := range t.byLabel {
		outsides[a] = mean(nodes, g.width(int32(a)), e.outside)
		copy(g.frequency(int32(a)), mean(nodes, g.width(int32(a)), e.inside))
	}
	row := make([]float32, g.widest)
	for i := range t.nodes {
		node := &t.nodes[i]
		if node.IsTag() {
			clear(row)
			e.outside(row, node)
			vector.AddScaled(g.profile(node.rule), 1, row)
		}
		if node.Parent == nil {
			clear(row)
			e.inside(row, node)
			vector.AddScaled(g.root(node.label), 1, row)
		}
	}
	t.smoothRoots(g)
	t.lexicon.smooth(g, by.word, func(a int32) []float32 { return outsides[a] })
	return g, parallel.For(ctx, t.Threads, len(t.rules), func(_, r int) error {
		t.averageRule(g, int32(r), by.rule, e, outsides[t.rules[r].parent])
		return nil
	})
}

// smoothRoots turns sums over the tops of trees into probabilities, leaning on
// each label's frequencies by the weight of one tree.
func (b *backbone) smoothRoots(g *latent) {
	for a, l := range b.labels {
		root := g.root(int32(a))
		vector.AddScaled(root, 1, g.frequency(int32(a)))
		scale(root, l.roots/b.trees/float32(math.Floor(float64(l.roots))+1))
	}
}

// averageRule sets a rule to its relative frequency times
//
//	λ·E1 + (1−λ)·(λ·E2 + (1−λ)·(λ·E3 + (1−λ)·E4))
//
// where E1 is the mean of z⊗y⊗y′ over its nodes, E2 takes one of the three as
// independent, E3 all three, and E4 uses the means of the labels. Shrinking each
// node's vectors toward the rule's means by 3/(4−λ) weighs the second and third
// central moments just as that sum does, so a rule seen n times has rank n+2.
func (t trainer) averageRule(g *latent, r int32, doubt float64, e embedding, parentMean []float32) {
	nodes, this := t.byRule[r], t.rules[r]
	n := float64(len(nodes))
	lambda := math.Sqrt(n) / (doubt + math.Sqrt(n))
	if n >= trustedCount {
		lambda = 1
	}
	shrink := 3 / (4 - lambda)
	nodeWeight, labelWeight := lambda/(shrink*shrink*shrink), math.Pow(1-lambda, 3) //nolint:staticcheck // the power reads as the formula does
	terms := 0
	add := func(weight float64, rows [3][]float32) {
		weight *= n / float64(t.labels[this.parent].count)
		g.addTerm(r, terms, float32(weight), rows[0], rows[1][:g.states[this.left]], rows[2][:g.states[this.right]])
		terms++
	}
	sides := [3]func([]float32, *Node){
		e.outside,
		func(row []float32, node *Node) { e.inside(row, node.Left) },
		func(row []float32, node *Node) { e.inside(row, node.Right) },
	}
	var means, rows [3][]float32
	for i, side := range sides {
		width := g.width(this.labels()[i])
		means[i], rows[i] = mean(nodes, width, side), make([]float32, width)
	}
	add(labelWeight, [3][]float32{parentMean, g.frequency(this.left), g.frequency(this.right)})
	if len(nodes) == 1 {
		add(1-labelWeight, means)
		return
	}
	add(1-labelWeight-nodeWeight, means)
	for _, node := range nodes {
		for i, side := range sides {
			clear(rows[i])
			side(rows[i], node)
			vector.AddScaled(rows[i], float32(1/shrink-1), means[i])
		}
		add(lambda/n, rows) // nodeWeight, with the three factors of shrink taken out
	}
}
