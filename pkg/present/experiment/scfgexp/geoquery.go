package scfgexp

import (
	"context"

	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/system/scfg"
)

// GeoQuery is the slides' main table: the Prolog forms, on the standard split and
// by cross-validation.
var GeoQuery = experiment.Experiment[[2]Split]{
	Name: "scfg-geoquery", Title: "Semantic parsing of the geography questions into Prolog",
	Measure: measureGeoQuery, Table: tabulateGeoQuery,
}

// Split is the scores on one way to split the questions.
type Split struct {
	Pair
	// Unaided is the default with no synonyms, and no base to run its forms in.
	Unaided scfg.Scores `json:"unaided"`
}

const unaidedName = "parasem, no synonyms or answers"

func measureGeoQuery(ctx context.Context, run *experiment.Run) (splits [2]Split, err error) {
	for i, part := range []struct {
		name     string
		splitter Splitter
	}{{"standard split", Standard}, {"folds", TenFolds}} {
		task, err := Geography(ctx, run.Options, part.splitter)
		if err != nil {
			return splits, err
		}
		if splits[i].Pair, err = scorePair(ctx, run, part.name, task); err != nil {
			return splits, err
		}
		task.Options.Synonyms, task.Blind = nil, true
		unaided, _, err := score(ctx, run, part.name+": "+unaidedName, task)
		if err != nil {
			return splits, err
		}
		splits[i].Unaided = unaided.Scores
	}
	return splits, nil
}

// slideRow is a line of the slides' table.
type slideRow struct {
	system               string
	precision, recall, f float64
}

const paperF = 90.2

var slideRows = [2][]slideRow{
	{{"Zettlemoyer and Collins 2007", 95.5, 83.2, 88.9}, {"Kwiatkowski et al. 2010", 94.1, 85.0, 89.3}},
	{{"Wong and Mooney 2006", 87.2, 74.8, 80.5}, {"Lu et al. 2008", 89.3, 81.5, 85.2}, {"Wong and Mooney 2007", 92.0, 86.6, 89.2}, {"Li, Liu and Sun 2013", 93.0, 87.6, paperF}},
}

func tabulateGeoQuery(r experiment.Result[[2]Split]) figure.Table {
	table := figure.Table{
		Columns: append(figure.Columns("Split"), figure.Columns("System", "Precision", "Recall", "F", "Exact match")...),
		Note: "A form is correct if it has the gold form's answer. Exact match counts the likeliest form of every question, " +
			"whether or not the parser abstained. The default has synonyms from PPDB, and prefers forms that have an answer in the base; " +
			"the row above it has neither. Other systems' figures are from the slides of Li, Liu and Sun (2013), " +
			"with their own evaluators and folds. " + intervalNote + onOtherData(r.Record),
	}
	for i, split := range []string{"standard", folds(r.Record)} {
		if i > 0 {
			table.Rows = append(table.Rows, nil)
		}
		add := func(cells ...figure.Cell) {
			table.Rows = append(table.Rows, append([]figure.Cell{figure.Text(split)}, cells...))
		}
		for _, row := range slideRows[i] {
			add(figure.Text(row.system), published(row.precision), published(row.recall), published(row.f))
		}
		add(scoreCells(paperName, r.Numbers[i].Paper)...)
		add(scoreCells(unaidedName, r.Numbers[i].Unaided)...)
		add(scoreCells(defaultName, r.Numbers[i].Default)...)
	}
	return table
}
