package graphparser

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/parasem/parasem/internal/parallel"
	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/system/canonical"
	"github.com/parasem/parasem/pkg/system/qa"
)

// Data is what [Train] learns from: a parser and facts, and questions with their answers.
type Data struct {
	Matcher   *Matcher
	Questions []kb.Question
}

// example is a question with the groundings of its last good search, packed for rescoring.
type example struct {
	question *question
	tables   *tables
	steps    []step
	last     []int32   // the step that ends each grounding
	rewards  []float32 // the F1 of each
	best     float32
	oracles  map[int32]qa.Choice // the groundings that have it, by their last steps
	gold     int32               // the best of those, at the last update
	settled  bool                // another search would find nothing better
}

// manyQuestions is where fewer epochs will do.
const manyQuestions = 1000

// batchSize is how many questions are searched in parallel under the same weights.
const batchSize = 16

// Train learns from answers alone.
func Train(ctx context.Context, data Data, options Options) (*Model, error) {
	if err := options.Check(); err != nil {
		return nil, err
	}
	if data.Matcher == nil {
		return nil, errors.New("training needs a matcher")
	}
	if len(data.Questions) > manyQuestions {
		options.Epochs = cmp.Or(options.Epochs, 6)
	}
	t := &trainer{Data: data, options: options.withDefaults(), examples: make([]example, len(data.Questions))}
	initialWeights(&t.perceptron)
	searches := make([]search, parallel.Threads(options.Threads))
	step := func(epoch int, batch []int) error {
		if t.searchesIn(epoch) {
			err := parallel.For(ctx, options.Threads, len(batch), func(worker, j int) error {
				return qa.InQuestion(batch[j], t.refresh(ctx, &searches[worker], batch[j]))
			})
			if err != nil {
				return err
			}
		}
		for _, i := range batch {
			t.learn(&searches[0].scorer, &t.examples[i])
		}
		return nil
	}
	schedule := qa.Schedule{Questions: len(t.examples), Epochs: t.options.Epochs, Batch: batchSize, Seed: options.Seed, Progress: options.Progress}
	err := schedule.Run(ctx, step, func(epoch int) error {
		if options.AfterEpoch == nil {
			return nil
		}
		return options.AfterEpoch(epoch+1, t.model())
	})
	if err != nil {
		return nil, err
	}
	m := t.model()
	if m.report.Usable == 0 {
		return nil, qa.ErrNothingToLearn
	}
	return m, nil
}

type trainer struct {
	Data
	options    Options
	examples   []example
	perceptron linear.Perceptron
	totals     []float64 // the score of no step, and then up to each step of one example
}

func (t *trainer) model() *Model {
	m := &Model{options: t.options, weights: t.perceptron.Average().Compact(linear.Compaction{}), seen: new(linear.Weights)}
	m.report = qa.NewReport(len(t.examples), func(i int) float64 { return float64(t.examples[i].best) })
	m.options.Paraphraser, m.options.Progress, m.options.AfterEpoch = nil, nil, nil
	for _, e := range t.examples {
		for _, stem := range canonical.Stems(e.question.Words) {
			m.seen.Set(linear.Hash(stem), 1)
		}
		if e.best > 0 {
			m.precedents.Add(e.oracles[e.gold])
		}
	}
	return m
}

// searchesIn says when to search again. A beam finds more as the weights improve,
// but costs far more than an update.
func (t *trainer) searchesIn(epoch int) bool {
	return epoch == 0 || epoch == 2 || t.Matcher.nests() && (epoch == 1 || epoch == 4)
}

// An oracle graph with less F1 than these is most likely right by chance.
const (
	leastNear   = 0.2  // in a large schema, where one relation reaches a part of the answer
	leastFar    = 0.75 // where none does
	leastNested = 0.9  // in a small schema, which has thousands of forms
)

// longPathShare is the part of its F1 that a longer path gets in a large schema.
const longPathShare = 0.8

// refresh searches for an example's groundings, and keeps them unless the last were better.
func (t *trainer) refresh(ctx context.Context, s *search, i int) (err error) {
	e, asked, m := &t.examples[i], t.Questions[i], t.Matcher
	if e.settled {
		return nil
	}
	if e.question == nil {
		if e.question, err = m.link(ctx, asked); err != nil {
			return err
		}
		if worthwhile, err := t.isWorthwhile(ctx, s, e.question, asked); !worthwhile || err != nil {
			e.question, e.settled = &question{Question: e.question.Question}, true
			return err
		}
		m.addOwnWords(e.question, asked.Text, t.options)
		if err := m.paraphrase(e.question, asked.Text, t.options); err != nil {
			return err
		}
	}
	if err := s.run(ctx, m, e.question, t.perceptron.Weights(), t.options); err != nil {
		return err
	}
	rewards, best := s.rewards(canonical.KeyOf(asked.Answer))
	if e.settled = !s.pruned || !m.nests() && best == 1; best >= e.best && (best >= leastNested || !m.nests() && best >= leastNear) {
		e.best = best
		e.pack(s, rewards)
	}
	return nil
}

// isWorthwhile spares the parsing and paraphrasing of questions that a large base cannot answer.
// One relation must reach a part of the answer, or the question's own graphs most of it.
func (t *trainer) isWorthwhile(ctx context.Context, s *search, q *question, asked kb.Question) (bool, error) {
	if t.Matcher.nests() {
		return true, nil
	}
	gold := canonical.KeyOf(asked.Answer)
	x := t.Matcher.generator.Explore(ctx, q.Question)
	for _, entity := range x.Entities() {
		for _, c := range x.Joins(entity) {
			if x.Answer(nil, c); c.Denotation().F1(gold) >= leastNear/2 {
				return true, x.Err()
			}
		}
	}
	if possible, err := t.Matcher.mayHold(ctx, asked.Answer); !possible || err != nil {
		return false, cmp.Or(x.Err(), err)
	}
	t.Matcher.addOwnWords(q, asked.Text, t.options)
	err := s.run(ctx, t.Matcher, q, t.perceptron.Weights(), t.options)
	_, best := s.rewards(gold)
	return best >= leastFar, cmp.Or(x.Err(), err)
}

// mayHold reports whether half of an answer is names in the store, or may be numbers and dates.
func (m *Matcher) mayHold(ctx context.Context, answer kb.Answer) (bool, error) {
	names, found := answer.Strings(), 0
	matches, err := m.store.Lookup(ctx, names, kb.Exact)
	for i, own := range matches {
		if strings.ContainsAny(names[i], "0123456789") || len(own) > 0 {
			found++
		}
	}
	return 2*found >= len(answer), err
}

func (s *search) isLong(g grounding) bool { return !s.nests() && g.form.hops > 1 }

// rewards returns the F1 of each grounding, and the highest.
func (s *search) rewards(gold canonical.Key) (rewards []float32, best float32) {
	rewards = make([]float32, len(s.found))
	known := map[*canonical.Denotation]float32{}
	for i, g := range s.found {
		reward, found := known[g.denotation()]
		if !found {
			reward = float32(g.denotation().F1(gold))
			known[g.denotation()] = reward
		}
		if s.isLong(g) {
			reward *= longPathShare
		}
		rewards[i], best = reward, max(best, reward)
	}
	return rewards, best
}

// maxLongRivals is how many wrong longer paths an example keeps in a large schema.
// They are most of its groundings, and few are ever near the top.
const maxLongRivals = 10

// pack keeps a search's groundings, with only the steps and operators that lead to them.
func (e *example) pack(s *search, rewards []float32) {
	var steps []step
	e.tables = &tables{cues: slices.Clone(s.cues), sites: slices.Clone(s.sites)}
	places, operators := make([]int32, len(s.steps)), make([]int32, len(s.tables.operators)) // plus one
	var keep func(at int32) int32
	keep = func(at int32) int32 {
		if at < 0 {
			return at
		}
		if places[at] == 0 {
			own := s.steps[at]
			own.left, own.right = keep(own.left), keep(own.right)
			if operators[own.operator] == 0 {
				e.tables.operators = append(e.tables.operators, s.tables.operators[own.operator])
				operators[own.operator] = int32(len(e.tables.operators))
			}
			own.operator = operators[own.operator] - 1
			steps = append(steps, own)
			places[at] = int32(len(steps))
		}
		return places[at] - 1
	}
	var long []float64
	for _, g := range s.found {
		if s.isLong(g) {
			long = append(long, g.score)
		}
	}
	slices.Sort(long)
	e.last, e.rewards, e.oracles = nil, nil, map[int32]qa.Choice{}
	for i, g := range s.found {
		if !s.isLong(g) || rewards[i] == e.best || g.score >= long[max(0, len(long)-maxLongRivals)] {
			e.last, e.rewards = append(e.last, keep(g.step)), append(e.rewards, rewards[i])
		}
		if rewards[i] == e.best {
			e.oracles[keep(g.step)] = s.choice(g, 1)
		}
	}
	e.steps = slices.Clone(steps)
}

// rate is the size of an update, beside a margin of 1.
const rate = 0.02

// learn makes the margin-sensitive update. The best-scoring oracle graph must beat
// every other by the F1 that the other loses.
func (t *trainer) learn(s *scorer, e *example) {
	if e.best == 0 {
		return
	}
	defer t.perceptron.Tick()
	s.start(e.tables, t.perceptron.Weights())
	t.totals = append(t.totals[:0], 0)
	for _, own := range e.steps {
		t.totals = append(t.totals, t.totals[own.left+1]+t.totals[own.right+1]+s.score(own.site, own.operator))
	}
	var rival int32
	goldScore, rivalScore := math.Inf(-1), math.Inf(-1)
	for i, last := range e.last {
		score := t.totals[last+1]
		if e.rewards[i] == e.best {
			if score > goldScore {
				e.gold, goldScore = last, score
			}
		} else if score += float64(e.best - e.rewards[i]); score > rivalScore {
			rival, rivalScore = last, score
		}
	}
	if rivalScore < goldScore {
		return
	}
	update := func(last int32, scale float64) {
		e.tables.eachPair(e.steps, last, func(c *cue, op *operator) {
			s.features = c.appendFeatures(s.features[:0], op)
			t.perceptron.Update(s.features, scale)
		})
	}
	update(e.gold, rate)
	update(rival, -rate)
}
