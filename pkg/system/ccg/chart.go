package ccg

import (
	"math"
	"slices"
)

// scorer is a model of derivations, for one sentence. Scores are logarithms.
type scorer interface {
	binary(parent *symbol, left, right *item, head int) float64
	unary(rule unary, child *item) float64
	root(top *item) float64
	// outside bounds what attaching the item's head will add to its score.
	outside(it *item, start, end int) float64
}

// symbol is a category that a chart has met, with what is known of its rules.
type symbol struct {
	*Category
	name  string
	key   uint64
	id    int
	pairs []*[]pairing // by the id of the category to its right; nil until they meet
	unary []unary
}

type pairing struct {
	Combination
	parent *symbol
}

// item is the best derivation of a category with one head word over a span.
type item struct {
	*symbol
	head         int
	lexical      *symbol // the head word's category
	score, merit float64
	left, right  *item
}

// chart is the memory that one goroutine parses in.
type chart struct {
	grammar *grammar
	symbols map[string]*symbol
	listed  map[*Category]*symbol // the grammar's own categories, which need no naming
	cells   [][]*item
	pending []item
}

// beam says how much of a chart is kept.
type beam struct {
	items  int     // in a cell
	margin float64 // below the best of a cell
	floor  float64 // the lowest merit
}

func (c *chart) symbol(category *Category) *symbol {
	name := category.String()
	if c.symbols[name] == nil {
		c.symbols[name] = &symbol{Category: category, name: name, key: categoryKey(category), id: len(c.symbols), unary: c.grammar.unary[name]}
	}
	return c.symbols[name]
}

func (c *chart) listedSymbol(category *Category) *symbol {
	s := c.listed[category]
	if s == nil {
		s = c.symbol(category)
		c.listed[category] = s
	}
	return s
}

// combine returns what the rules make of two categories. Composition and the
// conjunction of commas overgenerate, so they apply only as the treebank has them.
func (c *chart) combine(left, right *symbol) []pairing {
	if right.id >= len(left.pairs) {
		left.pairs = append(left.pairs, make([]*[]pairing, right.id+1-len(left.pairs))...)
	} else if known := left.pairs[right.id]; known != nil {
		return *known
	}
	var results []pairing
	for _, result := range Combine(left.Category, right.Category) {
		restricted := result.degree > 0 || result.Rule == Conjunction && !left.is("conj")
		if !restricted || c.grammar.restricted[pairName(left.Category, right.Category)] {
			results = append(results, pairing{result, c.symbol(result.Category)})
		}
	}
	left.pairs[right.id] = &results
	return results
}

// parse runs CKY over each word's scored categories, and returns the best item
// over all words, or nil.
func (c *chart) parse(leaves [][]Supertag, model scorer, b beam) *item {
	n := len(leaves)
	c.cells = append(c.cells[:0], make([][]*item, n*(n+1))...)
	defer clear(c.cells)
	for width := 1; width <= n; width++ {
		for start, end := 0, width; end <= n; start, end = start+1, end+1 {
			c.pending = c.pending[:0]
			offer := func(it item) {
				if it.score < b.floor {
					return
				}
				c.pending = append(c.pending, it)
				last := &c.pending[len(c.pending)-1]
				if last.merit = it.score + model.outside(last, start, end); last.merit < b.floor {
					c.pending = c.pending[:len(c.pending)-1]
				}
			}
			if width == 1 {
				for _, tag := range leaves[start] {
					s := c.listedSymbol(tag.Category)
					offer(item{symbol: s, head: start, lexical: s, score: tag.LogProb})
				}
			}
			for split := start + 1; split < end; split++ {
				c.pair(c.cells[start*(n+1)+split], c.cells[split*(n+1)+end], model, b.floor, offer)
			}
			cell := c.keep(nil, b)
			for from, round := 0, 0; round < 2; round++ { // N ⇒ NP ⇒ S/(S\NP)
				for _, child := range cell[from:] {
					for _, rule := range child.unary {
						offer(item{symbol: c.listedSymbol(rule.to), head: child.head, lexical: child.lexical, score: child.score + model.unary(rule, child), left: child})
					}
				}
				from = len(cell)
				cell = c.keep(cell, b)
			}
			c.cells[start*(n+1)+end] = cell
		}
	}
	var best *item
	bestScore := math.Inf(-1)
	for _, it := range c.cells[n] {
		if score := it.score + model.root(it); score > bestScore && score >= b.floor {
			best, bestScore = it, score
		}
	}
	return best
}

func (c *chart) pair(lefts, rights []*item, model scorer, floor float64, offer func(item)) {
	for _, left := range lefts {
		for _, right := range rights {
			if left.score+right.score < floor {
				continue
			}
			for _, result := range c.combine(left.symbol, right.symbol) {
				head := [...]*item{left, right}[result.Head]
				score := left.score + right.score + model.binary(result.parent, left, right, result.Head)
				offer(item{symbol: result.parent, head: head.head, lexical: head.lexical, score: score, left: left, right: right})
			}
		}
	}
}

// keep moves the best pending items into a cell.
func (c *chart) keep(cell []*item, b beam) []*item {
	limit, least := len(cell)+b.items, b.floor
	for range c.pending { // few are kept, so selection beats sorting
		best := &c.pending[0]
		for i := range c.pending {
			if c.pending[i].merit > best.merit {
				best = &c.pending[i]
			}
		}
		if len(cell) == limit || best.merit < least {
			break
		}
		it := *best
		least, best.merit = max(least, it.merit-b.margin), math.Inf(-1)
		if !slices.ContainsFunc(cell, func(kept *item) bool {
			return kept.symbol == it.symbol && kept.head == it.head && kept.score >= it.score
		}) {
			cell = append(cell, new(it))
		}
	}
	c.pending = c.pending[:0]
	return cell
}

func (it *item) derivation(leaves []Derivation) *Derivation {
	switch {
	case it.left == nil:
		leaves[it.head].Category = it.Category
		return &leaves[it.head]
	case it.right == nil:
		return Unary(it.Category, it.left.derivation(leaves))
	}
	return Binary(it.Category, it.left.derivation(leaves), it.right.derivation(leaves))
}
