package dlfexp

import (
	"context"
	_ "embed" // for the labels
	"fmt"
	"slices"
	"strings"

	"github.com/parasem/parasem/internal/cputime"
	"github.com/parasem/parasem/internal/num"
	"github.com/parasem/parasem/pkg/algorithm/align"
	"github.com/parasem/parasem/pkg/algorithm/metric"
	"github.com/parasem/parasem/pkg/algorithm/stats"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/experiment/alignexp"
	"github.com/parasem/parasem/pkg/present/experiment/paraexp"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/system/reword"
)

// labelFile has a line for each judged output: its key, a tab, and 1 if it is
// fully acceptable, else 0. They are model-labelled, blind to the method.
//
//go:embed labels.tsv
var labelFile string

// judgedLists is how many of the first test pairs have their lists judged.
const judgedLists = 100

// Study holds a grammar, an aligner and the news pairs of Edinburgh++'s test split.
type Study struct {
	Model   *reword.Model
	Aligner *align.Monolingual
	Pairs   []bitext.Example
}

// newStudy loads the pairs, and trains the models as the starter models were
// trained, on the data that the options choose.
func newStudy(ctx context.Context, options experiment.Options) (s Study, err error) {
	corpus, err := dataset.Edinburgh(ctx, options.Data)
	if err != nil {
		return s, err
	}
	s.Pairs = slices.DeleteFunc(corpus.Test, func(e bitext.Example) bool { return !strings.HasPrefix(e.ID, "news") })
	if s.Model, _, err = trainGrammar(ctx, options); err != nil {
		return s, err
	}
	s.Aligner, err = alignexp.Monolingual(ctx, options)
	return s, err
}

// Method is a row of the paper's table.
type Method string

// The methods. Reverse realization is of a pair's first sentence.
const (
	Reverse   Method = "Reverse realization"
	Gold      Method = "Gold links"
	Automatic Method = "Automatic links"
)

// List returns a method's paraphrases of a pair; one that does not parse has none.
func (s Study) List(method Method, pair bitext.Example, settings reword.Options) []reword.Paraphrase {
	var list []reword.Paraphrase
	switch method {
	case Reverse:
		list, _ = s.Model.Reword(pair.Source, settings)
	case Gold:
		list, _ = s.Model.Mix(pair.Pair, pair.Gold.All(), settings)
	case Automatic:
		list, _ = s.Model.Mix(pair.Pair, s.Aligner.Align(pair.Pair), settings)
	}
	return list
}

// LabelKey returns the key of a judgement in labels.tsv.
func LabelKey(pair bitext.Pair, p reword.Paraphrase) string {
	return paraexp.LabelKey(pair.String(), p.Text)
}

// Paraphrases is the paper's table of acceptable paraphrases in a 12-best list.
var Paraphrases = experiment.Experiment[paraphraseNumbers]{
	Name: "dlf-paraphrases", Title: "Acceptable new paraphrases in a 12-best list",
	Measure: measureParaphrases, Table: tabulateParaphrases, Figure: drawParaphrases,
}

type paraphraseNumbers struct {
	Pairs  int             `json:"pairs"`
	Judged int             `json:"judged"`
	Rows   []paraphraseRow `json:"rows"`
}

type paraphraseRow struct {
	Method     Method           `json:"method"`
	Covered    float64          `json:"covered"`
	Outputs    float64          `json:"outputs"`
	Acceptable stats.Interval   `json:"acceptable"`
	First      float64          `json:"first"` // percent of lists with an output whose first is acceptable
	Unlabelled float64          `json:"unlabelled"`
	Gain       stats.Comparison `json:"gain"` // over reverse realization
	Median     float64          `json:"median_ms"`
	Slowest    float64          `json:"slowest_ms"`
}

func measureParaphrases(ctx context.Context, run *experiment.Run) (n paraphraseNumbers, err error) {
	s, err := newStudy(ctx, run.Options)
	if err != nil {
		return n, err
	}
	labels, options := paraexp.ParseLabels(labelFile), stats.Options{Seed: run.Seed}
	n.Pairs, n.Judged = len(s.Pairs), min(len(s.Pairs), judgedLists)
	var baseline []float64
	for _, method := range []Method{Reverse, Gold, Automatic} {
		row, good := paraphraseRow{Method: method}, make([]float64, n.Judged)
		var times []float64
		var covered, answered, outputs, unlabelled, first int
		for i, pair := range s.Pairs {
			var list []reword.Paraphrase
			spent, err := cputime.Of(func() error {
				list = s.List(method, pair, reword.Options{})
				return ctx.Err()
			})
			if err != nil {
				return n, err
			}
			if times, covered = append(times, 1000*spent.Seconds()), covered+min(len(list), 1); i >= n.Judged {
				continue
			}
			outputs, answered = outputs+len(list), answered+min(len(list), 1)
			for rank, p := range list {
				if acceptable, labelled := labels[LabelKey(pair.Pair, p)]; !labelled {
					unlabelled++
				} else if acceptable {
					good[i], first = good[i]+1, first+1-min(rank, 1)
				}
			}
		}
		if run.Examples(string(method), good); method == Reverse {
			baseline = good
		}
		if row.Acceptable, err = stats.Bootstrap(stats.Values(good), stats.Ratio, options); err != nil {
			return n, err
		}
		if row.Gain, err = stats.Compare(stats.Values(good), stats.Values(baseline), stats.Ratio, options); err != nil {
			return n, err
		}
		row.Covered, row.Outputs, row.First = num.Percent(covered, n.Pairs), float64(outputs)/float64(n.Judged), num.Percent(first, answered)
		row.Unlabelled, row.Median, row.Slowest = num.Percent(unlabelled, outputs), median(times), slices.Max(times)
		n.Rows = append(n.Rows, row)
	}
	return n, nil
}

// PaperAcceptable returns the paper's figures, in the order of the rows.
func PaperAcceptable() []float64 { return []float64{0.60, 1.61, 1.32} }

func drawParaphrases(r experiment.Result[paraphraseNumbers]) figure.Figure {
	ours := figure.BarSeries{Name: "parasem, model-labelled"}
	chart := figure.Bar{Y: figure.Axis{Label: "Acceptable in a list"}, Note: fmt.Sprintf("%d news test pairs, with 95%% intervals.", r.Numbers.Judged)}
	for _, row := range r.Numbers.Rows {
		chart.Categories = append(chart.Categories, string(row.Method))
		ours.Values, ours.Low, ours.High = append(ours.Values, row.Acceptable.Score), append(ours.Low, row.Acceptable.Low), append(ours.High, row.Acceptable.High)
	}
	chart.Series = []figure.BarSeries{ours, {Name: "Paper, its own pairs and human judge", Values: PaperAcceptable()}}
	return chart
}

func tabulateParaphrases(r experiment.Result[paraphraseNumbers]) figure.Table {
	table := figure.Table{
		Note: fmt.Sprintf("%d news test pairs. The lists of the first %d are model-labelled, blind to the method, and an unlabelled output counts as wrong; "+
			"95%% intervals, and † for p < 0.01 against reverse realization. The paper's judge was a person, and it left empty lists out. Times are for one core of %s.",
			r.Numbers.Pairs, r.Numbers.Judged, r.Hardware.CPU),
		Columns: figure.Columns("Method", "Pairs with a new sentence, %", "Outputs", "Acceptable", "Paper", "First is acceptable, %", "Unlabelled, %", "Median ms", "Slowest ms"),
	}
	for i, row := range r.Numbers.Rows {
		acceptable := figure.Interval(row.Acceptable, 2)
		if row.Gain.P < 0.01 {
			acceptable = acceptable.Marked("†")
		}
		table.Rows = append(table.Rows, []figure.Cell{
			figure.Text(string(row.Method)), figure.Number(row.Covered, 1), figure.Number(row.Outputs, 1), acceptable, figure.Number(PaperAcceptable()[i], 2),
			figure.Number(row.First, 0), figure.Number(row.Unlabelled, 1), figure.Number(row.Median, 1), figure.Number(row.Slowest, 0),
		})
	}
	return table
}

// Tweaks turns each aid to generation off in turn.
var Tweaks = experiment.Experiment[[]tweakRow]{
	Name: "dlf-tweaks", Title: "Each tuning tweak on and off", Measure: measureTweaks, Table: tabulateTweaks,
}

type tweakRow struct {
	Name     string  `json:"name"`
	Outputs  float64 `json:"outputs"`
	Wordings float64 `json:"wordings"`
	Mangled  float64 `json:"mangled"`
	BLEU     float64 `json:"bleu"`
}

// manglesName reports whether an output reverses two capitalized words that are
// neighbours in an input.
func manglesName(pair bitext.Pair, output []string) bool {
	inputs := " " + pair.String() + " "
	for i := 1; i < len(output); i++ {
		a, b := output[i-1], output[i]
		if a != strings.ToLower(a) && b != strings.ToLower(b) && strings.Contains(inputs, " "+b+" "+a+" ") && !strings.Contains(inputs, " "+a+" "+b+" ") {
			return true
		}
	}
	return false
}

func measureTweaks(ctx context.Context, run *experiment.Run) (rows []tweakRow, err error) {
	s, err := newStudy(ctx, run.Options)
	if err != nil {
		return nil, err
	}
	names := []string{"Default", "No self-paraphrase bias", "No lexical diversity pruning", "Neither", "No alternations", "No filter", "A work budget of 500"}
	for i, settings := range []reword.Options{{}, {NoBias: true}, {NoDiversity: true}, {NoBias: true, NoDiversity: true}, {NoAlternations: true}, {NoFilter: true}, {Budget: 500}} {
		run.Settings(names[i], settings)
		var outputs, wordings, mangled int
		var counts [][]float64
		bleu := metric.BLEU{Tokenized: true, Lowercase: true}
		for _, pair := range s.Pairs {
			bags := map[string]bool{}
			for _, p := range s.List(Automatic, pair, settings) {
				words := strings.Fields(strings.ToLower(strings.Join(p.Words, " ")))
				words = slices.DeleteFunc(words, func(word string) bool { return len(word) < 4 || word == "that" })
				bags[strings.Join(slices.Sorted(slices.Values(words)), " ")] = true
				if outputs++; manglesName(pair.Pair, p.Words) {
					mangled++
				}
				counts = append(counts, bleu.Counts(strings.Join(p.Words, " "), strings.Join(pair.Source, " "), strings.Join(pair.Target, " ")))
			}
			wordings += len(bags)
		}
		pairs := float64(len(s.Pairs))
		rows = append(rows, tweakRow{names[i], float64(outputs) / pairs, float64(wordings) / pairs, num.Percent(mangled, outputs), bleu.Score(stats.Totals(counts))})
	}
	return rows, ctx.Err()
}

func tabulateTweaks(r experiment.Result[[]tweakRow]) figure.Table {
	table := figure.Table{
		Note:    "12-best lists for the news test pairs, with automatic links. A wording is a bag of words of four or more letters. Nobody judged these lists.",
		Columns: figure.Columns("Setting", "Outputs", "Different wordings", "With a name out of order, %", "BLEU against the inputs"),
	}
	for _, row := range r.Numbers {
		table.Rows = append(table.Rows, []figure.Cell{
			figure.Text(row.Name), figure.Number(row.Outputs, 1), figure.Number(row.Wordings, 1), figure.Number(row.Mangled, 1), figure.Number(row.BLEU, 1),
		})
	}
	return table
}
