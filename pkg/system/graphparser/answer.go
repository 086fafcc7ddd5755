package graphparser

import (
	"cmp"
	"context"
	"math"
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
	model   *Model
	matcher *Matcher
	options Options
	scorers sync.Pool
}

// On returns the answerer for a matcher. The paraphraser is nil, or like the one in training.
func (m *Model) On(matcher *Matcher, paraphraser paraphrase.Generator) *Answerer {
	a := &Answerer{model: m, matcher: matcher, options: m.options, scorers: sync.Pool{New: func() any { return new(scorer) }}}
	a.options.Paraphraser = paraphraser
	return a
}

func (a *Answerer) search(ctx context.Context, asked kb.Question) (*search, error) {
	q, err := a.matcher.link(ctx, asked)
	if err != nil {
		return nil, err
	}
	a.matcher.addOwnWords(q, asked.Text, a.options)
	if q.unknown = a.model.unknownName(q); q.unknown != "" {
		q.readings = nil
	} else if err := a.matcher.paraphrase(q, asked.Text, a.options); err != nil {
		return nil, err
	}
	s := a.scorers.Get().(*scorer)
	defer a.scorers.Put(s)
	return a.matcher.search(ctx, q, s, a.model.weights, a.options)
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
	total := 0.0
	for i := range candidates {
		candidates[i].probability = math.Exp(sharpness * (candidates[i].score - candidates[0].score))
		total += candidates[i].probability
	}
	for i := range candidates {
		candidates[i].probability /= total
	}
	return candidates
}

// Answer implements [qa.Answerer].
func (a *Answerer) Answer(ctx context.Context, question kb.Question) (qa.Result, error) {
	s, err := a.search(ctx, question)
	if err != nil {
		return qa.Result{}, err
	}
	return s.result(ctx, s.candidates())
}

func (s *search) result(ctx context.Context, candidates []candidate) (result qa.Result, err error) {
	result = qa.Result{Outcome: qa.NoForm, Answer: kb.Answer{}}
	if len(candidates) == 0 {
		if len(s.Links) == 0 {
			result.Outcome, result.Unknown = qa.UnknownEntity, s.unknown
		}
		return result, nil
	}
	best := candidates[0]
	if result.Form, err = kb.FromDCS(best.form.DCS()); err != nil {
		return result, err
	}
	result.Outcome, result.Probability = qa.Answered, best.probability
	if set := best.denotation(); set != nil {
		result.Answer = set.Answer()
	} else if result.Answer, err = s.store.Query(ctx, result.Form); err == nil {
		result.Answer, err = kb.Named(ctx, s.store, result.Answer)
	}
	if len(result.Answer) == 0 {
		result.Outcome = qa.EmptyAnswer
	}
	return result, err
}

// Oracle implements [qa.Answerer].
func (a *Answerer) Oracle(ctx context.Context, question kb.Question) (float64, error) {
	s, err := a.search(ctx, question)
	if err != nil {
		return 0, err
	}
	f1, _ := s.oracle(question.Answer)
	return f1, nil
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
