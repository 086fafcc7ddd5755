package scfgexp

import (
	"cmp"
	"context"
	"math"

	"github.com/parasem/parasem/pkg/algorithm/stats"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/structure/logic"
)

// Languages parses each language into FunQL, on the standard split.
var Languages = experiment.Experiment[[]Pair]{
	Name: "scfg-languages", Title: "Semantic parsing of each language into FunQL",
	Measure: measureLanguages, Table: tabulateLanguages, Figure: drawLanguages,
}

func measureLanguages(ctx context.Context, run *experiment.Run) (pairs []Pair, err error) {
	for _, language := range dataset.GeoLanguages(run.Data) {
		task, err := geography(ctx, run.Options, language, logic.FunQL, Standard)
		if err != nil {
			return nil, err
		}
		if task.Options.Names, err = dataset.GeoNames(ctx, run.Data, language); err != nil {
			return nil, err
		}
		pair, err := scorePair(ctx, run, language, task)
		if err != nil {
			return nil, err
		}
		pairs = append(pairs, pair)
	}
	return pairs, nil
}

var languageNames = map[string]string{
	"en": "English", "de": "German", "el": "Greek", "th": "Thai", "zh": "Chinese", "id": "Indonesian", "sv": "Swedish", "fa": "Farsi",
}

// slideLanguages returns the paper's F, and the best on its slides; or NaN.
func slideLanguages(language string) (paper, best float64) {
	scores, known := map[string][2]float64{"en": {84.2, 84.2}, "de": {74.6, 75.0}, "el": {79.4, 79.4}, "th": {76.7, 78.2}}[language]
	if !known {
		return math.NaN(), math.NaN()
	}
	return scores[0], scores[1]
}

func tabulateLanguages(r experiment.Result[[]Pair]) figure.Table {
	table := figure.Table{
		Columns: figure.Columns("Language", "Li et al., F", "Best on the slides, F", "Paper's setting, F", "Default, F", "Default, exact match"),
		Note: "The standard split, with the noun-phrase lists; Indonesian and Swedish use the English list, and Farsi has none. " +
			"The default prefers forms that have an answer in the base, and in English has synonyms from PPDB. " +
			"A form is correct if it has the gold form's answer. " + intervalNote + onOtherData(r.Record),
	}
	for _, pair := range r.Numbers {
		paper, best := slideLanguages(pair.Name)
		table.Rows = append(table.Rows, []figure.Cell{
			figure.Text(cmp.Or(languageNames[pair.Name], pair.Name)), published(paper), published(best),
			figure.Interval(pair.Paper.F, 1), figure.Interval(pair.Default.F, 1), figure.Interval(pair.Default.Exact, 1),
		})
	}
	return table
}

func drawLanguages(r experiment.Result[[]Pair]) figure.Figure {
	chart := figure.Bar{
		Y: figure.Axis{Label: "F"}, Note: "The standard split. Whiskers are 95% bootstrap intervals." + onOtherData(r.Record),
		Series: []figure.BarSeries{{Name: "Li, Liu and Sun 2013"}, {Name: paperName}, {Name: defaultName}},
	}
	for _, pair := range r.Numbers {
		paper, _ := slideLanguages(pair.Name)
		if math.IsNaN(paper) {
			continue
		}
		chart.Categories = append(chart.Categories, languageNames[pair.Name])
		chart.Series[0].Values = append(chart.Series[0].Values, paper)
		for i, f := range []stats.Interval{pair.Paper.F, pair.Default.F} {
			s := &chart.Series[i+1]
			s.Values, s.Low, s.High = append(s.Values, f.Score), append(s.Low, f.Low), append(s.High, f.High)
		}
	}
	return chart
}
