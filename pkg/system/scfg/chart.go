package scfg

import (
	"cmp"
	"slices"

	"github.com/parasem/parasem/pkg/algorithm/forest"
	"github.com/parasem/parasem/pkg/algorithm/linear"
)

const (
	maxGap  = 6  // words in a row that a rule may skip
	maxDots = 50 // half-matched rules that a span keeps
	// How far an item may score below the best way to cover its span: in a free
	// chart, and in one confined to a gold form. A dot has less, as its rule's
	// score is still to come.
	freeMargin, goldMargin = 5, 16
	ruleAllowance          = 2
	// listMargin is for the forms of a user's sentence, who may want a long list.
	listMargin = 12
	// leastScore is below any parse that skips only words that may be skipped.
	leastScore = forbidden / 2
)

// chart is CKY over the trie of sentence sides, in which any word may be
// skipped. Its nodes and edges are a forest's. An item's span starts and ends
// with a word that it uses, so the skipped words belong to the rules' gaps.
type chart struct {
	*decoder
	gold   *goldForm // if not nil, only parts of this form are built
	margin float64
	sum    bool // an item scores the sum of its derivations, and not the best

	forest forest.Forest
	items  []item // by node
	edges  []edge
	cells  []cell // by start and end
	groups []group
	dots   []dot
	ranked []forest.Node // the groups' items
	prints []uint64
	slots  []slot

	leastDot float64
	promises []float64
	starts   []int32 // the dots that complete a start rule
	roots    []forest.Node
	search
	registers []fingerprint
	counts    []float64
}

type cell struct {
	groups, dots run
	best         float64 // of covering the span with one item and skipping the rest
}

// run is a half-open range of indexes.
type run struct{ start, end int32 }

// group is the items of one span and category, best first.
type group struct {
	category int32
	items    run
}

// item is one meaning of a span.
type item struct {
	key      linear.Key
	category int32
	score    float64
	mass     float64 // the sum of the derivations' weights, over the best one's
	print    fingerprint
	bounds   [maxArity + 2]int32 // of each port's slots
	guessed  bool
	arity    int8
	symbols  symbolBag
}

func (it *item) ports() int { return int(it.arity) + 1 }

// edge says what made a forest's edge: a rule with its last dot, or a name.
type edge struct {
	rule *rule
	name *nameMatch
	dot  int32
}

// dot is a rule's sentence side, matched up to some element.
type dot struct {
	side       *side
	previous   int32   // or -1
	group      int32   // that the last element matched; -1 for a word
	reading    reading // of a word
	first      int16   // word of the first element
	start, end int16   // of the last element
	gaps       int16   // words skipped
	fixed      float64 // the score of skipped words and other readings
	estimate   float64 // fixed, plus the best item of each group
}

func (c *chart) cell(start, end int) *cell { return &c.cells[start*(len(c.tokens)+1)+end] }

func (c *chart) port(it *item, port int) []slot { return c.slots[it.bounds[port]:it.bounds[port+1]] }

func (c *chart) slotsAt(w wire, tails []*item, single *[1]slot) []slot {
	if w.hole < 0 {
		single[0] = w.slot
		return single[:]
	}
	return c.port(tails[w.hole], w.port)
}

// parse fills the chart for the decoder's sentence, and sets roots to the forms
// of the whole, best first.
func (c *chart) parse(gold *goldForm) {
	n := len(c.tokens)
	c.gold, c.margin, c.sum = gold, freeMargin, !c.model.options.MERT || c.lenient
	if gold != nil {
		c.margin = goldMargin
	}
	c.forest.Reset()
	c.items, c.edges, c.groups, c.dots, c.ranked = c.items[:0], c.edges[:0], c.groups[:0], c.dots[:0], c.ranked[:0]
	c.prints, c.slots, c.starts = c.prints[:0], c.slots[:0], c.starts[:0]
	c.cells = append(c.cells[:0], make([]cell, (n+1)*(n+1))...)
	names := c.names
	for length := 1; length <= n; length++ {
		for start := 0; start+length <= n; start++ {
			count := 0
			for count < len(names) && names[count].start == start && names[count].end == start+length {
				count++
			}
			c.fill(start, start+length, names[:count])
			names = names[count:]
		}
	}
	if c.example == nil {
		c.margin = listMargin
	}
	for _, at := range c.starts {
		d := &c.dots[at]
		c.sow(at, startRules, c.skipSum[d.first]+c.skipSum[n]-c.skipSum[d.end], leastScore)
	}
	first := len(c.items)
	c.harvest(startRules, leastScore)
	c.roots = c.roots[:0]
	for node := first; node < len(c.items); node++ {
		c.roots = append(c.roots, forest.Node(node))
	}
	slices.SortStableFunc(c.roots, func(a, b forest.Node) int { return cmp.Compare(c.items[b].score, c.items[a].score) })
}

func (c *chart) fill(start, end int, names []nameMatch) {
	here := c.cell(start, end)
	here.best = max(c.cell(start+1, end).best+c.skip(start, start+1), c.cell(start, end-1).best+c.skip(end-1, end))
	firstDot := len(c.dots)
	here.groups.start = int32(len(c.groups))
	c.leastDot = here.best - c.margin + ruleAllowance
	if end == start+1 {
		c.advanceByWord(-1, start)
	}
	for middle := start + 1; middle < end; middle++ {
		left := c.cell(start, middle).dots
		for at := left.start; at < left.end; at++ {
			if !c.dots[at].side.leaf {
				c.advance(at, end)
			}
			if len(c.dots) > firstDot+2*maxDots {
				c.thin(firstDot)
			}
		}
	}
	c.thin(firstDot)
	// Names come first, since they alone can be a rule's only element.
	firstItem := len(c.items)
	for i := range names {
		c.addName(&names[i])
	}
	c.group(firstItem, start, end)
	firstItem = len(c.items)
	for list := range startRules {
		for at := firstDot; at < len(c.dots); at++ {
			c.sow(int32(at), list, 0, here.best-c.margin)
		}
		here.best = c.harvest(list, here.best)
	}
	c.group(firstItem, start, end)
	here.groups.end, here.dots = int32(len(c.groups)), run{int32(firstDot), int32(len(c.dots))}
	for at := firstDot; at < len(c.dots); at++ {
		if len(c.dots[at].side.rules[startRules]) > 0 {
			c.starts = append(c.starts, int32(at))
		}
	}
}

// promise ranks the dots of a span. One that leads only to rare rules has less.
func (d *dot) promise() float64 { return d.estimate + d.side.prior }

// thin keeps the most promising of the dots from first on, and raises the bar
// for later ones.
func (c *chart) thin(first int) {
	if len(c.dots) <= first+maxDots {
		return
	}
	c.promises = c.promises[:0]
	for i := first; i < len(c.dots); i++ {
		c.promises = append(c.promises, c.dots[i].promise())
	}
	slices.Sort(c.promises)
	c.leastDot = c.promises[len(c.promises)-maxDots]
	kept := slices.DeleteFunc(c.dots[first:], func(d dot) bool { return d.promise() < c.leastDot })
	c.dots = c.dots[:first+min(len(kept), maxDots)]
}

func (c *chart) skip(start, end int) float64 { return c.skipSum[end] - c.skipSum[start] }

// advance moves a dot over a gap and one more element, which ends at end.
func (c *chart) advance(at int32, end int) {
	from, side := int(c.dots[at].end), c.dots[at].side
	if side.words != nil && end-1-from <= maxGap {
		c.advanceByWord(at, end-1)
	}
	if side.holes == nil {
		return
	}
	for start := from; start < end && start-from <= maxGap; start++ {
		right := c.cell(start, end).groups
		for g := right.start; g < right.end; g++ {
			if next := side.afterHole(c.groups[g].category); next != nil {
				c.addDot(dot{side: next, previous: at, group: g, start: int16(start), end: int16(end)})
			}
		}
	}
}

func (c *chart) advanceByWord(at int32, position int) {
	side := c.model.grammar.root
	if at >= 0 {
		side = c.dots[at].side
	}
	for _, r := range c.tokens[position].readings {
		if next := side.words[r.word]; next != nil {
			c.readingFeatures(r)
			c.addDot(dot{side: next, previous: at, group: -1, reading: r, fixed: c.take(), start: int16(position), end: int16(position + 1)})
		}
	}
}

// addDot completes a dot from the one before it, and keeps it if it may matter.
func (c *chart) addDot(d dot) {
	d.first, d.estimate = d.start, d.fixed
	if d.group >= 0 {
		d.estimate += c.items[c.ranked[c.groups[d.group].items.start]].score
	}
	if d.previous >= 0 {
		before := &c.dots[d.previous]
		gap := c.skip(int(before.end), int(d.start))
		d.first, d.gaps = before.first, before.gaps+d.start-before.end
		d.fixed, d.estimate = d.fixed+gap+before.fixed, d.estimate+gap+before.estimate
	}
	if d.previous < 0 || d.promise() >= c.leastDot {
		c.dots = append(c.dots, d)
	}
}

// group sorts the items from first on into groups, and starts a dot at each.
func (c *chart) group(first, start, end int) {
	from := len(c.ranked)
	for node := first; node < len(c.items); node++ {
		c.ranked = append(c.ranked, forest.Node(node))
	}
	slices.SortFunc(c.ranked[from:], func(a, b forest.Node) int {
		x, y := &c.items[a], &c.items[b]
		return cmp.Or(cmp.Compare(x.category, y.category), cmp.Compare(y.score, x.score), cmp.Compare(a, b))
	})
	for to := from; from < len(c.ranked); from = to {
		category := c.items[c.ranked[from]].category
		for to < len(c.ranked) && c.items[c.ranked[to]].category == category {
			to++
		}
		c.groups = append(c.groups, group{category, run{int32(from), int32(to)}})
		if next := c.model.grammar.root.afterHole(category); next != nil {
			c.addDot(dot{side: next, previous: -1, group: int32(len(c.groups) - 1), start: int16(start), end: int16(end)})
		}
	}
}

func (c *chart) addName(n *nameMatch) {
	it := item{category: n.category, guessed: n.guessed, print: fingerprint{constantPrint(n.constant)}}
	if c.gold != nil {
		var admitted bool
		if it.symbols, admitted = c.gold.bagOf(n.constant); !admitted {
			return
		}
	}
	c.nameFeatures(n)
	it.score, it.bounds[0] = c.take(), int32(len(c.slots))
	c.slots = append(c.slots, constantSlots(n.constant)...)
	it.bounds[1] = int32(len(c.slots))
	c.forest.AddEdge(c.forest.AddNode(), it.score)
	c.items, c.edges = append(c.items, it), append(c.edges, edge{name: n})
}
