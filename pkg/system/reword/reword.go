// Package reword paraphrases sentences through a grammar, as Martin and White
// (2011) did. Two sentences that mean the same are parsed into semantic graphs
// (package ccg), merged along their word links (dlf), and realized (realize).
// The results mix the wording of both and vary the order of phrases.
//
// A single sentence is realized from its own graph, which is their baseline.
package reword

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/semgraph"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/system/ccg"
	"github.com/parasem/parasem/pkg/system/dlf"
	"github.com/parasem/parasem/pkg/system/realize"
)

// Model is a parser with a realizer for its graphs. It is safe for concurrent use.
type Model struct {
	Parser   *ccg.Parser
	Realizer *realize.Model
}

// Options are the settings of generation. The zero value is a good default.
type Options struct {
	// N is the most paraphrases to return. The default is 12.
	N int
	// These turn off the self-paraphrase bias, lexical diversity pruning, the
	// rules of [dlf.Form.Alternate], and the filter of [Model.Mix].
	NoBias, NoDiversity, NoAlternations, NoFilter bool
	// Budget is that of [realize.SearchOptions], for each direction.
	Budget int
}

// MaxList is the most paraphrases that can be asked for.
const MaxList = 200

const defaultList = 12

// Paraphrase is a new sentence.
type Paraphrase struct {
	Text string `json:"text"`
	// Score falls from 1, for a sentence as good as the realizer's best, to 0.
	Score float64  `json:"score"`
	Words []string `json:"-"`
}

// Words tokenizes a raw sentence as the model expects.
func Words(sentence string) []string { return text.Tokenizer{KeepHyphens: true}.Words(sentence) }

// plain replaces the Penn Treebank's spellings of quotes and brackets.
func plain(words []string) []string {
	marks := map[string]string{"``": `"`, "''": `"`, "-lrb-": "(", "-rrb-": ")", "-lsb-": "[", "-rsb-": "]"}
	plain := make([]string, len(words))
	for i, word := range words {
		plain[i] = cmp.Or(marks[strings.ToLower(word)], word)
	}
	return plain
}

// Parse returns the derivation of a tokenized sentence.
func (m *Model) Parse(words []string) (*ccg.Derivation, error) { return m.Parser.Parse(plain(words)) }

// Forms returns the disjunctive forms of a pair: the source's, and the target's.
func (m *Model) Forms(pair bitext.Pair, links bitext.Links) (forms [2]*dlf.Form, err error) {
	if err := (bitext.Example{Pair: pair, Gold: bitext.Gold{Sure: links}}).Check(); err != nil {
		return forms, err
	}
	var graphs [2]*semgraph.Graph
	for i, words := range [][]string{pair.Source, pair.Target} {
		d, err := m.Parse(words)
		if err != nil {
			return forms, fmt.Errorf("sentence %d of the pair: %w", i+1, err)
		}
		graphs[i] = d.Graph()
	}
	if forms[0], err = dlf.Merge(graphs[0], graphs[1], links); err == nil {
		forms[1], err = dlf.Merge(graphs[1], graphs[0], links.Swapped())
	}
	return forms, err
}

// Mix returns new sentences for a pair whose words are linked, best first. None
// repeats an input or another, punctuation and letter case aside. Those that join
// words as neither input does are dropped, unless that leaves none: then the best stays.
func (m *Model) Mix(pair bitext.Pair, links bitext.Links, options Options) ([]Paraphrase, error) {
	forms, err := m.Forms(pair, links)
	if err != nil {
		return nil, err
	}
	pair = bitext.Pair{Source: plain(pair.Source), Target: plain(pair.Target)}
	list, err := m.generate(forms[:], [][]string{pair.Source, pair.Target}, worstMixed, options)
	if e := newEvidence(pair, links); !options.NoFilter {
		first := slices.Clone(list[:min(1, len(list))])
		if list = slices.DeleteFunc(list, func(p Paraphrase) bool { return !e.supports(p.Words) }); len(list) == 0 {
			list = first
		}
	}
	return options.cut(list), err
}

// Reword is [Model.Mix] for one sentence, which keeps its content words.
func (m *Model) Reword(words []string, options Options) ([]Paraphrase, error) {
	d, err := m.Parse(words)
	if err != nil {
		return nil, err
	}
	form, err := dlf.FromGraph(d.Graph())
	if err != nil {
		return nil, err
	}
	list, err := m.generate([]*dlf.Form{form}, [][]string{plain(words)}, worstAlone, options)
	return options.cut(list), err
}

func (o Options) cut(list []Paraphrase) []Paraphrase {
	return list[:max(0, min(len(list), cmp.Or(o.N, defaultList)))]
}

const (
	// scoreScale turns the realizer's scores into those of paraphrases.
	scoreScale = 10.0
	// How far below the best realization a paraphrase may score. One sentence has
	// fewer n-grams to favour than two, so its paraphrases score lower.
	worstMixed, worstAlone = 20.0, 36.0
	// leastLength is the share of the shorter input below which a sentence has lost too much of both.
	leastLength = 0.7
)

func (m *Model) generate(forms []*dlf.Form, inputs [][]string, worst float64, options Options) ([]Paraphrase, error) {
	n := cmp.Or(options.N, defaultList)
	if n < 1 || n > MaxList {
		return nil, fmt.Errorf("a list has from 1 to %d paraphrases, not %d", MaxList, n)
	}
	search := realize.SearchOptions{N: max(n, defaultList) + 4, NoDiversity: options.NoDiversity, Budget: options.Budget}
	if !options.NoBias {
		search.Bias = inputs
	}
	var all []realize.Realization
	for _, form := range forms {
		if !options.NoAlternations {
			form = form.Alternate()
		}
		list, err := m.Realizer.Realize(form, search)
		if err != nil {
			return nil, err
		}
		for _, r := range list {
			r.Score -= list[0].Score
			all = append(all, r)
		}
	}
	slices.SortStableFunc(all, func(a, b realize.Realization) int { return cmp.Compare(b.Score, a.Score) })
	seen, list := map[string]bool{}, []Paraphrase{}
	for _, input := range inputs {
		seen[Letters(input)] = true
	}
	allPaired := !slices.ContainsFunc(inputs, func(input []string) bool { return !paired(input) })
	shortest := len(Letters(slices.MinFunc(inputs, func(a, b []string) int { return len(Letters(a)) - len(Letters(b)) })))
	for _, r := range all {
		if !allPaired {
			r.Words = withoutLoneQuote(r.Words)
		}
		r.Words = stopped(withNames(r.Words, inputs), inputs)
		key := Letters(r.Words)
		if r.Score > -worst && !seen[key] && float64(len(key)) >= leastLength*float64(shortest) && (paired(r.Words) || !allPaired) {
			seen[key], list = true, append(list, Paraphrase{join(r.Words), math.Exp(r.Score / scoreScale), r.Words})
		}
	}
	return list, nil
}

// Letters returns what is left of a sentence without case, spaces and
// punctuation. Sentences that agree in it are no paraphrases of each other.
func Letters(words []string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, text.Fold(strings.Join(plain(words), "")))
}

func join(words []string) string {
	return strings.ReplaceAll(text.Join(words), " can not ", " cannot ")
}

// withNames gives a capital back to a name that lost it for opening one sentence, if the
// other has it further on.
func withNames(words []string, inputs [][]string) []string {
	for _, input := range inputs {
		name, lower := input[0], strings.ToLower(input[0])
		inside := func(word string) bool {
			return slices.ContainsFunc(inputs, func(input []string) bool { return slices.Contains(input[min(2, len(input)):], word) })
		}
		if i := slices.Index(words, lower); i >= 0 && inside(name) && !inside(lower) {
			words[i] = name
		}
	}
	return words
}

// stopped mends the end of a sentence, where an abbreviation's dot is its full stop too.
func stopped(words []string, inputs [][]string) []string {
	last := func(words []string) string { return words[len(words)-1] }
	abbreviated := func(words []string) bool {
		return len(words) > 0 && Letters(words[len(words)-1:]) != "" && strings.HasSuffix(last(words), ".")
	}
	switch {
	case last(words) == "." && abbreviated(words[:len(words)-1]) && strings.Count(words[len(words)-2], ".") > 1:
		return words[:len(words)-1]
	case Letters(words[len(words)-1:]) != "" && !abbreviated(words) && slices.ContainsFunc(inputs, abbreviated):
		return append(slices.Clip(words), ".")
	}
	return words
}

// withoutLoneQuote drops the marks of a quotation that goes on in another sentence.
func withoutLoneQuote(words []string) []string {
	rest := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return text.Fold(word) == `"` })
	if (len(words)-len(rest))%2 == 1 && len(rest) > 0 {
		return rest
	}
	return words
}

// paired reports whether every quote and bracket is closed.
func paired(words []string) bool {
	quotes, depth := 0, 0
	for _, word := range words {
		switch text.Fold(word) {
		case `"`:
			quotes++
		case "(", "[":
			depth++
		case ")", "]":
			if depth--; depth < 0 {
				return false
			}
		}
	}
	return quotes%2 == 0 && depth == 0
}
