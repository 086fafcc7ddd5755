package parasempre

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/parasem/parasem/internal/parallel"
	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/algorithm/link"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/system/canonical"
	"github.com/parasem/parasem/pkg/system/qa"
)

// Data is what [Train] learns from: facts, and questions with their answers.
type Data struct {
	Store     kb.Store
	Questions []kb.Question
}

// example is a question with its candidates, if any is right.
type example struct {
	*question
	pool      *pool
	shares    []float32                    // by entry: how right it is, beside the best
	best      float64                      // that one's reward
	forms     map[int]*canonical.Candidate // of the entries that have it
	likeliest *canonical.Candidate         // of those, at the last step
}

// Train learns from answers alone.
func Train(ctx context.Context, data Data, options Options) (*Model, error) {
	t, err := newTrainer(options, len(data.Questions))
	if err != nil {
		return nil, err
	}
	generator, err := canonical.NewGenerator(ctx, data.Store, options.Candidates)
	if err != nil {
		return nil, err
	}
	t.options.Candidates = generator.Options()
	pruned := generator.Options().Search == canonical.Compositional
	if !pruned {
		t.options.Noise = cmp.Or(t.options.Noise, WeakNoise)
	}
	err = t.run(ctx, func(s *scorer, epoch, i int) error {
		e := &t.examples[i]
		// A beam finds more as the model improves, but costs far more than a step.
		if epoch > 0 && (!pruned || epoch > 2 && epoch%2 == 1) {
			return nil
		}
		if e.question == nil {
			linked, err := link.Find(ctx, data.Store, data.Questions[i])
			if err != nil {
				return qa.InQuestion(i, err)
			}
			e.question = t.prepare(linked)
		}
		var candidates []*canonical.Candidate
		var err error
		if pruned {
			candidates, err = s.search(ctx, t.Model, generator, e.question)
		} else { // no scores are needed, and most questions may have no right candidate
			candidates, err = generator.Generate(ctx, e.Question, nil)
		}
		gold, rewards := canonical.KeyOf(data.Questions[i].Answer), make([]float64, len(candidates))
		for j, c := range candidates {
			// Among thousands of forms, some are partly right by chance.
			if rewards[j] = c.Denotation().F1(gold); pruned && rewards[j] < 0.9 {
				rewards[j] = 0
			}
		}
		if len(rewards) > 0 && slices.Max(rewards) > 0 {
			if !pruned {
				s.own.fill(t.Model, candidates)
			}
			e.take(s.own.kept(), rewards, t.options.Noise)
			e.forms = map[int]*canonical.Candidate{}
			for j, c := range candidates {
				if rewards[j] == e.best {
					e.forms[j] = c
				}
			}
		}
		return qa.InQuestion(i, err)
	})
	if err != nil {
		return nil, err
	}
	return t.Model, nil
}

// A candidate is a target if its reward is nearBest of the best or more, and
// its share falls off by the power of sharpness.
const nearBest, sharpness = 0.5, 2

func (e *example) take(p *pool, rewards []float64, noise float64) {
	e.pool, e.best, e.shares = p, slices.Max(rewards), make([]float32, len(rewards))
	for i, reward := range rewards {
		if e.shares[i] = float32(max(0, noise)); reward >= e.best*nearBest {
			e.shares[i] = float32(math.Pow(reward/e.best, sharpness))
		}
	}
}

type trainer struct {
	*Model
	examples []example
	settings Options // with the callbacks and resources
}

func newTrainer(options Options, examples int) (*trainer, error) {
	if err := options.Check(); err != nil {
		return nil, err
	}
	options = options.withDefaults(examples)
	m := &Model{options: options, seen: new(linear.Weights)}
	m.options.Resources, m.options.Progress, m.options.AfterEpoch = Resources{}, nil, nil
	if m.vocabulary.Resources = options.Resources; options.Vectors != nil {
		m.dimensions = options.Vectors.Dimensions()
		m.vocabulary.takeVectors(options.Vectors)
	}
	m.matrix = make([]float32, m.matrixSize())
	return &trainer{m, make([]example, examples), options}, nil
}

const (
	batchSize = 8
	rate      = 0.1 // of AdaGrad
	// minWeight drops half of the weights, and changes no score on development data.
	minWeight = 0.01
	// negligible is a gradient too small to be worth a feature.
	negligible = 0.005
)

// matrixRates are larger than the other weights' rate, since a product of two
// mean vectors is small, and the more so the fewer values share the work.
var matrixRates = map[Matrix]float64{Full: 5, Diagonal: 20, Identity: 20}

// run trains. Before each step, it lets refresh find an example's candidates.
func (t *trainer) run(ctx context.Context, refresh func(s *scorer, epoch, i int) error) error {
	o := t.settings
	sparse := linear.NewAdaGrad(initialWeights(o), linear.AdaGradOptions{Rate: rate, L1: max(0, o.L1), Damping: 0.3})
	dense := linear.NewAdaGrad(nil, linear.AdaGradOptions{Rate: rate * matrixRates[o.Matrix], Damping: 0.03})
	t.weights = sparse.Weights()
	scorers := make([]scorer, parallel.Threads(o.Threads))
	step := func(epoch int, batch []int) error {
		var vectors [batchSize][]float32
		err := sparse.Batch(ctx, o.Threads, len(batch), func(worker, j int, gradient *linear.Vector) error {
			s, e := &scorers[worker], &t.examples[batch[j]]
			err := refresh(s, epoch, batch[j])
			if err == nil && e.pool != nil {
				s.start(t.Model, e.question, e.pool, rand.New(rand.NewPCG(o.Seed+uint64(epoch), uint64(batch[j]))))
				vectors[j] = s.gradient(e, negligible, gradient)
			}
			return err
		})
		if err == nil {
			t.stepMatrix(dense, batch, vectors[:])
		}
		return err
	}
	schedule := qa.Schedule{Questions: len(t.examples), Epochs: o.Epochs, Batch: batchSize, Seed: o.Seed, Progress: o.Progress}
	err := schedule.Run(ctx, step, func(epoch int) error {
		if o.AfterEpoch == nil {
			return nil
		}
		t.takeStock()
		return o.AfterEpoch(epoch+1, t.Model)
	})
	if err != nil {
		return err
	}
	if t.takeStock(); t.report.Usable == 0 {
		return qa.ErrNothingToLearn
	}
	t.weights = t.weights.Compact(linear.Compaction{MinWeight: minWeight})
	t.vocabulary.Resources = Resources{Tagger: o.Tagger} // as a loaded model has them
	return nil
}

// gradient appends that of -best × log Σ share × p, and returns the vector c for
// which the matrix's gradient is that of vₓᵀWc.
func (s *scorer) gradient(e *example, negligible float64, into *linear.Vector) []float32 {
	s.catchUp()
	weights := s.probabilities(nil)
	most := -1.0
	for i, wanted := range s.probabilities(e.shares) {
		if weights[i] = e.best * (weights[i] - wanted); e.shares[i] == 1 && wanted > most {
			e.likeliest, most = e.forms[i], wanted
		}
	}
	return s.gather(weights, negligible, into)
}

func (t *trainer) stepMatrix(dense *linear.AdaGrad, batch []int, vectors [][]float32) {
	if !slices.ContainsFunc(vectors, func(v []float32) bool { return len(v) > 0 }) {
		return
	}
	sum := make([]float32, len(t.matrix))
	for j, i := range batch {
		t.addMatrixGradient(sum, t.examples[i].mean, vectors[j])
	}
	gradient := make(linear.Vector, len(sum))
	for i, value := range sum {
		gradient[i] = linear.Feature{Key: linear.Mix(key(i), 0), Value: float64(value)}
	}
	dense.Step(gradient)
	for i, f := range gradient {
		t.matrix[i] = float32(dense.Weights().Get(f.Key))
	}
}

func (t *trainer) takeStock() {
	t.report, t.precedents = qa.NewReport(len(t.examples), func(i int) float64 { return t.examples[i].best }), qa.Precedents{}
	for _, e := range t.examples {
		if e.likeliest != nil {
			t.precedents.Add(qa.Choice{Question: e.Question, Form: e.likeliest})
		}
		for _, cue := range slices.Concat(e.unigrams, e.bigrams) {
			if e.pool != nil {
				t.seen.Set(cue.key, learnedFrom)
			} else if t.seen.Get(cue.key) == 0 {
				t.seen.Set(cue.key, 1)
			}
		}
	}
}

// Choice is a question with candidates that someone else has made. Choices may
// share one slice of candidates, which is then taken apart only once.
type Choice struct {
	Question   link.Question
	Candidates []*canonical.Candidate
	Rewards    []float64 // by candidate, from 0 for wrong to 1 for right; only training needs them
}

// pools returns each choice's pool.
func (m *Model) pools(ctx context.Context, choices []Choice, threads int) ([]*pool, error) {
	type identity struct {
		first  **canonical.Candidate
		length int
	}
	pools, known := make([]*pool, len(choices)), map[identity]*pool{}
	var firsts []int
	for i, c := range choices {
		if len(c.Candidates) == 0 || len(c.Question.Words) > link.MaxWords {
			return nil, qa.InQuestion(i, fmt.Errorf("it needs a candidate, and may have up to %d words", link.MaxWords))
		}
		id := identity{&c.Candidates[0], len(c.Candidates)}
		if known[id] == nil {
			known[id], firsts = new(pool), append(firsts, i)
		}
		pools[i] = known[id]
	}
	open := make([]pool, parallel.Threads(threads))
	return pools, parallel.For(ctx, threads, len(firsts), func(worker, j int) error {
		open[worker].fill(m, choices[firsts[j]].Candidates)
		*pools[firsts[j]] = *open[worker].kept()
		return nil
	})
}

// TrainRanker learns to choose among given candidates.
func TrainRanker(ctx context.Context, choices []Choice, options Options) (*Model, error) {
	t, err := newTrainer(options, len(choices))
	if err != nil {
		return nil, err
	}
	pools, err := t.pools(ctx, choices, options.Threads)
	if err != nil {
		return nil, err
	}
	for i, c := range choices {
		if len(c.Rewards) != len(c.Candidates) {
			return nil, qa.InQuestion(i, fmt.Errorf("%d candidates have %d rewards", len(c.Candidates), len(c.Rewards)))
		}
		if t.examples[i].question = t.prepare(c.Question); slices.Max(c.Rewards) > 0 {
			t.examples[i].take(pools[i], c.Rewards, t.options.Noise)
		}
	}
	if err := t.run(ctx, func(*scorer, int, int) error { return nil }); err != nil {
		return nil, err
	}
	return t.Model, nil
}

// Rank returns the probability of each candidate of each choice.
func (m *Model) Rank(ctx context.Context, choices []Choice, threads int) ([][]float64, error) {
	pools, err := m.pools(ctx, choices, threads)
	if err != nil {
		return nil, err
	}
	probabilities, scorers := make([][]float64, len(choices)), make([]scorer, parallel.Threads(threads))
	return probabilities, parallel.For(ctx, threads, len(choices), func(worker, i int) error {
		s := &scorers[worker]
		s.start(m, m.prepare(choices[i].Question), pools[i], nil)
		s.catchUp()
		probabilities[i] = s.probabilities(nil)
		return nil
	})
}
