package realize

import (
	"cmp"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/algorithm/ngram"
	"github.com/parasem/parasem/pkg/structure/semgraph"
	"github.com/parasem/parasem/pkg/system/dlf"
)

// coverage is a set of the nodes of a form.
type coverage [MaxNodes / 64]uint64

// add puts the other nodes in, and reports whether all were new.
func (c *coverage) add(other *coverage) bool {
	var common uint64
	for i, word := range other {
		common |= c[i] & word
		c[i] |= word
	}
	return common == 0
}

// phrase is one realization of a node, or of a function word.
type phrase struct {
	text
	tokens    []int32
	score     float64
	nodes     coverage
	agreement agreement
	pred      string
	features  semgraph.Features
	separator int32 // a mark between it and its head
}

// chart is the state of one search.
type chart struct {
	*Model
	SearchOptions
	tokens     []token
	numbers    map[string]int32
	trigrams   map[uint64]cost
	known      map[linear.Key]bool // nil without a bias
	cells      map[*dlf.Term][]*phrase
	beam, work int
	uncovered  []string
	err        error
}

func (m *Model) newChart(search SearchOptions) *chart {
	search.Budget = cmp.Or(search.Budget, 300_000)
	c := &chart{Model: m, SearchOptions: search, beam: 8 + search.N, numbers: map[string]int32{}, trigrams: map[uint64]cost{}, cells: map[*dlf.Term][]*phrase{}}
	c.tokens = []token{{}, {key: 1, id: ngram.Begin}, {key: 2, id: ngram.End}}
	c.token(",")
	c.token("a")
	delete(c.numbers, "a") // any other a is no article
	if len(search.Bias) > 0 {
		c.known = map[linear.Key]bool{}
	}
	for _, sentence := range search.Bias {
		c.favour(sentence)
	}
	return c
}

// width is how many phrases a cell or a beam keeps.
func (c *chart) width() int {
	if c.work > c.Budget {
		return 2
	}
	return c.beam
}

// The keys of the ranker's dense features.
const (
	precedenceKey linear.Key = iota + 1
	languageKey
)

func (c *chart) price(x cost) float64 { return c.ranker.Get(languageKey)*x.language - x.novelty }

// literal returns the phrase of the given tokens.
func (c *chart) literal(tokens ...int32) *phrase {
	p := &phrase{tokens: tokens, agreement: anySubject, pred: c.tokens[tokens[0]].spelling}
	var total cost
	for _, t := range tokens {
		c.join(&p.text, new(oneToken(t)), &total)
	}
	p.score = c.price(total)
	return p
}

// enclose returns the phrase with marks after it and, if it is a sentence, its boundaries.
func (c *chart) enclose(p *phrase, marks []string, sentence bool) *phrase {
	before, after := []int32{begin}, c.tokensOf(marks)
	if sentence {
		after = append(after, end)
	} else {
		before = c.tokensOf(strings.Fields(p.features[semgraph.Open]))
	}
	whole, total := *p, cost{}
	if len(before) > 0 {
		opening := c.literal(before...)
		whole.text, whole.score = opening.text, whole.score+opening.score
		c.concatenate(&whole.text, &p.text, &total)
	}
	for _, t := range after {
		c.concatenate(&whole.text, new(oneToken(t)), &total)
	}
	whole.tokens, whole.score = slices.Concat(before, p.tokens, after), whole.score+c.price(total)
	return &whole
}

// cell returns the best phrases of a node.
func (c *chart) cell(node *dlf.Term) []*phrase {
	if phrases, done := c.cells[node]; done || c.err != nil {
		return phrases
	}
	number := len(c.cells)
	if c.cells[node] = nil; number >= MaxNodes {
		c.err = errTooManyNodes
		return nil
	}
	var phrases []*phrase
	for _, v := range variants(node) {
		if v.features[semgraph.Class] == "" {
			v.features = v.features.With(semgraph.Features{semgraph.Class: c.classes[v.pred]})
		}
		if strings.TrimSpace(v.pred) == "" || v.features[semgraph.Class] == "" {
			c.uncovered = append(c.uncovered, cmp.Or(v.pred, node.Name))
			v.pred = "?" // the search goes on, to find the others
		}
		if l := c.layOut(v, c.cell); l != nil {
			for _, h := range l.search() {
				p := l.phrase(h)
				p.nodes[number/64] |= 1 << (number % 64)
				phrases = append(phrases, p)
			}
		}
	}
	c.cells[node] = prune(c, phrases, c.width(), func(p *phrase) (*text, float64) { return &p.text, p.score })
	return c.cells[node]
}

// repeatedWording is what a phrase loses in pruning for each better one with the
// same content words.
const repeatedWording = 2.0

// prune keeps the best n different texts. With lexical diversity pruning, texts
// with the same content words form a class, and new classes are favoured.
func prune[T any](c *chart, all []T, n int, view func(T) (*text, float64)) []T {
	type ranked struct {
		at    int
		merit float64
	}
	order := make([]ranked, len(all))
	for i := range all {
		_, merit := view(all[i])
		order[i] = ranked{i, merit}
	}
	byMerit := func(a, b ranked) int { return cmp.Or(cmp.Compare(b.merit, a.merit), a.at-b.at) }
	slices.SortFunc(order, byMerit)
	seen, classes, kept := map[uint64]bool{}, map[uint64]float64{}, order[:0]
	for _, r := range order[:min(len(order), 8*n)] {
		t, _ := view(all[r.at])
		if seen[t.hash] {
			continue
		}
		if seen[t.hash] = true; !c.NoDiversity {
			r.merit -= repeatedWording * classes[t.wording]
			classes[t.wording]++
		}
		kept = append(kept, r)
	}
	slices.SortFunc(kept, byMerit)
	best := make([]T, min(n, len(kept)))
	for i := range best {
		best[i] = all[kept[i].at]
	}
	return best
}
