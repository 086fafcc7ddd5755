// Package realize turns semantic graphs and disjunctive logical forms into
// English sentences.
//
// It is a bottom-up chart realizer over the packed form (White 2006). Each node
// gets a cell of phrases, made once however many alternatives share it. A phrase
// grows from left to right out of the node's inflected word, its function words
// and one phrase for each edge. Bit sets record the edges and the nodes that it
// covers, so that choices exclude each other and nothing is said twice.
//
// OpenCCG orders words by combining categories. Here a learned precedence
// between the dependents of a head does, so every graph has a realization. An
// averaged perceptron weighs it against a trigram model and features of adjacent
// phrases (White and Rajkumar 2009). The self-paraphrase bias and lexical
// diversity pruning are those of Martin and White (2011).
package realize

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/parasem/parasem/pkg/algorithm/inflect"
	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/algorithm/ngram"
	"github.com/parasem/parasem/pkg/structure/semgraph"
	"github.com/parasem/parasem/pkg/system/dlf"
)

// Limits on a form. Two sentences of the parser's greatest length stay below them.
const (
	MaxNodes      = 512
	MaxDependents = 64 // of one node, with its own word and function words
	MaxList       = 1000
)

// maxTerms lets a form that is far past MaxNodes be refused before any search.
const maxTerms = 16 * MaxNodes

var errTooManyNodes = fmt.Errorf("the form has more than %d nodes", MaxNodes)

// Model is a trained realizer. It is safe for concurrent use.
type Model struct {
	options    Options
	language   *ngram.Model
	precedence *linear.Weights
	ranker     *linear.Weights
	classes    map[string]string // of predicates, for nodes that do not say
}

// SearchOptions holds the settings of [Model.Realize]. The zero value is a good default.
type SearchOptions struct {
	// N is the most sentences to return. The default is 1.
	N int
	// Bias holds the sentences, as tokens, that the form came from. Their bigrams
	// and trigrams are favoured, and phrases keep their places in the form, some
	// adverbials aside.
	Bias [][]string
	// NoDiversity turns off the pruning that favours new choices of words.
	NoDiversity bool
	// Budget is how many phrases may be joined before the search turns greedy.
	// It counts work and not time, so results are the same on any machine. The
	// default is 300,000.
	Budget int
}

// Realization is a sentence with its score, which is higher for a better one.
type Realization struct {
	Words []string
	Score float64
	// Wording is equal for sentences with the same content words.
	Wording uint64
}

// UncoveredError lists the predicates that the model has no way to say.
type UncoveredError struct{ Predicates []string }

func (e *UncoveredError) Error() string {
	return fmt.Sprintf("there is no way to say %q; give such a node a pred, and a class such as NN", e.Predicates)
}

// Realize returns the best sentences for any expansions of the form, best first.
func (m *Model) Realize(form *dlf.Form, search SearchOptions) ([]Realization, error) {
	if search.N < 0 || search.N > MaxList {
		return nil, fmt.Errorf("a list has from 1 to %d sentences, not %d", MaxList, search.N)
	}
	search.N = max(search.N, 1)
	if len(form.Roots) != 1 {
		return nil, fmt.Errorf("the form has %d roots, and a sentence needs one", len(form.Roots))
	}
	if len(form.Terms()) > maxTerms {
		return nil, errTooManyNodes
	}
	c := m.newChart(search)
	var sentences []*phrase
	for _, root := range targets(form.Roots[0]) {
		for _, p := range c.cell(root) {
			sentences = append(sentences, c.enclose(p, strings.Fields(p.features[semgraph.End]), true))
		}
	}
	if len(c.uncovered) > 0 {
		slices.Sort(c.uncovered)
		return nil, &UncoveredError{slices.Compact(c.uncovered)}
	}
	if len(sentences) == 0 || c.err != nil {
		return nil, cmp.Or(c.err, errors.New("no sentence covers the form"))
	}
	var list []Realization
	for _, p := range prune(c, sentences, search.N, func(p *phrase) (*text, float64) { return &p.text, p.score }) {
		list = append(list, Realization{c.spell(p), p.score, p.wording})
	}
	slices.SortStableFunc(list, func(a, b Realization) int { return cmp.Compare(b.Score, a.Score) })
	return list, nil
}

// spell applies the rules that depend on neighbouring words.
func (c *chart) spell(p *phrase) []string {
	var words []string
	tokens := p.tokens[1 : len(p.tokens)-1]
	for _, token := range tokens {
		words = append(words, c.tokens[token].spelling)
	}
	isWord := func(s string) bool {
		return strings.ContainsFunc(s, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	}
	mendContractions(words)
	quotes := 0
	for i, word := range words {
		if next := slices.IndexFunc(words[i+1:], isWord); tokens[i] == indefinite && next >= 0 {
			words[i] = inflect.Indefinite(words[i+1+next])
		}
		if word == `"` || word == "“" || word == "”" {
			quotes++
		}
		if (word == "," || word == "." || word == "?" || word == "!") && i > 0 && quotes%2 == 0 && p.features[semgraph.Quotes] != "" && (words[i-1] == `"` || words[i-1] == "”") {
			words[i-1], words[i] = word, words[i-1]
		}
	}
	if first := slices.IndexFunc(words, isWord); first >= 0 && p.features[semgraph.Capital] != "" {
		letters := []rune(words[first])
		letters[0] = unicode.ToUpper(letters[0])
		words[first] = string(letters)
	}
	return words
}
