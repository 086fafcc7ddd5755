package dlfexp

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/parasem/parasem/internal/num"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/structure/tree"
	"github.com/parasem/parasem/pkg/system/ccg"
)

// Conversion counts the trees that become valid derivations, and checks the
// rules on gold derivations.
var Conversion = experiment.Experiment[[]conversionRow]{
	Name: "ccg-conversion", Title: "Treebanks as CCG derivations", Measure: measureConversion, Table: tabulateConversion,
}

type conversionRow struct {
	Name       string  `json:"name"`
	Sentences  int     `json:"sentences"`
	Valid      int     `json:"valid"`
	Categories int     `json:"categories"`
	Frequent   float64 `json:"frequent"`  // percent of words whose category occurs ten times
	Shared     int     `json:"shared"`    // sentences that have gold supertags
	Agreement  float64 `json:"agreement"` // with those, in percent
}

// agreement compares converted categories with gold ones, where they exist.
func agreement(derivations []*ccg.Derivation, gold []supertagged) (sentences int, accuracy float64) {
	converted := map[string]*ccg.Derivation{}
	for _, d := range derivations {
		converted[strings.Join(d.Words(), " ")] = d
	}
	gold = slices.DeleteFunc(slices.Clone(gold), func(s supertagged) bool { return converted[strings.Join(s.words, " ")] == nil })
	accuracy, _ = supertagAccuracy(func(words []string) (*ccg.Derivation, error) { return converted[strings.Join(words, " ")], nil }, gold)
	return len(gold), accuracy
}

func goldQuestions(ctx context.Context, source dataset.Source) ([]supertagged, error) {
	files, err := source.Open(ctx, "ccg-geometry-questions", "ccg")
	if err != nil {
		return nil, err
	}
	return text.ReadFS(files, "questionbank/questions/qus_test.staggedGold", readSupertagged)
}

func countCategories(name string, sentences int, valid []*ccg.Derivation) conversionRow {
	counts, words, frequent := map[string]int{}, 0, 0
	for _, d := range valid {
		for _, tag := range d.Supertags() {
			counts[tag]++
		}
	}
	for _, count := range counts {
		if words += count; count >= 10 {
			frequent += count
		}
	}
	return conversionRow{Name: name, Sentences: sentences, Valid: len(valid), Categories: len(counts), Frequent: num.Percent(frequent, words)}
}

func geometry(ctx context.Context, source dataset.Source) ([]*ccg.Derivation, error) {
	files, err := source.Open(ctx, "ccg-geometry-questions", "ccg")
	var all []*ccg.Derivation
	for _, part := range []string{"train", "dev"} {
		if err == nil {
			var more []*ccg.Derivation
			more, err = text.ReadFS(files, "geometry/geo-"+part+".auto", ccg.ReadAUTO)
			all = append(all, more...)
		}
	}
	return all, err
}

func measureConversion(ctx context.Context, run *experiment.Run) (rows []conversionRow, err error) {
	questions, err := goldQuestions(ctx, run.Data)
	if err != nil {
		return nil, err
	}
	for _, corpus := range []struct {
		name string
		load func(context.Context, dataset.Source) (dataset.Treebank[*tree.Tree], error)
	}{{"GUM", dataset.GUMTrees}, {"QuestionBank", dataset.QuestionBank}, {"CRAFT", dataset.CRAFT}} {
		bank, err := corpus.load(ctx, run.Data)
		if err != nil {
			return nil, err
		}
		trees := slices.Concat(bank.Train, bank.Dev, bank.Test)
		derivations := convertAll(trees)
		row := countCategories(corpus.name+", converted", len(trees), derivations)
		row.Shared, row.Agreement = agreement(derivations, questions)
		rows = append(rows, row)
	}
	gold, err := geometry(ctx, run.Data)
	sentences := len(gold)
	return append(rows, countCategories("Geometry, gold derivations", sentences, slices.DeleteFunc(gold, func(d *ccg.Derivation) bool { return d.Check() != nil }))), err
}

func tabulateConversion(r experiment.Result[[]conversionRow]) figure.Table {
	table := figure.Table{
		Note:    "Valid means that a rule licenses every step, which handing categories down all but ensures; it does not mean that the analysis is right.",
		Columns: figure.Columns("Corpus", "Sentences", "Valid, %", "Lexical categories", "Words with one seen 10 times, %"),
	}
	for _, row := range r.Numbers {
		table.Rows = append(table.Rows, []figure.Cell{
			figure.Text(row.Name), figure.Int(row.Sentences), figure.Number(num.Percent(row.Valid, row.Sentences), 2), figure.Int(row.Categories), figure.Number(row.Frequent, 1),
		})
		if row.Shared >= 10 {
			table.Note += fmt.Sprintf(" %s: %d sentences have Rimell and Clark's gold supertags, and %.1f%% of their words agree.", row.Name, row.Shared, row.Agreement)
		}
	}
	return table
}
