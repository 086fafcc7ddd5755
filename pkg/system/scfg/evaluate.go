package scfg

import (
	"context"

	"github.com/parasem/parasem/internal/num"
	"github.com/parasem/parasem/internal/parallel"
	"github.com/parasem/parasem/pkg/algorithm/stats"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/logic"
)

// Outcome is how a model fared on one example. Exact and Correct are about its
// likeliest form, even where it abstained.
type Outcome struct {
	logic.Example
	Parse    Parse // with no form if there is no parse
	Answered bool  // the model did not abstain
	Exact    bool  // the form is the gold one, but for conjunct order and variable names
	Correct  bool  // it is exact, or has the gold form's answer
	// GoldFailed says that the base could not run the gold form, so that only an
	// exact one is correct.
	GoldFailed bool
}

// Evaluate parses the examples' sentences. Without a base, only an exact form is
// correct. Threads is the number of cores to use; 0 means all.
func (m *Model) Evaluate(ctx context.Context, examples []logic.Example, base *kb.Base, threads int) ([]Outcome, error) {
	outcomes := make([]Outcome, len(examples))
	err := parallel.For(ctx, threads, len(examples), func(_, i int) error {
		parse, err := m.Parse(m.Words(examples[i].Sentence))
		o := Outcome{Example: examples[i], Parse: parse, Answered: err == nil}
		if parse.Form != nil && o.Form != nil {
			o.Exact = logic.Canonical(parse.Form) == logic.Canonical(o.Form)
		}
		if o.Correct = o.Exact; base != nil && o.Form != nil {
			gold, err := base.Execute(o.Form)
			o.GoldFailed = err != nil
			o.Correct = o.Exact || err == nil && parse.Form != nil && hasAnswer(base, parse.Form, gold)
		}
		outcomes[i] = o
		return nil
	})
	return outcomes, err
}

// hasAnswer is false if the form fails: an error is not an empty answer.
func hasAnswer(base *kb.Base, form *logic.Term, wanted kb.Answer) bool {
	answer, err := base.Execute(form)
	return err == nil && answer.Equal(wanted)
}

// Row is the outcome's counts for [stats.F1], [stats.Precision] and [stats.Recall].
func (o Outcome) Row() []float64 {
	return []float64{num.One[float64](o.Answered && o.Correct), num.One[float64](o.Answered), 1}
}

// Scores are out of 100, with 95% bootstrap intervals over the examples.
type Scores struct {
	Precision stats.Interval `json:"precision"` // correct, of those answered
	Recall    stats.Interval `json:"recall"`    // answered and correct, of all
	F         stats.Interval `json:"f"`
	// Exact is the share of all examples whose likeliest form is the gold one. It
	// takes no account of abstaining.
	Exact      stats.Interval `json:"exact"`
	Examples   int            `json:"examples"`
	GoldFailed int            `json:"gold_failed,omitempty"`
}

// Score sums up outcomes, which may come from the models of several folds.
func Score(outcomes []Outcome, seed uint64) (s Scores, err error) {
	rows := stats.Rows(outcomes, Outcome.Row)
	exact := stats.Rows(outcomes, func(o Outcome) []float64 { return []float64{num.One[float64](o.Exact), 1} })
	for _, measure := range []struct {
		result    *stats.Interval
		rows      [][]float64
		statistic stats.Statistic
	}{{&s.Precision, rows, stats.Precision}, {&s.Recall, rows, stats.Recall}, {&s.F, rows, stats.F1}, {&s.Exact, exact, stats.Percent}} {
		if *measure.result, err = stats.Bootstrap(measure.rows, measure.statistic, stats.Options{Seed: seed}); err != nil {
			return Scores{}, err
		}
	}
	s.Examples = len(outcomes)
	for _, o := range outcomes {
		s.GoldFailed += num.One[int](o.GoldFailed)
	}
	return s, nil
}
