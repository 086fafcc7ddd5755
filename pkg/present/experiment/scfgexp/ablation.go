package scfgexp

import (
	"context"

	"github.com/parasem/parasem/pkg/algorithm/stats"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/system/scfg"
)

// Ablation adds each improvement to the paper's setting in turn, and then takes
// each from the default, on the development folds.
var Ablation = experiment.Experiment[[2][]Step]{
	Name: "scfg-ablation", Title: "What each improvement adds to the paper's setting",
	Measure: measureAblation, Table: tabulateAblation,
}

// Step is a row of the ablation.
type Step struct {
	Row
	// Change compares its F with that of the row that it was made from.
	Change *stats.Comparison `json:"change,omitempty"`
}

var improvements = []struct {
	name string
	set  func(o *scfg.Options, on bool)
}{
	{"better alignment", func(o *scfg.Options, on bool) { o.OneAlignment = !on }},
	{"binarization", func(o *scfg.Options, on bool) { o.NoBinarization = !on }},
	{"EM rule probabilities", func(o *scfg.Options, on bool) { o.NoEM = !on }},
	{"discriminative model", func(o *scfg.Options, on bool) { o.MERT = !on }},
	{"type checks", func(o *scfg.Options, on bool) { o.NoTypeChecks = !on }},
}

func measureAblation(ctx context.Context, run *experiment.Run) (groups [2][]Step, err error) {
	task, err := Geography(ctx, run.Options, Development)
	if err != nil {
		return groups, err
	}
	// add measures a row, and returns its counts. After an error it does nothing.
	add := func(group int, name string, task Task, before [][]float64) [][]float64 {
		if err != nil {
			return nil
		}
		var step Step
		var outcomes []scfg.Outcome
		step.Row, outcomes, err = score(ctx, run, name, task)
		rows := stats.Rows(outcomes, scfg.Outcome.Row)
		if before != nil && err == nil {
			step.Change = new(stats.Comparison)
			*step.Change, err = stats.Compare(rows, before, stats.F1, stats.Options{Seed: run.Seed})
		}
		groups[group] = append(groups[group], step)
		return rows
	}
	options := task.Options.AsInPaper()
	rows := add(0, "paper's setting", task.With(options), nil)
	for _, improvement := range improvements {
		improvement.set(&options, true)
		rows = add(0, "+ "+improvement.name, task.With(options), rows)
	}
	for _, improvement := range improvements[:len(improvements)-1] {
		options := task.Options
		improvement.set(&options, false)
		add(1, "default without "+improvement.name, task.With(options), rows)
	}
	nameless, literal, blind := task, task, task
	nameless.Options.Names, literal.Options.Synonyms, blind.Blind = nil, nil, true
	add(1, "default without the base's names", nameless, rows)
	add(1, "default without synonyms", literal, rows)
	add(1, "default without the base's answers", blind, rows)
	return groups, err
}

func tabulateAblation(r experiment.Result[[2][]Step]) figure.Table {
	table := figure.Table{
		Columns: append(scoreColumns("Setting"), figure.Columns("Change in F", "p")...),
		Note: "Prolog forms, on " + folds(r.Record) + " of the training questions, on which the default was also tuned. " +
			"Each + row adds to the one above, and the last of them is the default; synonyms and the base's answers come with the discriminative model. A change is from the row above, " +
			"or in the lower part from the default; p is by paired randomization. " + intervalNote,
	}
	for i, group := range r.Numbers {
		if i > 0 {
			table.Rows = append(table.Rows, nil)
		}
		for _, step := range group {
			cells := scoreCells(step.Name, step.Scores)
			if step.Change != nil {
				cells = append(cells, figure.Interval(step.Change.Difference, 1), figure.PValue(step.Change.P))
			}
			table.Rows = append(table.Rows, cells)
		}
	}
	return table
}
