package paraexp

import (
	"context"
	"math/rand/v2"
	"strings"

	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/system/lattice"
	"github.com/parasem/parasem/pkg/system/paraphrase"
)

// Samples shows how soon each lattice's samples repeat themselves.
var Samples = experiment.Experiment[SampleNumbers]{
	Name: "paraphrase-samples", Title: "Distinct sentences against samples drawn", Measure: measureSamples, Figure: drawSamples,
}

// SampleNumbers has, for each lattice, the mean number of distinct sentences after so many draws.
type SampleNumbers struct {
	Drawn    []float64                       `json:"drawn"`
	Distinct map[paraphrase.Method][]float64 `json:"distinct"`
}

var lattices = []paraphrase.Method{paraphrase.Naive, paraphrase.PPDB, paraphrase.Bilayered}

func measureSamples(ctx context.Context, run *experiment.Run) (SampleNumbers, error) {
	numbers := SampleNumbers{Drawn: []float64{1, 3, 10, 30, 100, 300, 1000}, Distinct: map[paraphrase.Method][]float64{}}
	model, err := Model(ctx, run.Options)
	if err != nil {
		return numbers, err
	}
	questions, err := testQuestions(ctx, run.Data)
	if err != nil {
		return numbers, err
	}
	random := rand.New(rand.NewPCG(run.Seed, 0))
	for _, method := range lattices {
		means := make([]float64, len(numbers.Drawn))
		for _, question := range questions {
			l, err := model.Lattice(question, method)
			if err != nil {
				return numbers, err
			}
			pruned, seen, drawn := model.Grammar().Prune(l, lattice.PruneOptions{}), map[string]bool{}, 0.0
			for i, limit := range numbers.Drawn {
				for ; drawn < limit && !pruned.Empty(); drawn++ {
					seen[strings.Join(pruned.Sample(random).Words, " ")] = true
				}
				means[i] += float64(len(seen)) / float64(len(questions))
			}
		}
		numbers.Distinct[method] = means
	}
	return numbers, ctx.Err()
}

func drawSamples(r experiment.Result[SampleNumbers]) figure.Figure {
	chart := figure.Line{
		Note: "Means over the test questions, before any filter.",
		X:    figure.Axis{Label: "Samples drawn", Log: true}, Y: figure.Axis{Label: "Distinct sentences"},
	}
	for _, method := range lattices {
		chart.Series = append(chart.Series, figure.Series{Name: string(method), X: r.Numbers.Drawn, Y: r.Numbers.Distinct[method]})
	}
	return chart
}
