package pointer_test

import (
	"context"
	"fmt"
	"slices"

	"github.com/parasem/parasem/internal/neural"
	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/system/internal/pointer"
)

// Every word learns to point at the star, wherever that stands.
func Example() {
	var sentences []pointer.Sentence
	for i := range 200 {
		words, star := slices.Repeat([]string{"a"}, 4), i%4
		words[star] = "*"
		sentences = append(sentences, pointer.Sentence{
			Words: words, Tags: words, Heads: slices.Repeat([]int32{int32(star)}, 4), Labels: make([]int32, 4),
		})
	}
	network, _ := pointer.Train(context.Background(), sentences, pointer.Options{Labels: 1, Layers: 1, Units: 16, Epochs: 10, OnEpoch: func(int) {}})
	a, star := network.Read("a", "a", ""), network.Read("*", "*", "")
	arcs := network.Score(new(neural.Pass), [][]pointer.Token{{a, a, star, a}})[0].Arcs
	for word := range arcs.Rows {
		fmt.Print(linear.ArgMax(arcs.Row(word)), " ")
	}
	// Output: 2 2 2 2
}
