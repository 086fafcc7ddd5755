package dlfexp

import (
	"context"
	"fmt"
	"slices"

	"github.com/parasem/parasem/internal/parallel"
	"github.com/parasem/parasem/pkg/algorithm/metric"
	"github.com/parasem/parasem/pkg/algorithm/stats"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/system/reword"
)

// Metrics is the experiment that the paper planned: whether generated references
// bring translation metrics closer to human scores.
var Metrics = experiment.Experiment[metricNumbers]{
	Name: "dlf-metrics", Title: "Correlation of metrics with human scores, by references", Measure: measureMetrics, Table: tabulateMetrics,
}

type metricNumbers struct {
	Systems  int         `json:"systems"`
	Segments int         `json:"segments"`
	Rows     []metricRow `json:"rows"`
}

type metricRow struct {
	Metric     string          `json:"metric"`
	References string          `json:"references"`
	Count      float64         `json:"count"`
	Segment    stats.Interval  `json:"segment"`
	System     stats.Interval  `json:"system"`
	Gain       *stats.Interval `json:"gain,omitempty"` // by segment, over the same human references alone
}

// referenceSets returns, by set and segment, each choice of human references,
// and after it the same with those that are generated from them.
func referenceSets(ctx context.Context, run *experiment.Run, human [][2]string) (sets [6][][]string, err error) {
	s, err := newStudy(ctx, run.Options)
	if err != nil {
		return sets, err
	}
	for set := range sets {
		sets[set] = make([][]string, len(human))
	}
	err = parallel.For(ctx, run.Threads, len(human), func(_, i int) error {
		pair := bitext.Pair{Source: reword.Words(human[i][0]), Target: reword.Words(human[i][1])}
		for k, given := range [][]string{human[i][:1], human[i][1:], human[i][:]} {
			sets[2*k][i], sets[2*k+1][i] = given, slices.Clone(given)
			from := []bitext.Pair{pair, pair.Swapped(), pair}[k]
			for _, p := range s.List([]Method{Reverse, Reverse, Automatic}[k], bitext.Example{Pair: from}, reword.Options{}) {
				sets[2*k+1][i] = append(sets[2*k+1][i], p.Text)
			}
		}
		return nil
	})
	return sets, err
}

// moments returns the rows for Pearson's r: one for each segment, summed over
// the systems, and one for each system.
func moments(ctx context.Context, run *experiment.Run, m metric.Metric, ted dataset.Translations, references [][]string) (bySegment, bySystem [][]float64, err error) {
	points := make([][][]float64, len(references))
	for system, outputs := range ted.Outputs {
		counts, err := metric.Rows(ctx, m, outputs, references, run.Threads)
		if err != nil {
			return nil, nil, err
		}
		for i, row := range counts {
			points[i] = append(points[i], stats.Moments(metric.RowScore(m, row), ted.Scores[system][i]))
		}
		bySystem = append(bySystem, stats.Moments(m.Score(stats.Totals(counts)), stats.Ratio(stats.Totals(stats.Values(ted.Scores[system])))))
	}
	return stats.Rows(points, stats.Totals), bySystem, nil
}

func measureMetrics(ctx context.Context, run *experiment.Run) (n metricNumbers, err error) {
	ted, err := dataset.TED(ctx, run.Data)
	if err != nil {
		return n, err
	}
	sets, err := referenceSets(ctx, run, ted.References)
	if err != nil {
		return n, err
	}
	n.Systems, n.Segments = len(ted.Systems), len(ted.References)
	options, names := stats.Options{Seed: run.Seed}, []string{"A", "A, reworded", "B", "B, reworded", "A and B", "A and B, mixed"}
	for k, m := range []metric.Metric{metric.BLEU{}, metric.ChrF{}} {
		var human [][]float64
		for set, references := range sets {
			row := metricRow{Metric: []string{"BLEU", "chrF"}[k], References: names[set], Count: float64(len(slices.Concat(references...))) / float64(n.Segments)}
			bySegment, bySystem, err := moments(ctx, run, m, ted, references)
			if err != nil {
				return n, err
			}
			if row.Segment, err = stats.Bootstrap(bySegment, stats.Pearson, options); err != nil {
				return n, err
			}
			if row.System, err = stats.Bootstrap(bySystem, stats.Pearson, options); err != nil {
				return n, err
			}
			if set%2 == 1 {
				gain, err := stats.Compare(bySegment, human, stats.Pearson, options)
				if err != nil {
					return n, err
				}
				row.Gain = &gain.Difference
			}
			human, n.Rows = bySegment, append(n.Rows, row)
		}
	}
	return n, nil
}

func tabulateMetrics(r experiment.Result[metricNumbers]) figure.Table {
	table := figure.Table{
		Note: fmt.Sprintf("Pearson's r with MQM for %d systems on %d segments; up to 12 generated references are added. "+
			"95%% intervals resample segments, and in the last column systems.", r.Numbers.Systems, r.Numbers.Segments),
		Columns: figure.Columns("Metric", "References", "A segment has", "By segment", "Gain", "By system"),
	}
	for _, row := range r.Numbers.Rows {
		var gain figure.Cell
		if row.Gain != nil {
			gain = figure.Interval(*row.Gain, 3)
		}
		table.Rows = append(table.Rows, []figure.Cell{
			figure.Text(row.Metric), figure.Text(row.References), figure.Number(row.Count, 1), figure.Interval(row.Segment, 3), gain, figure.Interval(row.System, 2),
		})
	}
	return table
}
