package lattice

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/structure/tree"
	"github.com/parasem/parasem/pkg/system/lpcfg"
)

// Sentence is a parsed sentence to learn from.
type Sentence struct {
	Tree *tree.Tree
	// Aligned has, for each word, the other words that it was aligned to in the
	// sentence's paraphrases. It may be nil.
	Aligned [][]string
}

// Options are the settings of [LearnStates].
type Options struct {
	SyntacticStates int // of a label, at most; the default is 24
	SemanticStates  int // the default is 1,000
	Seed            uint64
	Threads         int `json:"-"` // 0 means every core
}

// States gives the nodes of any parsed sentence their states in both layers.
type States struct {
	learned *lpcfg.States
	threads int
}

// LearnStates clusters the nodes of a sample (Narayan and Cohen 2015), and counts its rules.
// The rest of a corpus can then be streamed through [States.Count].
func LearnStates(ctx context.Context, sample []Sentence, options Options) (*States, *Counts, error) {
	trees, bags, err := treesAndBags(sample)
	if err != nil {
		return nil, nil, err
	}
	learned, annotation, err := lpcfg.LearnStates(ctx, trees, []lpcfg.Layer{
		{Features: lpcfg.SyntacticFeatures{}, States: cmp.Or(options.SyntacticStates, 24)},
		{Features: bags, States: cmp.Or(options.SemanticStates, 1000), Labels: func(n *lpcfg.Node) bool { return isOpen(n.Tag) }},
	}, options.Seed, options.Threads)
	if err != nil {
		return nil, nil, err
	}
	counts := NewCounts()
	counts.addTrees(annotation)
	return &States{learned, options.Threads}, counts, nil
}

// Count adds the rules of more sentences to the counts.
func (s *States) Count(ctx context.Context, sentences []Sentence, counts *Counts) error {
	trees, bags, err := treesAndBags(sentences)
	if err != nil {
		return err
	}
	annotation, err := s.learned.Assign(ctx, trees, []lpcfg.Features{lpcfg.SyntacticFeatures{}, bags}, s.threads)
	if err == nil {
		counts.addTrees(annotation)
	}
	return err
}

func treesAndBags(sentences []Sentence) ([]*tree.Tree, alignedBags, error) {
	trees, bags := make([]*tree.Tree, len(sentences)), make(alignedBags, len(sentences))
	for i, s := range sentences {
		var clean *tree.Tree
		if s.Tree != nil {
			clean = s.Tree.Clean()
		}
		if clean == nil {
			return nil, nil, fmt.Errorf("sentence %d: %w", i+1, tree.ErrEmpty)
		}
		trees[i], bags[i] = s.Tree, bagsOf(clean, s.Aligned)
	}
	return trees, bags, nil
}

// alignedBags are the features of the semantic layer: by sentence and position,
// a word with those aligned to it. Function words have empty bags.
type alignedBags [][][]string

func bagsOf(clean *tree.Tree, aligned [][]string) [][]string {
	words, tags := text.FoldAll(clean.Words()), clean.Tags()
	bags := make([][]string, len(words))
	for i, tag := range tags {
		if isOpen(tag) || tag == "NNP" {
			if bags[i] = words[i : i+1]; i < len(aligned) {
				bags[i] = slices.Concat(bags[i], aligned[i])
			}
		}
	}
	return bags
}

func (b alignedBags) Inside(node *lpcfg.Node, set *lpcfg.FeatureSet) {
	addBags(set, b[node.Tree][node.Start:node.End])
}

func (b alignedBags) Outside(node *lpcfg.Node, set *lpcfg.FeatureSet) {
	addBags(set, b[node.Tree][:node.Start])
	addBags(set, b[node.Tree][node.End:])
}

func addBags(set *lpcfg.FeatureSet, bags [][]string) {
	for _, bag := range bags {
		for _, word := range bag {
			set.Add(word)
		}
	}
}
