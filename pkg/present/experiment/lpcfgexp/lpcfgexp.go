// Package lpcfgexp holds the experiments on latent-variable PCFGs, and the
// drawings that explain spectral estimation (Cohen et al. 2013; Narayan and
// Cohen 2015).
//
// The papers use the Penn Treebank, which is not public. QuestionBank, GUM and
// CRAFT stand in for it. Every parser gets gold tokens and predicts its own tags.
package lpcfgexp

import (
	"context"

	"github.com/parasem/parasem/pkg/algorithm/stats"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/structure/cache"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/structure/tree"
	"github.com/parasem/parasem/pkg/system/lpcfg"
)

// All returns the experiments.
func All() []experiment.Any { return []experiment.Any{Accuracy, States, Time, Seeds} }

// Parser returns the default parser, trained on GUM or on the sample of prose.
func Parser(ctx context.Context, o experiment.Options) (*lpcfg.Model, error) {
	bank, err := dataset.GUMTrees(ctx, o.Data)
	if err != nil {
		return nil, err
	}
	return trainDefault(ctx, bank.Train, o)
}

func trainDefault(ctx context.Context, trees []*tree.Tree, o experiment.Options) (*lpcfg.Model, error) {
	options := lpcfg.Options{Seed: o.Seed, Threads: o.Threads, Progress: o.Progress}
	if !o.Data.Full {
		options.Epochs = 6 // plenty for the sample
	}
	return cache.Train(ctx, lpcfg.Train, lpcfg.Load, trees, options)
}

// gumNote goes under whatever is scored on GUM.
func gumNote(r experiment.Record) string {
	if r.Full {
		return " GUM's trees are a parser's output, so F1 there is agreement with that parser."
	}
	return ""
}

// Accuracy scores the default model on each treebank's test split.
var Accuracy = experiment.Experiment[[]AccuracyRow]{
	Name: "lpcfg-accuracy", Title: "Constituency parsing with the default model", Measure: measureAccuracy, Table: accuracyTable,
}

// AccuracyRow is one parser on one test split.
type AccuracyRow struct {
	Name  string         `json:"name"`
	Score tree.Score     `json:"score"`
	F1    stats.Interval `json:"f1"`
}

func measureAccuracy(ctx context.Context, run *experiment.Run) ([]AccuracyRow, error) {
	var rows []AccuracyRow
	for _, c := range []struct {
		full, sample string
		load         func(context.Context, dataset.Source) (dataset.Treebank[*tree.Tree], error)
	}{
		{"QuestionBank", "Sample questions", dataset.QuestionBank},
		{"GUM", "Sample prose", dataset.GUMTrees},
		{"CRAFT", "Sample articles", dataset.CRAFT},
	} {
		name := map[bool]string{true: c.full, false: c.sample}[run.Data.Full]
		bank, err := c.load(ctx, run.Data)
		if err != nil {
			return nil, err
		}
		parser, err := trainDefault(ctx, bank.Train, run.Options)
		if err == nil {
			rows, err = appendRow(ctx, run, rows, name, parser, bank.Test)
		}
		if err != nil {
			return nil, err
		}
	}
	return rows, nil
}

func appendRow(ctx context.Context, run *experiment.Run, rows []AccuracyRow, name string, parser *lpcfg.Model, test []*tree.Tree) ([]AccuracyRow, error) {
	scores, err := parser.Evaluate(ctx, test, run.Threads)
	if err != nil {
		return nil, err
	}
	run.Settings(name, parser.Options())
	counts := stats.Rows(scores, tree.Score.Row)
	for column, measure := range []string{"matched", "proposed", "gold"} {
		values := make([]float64, len(counts))
		for i, row := range counts {
			values[i] = row[column]
		}
		run.Examples(name+": "+measure, values)
	}
	f1, err := stats.Bootstrap(counts, stats.F1, stats.Options{Seed: run.Seed})
	return append(rows, AccuracyRow{name, tree.Total(scores), f1}), err
}

func accuracyTable(r experiment.Result[[]AccuracyRow]) figure.Table {
	table := figure.Table{
		Note: "Test splits, predicted tags, scored as by EVALB, which skips a sentence whose punctuation is mistagged. " +
			"Intervals are 95% bootstrap intervals." + gumNote(r.Record),
		Columns: figure.Columns("Treebank", "F1", "Precision", "Recall", "Exact", "Tags", "Sentences", "Skipped"),
	}
	for _, row := range r.Numbers {
		s := row.Score
		table.Rows = append(table.Rows, []figure.Cell{
			figure.Text(row.Name), figure.Interval(row.F1, 2), figure.Number(s.Precision(), 1), figure.Number(s.Recall(), 1),
			figure.Number(s.ExactMatch(), 1), figure.Number(s.TagAccuracy(), 1), figure.Int(s.Sentences), figure.Int(s.Skipped),
		})
	}
	return table
}
