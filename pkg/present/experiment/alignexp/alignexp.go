// Package alignexp measures the word aligners: error rates on GEO-Aligned,
// speed on Quora, and the monolingual aligner's ablations and reach.
package alignexp

import (
	"github.com/parasem/parasem/pkg/algorithm/align"
	"github.com/parasem/parasem/pkg/algorithm/stats"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/structure/bitext"
)

// All returns the package's experiments.
func All() []experiment.Any { return []experiment.Any{ErrorRate, Speed, English, Transfer} }

// compare counts a system's links against each example's sure ones.
func compare(examples []bitext.Example, links func(i int) align.Links) []align.Counts {
	counts := make([]align.Counts, len(examples))
	for i, example := range examples {
		counts[i] = align.Compare(bitext.Gold{Sure: example.Gold.Sure}, links(i))
	}
	return counts
}

func evaluate(aligner align.Aligner, examples []bitext.Example) []align.Counts {
	return compare(examples, func(i int) align.Links { return aligner.Align(examples[i].Pair) })
}

func rowsOf(counts []align.Counts) [][]float64 { return stats.Rows(counts, align.Counts.Row) }

// record keeps each pair's F1 in the result.
func record(run *experiment.Run, name string, counts []align.Counts) {
	scores := make([]float64, len(counts))
	for i, c := range counts {
		scores[i] = align.F1(c.Row())
	}
	run.Examples(name, scores)
}
