package scfg

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/parasem/parasem/internal/parallel"
	"github.com/parasem/parasem/pkg/algorithm/align"
	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/system/ghkm"
)

// maxArity is the most λ parameters of a nonterminal. An item's fingerprint
// doubles with each.
const maxArity = 3

// extracted is a rule of one example, before it enters the grammar.
type extracted struct {
	ghkm.Rule
	weight  float64
	whole   bool
	aligned *logic.Term // a minimal rule's one symbol with words, if it has just one
}

// extraction is what one example's alignments give.
type extraction struct {
	rules     []extracted
	unaligned []float64 // by word
}

func (t *trainer) extractOptions() ghkm.Options {
	return ghkm.Options{
		Binarize: !t.options.NoBinarization, DropUnaligned: !t.options.MERT,
		MergeWordless: true, MaxArity: maxArity, Start: startName,
	}
}

func (t *trainer) pairOf(e *example, links align.Links) ghkm.Pair {
	pair := ghkm.Pair{Words: e.words, Form: e.form, Links: links, Names: map[int]string{}}
	for _, m := range e.mentions {
		pair.Names[m.symbol] = t.model.names.classes[m.class].Nonterminal
	}
	return pair
}

func (t *trainer) extractFrom(e *example, random *rand.Rand) (extraction, error) {
	x := extraction{unaligned: make([]float64, len(e.words))}
	options, symbols := t.extractOptions(), ghkm.Symbols(e.form)
	for _, a := range t.alignments(e, random) {
		tree, err := ghkm.NewTree(t.pairOf(e, a.links), options)
		if err != nil {
			return x, err
		}
		for _, r := range tree.Rules(t.options.RuleSize) {
			if t.worthKeeping(r) {
				x.rules = append(x.rules, extracted{Rule: r, weight: a.weight, aligned: onlyAligned(r, symbols, a.links)})
			}
		}
		for word := range e.words {
			if !slices.ContainsFunc(a.links, func(link align.Link) bool { return link.Source == word }) {
				x.unaligned[word] += a.weight
			}
		}
	}
	// One rule keeps the whole sentence but its names, so that even a corpus too
	// small to align gets back the forms that it was given.
	tree, err := ghkm.NewTree(t.pairOf(e, e.nameLinks()), ghkm.Options{Start: startName})
	if err != nil {
		return x, err
	}
	x.rules = append(x.rules, extracted{Rule: tree.Whole(), weight: wholeWeight, whole: true})
	return x, nil
}

const wholeWeight = 0.1

// worthKeeping drops the composed rules that would match almost anywhere: those of
// many nonterminals, unless words hold them in place. Words hold less where any
// may be skipped.
func (t *trainer) worthKeeping(r ghkm.Rule) bool {
	holes := len(r.Holes())
	return r.Size == 1 || holes <= 2 || t.options.MERT && holes < len(r.Source)
}

func onlyAligned(r ghkm.Rule, symbols []*logic.Term, links align.Links) *logic.Term {
	found := -1
	for _, link := range links {
		if slices.Contains(r.Symbols, link.Target) {
			if found >= 0 && found != link.Target {
				return nil
			}
			found = link.Target
		}
	}
	if found < 0 || r.Size > 1 {
		return nil
	}
	return symbols[found]
}

// extract builds the grammar and each example's share of its counts.
func (t *trainer) extract(ctx context.Context) error {
	g := newGrammar([]string{unknownWord})
	t.analogies.frames = newGrammar(nil)
	occurrences := map[string]int{}
	for _, e := range t.examples {
		for i, word := range e.words {
			if !e.named[i] {
				occurrences[word]++
			}
		}
	}
	// Batches bound the memory that rules take before equal ones are merged.
	const batchSize = 256
	extractions := make([]extraction, batchSize)
	for start := 0; start < len(t.examples); start += batchSize {
		t.options.Progress.Report("extracting rules", start, len(t.examples))
		batch := t.examples[start:min(start+batchSize, len(t.examples))]
		err := parallel.For(ctx, t.options.Threads, len(batch), func(_, i int) (err error) {
			extractions[i], err = t.extractFrom(batch[i], rand.New(rand.NewPCG(t.options.Seed, uint64(start+i))))
			return batch[i].fault(err)
		})
		if err != nil {
			return err
		}
		for i, e := range batch {
			t.addExtraction(g, e, extractions[i], occurrences)
		}
	}
	t.options.Progress.Report("extracting rules", len(t.examples), len(t.examples))
	t.analogies.induce(g)
	if !t.options.MERT {
		t.model.thesaurus = newThesaurus(&g.words, t.options.Synonyms)
	}
	t.setGrammar(g)
	return nil
}

func (t *trainer) addExtraction(g *grammar, e *example, x extraction, occurrences map[string]int) {
	add := func(r extracted) {
		// A rule with more than maxHoles nonterminals would match nothing else.
		added, isNew, err := g.add(r.Rule)
		if err != nil {
			return
		}
		if added.whole = added.whole || r.whole; isNew {
			added.lexWords, added.lexSymbols = t.lexicalWeights(e, r.Rule)
		}
		e.share.addRule(added, float32(r.weight))
		if !t.options.MERT {
			t.analogies.add(e, r, added)
		}
	}
	isWord := func(element ghkm.Element) bool { return element.Word != "" }
	for _, r := range x.rules {
		add(r)
		// An unknown word may mean what any known one does, each word counting once.
		if at := slices.IndexFunc(r.Source, isWord); at >= 0 && !slices.ContainsFunc(r.Source[at+1:], isWord) && r.Size == 1 && !r.whole && !t.options.MERT {
			r.Source, r.weight, r.aligned = slices.Clone(r.Source), r.weight/float64(max(1, occurrences[r.Source[at].Word])), nil
			r.Source[at].Word = unknownWord
			add(r)
		}
	}
	for i, word := range e.words {
		if e.named[i] {
			continue
		}
		e.share.words = append(e.share.words, wordCount{g.words.Add(word), int32(i), float32(x.unaligned[i])})
		if occurrences[word] == 1 {
			e.share.words = append(e.share.words, wordCount{g.words.Add(unknownWord), int32(i), float32(x.unaligned[i])})
		}
	}
}

func (s *share) addRule(r *rule, count float32) {
	at := slices.IndexFunc(s.rules, func(c ruleCount) bool { return c.rule == r })
	if at < 0 {
		at, s.rules = len(s.rules), append(s.rules, ruleCount{rule: r})
	}
	s.rules[at].count += count
}

// minLexical is the least probability of a word or symbol in a lexical weight.
const minLexical = 1e-3

// lexicalWeights lets each word come from the rule's likeliest symbol or from
// none, and likewise each symbol.
func (t *trainer) lexicalWeights(e *example, r ghkm.Rule) (words, symbols float32) {
	allWords, allSymbols := []string{align.Null}, []string{align.Null}
	for _, element := range r.Source {
		if element.Word != "" {
			allWords = append(allWords, element.Word)
		}
	}
	for _, symbol := range r.Symbols {
		if label, ok := e.alignable.labels[symbol]; ok {
			allSymbols = append(allSymbols, label)
		}
	}
	weight := func(generated, givers []string, prob func(generated, giver string) float64) (sum float32) {
		for _, x := range generated[1:] {
			best := minLexical
			for _, giver := range givers {
				best = max(best, prob(x, giver))
			}
			sum += float32(math.Log(best))
		}
		return sum
	}
	return weight(allWords, allSymbols, t.aligner.SourceProb), weight(allSymbols, allWords, t.aligner.TargetProb)
}

// fault names the example that an error is about.
func (e *example) fault(err error) error {
	if err == nil {
		return nil
	}
	if e.line > 0 {
		return &text.Error{Line: e.line, Err: err}
	}
	return fmt.Errorf("example %d (%.60q): %w", e.index+1, e.sentence, err)
}
