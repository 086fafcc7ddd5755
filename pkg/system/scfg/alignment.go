package scfg

import (
	"context"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/floats"

	"github.com/parasem/parasem/pkg/algorithm/align"
	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/system/ghkm"
)

const (
	alignmentDraws = 8
	// A drawn link is kept with a probability of trust times its word's
	// content, but no less than leastTrust.
	trust, leastTrust = 1.3, 0.15
)

// alignable is an example as the word aligner sees it. Each name is one word and
// one symbol, both called by its class, and symbols that no word can stand for
// are left out.
type alignable struct {
	align.Pair
	words   []int          // by source position; -1 for a name
	symbols []int          // by target position; -1 for a name
	labels  map[int]string // by symbol
}

// symbolLabel tells apart predicates that differ in their number of arguments.
func symbolLabel(t *logic.Term) string {
	if t.Kind != logic.Call {
		return ghkm.Label(t)
	}
	return t.Name + "/" + strconv.Itoa(len(t.Args))
}

// findWrappers returns the predicates that only ever wrap a named thing, as
// const does in const(A, stateid(texas)).
func findWrappers(examples []*example) map[string]bool {
	wrappers := map[string]bool{equalName + "/2": true}
	for _, e := range examples {
		for t := range e.form.All() {
			if t.Kind != logic.Call || t.Name == equalName {
				continue
			}
			wraps := slices.ContainsFunc(t.Args, func(arg *logic.Term) bool {
				return arg.Kind == logic.Call && !slices.ContainsFunc(arg.Args, func(a *logic.Term) bool { return !isConstant(a) && a.Kind != logic.Wildcard })
			})
			always, seen := wrappers[symbolLabel(t)]
			wrappers[symbolLabel(t)] = wraps && (always || !seen) && slices.ContainsFunc(t.Args, func(a *logic.Term) bool { return a.Kind == logic.Variable })
		}
	}
	return wrappers
}

func (t *trainer) alignable(e *example, wrappers map[string]bool) alignable {
	a := alignable{labels: map[int]string{}}
	class := func(m mention) string {
		c := t.model.names.classes[m.class]
		return " " + c.Nonterminal + c.Type
	}
	for i, word := range e.words {
		if !e.named[i] {
			a.Source, a.words = append(a.Source, word), append(a.words, i)
		} else if at := slices.IndexFunc(e.mentions, func(m mention) bool { return m.start == i }); at >= 0 {
			a.Source, a.words = append(a.Source, class(e.mentions[at])), append(a.words, -1)
		}
	}
	symbol := -1
	var visit func(term *logic.Term, silent bool)
	visit = func(term *logic.Term, silent bool) {
		if term.Kind == logic.Variable || term.Kind == logic.Wildcard {
			return
		}
		symbol++
		label := ghkm.Label(term)
		if at := slices.IndexFunc(e.mentions, func(m mention) bool { return m.symbol == symbol }); at >= 0 {
			a.Target, a.symbols = append(a.Target, class(e.mentions[at])), append(a.symbols, -1)
		} else if !silent && !wrappers[symbolLabel(term)] && !slices.Contains([]logic.Kind{logic.And, logic.Apply, logic.Lambda, logic.Exists}, term.Kind) {
			a.Target, a.symbols, a.labels[symbol] = append(a.Target, label), append(a.symbols, symbol), label
		}
		for i, arg := range term.Args {
			visit(arg, t.survey.isFiller(term, i))
		}
	}
	// All forms have the same root, so it needs no word; but the paper gives it some.
	if visit(e.form, !t.options.OneAlignment); len(a.Target) == 0 {
		a.Target, a.symbols = []string{" "}, []int{-1} // the aligner refuses a corpus with an empty side
	}
	return a
}

// alignWords trains the aligner on the examples.
func (t *trainer) alignWords(ctx context.Context) (err error) {
	wrappers := findWrappers(t.examples)
	pairs := make([]align.Pair, len(t.examples))
	for i, e := range t.examples {
		e.alignable = t.alignable(e, wrappers)
		pairs[i] = e.alignable.Pair
	}
	t.content = contentOf(t.examples)
	options := align.Options{Threads: t.options.Threads}
	if t.options.OneAlignment {
		// Without agreement, the models of word order do worse on logical forms.
		options.Method, options.Training, options.Heuristic = align.IBM1, align.Independent, align.Intersect
	}
	t.aligner, err = align.Train(ctx, pairs, options)
	return err
}

// contentOf gives each word the most doubt that seeing it removes about whether a
// form has some symbol, from 0 to 1. An aligner must give each symbol a word, and
// so gives "the" to one that no word says; this tells such links from good ones.
func contentOf(examples []*example) map[string]float64 {
	counts := map[[2]string]float64{} // of examples, by word and symbol; "" is any
	for _, e := range examples {
		symbols := append(distinct(slices.Collect(maps.Values(e.alignable.labels))), "")
		for _, word := range append(distinct(e.alignable.Source), "") {
			for _, symbol := range symbols {
				counts[[2]string{word, symbol}]++
			}
		}
	}
	content := map[string]float64{}
	for pair, both := range counts {
		if word, symbol := pair[0], pair[1]; symbol != "" {
			prior := counts[[2]string{"", symbol}] / float64(len(examples))
			content[word] = max(content[word], (both/counts[[2]string{word, ""}]-prior+0.01)/(1-prior+0.01))
		}
	}
	return content
}

// alignment is one way to link an example, with its share of the example.
type alignment struct {
	links  align.Links
	weight float64
}

// alignments returns the best alignment of an example and, unless one is to do,
// others that are drawn word by word from the links' probabilities.
func (t *trainer) alignments(e *example, random *rand.Rand) []alignment {
	var drawn []align.Links
	if t.options.OneAlignment {
		drawn = append(drawn, t.aligner.Align(e.alignable.Pair))
	} else {
		posterior := t.aligner.Posterior(e.alignable.Pair)
		for i, word := range e.alignable.Source {
			floats.Scale(min(1, max(leastTrust, trust*t.content[word])), posterior[i])
		}
		for drawn = append(drawn, posterior.Links(0.5)); len(drawn) < alignmentDraws; {
			drawn = append(drawn, drawLinks(posterior, random))
		}
	}
	var result []alignment
	for _, sample := range drawn {
		links := e.nameLinks()
		for _, link := range sample {
			if word, symbol := e.alignable.words[link.Source], e.alignable.symbols[link.Target]; word >= 0 && symbol >= 0 {
				links = append(links, align.Link{Source: word, Target: symbol})
			}
		}
		at := slices.IndexFunc(result, func(a alignment) bool { return slices.Equal(a.links, links) })
		if at < 0 {
			at, result = len(result), append(result, alignment{links: links})
		}
		result[at].weight += 1 / float64(len(drawn))
	}
	return result
}

func drawLinks(posterior align.Matrix, random *rand.Rand) (links align.Links) {
	for source, row := range posterior {
		left := random.Float64() * max(1, floats.Sum(row))
		for target, p := range row {
			if left -= p; left < 0 {
				links = append(links, align.Link{Source: source, Target: target})
				break
			}
		}
	}
	return links
}

func (e *example) nameLinks() (links align.Links) {
	for _, m := range e.mentions {
		for word := m.start; word < m.end; word++ {
			links = append(links, align.Link{Source: word, Target: m.symbol})
		}
	}
	return links
}
