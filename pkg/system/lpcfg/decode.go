package lpcfg

import (
	"math"
	"slices"

	"github.com/parasem/parasem/pkg/algorithm/forest"
	"github.com/parasem/parasem/pkg/structure/tree"
)

const (
	// fineThreshold is the posterior, under an ensemble's first grammar, below
	// which an edge is pruned for all of them.
	fineThreshold = 1e-4
	// leastPosterior keeps one grammar from ruling a parse out alone.
	leastPosterior = 1e-8
	// ensembleSharpness tempers an ensemble's product, which is too sure of itself
	// unless its grammars come from moments.
	ensembleSharpness = 0.75
	// bracketCost is the posterior above which a bracket is worth proposing.
	bracketCost = 0.5
	// itemWeight weighs the posteriors of tags and partial phrases against those
	// of brackets. It only settles near ties.
	itemWeight = 0.05
)

// chart is all the memory that parsing a sentence needs.
type chart struct {
	pruner
	pass       pass
	spans      spanScorer
	leaves     []leaf
	forest     forest.Forest
	goal       forest.Node
	itemLogs   []float64 // log posteriors, summed over the ensemble
	edgeLogs   []float64
	posteriors []float64 // by category, in one span
}

// rescore runs the latent grammars over the pruned graph, and reports whether
// any gave it weight. The first also prunes it again for the rest.
func (c *chart) rescore(members []*latent) bool {
	if len(members) > 1 && c.pass.inside(members[0], &c.graph) {
		c.pass.outside(fineThreshold, nil)
		c.graph.keep(c.labels, func(e int32) bool { return c.pass.edgePosteriors[e] > fineThreshold })
	}
	c.itemLogs, c.edgeLogs = resized(c.itemLogs, len(c.graph.items)), resized(c.edgeLogs, len(c.graph.edges))
	voters := 0
	for _, g := range members {
		if c.pass.inside(g, &c.graph) {
			c.pass.outside(0, nil)
			c.addVotes()
			voters++
		}
	}
	if voters > 0 {
		c.buildForest(1 / float64(voters))
	}
	return voters > 0
}

// addVotes adds the logs of the last pass's posteriors: of items, and of edges
// given their heads. The method of moments can give either as more than one.
func (c *chart) addVotes() {
	vote := func(posterior float32) float64 {
		if !(float64(posterior) > leastPosterior) {
			return math.Log(leastPosterior)
		}
		return math.Log(float64(min(posterior, 1)))
	}
	for i, head := range c.pass.itemPosteriors {
		c.itemLogs[i] += vote(head)
		for e, end := c.graph.edgeRange(i); e < end; e++ {
			c.edgeLogs[e] += vote(c.pass.edgePosteriors[e] / head)
		}
	}
}

// buildForest weighs each edge by the geometric mean, over the ensemble, of its
// posterior given its head. With the states summed out, that is a distribution
// over trees, which the network's then multiplies. Node i is item i.
func (c *chart) buildForest(share float64) {
	c.forest.Reset()
	items := c.graph.items
	for i := range items {
		node := c.forest.AddNode()
		first, end := c.graph.edgeRange(i)
		if first == end {
			c.forest.AddEdge(node, 0)
		}
		for e := first; e < end; e++ {
			left, right := c.graph.edges[e].left, c.graph.edges[e].right
			c.forest.AddEdge(node, share*c.edgeLogs[e]+c.spans.asLeft(items[left])+c.spans.asRight(items[right]), left, right)
		}
	}
	c.goal = c.forest.AddNode()
	for i := c.graph.firstTop(); i < len(c.graph.items); i++ {
		c.forest.AddEdge(c.goal, share*c.itemLogs[i]+c.spans.asLeft(items[i])+c.spans.asRight(items[i]), forest.Node(i))
	}
}

// weighByBrackets gives the forest the weights of marginal decoding (Goodman
// 1996): a tree scores the posteriors of its brackets, less a cost for each,
// and those of its tags.
func (c *chart) weighByBrackets() {
	ofItem := c.forest.NodePosteriors(c.goal)
	items := c.graph.items
	gains := make([]float64, len(items)+1)
	c.posteriors = resized(c.posteriors, c.kinds)
	for end := len(items); end > 0; {
		start := c.graph.spanStart(end - 1)
		for i := start; i < end; i++ {
			for _, category := range c.brackets[items[i].label] {
				c.posteriors[category] += ofItem[i]
			}
		}
		for i := start; i < end; i++ {
			for _, category := range c.brackets[items[i].label] {
				gains[i] += c.posteriors[category] - bracketCost
			}
			gains[i] += itemWeight * ofItem[i]
		}
		clear(c.posteriors)
		end = start
	}
	for e := range forest.Edge(c.forest.NumEdges()) {
		c.forest.SetWeight(e, gains[c.forest.Head(e)])
	}
}

// treeOf returns the finished tree of a derivation of the goal.
func (c *chart) treeOf(d *forest.Derivation, words []string) *tree.Tree {
	var build func(d *forest.Derivation) *tree.Tree
	build = func(d *forest.Derivation) *tree.Tree {
		it := c.graph.items[c.forest.Head(d.Edge)]
		if len(d.Children) == 0 {
			return tree.Tagged(c.labels[it.label].name, words[it.start])
		}
		return tree.New(c.labels[it.label].name, build(d.Children[0]), build(d.Children[1]))
	}
	return finished(build(d.Children[0]))
}

// list returns the tree of marginal decoding, and then the likeliest others.
func (c *chart) list(words []string, k int, sharpness float64) []Parse {
	total, likeliest := c.forest.Inside()[c.goal], []*forest.Derivation(nil)
	if k > 1 {
		likeliest = c.forest.KBest(c.goal, k)
	}
	weights := make([]float64, c.forest.NumEdges())
	for e := range weights {
		weights[e] = c.forest.Weight(forest.Edge(e))
		c.forest.SetWeight(forest.Edge(e), sharpness*weights[e])
	}
	c.weighByBrackets()
	best := c.forest.Best(c.goal)
	edges := best.AppendEdges(nil)
	parses := []Parse{{Tree: c.treeOf(best, words), LogProbability: -total}}
	for _, e := range edges {
		parses[0].LogProbability += weights[e]
	}
	for _, d := range likeliest {
		if len(parses) < k && !slices.Equal(edges, d.AppendEdges(nil)) {
			parses = append(parses, Parse{Tree: c.treeOf(d, words), LogProbability: d.Score - total})
		}
	}
	return parses
}
