// Package depexp holds the experiments on dependency parsing, alone and jointly
// with paraphrases (Choe and McClosky 2015).
//
// The poster's corpus is not public. Its stand-ins are groups of paraphrases from
// Atis, with gold trees, and from QuestionBank, with converted and so silver
// trees. Every parser is trained on GUM and predicts its own tags. Whatever is
// fitted to groups sees only their development half, and all scores are on the
// test half.
package depexp

import (
	"context"

	"github.com/parasem/parasem/pkg/algorithm/stats"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/structure/cache"
	"github.com/parasem/parasem/pkg/structure/conllu"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/system/depparse"
)

// All returns the experiments.
func All() []experiment.Any {
	return []experiment.Any{Accuracy, Weights, OneParaphrase, AllParaphrases, Methods, Convergence, Alignment, Paraphrases}
}

func parserOptions(o experiment.Options) depparse.Options {
	options := depparse.Options{Seed: o.Seed, Threads: o.Threads, Progress: o.Progress}
	if !o.Data.Full {
		options.Epochs, options.Layers, options.Units = 12, 2, 32 // plenty for the sample
	}
	return options
}

// Parser returns the default dependency parser, trained on GUM or on the sample.
func Parser(ctx context.Context, o experiment.Options) (*depparse.Model, error) {
	bank, err := dataset.GUMDependencies(ctx, o.Data)
	if err != nil {
		return nil, err
	}
	return cache.Train(ctx, depparse.Train, depparse.Load, bank.Train, parserOptions(o))
}

// Accuracy scores the parser alone on GUM's test split.
var Accuracy = experiment.Experiment[[]AccuracyRow]{
	Name: "dep-accuracy", Title: "The dependency parser alone", Measure: measureAccuracy, Table: accuracyTable,
}

// AccuracyRow is one way to run the parser.
type AccuracyRow struct {
	Name    string         `json:"name"`
	Score   conllu.Score   `json:"score"`
	FullLAS stats.Interval `json:"full_las"`
}

func measureAccuracy(ctx context.Context, run *experiment.Run) (rows []AccuracyRow, err error) {
	bank, err := dataset.GUMDependencies(ctx, run.Data)
	if err != nil {
		return nil, err
	}
	parser, err := Parser(ctx, run.Options)
	if err != nil {
		return nil, err
	}
	run.Settings("parser", parserOptions(run.Options))
	for _, way := range []struct {
		name     string
		decoding depparse.Decoding
		keepTags bool
	}{
		{"Gold tags, Eisner", depparse.Projective, true},
		{"Gold tags, Chu-Liu-Edmonds", depparse.NonProjective, true},
		{"Predicted tags, Eisner", depparse.Projective, false},
	} {
		scores, err := parser.WithDecoding(way.decoding).Evaluate(ctx, bank.Test, way.keepTags, run.Threads)
		if err != nil {
			return nil, err
		}
		counts := stats.Rows(scores, func(s conllu.Score) []float64 { return []float64{float64(s.FullLabels), float64(s.Words)} })
		interval, err := stats.Bootstrap(counts, stats.Percent, stats.Options{Seed: run.Seed})
		if err != nil {
			return nil, err
		}
		right := make([]float64, len(scores))
		for i := range right {
			right[i] = counts[i][0]
		}
		run.Examples(way.name, right)
		rows = append(rows, AccuracyRow{way.name, conllu.Total(scores), interval})
	}
	return rows, nil
}

func accuracyTable(r experiment.Result[[]AccuracyRow]) figure.Table {
	table := figure.Table{
		Note:    "Test split, gold tokens, all words. Intervals are 95% bootstrap intervals over sentences.",
		Columns: figure.Columns("Input and decoder", "UPOS", "UAS", "LAS (CoNLL 2018)", "LAS (full labels)"),
	}
	for _, row := range r.Numbers {
		s := row.Score
		table.Rows = append(table.Rows, []figure.Cell{
			figure.Text(row.Name), figure.Number(s.TagAccuracy(), 1), figure.Number(s.UAS(), 1), figure.Number(s.LAS(), 1), figure.Interval(row.FullLAS, 1),
		})
	}
	return table
}
