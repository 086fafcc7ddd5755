package lpcfg

import (
	"fmt"
	"math"

	"github.com/parasem/parasem/pkg/algorithm/forest"
	"github.com/parasem/parasem/pkg/structure/tree"
)

// LogProbability returns the log probability of a tree with its words, summed
// over states and averaged over the ensemble. It is minus infinity for a tree
// with a rule, or a word under a label, that the model never saw. The method of
// moments can estimate a probability below zero, and this is its magnitude.
func (m *Model) LogProbability(t *tree.Tree) (float64, error) {
	if err := t.Check(); err != nil {
		return 0, err
	}
	binary, err := binarized(t)
	if err != nil {
		return 0, err
	}
	c := m.chart()
	defer m.charts.Put(c)
	c.graph.reset()
	if c.addTree(binary, 0) == none {
		return math.Inf(-1), nil
	}
	return c.logMean(m.members), nil
}

// addTree adds a binarized tree to the graph, and returns its item or none.
func (c *chart) addTree(t *tree.Tree, start int32) int32 {
	a := c.findLabel(t.Label, t.IsTag())
	if t.IsTag() {
		for _, l := range c.lexicon.appendSeen(nil, t.Children[0].Label, c.labels) {
			if l.label == a {
				return c.graph.addItem(l, start, start+1)
			}
		}
		return none
	}
	left := c.addTree(t.Children[0], start)
	if left == none {
		return none
	}
	right := c.addTree(t.Children[1], c.graph.items[left].end)
	if right == none {
		return none
	}
	for r, end := c.rulesOver(c.graph.items[left].label, c.graph.items[right].label); r < end; r++ {
		if c.rules[r].parent == a {
			c.graph.edges = append(c.graph.edges, edge{r, left, right})
			return c.graph.addItem(leaf{label: a}, start, c.graph.items[right].end)
		}
	}
	return none
}

func (c *chart) logMean(members []*latent) float64 {
	total := math.Inf(-1)
	for _, g := range members {
		if c.pass.inside(g, &c.graph) {
			total = forest.Log{}.Plus(total, c.pass.logTotal())
		}
	}
	return total - math.Log(float64(len(members)))
}

// SentenceLogProbability is [Model.LogProbability] summed over the trees of a
// sentence, whose words the model must have seen. It prunes only rules whose
// posterior under the plain PCFG is below 1e-9, or more if memory demands it.
func (m *Model) SentenceLogProbability(words []string) (float64, error) {
	if err := m.check(words, true); err != nil {
		return 0, err
	}
	c := m.chart()
	defer m.charts.Put(c)
	leaves, logScale := c.read(words, func(leaves []leaf, i int) []leaf { return c.lexicon.appendSeen(leaves, words[i], c.labels) })
	c.inside(leaves, nil)
	for threshold := float32(1e-9); !c.prune(threshold); threshold *= 100 {
		switch overflowed := c.overflowed(); {
		case !overflowed && threshold == 1e-9:
			return math.Inf(-1), nil
		case !overflowed:
			return 0, fmt.Errorf("%w: its parses do not fit in memory", ErrTooLong)
		}
	}
	return c.logMean(m.members) + logScale, nil
}
