package alignexp

import (
	"context"
	"fmt"
	"slices"

	"github.com/parasem/parasem/pkg/algorithm/align"
	"github.com/parasem/parasem/pkg/algorithm/stats"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/dataset"
)

// ErrorRate compares the bilingual methods on questions and their logical forms.
var ErrorRate = experiment.Experiment[errorRateNumbers]{
	Name: "align-error-rate", Title: "Alignment error rate between questions and FunQL symbols",
	Measure: measureErrorRate, Table: tabulateErrorRate,
}

type errorRateNumbers struct {
	Languages []string       `json:"languages"`
	Scored    []int          `json:"scored"` // test pairs, by language
	Rows      []errorRateRow `json:"rows"`
}

type errorRateRow struct {
	Name string           `json:"name"`
	AER  []stats.Interval `json:"aer"` // by language
}

type bilingualSetting struct {
	name    string
	options align.Options
}

// likeFastAlign is the model and the prior of fast_align -d -o -v, in one direction.
func likeFastAlign() bilingualSetting {
	return bilingualSetting{"IBM 2, forward, set like fast_align", align.Options{
		Method: align.IBM2, Training: align.ForwardOnly, Iterations: 4, NullProb: 0.08, Sparsity: 0.01, IgnoreSpelling: true,
	}}
}

func bilingualSettings() []bilingualSetting {
	return []bilingualSetting{
		{"IBM 1, independent", align.Options{Method: align.IBM1, Training: align.Independent}},
		{"IBM 1, agreement", align.Options{Method: align.IBM1}},
		likeFastAlign(),
		{"IBM 2, independent", align.Options{Method: align.IBM2, Training: align.Independent}},
		{"IBM 2, agreement", align.Options{Method: align.IBM2}},
		{"HMM, forward", align.Options{Training: align.ForwardOnly}},
		{"HMM, reverse", align.Options{Training: align.ReverseOnly}},
		{"HMM, independent, intersect", align.Options{Training: align.Independent, Heuristic: align.Intersect}},
		{"HMM, independent, grow-diag-final-and", align.Options{Training: align.Independent, Heuristic: align.GrowDiagFinalAnd}},
		{"HMM, independent", align.Options{Training: align.Independent}},
		{"HMM, agreement, no spelling", align.Options{IgnoreSpelling: true}},
		{"HMM, agreement (default)", align.Options{}},
	}
}

func measureErrorRate(ctx context.Context, run *experiment.Run) (errorRateNumbers, error) {
	settings := bilingualSettings()
	numbers := errorRateNumbers{Languages: []string{"English", "German"}, Rows: make([]errorRateRow, len(settings))}
	for _, language := range []string{"en", "de"} {
		corpus, err := dataset.GeoAligned(ctx, run.Data, language)
		if err != nil {
			return numbers, err
		}
		pairs := bitext.Pairs(slices.Concat(corpus.Train, corpus.Test))
		test := slices.DeleteFunc(corpus.Test, func(e bitext.Example) bool { return len(e.Gold.Sure) == 0 })
		numbers.Scored = append(numbers.Scored, len(test))
		for i, setting := range settings {
			run.Settings(setting.name, setting.options)
			setting.options.Threads = run.Threads
			model, err := align.Train(ctx, pairs, setting.options)
			if err != nil {
				return numbers, err
			}
			counts := evaluate(model, test)
			if i == len(settings)-1 {
				record(run, setting.name+", "+language, counts)
			}
			rate, err := stats.Bootstrap(rowsOf(counts), align.AER, stats.Options{Seed: run.Seed})
			if err != nil {
				return numbers, err
			}
			numbers.Rows[i] = errorRateRow{setting.name, append(numbers.Rows[i].AER, rate)}
		}
	}
	return numbers, nil
}

func tabulateErrorRate(r experiment.Result[errorRateNumbers]) figure.Table {
	table := figure.Table{
		Note:    "Learned from all pairs without their links, and scored on the test pairs; lower is better. 95% bootstrap intervals.",
		Columns: []figure.Column{{Name: "Method"}},
	}
	for i, language := range r.Numbers.Languages {
		table.Columns = append(table.Columns, figure.Column{Name: fmt.Sprintf("%s (%d)", language, r.Numbers.Scored[i]), Best: figure.Lowest})
	}
	for _, row := range r.Numbers.Rows {
		cells := []figure.Cell{figure.Text(row.Name)}
		for _, rate := range row.AER {
			cells = append(cells, figure.Interval(rate, 1))
		}
		table.Rows = append(table.Rows, cells)
	}
	return table
}
