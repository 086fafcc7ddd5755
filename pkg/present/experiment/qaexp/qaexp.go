// Package qaexp measures question answering by paraphrasing, on four benchmarks
// that need no copy of Freebase. None of its scores can be compared with the
// 39.9 and 68.5 of Berant and Liang (2014), which need the whole of it.
package qaexp

import (
	"context"
	"slices"

	"github.com/parasem/parasem/pkg/algorithm/stats"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/structure/cache"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/system/canonical"
	"github.com/parasem/parasem/pkg/system/parasempre"
	"github.com/parasem/parasem/pkg/system/qa"
)

// All returns the package's experiments.
func All() []experiment.Any {
	return []experiment.Any{WebQuestions, GeoQuery, Paths, Overnight, Ablation, Curves, Matrices}
}

// Score is one system's result on one set of questions, out of 100.
type Score struct {
	Name      string         `json:"name"`
	Questions int            `json:"questions"`
	Value     stats.Interval `json:"score"`
	Oracle    float64        `json:"oracle"`
	Anchor    string         `json:"anchor,omitempty"` // what others have reported
}

// newScore records the score of each question, out of 1.
func newScore(run *experiment.Run, name string, each []float64, oracle float64) (Score, error) {
	run.Examples(name, each)
	interval, err := stats.Bootstrap(stats.Values(each), stats.Percent, stats.Options{Seed: run.Seed})
	return Score{Name: name, Questions: len(each), Value: interval, Oracle: oracle}, err
}

func tabulate(scores []Score, measure, note string) figure.Table {
	table := figure.Table{Note: note + " Intervals are 95%.", Columns: figure.Columns("System", "Questions", measure, "Oracle")}
	anchored := slices.ContainsFunc(scores, func(s Score) bool { return s.Anchor != "" })
	if anchored {
		table.Columns = append(table.Columns, figure.Column{Name: "Others"})
	}
	for _, s := range scores {
		row := []figure.Cell{figure.Text(s.Name), figure.Int(s.Questions), figure.Interval(s.Value, 1), figure.Number(s.Oracle, 1)}
		if anchored {
			row = append(row, figure.Text(s.Anchor))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// anchor keeps published numbers away from the samples.
func anchor(run *experiment.Run, text string) string {
	if !run.Data.Full {
		return ""
	}
	return text
}

// Answerer returns the default system for WebQuestions over FB15k, from the cache.
func Answerer(ctx context.Context, o experiment.Options) (*parasempre.Answerer, error) {
	task, options, err := freebaseSettings(ctx, o)
	if err != nil {
		return nil, err
	}
	m, err := cache.Train(ctx, parasempre.Train, parasempre.Load, parasempre.Data{Store: task.Base, Questions: task.Train}, options)
	if err != nil {
		return nil, err
	}
	return m.On(ctx, task.Base)
}

func freebaseSettings(ctx context.Context, o experiment.Options) (task Task, options parasempre.Options, err error) {
	if task, err = Freebase(ctx, o.Data); err == nil {
		options, err = Settings(ctx, o)
	}
	options.Candidates.Search = canonical.Templates
	return task, options, err
}

func evaluate(ctx context.Context, m *parasempre.Model, base *kb.Base, questions []kb.Question, guess bool, threads int) (qa.Evaluation, error) {
	answerer, err := m.On(ctx, base)
	if err != nil {
		return qa.Evaluation{}, err
	}
	answerer.Guess = guess
	return qa.Evaluate(ctx, answerer, questions, threads)
}

// rank trains a ranker, and returns the probabilities of each test choice's candidates.
func rank(ctx context.Context, train, test []parasempre.Choice, options parasempre.Options) ([][]float64, error) {
	m, err := parasempre.TrainRanker(ctx, train, options)
	if err != nil {
		return nil, err
	}
	return m.Rank(ctx, test, options.Threads)
}
