package parasempre

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"

	"gonum.org/v1/gonum/floats"

	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/algorithm/link"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/system/canonical"
	"github.com/parasem/parasem/pkg/system/qa"
)

// Answerer is a model joined to a store, as a [qa.Answerer].
type Answerer struct {
	// Guess takes the best form even if nothing in the question supports it, as the paper does.
	Guess bool

	model     *Model
	store     kb.Store
	generator *canonical.Generator
	scorers   sync.Pool
}

// On returns the answerer for a store, or [kb.ErrEmptyBase].
func (m *Model) On(ctx context.Context, store kb.Store) (*Answerer, error) {
	generator, err := canonical.NewGenerator(ctx, store, m.options.Candidates)
	if err != nil {
		return nil, err
	}
	return &Answerer{model: m, store: store, generator: generator, scorers: sync.Pool{New: func() any { return new(scorer) }}}, nil
}

// search generates and scores a question's candidates, in the scorer's own pool.
func (s *scorer) search(ctx context.Context, m *Model, generator *canonical.Generator, q *question) ([]*canonical.Candidate, error) {
	s.own.reset(m)
	s.start(m, q, &s.own, nil)
	return generator.Generate(ctx, q.Question, func(c *canonical.Candidate) float64 {
		s.pool.add(c)
		return s.catchUp()
	})
}

// consider hands a question's scored candidates to use.
func (a *Answerer) consider(ctx context.Context, question kb.Question, use func(*scorer, []*canonical.Candidate) error) error {
	linked, err := link.Find(ctx, a.store, question)
	if err != nil {
		return err
	}
	s := a.scorers.Get().(*scorer)
	defer a.scorers.Put(s)
	q := a.model.prepare(linked)
	for _, cues := range []*[]symbol{&q.unigrams, &q.bigrams} { // looking up the others would find nothing
		*cues = slices.DeleteFunc(*cues, func(cue symbol) bool { return a.model.seen.Get(cue.key) < learnedFrom })
	}
	candidates, err := s.search(ctx, a.model, a.generator, q)
	if err != nil {
		return err
	}
	return use(s, candidates)
}

// Answer implements [qa.Answerer].
func (a *Answerer) Answer(ctx context.Context, question kb.Question) (result qa.Result, err error) {
	err = a.consider(ctx, question, func(s *scorer, candidates []*canonical.Candidate) error {
		result, _, err = a.decide(ctx, s, candidates)
		return err
	})
	return result, err
}

// decide also returns the position of the candidate that it takes.
func (a *Answerer) decide(ctx context.Context, s *scorer, candidates []*canonical.Candidate) (qa.Result, int, error) {
	result := qa.Result{Outcome: qa.NoForm, Answer: kb.Answer{}}
	if len(s.Links) == 0 {
		if result.Unknown = s.unknownName(); result.Unknown != "" || len(candidates) == 0 {
			result.Outcome = qa.UnknownEntity
			return result, 0, nil
		}
	}
	isFamiliar := func(w word) bool { return s.seen.Get(w.key) != 0 }
	if len(candidates) == 0 || len(s.Links) == 0 && !slices.ContainsFunc(s.words, isFamiliar) {
		return result, 0, nil
	}
	probabilities := s.probabilities(nil)
	order := []int{BestByAnswer(probabilities, func(i int) key {
		set := candidates[i].Denotation()
		if set == nil || len(set.Key()) == 0 { // there are many wrong ways to find nothing
			return key(i)
		}
		return slices.Max(set.Key()) + key(len(set.Key()))*set.Key()[0]
	})}
	choices := func(yield func(qa.Choice) bool) {
		for n := range candidates {
			if n == 1 {
				order = s.orderAfter(order[0])
			}
			c := candidates[order[n]]
			if !yield(qa.Choice{Question: s.Question, Form: c, Probability: probabilities[order[n]], Related: s.related(c, s.pool.entries[order[n]])}) {
				return
			}
		}
	}
	result, n, err := s.precedents.Decide(ctx, a.store, choices, a.Guess)
	return result, order[n], err
}

// orderAfter returns the position of one entry, and then those of the others, best first.
func (s *scorer) orderAfter(first int) []int {
	order := []int{first}
	for i := range s.scores {
		if i != first {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order[1:], func(i, j int) int { return compareDescending(s.scores[i], s.scores[j]) })
	return order
}

// related returns the question's words that the resources tie to a candidate's description.
func (s *scorer) related(c *canonical.Candidate, e entry) (words []string) {
	description := c.Description()
	for _, part := range s.pool.parts[e.words:e.phrases] {
		if w, state := s.pool.units[part].words[0], &s.states[part]; w.content && slices.Contains(description, w.text) {
			for _, p := range s.partners[state.firstPartner:state.endPartner] {
				if p.kind != unrelated {
					words = append(words, s.Words[p.position])
				}
			}
		}
	}
	return words
}

// BestByAnswer returns the likeliest candidate among those of the likeliest answer.
func BestByAnswer[Answer comparable](probabilities []float64, answer func(candidate int) Answer) int {
	best := floats.MaxIdx(probabilities)
	least, totals := probabilities[best]/1000, map[Answer]float64{}
	for i, p := range probabilities {
		if p > least {
			totals[answer(i)] += p
		}
	}
	for i, p := range probabilities {
		if p > least && cmp.Or(cmp.Compare(totals[answer(i)], totals[answer(best)]), cmp.Compare(p, probabilities[best])) > 0 {
			best = i
		}
	}
	return best
}

// unknownName returns words that training never saw, where it has seen entities:
// after a word that one followed, and before a word that followed one.
func (s *scorer) unknownName() string {
	isNew := func(w word) bool { return w.content && s.seen.Get(w.key) == 0 }
	cues := slices.Concat([]word{{symbol: startSymbol}}, s.words, []word{{symbol: endSymbol}})
	for start := 1; start < len(cues); start++ {
		end := start
		for isNew(cues[end]) {
			end++
		}
		if end > start && s.seen.Get(linear.Mix(cues[start-1].key, entitySymbol.key)) > 0 && s.seen.Get(linear.Mix(entitySymbol.key, cues[end].key)) > 0 {
			return strings.Join(s.Words[start-1:end-1], " ")
		}
	}
	return ""
}

// Oracle implements [qa.Answerer].
func (a *Answerer) Oracle(ctx context.Context, question kb.Question) (best float64, err error) {
	gold := canonical.KeyOf(question.Answer)
	err = a.consider(ctx, question, func(_ *scorer, candidates []*canonical.Candidate) error {
		for _, c := range candidates {
			if set := c.Denotation(); set.F1(gold) > best { // which ignores letter case
				_, _, f1 := kb.Score(question.Answer, set.Answer())
				best = max(best, f1)
			}
		}
		return nil
	})
	return best, err
}
