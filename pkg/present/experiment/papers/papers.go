// Package papers sets each paper's figures beside parasem's. Ours are read from
// saved results and never measured here, so it takes milliseconds.
package papers

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"slices"

	"github.com/parasem/parasem/pkg/algorithm/stats"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/experiment/crossexp"
	"github.com/parasem/parasem/pkg/present/experiment/depexp"
	"github.com/parasem/parasem/pkg/present/experiment/dlfexp"
	"github.com/parasem/parasem/pkg/present/experiment/graphexp"
	"github.com/parasem/parasem/pkg/present/experiment/paraexp"
	"github.com/parasem/parasem/pkg/present/experiment/qaexp"
	"github.com/parasem/parasem/pkg/present/experiment/scfgexp"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/system/paraphrase"
)

// Comparison is one measure, as published and here.
type Comparison struct {
	Measure   string
	Published float64 // NaN if the paper has none
	Ours      stats.Interval
	Differs   string // how our test differs from the paper's; empty if it does not
}

// Paper is a paper's comparisons.
type Paper struct {
	Name        string
	Comparisons []Comparison
}

// Table shows the comparisons.
func (p Paper) Table() figure.Table {
	table := figure.Table{
		Caption: p.Name, Columns: figure.Columns("Measure", "Paper", "parasem", "Ours differs in"),
		Note: "On the public datasets, with 95% intervals. Where the last column is filled, the two numbers are not on the same test.",
	}
	for _, c := range p.Comparisons {
		table.Rows = append(table.Rows, []figure.Cell{
			figure.Text(c.Measure), figure.Number(c.Published, 1), figure.Interval(c.Ours, 1), figure.Text(c.Differs),
		})
	}
	return table
}

// Report is all the comparisons.
type Report struct {
	LiLiuSun, NarayanReddyCohen, ChoeMcClosky, MartinWhite, BerantLiang Paper
	// Together is what one system gains from another, which no paper measured.
	Together Paper
}

// reader keeps the first error.
type reader struct {
	folder fs.FS
	err    error
}

func numbers[Numbers any](r *reader, e experiment.Experiment[Numbers]) Numbers {
	result, err := text.ReadFS(r.folder, "results/"+e.Name+".json", experiment.Load[Numbers])
	if err == nil && !result.Full {
		err = fmt.Errorf("the result of %s is on the samples, which cannot be set beside a paper", e.Name)
	}
	if r.err == nil {
		r.err = err
	}
	return result.Numbers
}

// pick returns the first row for which a test holds.
func pick[Row any](r *reader, rows []Row, is func(Row) bool) (row Row) {
	if at := slices.IndexFunc(rows, is); at >= 0 {
		return rows[at]
	}
	if r.err == nil {
		r.err = errors.New("a result lacks a row; make it again with \"parasem reproduce --data full\"")
	}
	return row
}

func first[Row any](r *reader, rows []Row) Row { return pick(r, rows, func(Row) bool { return true }) }

func gain(c *stats.Comparison) (difference stats.Interval) {
	if c == nil {
		return difference
	}
	return c.Difference
}

// Read takes our numbers from a folder that "parasem reproduce --data full" wrote.
func Read(folder fs.FS) (Report, error) {
	r := &reader{folder: folder}
	report := Report{r.liLiuSun(), r.narayanReddyCohen(), r.choeMcClosky(), r.martinWhite(), r.berantLiang(), r.together()}
	return report, r.err
}

func (r *reader) liLiuSun() Paper {
	folds, languages := numbers(r, scfgexp.GeoQuery)[1], numbers(r, scfgexp.Languages)
	p := Paper{"Li, Liu and Sun 2013: rule extraction for λ-SCFG", []Comparison{
		{"GeoQuery, ten folds, precision", 93.0, folds.Default.Precision, ""},
		{"GeoQuery, ten folds, recall", 87.6, folds.Default.Recall, ""},
		{"GeoQuery, ten folds, F", 90.2, folds.Default.F, ""},
		{"The same F in the paper's setting", 90.2, folds.Paper.F, ""},
	}}
	for i, name := range []string{"English", "German", "Greek", "Thai"} {
		ours := pick(r, languages, func(pair scfgexp.Pair) bool { return pair.Name == []string{"en", "de", "el", "th"}[i] })
		p.Comparisons = append(p.Comparisons, Comparison{name + ", 600/280, F", []float64{84.2, 74.6, 79.4, 76.7}[i], ours.Default.F, ""})
	}
	return p
}

const smallBase = "FB15k, not all of Freebase"

func (r *reader) narayanReddyCohen() Paper {
	all, answerable := numbers(r, graphexp.Test).Rows, numbers(r, graphexp.TestAnswerable).Rows
	find := func(rows []graphexp.Row, setting graphexp.Setting) graphexp.Row {
		return pick(r, rows, func(row graphexp.Row) bool { return row.Setting == setting })
	}
	original, _ := graphexp.OnSlides("")
	p := Paper{"Narayan, Reddy and Cohen 2016: paraphrases for graph matching", []Comparison{
		{"WebQuestions F1, ORIGINAL", original.F1, find(all, graphexp.Setting{Strict: true}).F1.Interval, smallBase},
	}}
	const part = "FB15k's answerable questions"
	for _, method := range []paraphrase.Method{paraphrase.MT, paraphrase.Naive, paraphrase.PPDB, paraphrase.Bilayered} {
		slides, _ := graphexp.OnSlides(method)
		row := find(answerable, graphexp.Setting{Strict: true, Method: method})
		p.Comparisons = append(p.Comparisons, Comparison{"Gain from " + row.Name(), slides.F1 - original.F1, gain(row.F1.Gain), part})
	}
	flexible := find(answerable, graphexp.Setting{Method: paraphrase.PPDB})
	classifier := pick(r, numbers(r, paraexp.MRPC), func(row paraexp.MRPCRow) bool { return row.Name == "Translation metrics" })
	p.Comparisons = append(p.Comparisons,
		Comparison{"Gain from PPDB if edges may contract", math.NaN(), gain(flexible.F1.Gain), part},
		Comparison{"Its classifier on MRPC (Madnani et al. 2012), accuracy", 77.4, classifier.Accuracy, ""})
	return p
}

func (r *reader) choeMcClosky() Paper {
	p, poster := Paper{Name: "Choe and McClosky 2015: parsing with a paraphrase"}, depexp.Poster()
	const other = "other parsers, on Atis and QuestionBank"
	for i, row := range numbers(r, depexp.OneParaphrase) {
		if i < len(poster) {
			p.Comparisons = append(p.Comparisons,
				Comparison{row.Parser + ", LAS alone", poster[i][0], row.Joint.Mean.Alone, other},
				Comparison{"Gain from " + row.Method, poster[i][1] - poster[i][0], row.Joint.Mean.Difference, other},
				Comparison{"Gain with the classifier", poster[i][2] - poster[i][0], row.Classifier.Mean.Difference, other})
		}
	}
	return p
}

func (r *reader) martinWhite() Paper {
	p, published := Paper{Name: "Martin and White 2011: disjunctive logical forms"}, dlfexp.PaperAcceptable()
	for i, row := range numbers(r, dlfexp.Paraphrases).Rows {
		if i < len(published) {
			p.Comparisons = append(p.Comparisons, Comparison{string(row.Method) + ", acceptable in 12", published[i], row.Acceptable, "model-labelled, not judged by a person"})
		}
	}
	return p
}

func (r *reader) berantLiang() Paper {
	return Paper{"Berant and Liang 2014: semantic parsing by paraphrasing", []Comparison{
		{"WebQuestions F1", 39.9, first(r, numbers(r, qaexp.WebQuestions).Scores).Value, smallBase},
		{"GeoQuery from answers, accuracy", math.NaN(), first(r, numbers(r, qaexp.GeoQuery)).Value, "Free917, the paper's second test, needs all of Freebase"},
	}}
}

func (r *reader) together() Paper {
	p := Paper{Name: "What one system gains from another"}
	add := func(measure string, difference stats.Interval) {
		p.Comparisons = append(p.Comparisons, Comparison{measure, math.NaN(), difference, ""})
	}
	for _, size := range numbers(r, crossexp.Augmentation) {
		add(fmt.Sprintf("λ-SCFG on %d questions and their paraphrases, F", size.Questions), size.Test.Training.Difference)
		add(fmt.Sprintf("The same on %d with synonyms too, F", size.Questions), size.Test.Both.Difference)
	}
	for _, source := range numbers(r, crossexp.Joint) {
		add("Joint parsing with paraphrases by "+source.Name+", LAS", source.Test.Mean.Difference)
	}
	for _, system := range numbers(r, crossexp.Ensemble) {
		if system.Test.Gain != nil {
			add(system.Name+", WebQuestions F1 over ParaSempre", system.Test.Gain.Difference)
		}
	}
	return p
}

// Bars draws our numbers with their intervals, and any that were published.
func (p Paper) Bars(unit string) figure.Bar {
	bar := figure.Bar{Title: p.Name, Y: figure.Axis{Label: unit}, Horizontal: true, Note: "On the public datasets, with 95% intervals."}
	published, ours := figure.BarSeries{Name: "paper"}, figure.BarSeries{Name: "parasem"}
	for _, c := range p.Comparisons {
		bar.Categories, published.Values = append(bar.Categories, c.Measure), append(published.Values, c.Published)
		ours.Values, ours.Low, ours.High = append(ours.Values, c.Ours.Score), append(ours.Low, c.Ours.Low), append(ours.High, c.Ours.High)
	}
	if slices.ContainsFunc(published.Values, func(x float64) bool { return !math.IsNaN(x) }) {
		bar.Series = append(bar.Series, published)
	}
	bar.Series = append(bar.Series, ours)
	return bar
}
