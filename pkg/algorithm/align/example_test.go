package align_test

import (
	"context"
	"fmt"
	"strings"

	"github.com/parasem/parasem/pkg/algorithm/align"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/dataset"
)

func Example() {
	pairs, _ := bitext.ReadPairs(strings.NewReader(`the dog sleeps ||| le chien dort
the cat sleeps ||| le chat dort
the dog eats ||| le chien mange
a cat ||| un chat
a black dog ||| un chien noir`))
	model, err := align.Train(context.Background(), pairs, align.Options{})
	if err != nil {
		panic(err)
	}
	fmt.Println(model.Align(pairs[4]))
	fmt.Println(model.TargetProb("chien", "dog") > 0.9)
	// Output:
	// 0-0 1-2 2-1
	// true
}

func ExampleTrainMonolingual() {
	ctx := context.Background()
	corpus, _ := dataset.Edinburgh(ctx, dataset.Source{}) // the sample
	model, err := align.TrainMonolingual(ctx, corpus.Train, align.MonolingualOptions{})
	if err != nil {
		panic(err)
	}
	pair, _ := bitext.ParsePair("on Monday the ferry left Oslo ||| the boat left Oslo on Monday")
	match := model.Match(pair)
	fmt.Println(match.Links, match.Related())
	// Output: 0-4 1-5 2-0 3-1 4-2 5-3 true
}
