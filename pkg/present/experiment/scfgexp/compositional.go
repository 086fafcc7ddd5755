package scfgexp

import (
	"context"

	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/system/scfg"
)

// Compositional tests on forms whose shapes training lacks, by the splits of Shaw
// et al. (2021).
var Compositional = experiment.Experiment[[]Pair]{
	Name: "scfg-compositional", Title: "Exact match on the compositional splits",
	Measure: measureCompositional, Table: tabulateCompositional,
}

// compositionalSplits has the exact match of NQG, an induced grammar, and of T5-Base.
var compositionalSplits = []struct {
	name    string
	nqg, t5 float64
}{{"standard", 76.8, 92.9}, {"template", 61.9, 87.0}, {"length", 37.4, 39.1}, {"tmcd", 41.1, 54.3}}

func measureCompositional(ctx context.Context, run *experiment.Run) (pairs []Pair, err error) {
	task := Task{Options: scfg.Options{Notation: logic.FunQL, Seed: run.Seed, Threads: run.Threads, Progress: run.Progress}}
	if task.Examples, err = dataset.GeoAnonymized(ctx, run.Data); err != nil {
		return nil, err
	}
	if err := task.addSynonyms(ctx, run.Options); err != nil {
		return nil, err
	}
	for _, s := range compositionalSplits {
		split, err := dataset.GeoSplit(ctx, run.Data, s.name)
		if err != nil {
			return nil, err
		}
		task.Splits = []dataset.Split{split}
		pair, err := scorePair(ctx, run, s.name, task)
		if err != nil {
			return nil, err
		}
		pairs = append(pairs, pair)
	}
	return pairs, nil
}

func tabulateCompositional(r experiment.Result[[]Pair]) figure.Table {
	table := figure.Table{
		Columns: figure.Columns("Split", "NQG", "T5-Base", "Paper's setting", "Default"),
		Note: "FunQL with entities anonymized, and no abstaining. The default has synonyms from PPDB. NQG is an induced grammar and T5 is pretrained; " +
			"their figures are from Shaw et al. (2021). " + intervalNote + onOtherData(r.Record),
	}
	for i, pair := range r.Numbers {
		s := compositionalSplits[i]
		table.Rows = append(table.Rows, []figure.Cell{figure.Text(pair.Name), published(s.nqg), published(s.t5), figure.Interval(pair.Paper.Exact, 1), figure.Interval(pair.Default.Exact, 1)})
	}
	return table
}
