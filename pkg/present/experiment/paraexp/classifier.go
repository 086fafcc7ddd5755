package paraexp

import (
	"context"
	"fmt"
	"math"
	"strings"
	"sync"

	"github.com/parasem/parasem/internal/num"
	"github.com/parasem/parasem/pkg/algorithm/stats"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/experiment/alignexp"
	"github.com/parasem/parasem/pkg/present/experiment/depexp"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/conllu"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/system/depparse"
	"github.com/parasem/parasem/pkg/system/paraphrase"
)

// MRPC scores the paraphrase classifier on news sentences.
var MRPC = experiment.Experiment[[]MRPCRow]{
	Name: "paraphrase-mrpc", Title: "Identifying paraphrases", Measure: measureMRPC, Table: mrpcTable,
}

// MRPCRow is one classifier on the test split.
type MRPCRow struct {
	Name     string         `json:"name"`
	Accuracy stats.Interval `json:"accuracy"`
	F1       stats.Interval `json:"f1"`
}

func measureMRPC(ctx context.Context, run *experiment.Run) ([]MRPCRow, error) {
	train, test, err := dataset.MRPC(ctx, run.Data)
	if err != nil {
		return nil, err
	}
	monolingual, err := alignexp.Monolingual(ctx, run.Options)
	if err != nil {
		return nil, err
	}
	parser, err := depexp.Parser(ctx, run.Options)
	if err != nil {
		return nil, err
	}
	heads := rememberedHeads(parser)
	always, err := scoreClassifier(run, "Always yes", test, func(bitext.Texts) float64 { return 1 })
	if err != nil {
		return nil, err
	}
	rows := []MRPCRow{always}
	for i, options := range []paraphrase.ClassifierOptions{{MetricsOnly: true}, {}, {Aligner: monolingual}} {
		options.Heads, options.Threads = heads, run.Threads
		classifier, err := paraphrase.TrainClassifier(ctx, train, options)
		if err != nil {
			return nil, err
		}
		row, err := scoreClassifier(run, []string{"Translation metrics", "and the words themselves", "and the aligner"}[i], test, classifier.Probability)
		if err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// rememberedHeads parses each sentence once. One that the parser refuses has no heads.
func rememberedHeads(parser *depparse.Model) func(words []string) []int {
	var lock sync.Mutex
	known := map[string][]int{}
	return func(words []string) []int {
		lock.Lock()
		defer lock.Unlock()
		key := strings.Join(words, " ")
		if known[key] == nil {
			if parsed, err := parser.Parse(conllu.New(words...)); err == nil {
				known[key] = parsed.Heads()
			}
		}
		return known[key]
	}
}

// decision returns the counts that stats.F1 takes.
func decision(said, same bool) []float64 {
	return []float64{num.One[float64](said && same), num.One[float64](said), num.One[float64](same)}
}

func scoreClassifier(run *experiment.Run, name string, test []bitext.Judged, probability func(bitext.Texts) float64) (row MRPCRow, err error) {
	var right, decisions [][]float64
	var scores []float64
	for _, pair := range test {
		said := probability(pair.Texts) >= 0.5
		score := num.One[float64](said == pair.Same)
		scores, right, decisions = append(scores, score), append(right, []float64{score, 1}), append(decisions, decision(said, pair.Same))
	}
	run.Examples(name, scores)
	row.Name = name
	if row.Accuracy, err = stats.Bootstrap(right, stats.Percent, stats.Options{Seed: run.Seed}); err == nil {
		row.F1, err = stats.Bootstrap(decisions, stats.F1, stats.Options{Seed: run.Seed})
	}
	return row, err
}

func mrpcTable(r experiment.Result[[]MRPCRow]) figure.Table {
	table := figure.Table{Note: "Test split; 95% bootstrap intervals.", Columns: figure.Columns("Features", "Accuracy", "F1")}
	for _, row := range r.Numbers {
		table.Rows = append(table.Rows, []figure.Cell{
			figure.Text(row.Name), figure.Interval(row.Accuracy, 1), figure.Interval(row.F1, 1),
		})
	}
	table.Rows = append(table.Rows, nil, []figure.Cell{figure.Text("Madnani et al. 2012, on MRPC"), figure.Number(77.4, 1), figure.Number(84.1, 1)})
	return table
}

// Filter compares two ways to tell good outputs of our own methods from bad ones.
var Filter = experiment.Experiment[FilterNumbers]{
	Name: "paraphrase-filter", Title: "Telling good generated paraphrases from bad", Measure: measureFilter, Figure: drawFilter,
}

// FilterNumbers holds each classifier's scores at each threshold.
type FilterNumbers struct {
	Outputs    int           `json:"outputs"`
	Good       int           `json:"good"`
	Thresholds []float64     `json:"thresholds"`
	Curves     []FilterCurve `json:"curves"`
}

// FilterCurve is one classifier. It has gaps where fewer than ten outputs pass.
type FilterCurve struct {
	Name      string            `json:"name"`
	Precision experiment.Scores `json:"precision"`
	Recall    experiment.Scores `json:"recall"`
	F1        experiment.Scores `json:"f1"`
}

func measureFilter(ctx context.Context, run *experiment.Run) (numbers FilterNumbers, err error) {
	_, outputs, err := Outputs(ctx, run)
	if err != nil {
		return numbers, err
	}
	news, _, err := dataset.MRPC(ctx, run.Data)
	if err != nil {
		return numbers, err
	}
	var test []bitext.Judged
	var confidences []float64
	seen := map[bitext.Judged]bool{}
	for _, o := range outputs {
		if pair := o.judged(); o.Labelled && !seen[pair] {
			seen[pair], test, confidences = true, append(test, pair), append(confidences, o.Confidence)
			numbers.Outputs, numbers.Good = numbers.Outputs+1, numbers.Good+num.One[int](o.Good)
		}
	}
	for step := range 20 {
		numbers.Thresholds = append(numbers.Thresholds, float64(step)/20)
	}
	numbers.Curves = []FilterCurve{curveOf("ranker", test, confidences, numbers.Thresholds)}
	for i, train := range [][]bitext.Judged{paraphrase.Judgements(), news} {
		classifier, err := paraphrase.TrainClassifier(ctx, train, paraphrase.ClassifierOptions{MetricsOnly: true, Threads: run.Threads})
		if err != nil {
			return numbers, err
		}
		for j, pair := range test {
			confidences[j] = classifier.Probability(pair.Texts)
		}
		numbers.Curves = append(numbers.Curves, curveOf([]string{"metrics, from our samples", "metrics, from MRPC"}[i], test, confidences, numbers.Thresholds))
	}
	return numbers, nil
}

func curveOf(name string, test []bitext.Judged, confidences, thresholds []float64) FilterCurve {
	curve := FilterCurve{Name: name}
	for _, threshold := range thresholds {
		decisions := [][]float64{{0, 0, 0}}
		for i, pair := range test {
			decisions = append(decisions, decision(confidences[i] >= threshold, pair.Same))
		}
		totals := stats.Totals(decisions)
		precision, recall := stats.Precision(totals), stats.Recall(totals)
		if totals[1] < 10 {
			precision, recall = math.NaN(), math.NaN()
		}
		curve.Precision, curve.Recall, curve.F1 = append(curve.Precision, precision), append(curve.Recall, recall), append(curve.F1, stats.F1(totals))
	}
	return curve
}

func drawFilter(r experiment.Result[FilterNumbers]) figure.Figure {
	tradeOff := figure.Line{X: figure.Axis{Label: "Recall (%)", Max: 100}, Y: figure.Axis{Label: "Precision (%)", Max: 100}}
	f1 := figure.Line{X: figure.Axis{Label: "Threshold", Max: 1}, Y: figure.Axis{Label: "F₁ (%)", Max: 100}}
	for _, curve := range r.Numbers.Curves {
		tradeOff.Series = append(tradeOff.Series, figure.Series{Name: curve.Name, X: curve.Recall, Y: curve.Precision})
		f1.Series = append(f1.Series, figure.Series{Name: curve.Name, X: r.Numbers.Thresholds, Y: curve.F1})
	}
	return figure.Panels{
		Note:    fmt.Sprintf("%d outputs of our methods for test questions, of which %d are model-labelled as good.", r.Numbers.Outputs, r.Numbers.Good),
		Figures: []figure.Figure{tradeOff, f1},
	}
}
