package scfg

import (
	"cmp"
	"slices"
	"sync"

	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/algorithm/ngram"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/system/ghkm"
)

// Model is a trained parser. It is safe for concurrent use.
type Model struct {
	options   Options
	checksum  string // of the examples
	shape     shape
	names     *nameIndex
	grammar   *grammar
	counts    *tally
	speller   speller
	thesaurus thesaurus
	language  *ngram.Model
	weights   *linear.Weights
	decoders  *sync.Pool
	base      *kb.Base // or nil; see On
}

func (m *Model) setGrammar(g *grammar, counts *tally) {
	m.grammar, m.counts, m.speller = g, counts, newSpeller(g.words.Words())
	m.decoders = new(sync.Pool)
	g.root.setPriors(counts)
}

// Options returns the settings that the model was trained with, but for its lists
// of names and synonyms.
func (m *Model) Options() Options { return m.options }

// Rule is a rule of a model's grammar.
type Rule struct {
	ghkm.Rule
	// Count is how often training used the rule. An example shares its count
	// among its alignments and derivations, so this is seldom whole.
	Count float64
}

// Rules lists the grammar, commonest rules first. Their terms are shared with the
// model: do not modify them.
func (m *Model) Rules() []Rule {
	rules := make([]Rule, len(m.grammar.rules))
	for i, r := range m.grammar.rules {
		rules[i] = Rule{r.Rule, float64(m.counts.rules[i])}
	}
	slices.SortStableFunc(rules, func(a, b Rule) int { return cmp.Compare(b.Count, a.Count) })
	return rules
}
