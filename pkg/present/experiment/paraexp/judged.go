package paraexp

import (
	"context"
	"crypto/sha256"
	_ "embed" // for the labels
	"encoding/hex"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/parasem/parasem/internal/num"
	"github.com/parasem/parasem/pkg/algorithm/stats"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/system/paraphrase"
)

// labelFile has a line for each judged output: its [LabelKey], a tab, and 1 if it is
// grammatical and means the same, else 0. They are model-labelled, blind to the method.
//
//go:embed labels.tsv
var labelFile string

// LabelKey returns the key of a judgement: the first 16 hexadecimal digits of the
// SHA-256 of the input, a tab and the output.
func LabelKey(input, output string) string {
	sum := sha256.Sum256([]byte(input + "\t" + output))
	return hex.EncodeToString(sum[:8])
}

// ParseLabels returns the judgements of a file of keys and labels, by key.
func ParseLabels(file string) map[string]bool {
	labels := map[string]bool{}
	for line := range strings.Lines(file) {
		key, label, _ := strings.Cut(strings.TrimSpace(line), "\t")
		labels[key] = label == "1"
	}
	return labels
}

// Output is a paraphrase of a test question.
type Output struct {
	paraphrase.Paraphrase
	Input          string
	Asked          paraphrase.Method // the pool, or the method that made it
	Rank           int               // from 0
	Labelled, Good bool
}

// Outputs returns what is judged: each method's first paraphrase of each of the
// test questions, and the pool's next four for every fourth question.
func Outputs(ctx context.Context, run *experiment.Run) (questions []string, outputs []Output, err error) {
	model, err := Model(ctx, run.Options)
	if err != nil {
		return nil, nil, err
	}
	if questions, err = testQuestions(ctx, run.Data); err != nil {
		return nil, nil, err
	}
	labels := ParseLabels(labelFile)
	for _, method := range paraphrase.Methods() {
		lists, err := generate(ctx, run, model, method, questions, 5)
		if err != nil {
			return nil, nil, err
		}
		for i, list := range lists {
			for rank, p := range list {
				if rank == 0 || method == paraphrase.Pooled && i%4 == 0 {
					good, labelled := labels[LabelKey(questions[i], p.Text)]
					outputs = append(outputs, Output{p, questions[i], method, rank, labelled, good})
				}
			}
		}
	}
	return questions, outputs, nil
}

func (o Output) judged() bitext.Judged {
	return bitext.Judged{Texts: bitext.Texts{Source: o.Input, Target: o.Text}, Same: o.Good}
}

// Judged says how often each method's first paraphrase is right, and how far it is from the input.
var Judged = experiment.Experiment[JudgedNumbers]{
	Name: "paraphrase-judged", Title: "First paraphrases that are grammatical and mean the same",
	Measure: measureJudged, Figure: drawJudged, Table: judgedTable,
}

// JudgedNumbers has a row for each method.
type JudgedNumbers struct {
	Questions int         `json:"questions"`
	Rows      []JudgedRow `json:"rows"`
	// Later counts the pool's second to fifth paraphrases that are labelled, and LaterGood the good ones.
	Later     int `json:"later"`
	LaterGood int `json:"later_good"`
	// Sources counts the pool's first paraphrases by the method that made them.
	Sources map[paraphrase.Method]int `json:"sources"`
}

// JudgedRow counts one method's first paraphrases.
type JudgedRow struct {
	Method     paraphrase.Method `json:"method"`
	Answered   int               `json:"answered"`
	Unlabelled int               `json:"unlabelled"`
	Good       int               `json:"good"`
	Indirect   int               `json:"indirect"`
	OfAll      stats.Interval    `json:"of_all"` // the percentage of questions; no answer counts as bad
	SelfBLEU   float64           `json:"self_bleu"`
}

func measureJudged(ctx context.Context, run *experiment.Run) (JudgedNumbers, error) {
	questions, outputs, err := Outputs(ctx, run)
	if err != nil {
		return JudgedNumbers{}, err
	}
	numbers := JudgedNumbers{Questions: len(questions), Sources: map[paraphrase.Method]int{}}
	firsts := map[paraphrase.Method]map[string]Output{}
	for _, method := range paraphrase.Methods() {
		firsts[method] = map[string]Output{}
	}
	for _, o := range outputs {
		switch {
		case o.Rank == 0 && o.Asked == paraphrase.Pooled:
			numbers.Sources[o.Method]++
			fallthrough
		case o.Rank == 0:
			firsts[o.Asked][o.Input] = o
		case o.Labelled:
			numbers.Later, numbers.LaterGood = numbers.Later+1, numbers.LaterGood+num.One[int](o.Good)
		}
	}
	for _, method := range paraphrase.Methods() {
		row, err := countFirsts(run, method, questions, firsts[method])
		if err != nil {
			return numbers, err
		}
		numbers.Rows = append(numbers.Rows, row)
	}
	return numbers, nil
}

func countFirsts(run *experiment.Run, method paraphrase.Method, questions []string, firsts map[string]Output) (row JudgedRow, err error) {
	var scores []float64
	var counts, overlaps [][]float64
	row.Method = method
	for _, question := range questions {
		o, answered := firsts[question]
		if answered {
			row.Answered, row.Good, row.Indirect = row.Answered+1, row.Good+num.One[int](o.Good), row.Indirect+num.One[int](o.Indirect)
			overlaps = append(overlaps, iBLEU.Counts(o.Text, question))
		}
		if answered && !o.Labelled {
			row.Unlabelled, scores = row.Unlabelled+1, append(scores, math.NaN())
			continue
		}
		scores, counts = append(scores, num.One[float64](o.Good)), append(counts, []float64{num.One[float64](o.Good), 1})
	}
	run.Examples(string(method), scores)
	if len(overlaps) > 0 {
		row.SelfBLEU = iBLEU.SelfBLEU(stats.Totals(overlaps))
	}
	if len(counts) > 0 {
		row.OfAll, err = stats.Bootstrap(counts, stats.Percent, stats.Options{Seed: run.Seed})
	}
	return row, err
}

func judgedTable(r experiment.Result[JudgedNumbers]) figure.Table {
	n := r.Numbers
	table := figure.Table{
		Note: fmt.Sprintf("Percentages of %d test questions; model-labelled, blind to the method; 95%% bootstrap intervals. "+
			"A question with no paraphrase counts as bad, and an output with no label is left out. The written rules made %d of the pool's first paraphrases. "+
			"Of %d of its second to fifth, %.0f%% are good.", n.Questions, n.Sources[paraphrase.Rules], n.Later, num.Percent(n.LaterGood, n.Later)),
		Columns: figure.Columns("Method", "Good, of all", "Answered", "Good, of answered", "Indirect", "No label"),
	}
	for _, row := range n.Rows {
		table.Rows = append(table.Rows, []figure.Cell{
			figure.Text(string(row.Method)), figure.Interval(row.OfAll, 1), figure.Number(num.Percent(row.Answered, n.Questions), 1),
			figure.Number(num.Percent(row.Good, row.Answered-row.Unlabelled), 1), figure.Number(num.Percent(row.Indirect, row.Answered), 1),
			figure.Number(num.Percent(row.Unlabelled, row.Answered), 1),
		})
	}
	return table
}

func drawJudged(r experiment.Result[JudgedNumbers]) figure.Figure {
	chart := figure.Scatter{
		Note:   "First paraphrases, where there is one; model-labelled. A copy is adequate by definition.",
		X:      figure.Axis{Label: "Diversity (100 − self-BLEU)", Min: -5, Max: 100},
		Y:      figure.Axis{Label: "Adequacy (% good)", Min: 0, Max: 105},
		Points: []figure.Point{{X: 0, Y: 100, Label: "copy"}},
	}
	for _, row := range r.Numbers.Rows {
		labelled := row.Answered - row.Unlabelled
		point := figure.Point{X: 100 - row.SelfBLEU, Y: num.Percent(row.Good, labelled), Label: string(row.Method)}
		if i := slices.IndexFunc(chart.Points, func(p figure.Point) bool { return p.X == point.X && p.Y == point.Y }); i >= 0 {
			chart.Points[i].Label += ", " + point.Label
		} else if labelled > 0 {
			chart.Points = append(chart.Points, point)
		}
	}
	return chart
}
