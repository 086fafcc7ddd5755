package dlfexp

import (
	"context"
	"math/rand/v2"
	"strings"

	"github.com/parasem/parasem/internal/num"
	"github.com/parasem/parasem/pkg/algorithm/metric"
	"github.com/parasem/parasem/pkg/algorithm/stats"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/system/ccg"
	"github.com/parasem/parasem/pkg/system/dlf"
	"github.com/parasem/parasem/pkg/system/realize"
)

// Regeneration realizes GUM's test sentences from their graphs alone.
var Regeneration = experiment.Experiment[[]regenerationRow]{
	Name: "dlf-regeneration", Title: "Sentences regenerated from their graphs", Measure: measureRegeneration, Table: tabulateRegeneration,
}

type regenerationRow struct {
	Name     string         `json:"name"`
	BLEU     stats.Interval `json:"bleu"`
	Exact    float64        `json:"exact"`
	Complete float64        `json:"complete"`
}

func measureRegeneration(ctx context.Context, run *experiment.Run) (rows []regenerationRow, err error) {
	t, err := train(ctx, run)
	if err != nil {
		return nil, err
	}
	given := func(d *ccg.Derivation) (*ccg.Derivation, error) { return t.Parser.Lemmatized(d), nil }
	parsed := func(d *ccg.Derivation) (*ccg.Derivation, error) { return t.Parser.Parse(d.Words()) }
	for i, derive := range []func(*ccg.Derivation) (*ccg.Derivation, error){given, parsed} {
		row, random, bleu := regenerationRow{Name: []string{"From the treebank", "From the parser"}[i]}, rand.New(rand.NewPCG(run.Seed, 6)), metric.BLEU{Tokenized: true}
		var counts [][]float64
		var scores []float64
		for _, gold := range t.test {
			output, reference := "", strings.Join(gold.Words(), " ")
			if d, err := derive(gold); err == nil {
				form, err := dlf.FromGraph(d.Graph().Shuffled(random))
				if err != nil {
					return nil, err
				}
				if list, err := t.Realizer.Realize(form, realize.SearchOptions{}); err == nil {
					output, row.Complete = strings.Join(list[0].Words, " "), row.Complete+num.Percent(1, len(t.test))
				}
			}
			if output == reference {
				row.Exact += num.Percent(1, len(t.test))
			}
			counts = append(counts, bleu.Counts(output, reference))
			scores = append(scores, metric.RowScore(bleu, counts[len(counts)-1]))
		}
		run.Examples(row.Name, scores)
		if row.BLEU, err = stats.Bootstrap(counts, bleu.Score, stats.Options{Seed: run.Seed}); err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	return rows, ctx.Err()
}

func tabulateRegeneration(r experiment.Result[[]regenerationRow]) figure.Table {
	table := figure.Table{
		Note:    "GUM's test split, cased and tokenized. Nodes and edges are shuffled and renamed, and there is no bias. 95% intervals.",
		Columns: figure.Columns("Graphs", "BLEU", "Exact, %", "Complete, %"),
	}
	for _, row := range r.Numbers {
		table.Rows = append(table.Rows, []figure.Cell{figure.Text(row.Name), figure.Interval(row.BLEU, 1), figure.Number(row.Exact, 1), figure.Number(row.Complete, 1)})
	}
	table.Rows = append(table.Rows, nil, []figure.Cell{figure.Text("OpenCCG on CCGbank (White and Rajkumar 2009)"), figure.Number(85.06, 1)})
	return table
}
