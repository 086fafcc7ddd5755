package lpcfg

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/parasem/parasem/pkg/structure/tree"
)

// maxDraws is how often a sampler tries for a tree that is short enough.
const maxDraws = 10_000

// Sampler draws trees from a [Grammar]. It is safe for concurrent use.
type Sampler struct {
	choices map[Symbol]*choice
}

// choice is one symbol's rules, with the running sum of their probabilities.
type choice struct {
	rules []Rule
	sums  []float64
}

// NewSampler returns a sampler, or the error of [Grammar.Check].
func NewSampler(g Grammar) (*Sampler, error) {
	if err := g.Check(); err != nil {
		return nil, err
	}
	s := &Sampler{map[Symbol]*choice{}}
	for _, r := range g {
		c := s.choices[r.Parent]
		if c == nil {
			c = &choice{sums: []float64{0}}
			s.choices[r.Parent] = c
		}
		c.rules, c.sums = append(c.rules, r), append(c.sums, c.sums[len(c.rules)]+r.Probability)
	}
	return s, nil
}

// Sample draws a tree in proportion to its probability, among those of at most
// maxWords, or [DefaultMaxWords] if that is 0. Its labels are symbols: see
// [WithoutStates].
func (s *Sampler) Sample(random *rand.Rand, maxWords int) (*tree.Tree, error) {
	t, err := s.sampleFrom(Symbol{}, random, maxWords)
	if err != nil {
		return nil, err
	}
	return t.Children[0], nil
}

// sampleFrom is [Sampler.Sample] for the trees under one symbol.
func (s *Sampler) sampleFrom(top Symbol, random *rand.Rand, maxWords int) (*tree.Tree, error) {
	if s.choices[top] == nil {
		return nil, fmt.Errorf("the grammar has no rule for %v", top)
	}
	maxWords = cmp.Or(maxWords, DefaultMaxWords)
	for range maxDraws {
		spare := maxWords - 1
		if t := s.expand(top, random, &spare, 0); t != nil {
			return t, nil
		}
	}
	return nil, fmt.Errorf("none of %d trees drawn had at most %d words", maxDraws, maxWords)
}

// expand returns nil once the tree must outgrow its spare words.
func (s *Sampler) expand(symbol Symbol, random *rand.Rand, spare *int, depth int) *tree.Tree {
	c := s.choices[symbol]
	i, _ := slices.BinarySearch(c.sums[1:], random.Float64()*c.sums[len(c.rules)])
	r := c.rules[i]
	if len(r.Children) == 0 {
		return tree.Tagged(symbol.String(), r.Word)
	}
	if *spare -= len(r.Children) - 1; *spare < 0 || depth >= tree.MaxDepth {
		return nil
	}
	node := tree.New(symbol.String())
	for _, child := range r.Children {
		below := s.expand(child, random, spare, depth+1)
		if below == nil {
			return nil
		}
		node.Children = append(node.Children, below)
	}
	return node
}

// WithoutStates turns a tree whose labels are symbols into one as a treebank
// would have it, under a [tree.Root].
func WithoutStates(t *tree.Tree) *tree.Tree {
	var strip func(node *tree.Tree) *tree.Tree
	strip = func(node *tree.Tree) *tree.Tree {
		if node.IsWord() {
			return node
		}
		plain := tree.New(parseSymbol(node.Label).Label)
		for _, child := range node.Children {
			plain.Children = append(plain.Children, strip(child))
		}
		return plain
	}
	return finished(strip(t))
}
