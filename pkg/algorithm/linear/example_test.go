package linear_test

import (
	"context"
	"fmt"

	"github.com/parasem/parasem/pkg/algorithm/linear"
)

func ExamplePerceptron() {
	features := func(word, predicate string) linear.Vector {
		return linear.Vector{{Key: linear.Mix(linear.Hash(word), linear.Hash(predicate)), Value: 1}}
	}
	var p linear.Perceptron
	p.Update(features("borders", "next_to"), 1)   // the gold analysis
	p.Update(features("borders", "traverse"), -1) // the wrong guess
	p.Tick()
	weights := p.Average()
	fmt.Println(weights.Dot(features("borders", "next_to")), weights.Dot(features("borders", "traverse")))
	// Output: 1 -1
}

func ExampleMERT() {
	right, wrong := []float64{1, 1}, []float64{0, 1}
	lists := [][]linear.Candidate{
		{{Features: []float64{2, 0}, Statistics: wrong}, {Features: []float64{0, 1}, Statistics: right}},
		{{Features: []float64{0, 1}, Statistics: wrong}, {Features: []float64{3, 0}, Statistics: right}},
	}
	accuracy := func(totals []float64) float64 { return totals[0] / totals[1] }
	weights, score, err := linear.MERT(context.Background(), lists, []float64{1, 1}, accuracy, linear.MERTOptions{})
	if err != nil {
		panic(err)
	}
	fmt.Printf("%.1f %v\n", weights, score)
	// Output: [0.6 1.4] 1
}
