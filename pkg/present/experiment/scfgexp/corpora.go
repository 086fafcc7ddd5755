package scfgexp

import (
	"context"
	"slices"

	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/system/scfg"
)

// OtherCorpora runs the default parser on another domain and on other notations,
// with no list of names.
var OtherCorpora = experiment.Experiment[[]Row]{
	Name: "scfg-other-corpora", Title: "The same parser on other domains and notations",
	Measure: measureOtherCorpora, Table: tabulateOtherCorpora,
}

func measureOtherCorpora(ctx context.Context, run *experiment.Run) (rows []Row, err error) {
	base, err := dataset.GeoBase(ctx, run.Data)
	if err != nil {
		return nil, err
	}
	for _, corpus := range []struct {
		name     string
		notation logic.Notation
		jobs     bool
	}{{"Jobs, Prolog", logic.Prolog, true}, {"Jobs, FunQL", logic.FunQL, true}, {"Jobs, λ-calculus", logic.SExpr, true}, {"Geography, λ-calculus", logic.SExpr, false}} {
		task := Task{Options: scfg.Options{Notation: corpus.notation, Seed: run.Seed, Threads: run.Threads, Progress: run.Progress}}
		var train, test []logic.Example
		if corpus.jobs {
			train, test, err = dataset.Jobs(ctx, run.Data, corpus.notation)
		} else {
			train, test, err = dataset.GeoLambda(ctx, run.Data)
			task.Base = base
		}
		if err != nil {
			return nil, err
		}
		task.Examples = slices.Concat(train, test)
		ids := make([]int, len(task.Examples))
		for i := range ids {
			ids[i], task.Examples[i].ID = i, i
		}
		task.Splits = []dataset.Split{{Train: ids[:len(train)], Test: ids[len(train):]}}
		if err := task.addSynonyms(ctx, run.Options); err != nil {
			return nil, err
		}
		row, _, err := score(ctx, run, corpus.name, task)
		if err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func tabulateOtherCorpora(r experiment.Result[[]Row]) figure.Table {
	table := figure.Table{
		Columns: figure.Columns("Corpus", "Precision", "Recall", "F", "Exact match"),
		Note: "The test sets, with no list of names. The jobs have no database, so only an exact form is correct there; " +
			"a geography form is correct if it has the gold form's answer. " + intervalNote,
	}
	for _, row := range r.Numbers {
		table.Rows = append(table.Rows, scoreCells(row.Name, row.Scores))
	}
	return table
}
