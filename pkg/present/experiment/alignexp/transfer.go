package alignexp

import (
	"context"

	"github.com/parasem/parasem/internal/num"
	"github.com/parasem/parasem/pkg/algorithm/align"
	"github.com/parasem/parasem/pkg/algorithm/stats"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/dataset"
)

// Transfer takes the default monolingual aligner to corpora that it has not
// seen, and asks it to tell their pairs from sentences paired at random.
var Transfer = experiment.Experiment[transferNumbers]{
	Name: "align-transfer", Title: "The English aligner on other text, and on unrelated pairs",
	Measure: measureTransfer, Table: tabulateTransfer,
}

type transferNumbers struct {
	Rows []transferRow `json:"rows"`
}

type transferRow struct {
	Corpus   string          `json:"corpus"`
	Pairs    int             `json:"pairs"`
	F1       *stats.Interval `json:"f1,omitempty"` // if it has gold links
	Related  stats.Interval  `json:"related"`
	Shuffled stats.Interval  `json:"shuffled"`
}

func loadQuoraTest(ctx context.Context, source dataset.Source) (corpus dataset.Aligned, err error) {
	const enough = 3000
	pairs, err := dataset.Quora(ctx, source, "test")
	for _, pair := range pairs[:min(len(pairs), enough)] {
		corpus.Test = append(corpus.Test, bitext.Example{Pair: pair})
	}
	return corpus, err
}

func measureTransfer(ctx context.Context, run *experiment.Run) (numbers transferNumbers, err error) {
	model, err := Monolingual(ctx, run.Options)
	if err != nil {
		return numbers, err
	}
	corpora := []struct {
		name string
		load func(context.Context, dataset.Source) (dataset.Aligned, error)
	}{{"Edinburgh++", dataset.Edinburgh}, {"MSR RTE2", dataset.RTEAligned}, {"MultiMWA-Wiki", dataset.WikiAligned}, {"Quora", loadQuoraTest}}
	if !run.Data.Full {
		corpora, corpora[0].name = corpora[:1], "Sample" // one sample stands in for all four
	}
	for _, entry := range corpora {
		corpus, err := entry.load(ctx, run.Data)
		if err != nil {
			return numbers, err
		}
		row, err := transferTo(model, corpus.Test, stats.Options{Seed: run.Seed})
		if err != nil {
			return numbers, err
		}
		row.Corpus = entry.name
		numbers.Rows = append(numbers.Rows, row)
	}
	return numbers, nil
}

func transferTo(model *align.Monolingual, test []bitext.Example, options stats.Options) (row transferRow, err error) {
	row.Pairs = len(test)
	related, shuffled := make([]float64, len(test)), make([]float64, len(test))
	linked := false
	counts := compare(test, func(i int) align.Links {
		match := model.Match(test[i].Pair)
		mixed := model.Match(align.Pair{Source: test[i].Source, Target: test[(i+len(test)/2)%len(test)].Target})
		related[i], shuffled[i] = num.One[float64](match.Related()), num.One[float64](mixed.Related())
		linked = linked || len(test[i].Gold.Sure) > 0
		return match.Links
	})
	if linked {
		row.F1 = new(stats.Interval)
		if *row.F1, err = stats.Bootstrap(rowsOf(counts), align.MacroF1, options); err != nil {
			return row, err
		}
	}
	if row.Related, err = stats.Bootstrap(stats.Values(related), stats.Percent, options); err != nil {
		return row, err
	}
	row.Shuffled, err = stats.Bootstrap(stats.Values(shuffled), stats.Percent, options)
	return row, err
}

func tabulateTransfer(r experiment.Result[transferNumbers]) figure.Table {
	table := figure.Table{
		Note: "Test pairs. F1 is on sure links, from averages over pairs. The last two columns are the percentages called related, " +
			"of the true pairs and of sentences given another pair's partner. 95% bootstrap intervals. WordNet was not used.",
		Columns: []figure.Column{{Name: "Corpus"}, {Name: "Pairs"}, {Name: "F1"}, {Name: "True pairs"}, {Name: "Shuffled"}},
	}
	for _, row := range r.Numbers.Rows {
		var f1 figure.Cell
		if row.F1 != nil {
			f1 = figure.Interval(*row.F1, 1)
		}
		table.Rows = append(table.Rows, []figure.Cell{figure.Text(row.Corpus), figure.Int(row.Pairs), f1, figure.Interval(row.Related, 1), figure.Interval(row.Shuffled, 1)})
	}
	return table
}
