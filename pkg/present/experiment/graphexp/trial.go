package graphexp

import (
	"context"
	"slices"

	"github.com/parasem/parasem/internal/parallel"
	"github.com/parasem/parasem/pkg/algorithm/stats"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/structure/cache"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/system/graphparser"
	"github.com/parasem/parasem/pkg/system/paraphrase"
	"github.com/parasem/parasem/pkg/system/qa"
)

// Setting is a row of the tables.
type Setting struct {
	Strict bool              `json:"strict"`
	Method paraphrase.Method `json:"method"` // empty for none
}

// Name returns the row's name on the slides.
func (s Setting) Name() string {
	return map[paraphrase.Method]string{
		"": "ORIGINAL", paraphrase.MT: "MT", paraphrase.Naive: "NAIVE", paraphrase.PPDB: "PPDB", paraphrase.Bilayered: "BILAYERED",
		paraphrase.Grammar: "DLF", paraphrase.Pooled: "POOLED",
	}[s.Method]
}

func (s Setting) matching() string {
	if s.Strict {
		return "strict"
	}
	return "default"
}

func (s Setting) String() string { return s.Name() + ", " + s.matching() }

// outcome is what became of one question. Scores are out of 1.
type outcome struct {
	Precision, Recall, F1, Oracle float64
	OracleGraphs                  int
	WrongEntity, BadParaphrase    bool
	Wording                       string    // that was chosen; kept only where the oracle is better
	Answer                        kb.Answer // likewise, and cut short
}

const shownAnswers = 3

func outcomeOf(q kb.Question, a graphparser.Analysis) (o outcome) {
	o.Precision, o.Recall, o.F1 = kb.Score(q.Answer, a.Answer)
	if o.Oracle, o.OracleGraphs = max(a.Oracle, o.F1), a.OracleGraphs; o.Oracle > 0 && o.F1 < 1 {
		_, _, unaided := kb.Score(q.Answer, a.Unaided.Answer)
		o.BadParaphrase = unaided > o.F1
		o.WrongEntity = !slices.ContainsFunc(a.Best.Entities, func(n kb.Node) bool { return slices.Contains(a.BestOracle.Entities, n) })
		o.Wording, o.Answer = a.Best.Paraphrase, a.Answer[:min(len(a.Answer), shownAnswers)]
	}
	return o
}

func analyze(ctx context.Context, answerer *graphparser.Answerer, questions []kb.Question, threads int) ([]outcome, error) {
	outcomes := make([]outcome, len(questions))
	return outcomes, parallel.For(ctx, threads, len(questions), func(_, i int) error {
		analysis, err := answerer.Analyze(ctx, questions[i])
		outcomes[i] = outcomeOf(questions[i], analysis)
		return qa.InQuestion(i, err)
	})
}

// training is a job for [train]. The base and the parser stand for the matcher in the cache's key.
type training struct {
	Matcher   *graphparser.Matcher `cache:"-"`
	Base      *kb.Base
	Parser    string // its key, which is quicker to hash again
	Questions []kb.Question
}

func train(ctx context.Context, t training, options graphparser.Options) (*graphparser.Model, error) {
	return graphparser.Train(ctx, graphparser.Data{Matcher: t.Matcher, Questions: t.Questions}, options)
}

func (s *Study) training(questions []kb.Question) training {
	return training{s.Matcher, s.Base, s.parserKey, questions}
}

// Answerer returns a trained parser, from the cache.
func (s *Study) Answerer(ctx context.Context, questions []kb.Question, options graphparser.Options) (*graphparser.Answerer, error) {
	return trial{Training: s.training(questions), Options: options}.answerer(ctx)
}

// trial is training and then testing.
type trial struct {
	Training training
	Options  graphparser.Options
	Test     []kb.Question
}

func (t trial) model(ctx context.Context) (*graphparser.Model, error) {
	return cache.Train(ctx, train, graphparser.Load, t.Training, t.Options)
}

func (t trial) answerer(ctx context.Context) (*graphparser.Answerer, error) {
	m, err := t.model(ctx)
	if err != nil {
		return nil, err
	}
	return t.on(m), nil
}

// on lets strict matching, which is the paper's, answer every question as the paper does.
func (t trial) on(m *graphparser.Model) *graphparser.Answerer {
	answerer := m.On(t.Training.Matcher, t.Options.Paraphraser)
	answerer.Guess = t.Options.Strict
	return answerer
}

func try(ctx context.Context, t trial) ([]outcome, error) {
	answerer, err := t.answerer(ctx)
	if err != nil {
		return nil, err
	}
	return analyze(ctx, answerer, t.Test, t.Options.Threads)
}

// outcomes runs a setting on a split with the nth seed, from the cache.
func (s *Study) outcomes(ctx context.Context, setting Setting, development bool, nth int) ([]outcome, error) {
	options, err := s.Options(ctx, setting.Method)
	if err != nil {
		return nil, err
	}
	options.Strict, options.Seed = setting.Strict, options.Seed+uint64(nth)
	learned, tested := s.Split(development)
	return cache.Value(ctx, try, trial{s.training(learned), options, tested})
}

func column(outcomes []outcome, of func(outcome) float64) []float64 {
	values := make([]float64, len(outcomes))
	for i, o := range outcomes {
		values[i] = of(o)
	}
	return values
}

func f1Of(o outcome) float64 { return o.F1 }

// percent is the mean of some shares, out of 100.
func percent(values []float64) (mean float64) {
	for _, v := range values {
		mean += 100 * v / float64(len(values))
	}
	return mean
}

// Score is a system's mean score on some questions, out of 100, beside a baseline's.
type Score struct {
	stats.Interval
	Gain *stats.Comparison `json:"gain,omitempty"` // nil for the baseline
}

// NewScore takes the scores of each question, out of 1. The baseline's may be nil.
func NewScore(each, baseline []float64, seed uint64) (s Score, err error) {
	options := stats.Options{Seed: seed}
	if s.Interval, err = stats.Bootstrap(stats.Values(each), stats.Percent, options); err != nil || baseline == nil {
		return s, err
	}
	gain, err := stats.Compare(stats.Values(each), stats.Values(baseline), stats.Percent, options)
	s.Gain = &gain
	return s, err
}

// Cells returns the score, the gain and its p-value.
func (s Score) Cells() []figure.Cell {
	cells := []figure.Cell{figure.Interval(s.Interval, 1), {}, {}}
	if g := s.Gain; g != nil {
		cells[1], cells[2] = figure.Interval(g.Difference, 1), figure.PValue(g.P)
	}
	return cells
}
