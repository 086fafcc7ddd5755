package graphexp

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/system/paraphrase"
)

// The slides' two tables, each on all questions and on the answerable ones.
var (
	Development = experiment.Experiment[Rows]{
		Name: "graph-development", Title: "Oracle graphs and F1 on the development questions", Measure: measureDevelopment, Table: tabulateDevelopment,
	}
	DevelopmentAnswerable = experiment.Experiment[Rows]{
		Name: "graph-development-answerable", Title: "Oracle graphs and F1 on the answerable development questions",
		Measure: measureDevelopmentAnswerable, Table: tabulateDevelopment,
	}
	Test = experiment.Experiment[Rows]{
		Name: "graph-test", Title: "Graph matching on the test questions", Measure: measureTest, Table: tabulateTest,
	}
	TestAnswerable = experiment.Experiment[Rows]{
		Name: "graph-test-answerable", Title: "Graph matching on the answerable test questions", Measure: measureTestAnswerable, Table: tabulateTest,
	}
)

// Rows is a table's numbers.
type Rows struct {
	Questions int   `json:"questions"`
	Rows      []Row `json:"rows"`
}

// Find returns the row of a setting.
func (r Rows) Find(setting Setting) Row {
	return r.Rows[slices.IndexFunc(r.Rows, func(row Row) bool { return row.Setting == setting })]
}

// Row is one setting's averages over questions and seeds. Scores are out of 100.
type Row struct {
	Setting
	Precision    float64   `json:"precision"`
	Recall       float64   `json:"recall"`
	F1           Score     `json:"f1"` // beside ORIGINAL with the same matching
	Seeds        []float64 `json:"seeds"`
	Oracle       float64   `json:"oracle"`
	OracleGraphs float64   `json:"oracle_graphs"`
}

func measureDevelopment(ctx context.Context, run *experiment.Run) (Rows, error) {
	return measureRows(ctx, run, true, false)
}

func measureDevelopmentAnswerable(ctx context.Context, run *experiment.Run) (Rows, error) {
	return measureRows(ctx, run, true, true)
}

func measureTest(ctx context.Context, run *experiment.Run) (Rows, error) {
	return measureRows(ctx, run, false, false)
}

func measureTestAnswerable(ctx context.Context, run *experiment.Run) (Rows, error) {
	return measureRows(ctx, run, false, true)
}

func measureRows(ctx context.Context, run *experiment.Run, development, answerableOnly bool) (result Rows, err error) {
	s, err := Freebase(ctx, run)
	if err != nil {
		return result, err
	}
	_, tested := s.Split(development)
	counted := slices.Repeat([]bool{true}, len(tested))
	if answerableOnly {
		if counted, err = s.Answerable(ctx, tested); err != nil {
			return result, err
		}
	}
	seeds := 1
	if run.Data.Full {
		seeds = 3
	}
	for _, strict := range []bool{true, false} {
		var baseline []float64
		methods := []paraphrase.Method{"", paraphrase.MT, paraphrase.Naive, paraphrase.PPDB, paraphrase.Bilayered, paraphrase.Grammar, paraphrase.Pooled}
		if !strict { // which costs twice as much
			methods = []paraphrase.Method{"", paraphrase.PPDB, paraphrase.Pooled}
		}
		for _, method := range methods {
			row, each, err := s.measureRow(ctx, Setting{strict, method}, development, counted, seeds)
			if err == nil {
				row.F1, err = NewScore(each, baseline, run.Seed)
			}
			if err != nil {
				return result, fmt.Errorf("%s: %w", row.Setting, err)
			}
			if run.Examples(row.String(), each); baseline == nil {
				baseline = each
			}
			result.Questions, result.Rows = len(each), append(result.Rows, row)
		}
	}
	return result, nil
}

// measureRow also returns each counted question's F1, as a mean over the seeds.
func (s *Study) measureRow(ctx context.Context, setting Setting, development bool, counted []bool, seeds int) (row Row, each []float64, err error) {
	row.Setting, each = setting, make([]float64, len(Where(counted, counted)))
	for nth := range seeds {
		outcomes, err := s.outcomes(ctx, setting, development, nth)
		if err != nil {
			return row, nil, err
		}
		outcomes = Where(outcomes, counted)
		row.Seeds = append(row.Seeds, percent(column(outcomes, f1Of)))
		share := 1 / float64(seeds*len(outcomes))
		for i, o := range outcomes {
			each[i] += o.F1 / float64(seeds)
			row.Precision += 100 * share * o.Precision
			row.Recall += 100 * share * o.Recall
			row.Oracle += 100 * share * o.Oracle
			row.OracleGraphs += share * float64(o.OracleGraphs)
		}
	}
	return row, each, nil
}

// Slides is the paper's figures for a method, on all of Freebase.
type Slides struct {
	Oracle, OracleGraphs, DevelopmentF1 float64
	Precision, Recall, F1               float64 // on the test set
}

// OnSlides returns the figures of a method, which is empty for ORIGINAL, if the paper has it.
func OnSlides(method paraphrase.Method) (Slides, bool) {
	slides, found := map[paraphrase.Method]Slides{
		"":                   {65.1, 11.0, 44.7, 53.2, 54.2, 45.0},
		paraphrase.MT:        {71.5, 77.2, 47.0, 48.0, 56.9, 47.1},
		paraphrase.Naive:     {71.2, 53.6, 47.5, 48.1, 57.7, 47.2},
		paraphrase.PPDB:      {71.8, 59.8, 47.9, 48.4, 58.1, 47.7},
		paraphrase.Bilayered: {71.6, 55.0, 47.1, 47.0, 57.6, 47.2},
	}[method]
	return slides, found
}

// tabulate has two more measures of ours, and three of the slides.
func tabulate(r experiment.Result[Rows], first, second, note string, ours func(Row) [2]float64, theirs func(Slides) [3]float64) figure.Table {
	table := figure.Table{
		Columns: figure.Columns("Matching", "Method", first, second, "F1", "Gain", "p", "Seeds' range", "Slides, on full Freebase"),
		Note: fmt.Sprintf("%d questions; means over %d seeds, with 95%% bootstrap intervals over questions. Gains and paired tests are against ORIGINAL with the same matching. "+
			"Strict matching is the paper's, and declines no question. %s The slides' %s, %s and F1 are on all questions and all of Freebase, and cannot be compared with ours.",
			r.Numbers.Questions, len(r.Numbers.Rows[0].Seeds), note, first, second),
	}
	for i, row := range r.Numbers.Rows {
		if i > 0 && row.Method == "" {
			table.Rows = append(table.Rows, nil)
		}
		published := ""
		if slides, found := OnSlides(row.Method); found && row.Strict {
			numbers := theirs(slides)
			published = fmt.Sprintf("%.1f / %.1f / %.1f", numbers[0], numbers[1], numbers[2])
		}
		table.Rows = append(table.Rows, slices.Concat(
			[]figure.Cell{figure.Text(row.matching()), figure.Text(row.Name()), figure.Number(ours(row)[0], 1), figure.Number(ours(row)[1], 1)},
			row.F1.Cells(), []figure.Cell{figure.Number(slices.Max(row.Seeds)-slices.Min(row.Seeds), 1), figure.Text(published)}))
	}
	return table
}

func tabulateDevelopment(r experiment.Result[Rows]) figure.Table {
	return tabulate(r, "Oracle F1", "Oracle graphs", "Oracle graphs are the triples (p, u, g) with the oracle's F1; a question with none counts 0.",
		func(row Row) [2]float64 { return [2]float64{row.Oracle, row.OracleGraphs} },
		func(s Slides) [3]float64 { return [3]float64{s.Oracle, s.OracleGraphs, s.DevelopmentF1} })
}

func tabulateTest(r experiment.Result[Rows]) figure.Table {
	oracle := func(strict bool) float64 { return r.Numbers.Find(Setting{Strict: strict}).Oracle }
	note := fmt.Sprintf("No answer has precision 100. ORIGINAL's oracle F1 is %.1f if strict, and %.1f by default.", oracle(true), oracle(false))
	return tabulate(r, "Precision", "Recall", note,
		func(row Row) [2]float64 { return [2]float64{row.Precision, row.Recall} },
		func(s Slides) [3]float64 { return [3]float64{s.Precision, s.Recall, s.F1} })
}

// GeoQuery learns the geography questions from their answers.
var GeoQuery = experiment.Experiment[[]GeoRow]{
	Name: "graph-geoquery", Title: "Graph matching on the geography questions, from answers alone", Measure: measureGeoQuery, Table: tabulateGeoQuery,
}

// GeoRow is one setting's accuracies, beside the default's.
type GeoRow struct {
	Setting
	Development Score   `json:"development"`
	Test        Score   `json:"test"`
	Oracle      float64 `json:"oracle"` // on the test questions
}

func measureGeoQuery(ctx context.Context, run *experiment.Run) ([]GeoRow, error) {
	s, err := Geography(ctx, run)
	if err != nil {
		return nil, err
	}
	rows := []GeoRow{{}, {Setting: Setting{Method: paraphrase.Pooled}}, {Setting: Setting{Strict: true}}}
	for _, development := range []bool{true, false} {
		var baseline []float64
		for i := range rows {
			row := &rows[i]
			outcomes, err := s.outcomes(ctx, row.Setting, development, 0)
			if err != nil {
				return nil, err
			}
			each, score := column(outcomes, func(o outcome) float64 { return math.Floor(o.F1) }), &row.Development
			if !development {
				run.Examples(row.String(), each)
				score, row.Oracle = &row.Test, percent(column(outcomes, func(o outcome) float64 { return math.Floor(o.Oracle) }))
			}
			if *score, err = NewScore(each, baseline, run.Seed); err != nil {
				return nil, err
			}
			if baseline == nil {
				baseline = each
			}
		}
	}
	return rows, nil
}

func tabulateGeoQuery(r experiment.Result[[]GeoRow]) figure.Table {
	table := figure.Table{
		Columns: figure.Columns("Matching", "Method", "Development", "Test", "Gain", "p", "Oracle"),
		Note:    "The standard split, one seed. An answer is right if it is exactly the gold form's. Development is 30% of the training questions. Gains are over the first row; intervals are 95%.",
	}
	for _, row := range r.Numbers {
		table.Rows = append(table.Rows, slices.Concat(
			[]figure.Cell{figure.Text(row.matching()), figure.Text(row.Name()), figure.Number(row.Development.Score, 1)}, row.Test.Cells(), []figure.Cell{figure.Number(row.Oracle, 1)}))
	}
	return table
}
