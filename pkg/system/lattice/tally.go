package lattice

import (
	"maps"
	"slices"

	"github.com/parasem/parasem/pkg/structure/model"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/system/lpcfg"
)

// Counts is how often each rule of both grammars occurred. It grows with the
// different rules, not with the sentences.
type Counts struct {
	syntax, topics *grammarCounts
	pairs          map[symbolPair]int32 // numbers them as the symbols of the second layer
	paired         []symbolPair         // by those numbers
	words          map[emission]int32   // under those numbers
}

// symbolPair is a syntactic symbol with a topic.
type symbolPair struct{ symbol, topic int32 }

// NewCounts returns the counts of no sentences.
func NewCounts() *Counts {
	return &Counts{syntax: newGrammarCounts(), topics: newGrammarCounts(), pairs: map[symbolPair]int32{}, words: map[emission]int32{}}
}

func (c *Counts) addTrees(a *lpcfg.Annotation) {
	for _, top := range a.Trees {
		symbol := c.add(a, top)
		c.syntax.roots[symbol]++
	}
}

func (c *Counts) add(a *lpcfg.Annotation, node *lpcfg.Node) int32 {
	symbol := c.syntax.count(Symbol{node.Label, a.State(0, node), node.Tag})
	if !node.IsTag() {
		c.syntax.binary[rule{c.add(a, node.Left), c.add(a, node.Right), symbol}]++
		return symbol
	}
	word := text.Fold(node.Word)
	if c.syntax.lexical[emission{word, symbol}]++; isOpen(node.Tag) {
		topic := c.topics.number(Symbol{node.Label, a.State(1, node), node.Tag})
		c.words[emission{word, c.number(symbolPair{symbol, topic})}]++
	}
	return symbol
}

func (c *Counts) number(pair symbolPair) int32 {
	number, known := c.pairs[pair]
	if !known {
		number = int32(len(c.paired))
		c.pairs[pair], c.paired = number, append(c.paired, pair)
	}
	return number
}

// Sentences returns how many sentences were counted.
func (c *Counts) Sentences() (sentences int) {
	for _, count := range c.syntax.roots {
		sentences += int(count)
	}
	return sentences
}

// Grammars returns the relative frequencies of the rules. From 5,000 sentences
// on, it drops those that were seen once.
func (c *Counts) Grammars() (*Grammar, *Layers, error) {
	least := int32(min(2, 1+c.Sentences()/5000))
	layers := &Layers{topics: slices.Clone(c.topics.symbols), words: newWordCounts(c.words, least)}
	for _, pair := range c.paired {
		layers.topicOf = append(layers.topicOf, pair.topic)
	}
	layers.index()
	grammar, err := c.syntax.grammar(least)
	return grammar, layers, err
}

// Encode appends the counts, rare ones too, to a section of a model file.
func (c *Counts) Encode(e *model.Encoder) {
	encodeSymbols(e, c.syntax.symbols)
	encodeSymbols(e, c.topics.symbols)
	for s := range c.syntax.symbols {
		e.Int(int(c.syntax.counts[s]))
		e.Int(int(c.syntax.roots[s]))
	}
	e.Len(len(c.syntax.binary))
	for _, r := range slices.SortedFunc(maps.Keys(c.syntax.binary), compareRules) {
		for _, number := range [...]int32{r.left, r.right, r.parent, c.syntax.binary[r]} {
			e.Int(int(number))
		}
	}
	e.Len(len(c.paired))
	for _, pair := range c.paired {
		e.Int(int(pair.symbol))
		e.Int(int(pair.topic))
	}
	newWordCounts(c.syntax.lexical, 1).encode(e)
	newWordCounts(c.words, 1).encode(e)
}

// AddEncoded adds what [Counts.Encode] appended, just as if those sentences were
// counted now. They must have had the same [States]. The decoder keeps any error.
func (c *Counts) AddEncoded(d *model.Decoder) {
	symbols, topics := c.syntax.numberAll(decodeSymbols(d)), c.topics.numberAll(decodeSymbols(d))
	for _, s := range symbols {
		c.syntax.counts[s] += int32(d.Int())
		c.syntax.roots[s] += int32(d.Int())
	}
	take := func(numbers []int32) int32 {
		if i := d.Index(len(numbers)); d.Err() == nil {
			return numbers[i]
		}
		return 0
	}
	for range d.Len() {
		r := rule{take(symbols), take(symbols), take(symbols)}
		c.syntax.binary[r] += int32(d.Int())
	}
	pairs := make([]int32, d.Len())
	for i := range pairs {
		pairs[i] = c.number(symbolPair{take(symbols), take(topics)})
	}
	addWords(c.syntax.lexical, d, symbols)
	addWords(c.words, d, pairs)
}

func (c *grammarCounts) numberAll(symbols []Symbol) []int32 {
	numbers := make([]int32, len(symbols))
	for i, s := range symbols {
		numbers[i] = c.number(s)
	}
	return numbers
}

func addWords(counts map[emission]int32, d *model.Decoder, numbers []int32) {
	w := decodeWordCounts(d, len(numbers))
	if d.Err() != nil {
		return
	}
	for i, word := range w.words {
		for _, s := range w.symbols[i] {
			counts[emission{word, numbers[s.symbol]}] += s.count
		}
	}
}
