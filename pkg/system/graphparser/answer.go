package graphparser

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/system/canonical"
	"github.com/parasem/parasem/pkg/system/paraphrase"
	"github.com/parasem/parasem/pkg/system/qa"
)

// Answerer is a model joined to a matcher, as a [qa.Answerer] and a [qa.Explainer].
type Answerer struct {
	// Guess takes the best form even if nothing in the question supports it, as the paper does.
	Guess bool

	model    *Model
	matcher  *Matcher
	options  Options
	searches sync.Pool
}

// On returns the answerer for a matcher. The paraphraser is nil, or like the one in training.
func (m *Model) On(matcher *Matcher, paraphraser paraphrase.Generator) *Answerer {
	a := &Answerer{model: m, matcher: matcher, options: m.options, searches: sync.Pool{New: func() any { return new(search) }}}
	a.options.Paraphraser = paraphraser
	return a
}

// consider hands a question's finished search to use.
func (a *Answerer) consider(ctx context.Context, asked kb.Question, use func(*search) error) error {
	q, err := a.matcher.link(ctx, asked)
	if err != nil {
		return err
	}
	a.matcher.addOwnWords(q, asked.Text, a.options)
	if q.unknown = a.model.unknownName(q); q.unknown != "" {
		q.readings = nil
	} else if err := a.matcher.paraphrase(q, asked.Text, a.options); err != nil {
		return err
	}
	s := a.searches.Get().(*search)
	defer a.searches.Put(s)
	if err := s.run(ctx, a.matcher, q, a.model.weights, a.options); err != nil {
		return err
	}
	return use(s)
}

// unknownName looks in a question that names nothing in the base for what was meant
// as a name: a singular entity at a leaf of its graph, of which training saw no word.
// Without this, "the capital of Zorbia" would be all capitals.
func (m *Model) unknownName(q *question) string {
	var find func(v *variable) string
	find = func(v *variable) string {
		for _, e := range v.edges {
			if name := find(e.to); name != "" {
				return name
			}
		}
		var name []string
		for _, word := range v.types {
			for _, stem := range canonical.Stems([]string{word}) {
				if m.seen.Get(linear.Hash(stem)) > 0 {
					return ""
				}
				name = append(name, word)
			}
		}
		if len(v.edges)+len(v.superlative) > 0 || v.plural {
			return ""
		}
		return strings.Join(name, " ")
	}
	if len(q.Links) > 0 || len(q.readings) == 0 {
		return ""
	}
	return find(q.readings[0].root)
}

// candidate is the best triple that has some denotation.
type candidate struct {
	grounding
	probability float64
}

// sharpness turns scores, whose margin is 1, into probabilities.
const sharpness = 3

// candidates returns the best triple of each denotation, best first.
func (s *search) candidates() (candidates []candidate) {
	places := map[*canonical.Denotation]int{}
	for _, g := range s.found {
		if at, found := places[g.denotation()]; !found {
			places[g.denotation()], candidates = len(candidates), append(candidates, candidate{grounding: g})
		} else if g.score > candidates[at].score {
			candidates[at].grounding = g
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return descending(a.score, b.score) })
	probabilities := make([]float64, len(candidates))
	for i, c := range candidates {
		probabilities[i] = sharpness * c.score
	}
	if len(candidates) > 0 {
		linear.Softmax(probabilities)
	}
	for i, p := range probabilities {
		candidates[i].probability = p
	}
	return candidates
}

// Answer implements [qa.Answerer].
func (a *Answerer) Answer(ctx context.Context, question kb.Question) (result qa.Result, err error) {
	err = a.consider(ctx, question, func(s *search) error {
		result, err = a.decide(ctx, s, s.candidates())
		return err
	})
	return result, err
}

// decide moves the candidate that it takes to the front.
func (a *Answerer) decide(ctx context.Context, s *search, candidates []candidate) (qa.Result, error) {
	switch {
	case len(candidates) == 0 && len(s.Links) == 0:
		return qa.Result{Outcome: qa.UnknownEntity, Answer: kb.Answer{}, Unknown: s.unknown}, nil
	case len(candidates) == 0:
		return qa.Result{Outcome: qa.NoForm, Answer: kb.Answer{}}, nil
	}
	choices := func(yield func(qa.Choice) bool) {
		for _, c := range candidates {
			if !yield(s.choice(c.grounding, c.probability)) {
				return
			}
		}
	}
	result, n, err := a.model.precedents.Decide(ctx, s.store, choices, a.Guess)
	taken := candidates[n]
	copy(candidates[1:], candidates[:n])
	candidates[0] = taken
	return result, err
}

func (s *search) choice(g grounding, probability float64) qa.Choice {
	c, r := qa.Choice{Question: s.Question, Form: g.form.Candidate, Probability: probability}, &s.readings[g.reading]
	for i, word := range r.wording.words {
		if r.wording.rank > 0 && !overlaps(r.mentions, span{i, i + 1}) {
			c.Reworded = append(c.Reworded, word)
		}
	}
	return c
}

// Oracle implements [qa.Answerer].
func (a *Answerer) Oracle(ctx context.Context, question kb.Question) (f1 float64, err error) {
	err = a.consider(ctx, question, func(s *search) error {
		f1, _ = s.oracle(question.Answer)
		return nil
	})
	return f1, err
}

// oracle returns the best F1 of any triple, and the triples that have it unless it is 0.
func (s *search) oracle(answer kb.Answer) (best float64, graphs []grounding) {
	gold, known := canonical.KeyOf(answer), map[*canonical.Denotation]float64{}
	for _, g := range s.found {
		f1, found := known[g.denotation()]
		if !found {
			if g.denotation().F1(gold) > 0 { // which is quick, but ignores letter case
				_, _, f1 = kb.Score(answer, g.denotation().Answer())
			}
			known[g.denotation()] = f1
		}
		if f1 > best {
			best, graphs = f1, nil
		}
		if f1 == best && f1 > 0 {
			graphs = append(graphs, g)
		}
	}
	return best, graphs
}

func descending(a, b float64) int { return cmp.Compare(b, a) }
