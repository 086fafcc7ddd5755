package paraexp

import (
	"context"
	"fmt"
	"slices"

	"github.com/parasem/parasem/internal/num"
	"github.com/parasem/parasem/pkg/algorithm/metric"
	"github.com/parasem/parasem/pkg/algorithm/stats"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/system/paraphrase"
)

// Quora scores each method's first paraphrase against a person's, and counts the others.
var Quora = experiment.Experiment[QuoraNumbers]{
	Name: "paraphrase-quora", Title: "Paraphrases of held-out Quora questions", Measure: measureQuora, Table: quoraTable,
}

// QuoraNumbers has a row for copying, and one for each method.
type QuoraNumbers struct {
	Questions int        `json:"questions"`
	Rows      []QuoraRow `json:"rows"`
}

// QuoraRow is one method. The last three are percentages of the questions.
type QuoraRow struct {
	Method     string         `json:"method"`
	IBLEU      stats.Interval `json:"ibleu"`
	BLEU       float64        `json:"bleu"`
	SelfBLEU   float64        `json:"self_bleu"`
	Any        float64        `json:"any"`
	Five       float64        `json:"five"`
	FiveDirect float64        `json:"five_direct"` // without indirect questions
}

var iBLEU = metric.IBLEU{BLEU: metric.BLEU{Lowercase: true}}

func measureQuora(ctx context.Context, run *experiment.Run) (numbers QuoraNumbers, err error) {
	corpora, err := dataset.Questions(ctx, run.Data)
	if err != nil {
		return numbers, err
	}
	model, err := Model(ctx, run.Options)
	if err != nil {
		return numbers, err
	}
	questions, references := firstQuestions(corpora[0].Test)
	numbers.Questions = len(questions)
	numbers.Rows, err = scoreMethods(ctx, run, model, append([]paraphrase.Method{"copy"}, paraphrase.Methods()...), questions, references)
	return numbers, err
}

// firstQuestions returns up to 2,000 different questions, each with a person's paraphrase.
func firstQuestions(pairs []bitext.Texts) (questions, references []string) {
	for _, pair := range pairs {
		if len(questions) < 2000 && !slices.Contains(questions, pair.Source) {
			questions, references = append(questions, pair.Source), append(references, pair.Target)
		}
	}
	return questions, references
}

func scoreMethods(ctx context.Context, run *experiment.Run, model *paraphrase.Model, methods []paraphrase.Method, questions, references []string) (rows []QuoraRow, err error) {
	const listed = 30
	for _, method := range methods {
		lists := make([][]paraphrase.Paraphrase, len(questions))
		if method != "copy" {
			if lists, err = generate(ctx, run, model, method, questions, listed); err != nil {
				return nil, err
			}
		}
		row, err := scoreLists(run, string(method), questions, references, lists)
		if err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func scoreLists(run *experiment.Run, method string, questions, references []string, lists [][]paraphrase.Paraphrase) (QuoraRow, error) {
	counts := make([][]float64, len(questions))
	var some, five, fiveDirect int
	for i, list := range lists {
		first := questions[i]
		if len(list) > 0 {
			first, some = list[0].Text, some+1
		}
		if counts[i] = iBLEU.Counts(first, questions[i], references[i]); len(list) >= 5 {
			five++
		}
		if len(slices.DeleteFunc(list, func(p paraphrase.Paraphrase) bool { return p.Indirect })) >= 5 {
			fiveDirect++
		}
	}
	interval, err := stats.Bootstrap(counts, iBLEU.Score, stats.Options{Seed: run.Seed})
	if err != nil {
		return QuoraRow{}, err
	}
	totals, n := stats.Totals(counts), len(questions)
	return QuoraRow{method, interval, iBLEU.ReferenceBLEU(totals), iBLEU.SelfBLEU(totals), num.Percent(some, n), num.Percent(five, n), num.Percent(fiveDirect, n)}, nil
}

func quoraTable(r experiment.Result[QuoraNumbers]) figure.Table {
	table := figure.Table{
		Note: fmt.Sprintf("%d test questions, one reference each, in lower case; 95%% bootstrap intervals. iBLEU is 0.8 BLEU − 0.2 self-BLEU of the "+
			"first paraphrase, or of the input if there is none. The last columns are the percentage of questions with so many paraphrases; "+
			"only the pool drops doubtful ones. Direct ones are not of the kind “Do you know…”.", r.Numbers.Questions),
		Columns: figure.Columns("Method", "iBLEU", "BLEU", "Self-BLEU", "One or more", "Five or more", "Five direct"),
	}
	for _, row := range r.Numbers.Rows {
		table.Rows = append(table.Rows, []figure.Cell{
			figure.Text(row.Method), figure.Interval(row.IBLEU, 1), figure.Number(row.BLEU, 1), figure.Number(row.SelfBLEU, 1),
			figure.Number(row.Any, 1), figure.Number(row.Five, 1), figure.Number(row.FiveDirect, 1),
		})
	}
	return table
}
