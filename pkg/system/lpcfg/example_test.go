package lpcfg_test

import (
	"context"
	"fmt"
	"log"
	"math"
	"strings"

	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/structure/tree"
	"github.com/parasem/parasem/pkg/system/lpcfg"
)

func Example() {
	ctx := context.Background()
	sample, err := dataset.GUMTrees(ctx, dataset.Source{})
	if err != nil {
		log.Fatal(err)
	}
	parser, err := lpcfg.Train(ctx, sample.Train, lpcfg.Options{Epochs: 5})
	if err != nil {
		log.Fatal(err)
	}
	parsed, _ := parser.Parse(parser.Tokenizer().Words("Ana painted a boat with a brush."))
	fmt.Println(parsed)
	// Output: (ROOT (S (NP (NNP Ana)) (VP (VBD painted) (NP (DT a) (NN boat)) (PP (IN with) (NP (DT a) (NN brush)))) (. .)))
}

func ExampleNewModel() {
	grammar, _ := lpcfg.ReadGrammar(strings.NewReader(`
		S -> N[0] V[0] 0.6
		S -> N[1] V[1] 0.4
		N[0] -> "sheep" 1
		N[1] -> "sheep" 0.5
		N[1] -> "dogs" 0.5
		V[0] -> "sleeps" 1
		V[1] -> "sleep" 1`))
	parser, _ := lpcfg.NewModel(grammar)
	for _, sentence := range []string{"sheep sleeps", "dogs sleep", "dogs sleeps"} {
		logProbability, _ := parser.SentenceLogProbability(strings.Fields(sentence))
		fmt.Printf("%s %.1f\n", sentence, math.Exp(logProbability))
	}
	// Output:
	// sheep sleeps 0.6
	// dogs sleep 0.2
	// dogs sleeps 0.0
}

func ExampleFeatureNames() {
	t, _ := tree.Parse("(S (NP (DT the) (NN cat)) (VP (VBD saw) (NP (DT a) (NN dog))))")
	nodes, _ := lpcfg.Nodes(t)
	inside, outside := lpcfg.FeatureNames(lpcfg.SyntacticFeatures{}, nodes[len(nodes)-2])
	fmt.Printf("%q\n%q\n", inside, outside)
	// Output:
	// ["left VBD" "right NP" "rule VBD NP" "left-rule VBD saw NP" "right-rule VBD NP DT NN" "head VBD" "words 3" "head-word saw"]
	// ["above S NP *" "sibling NP NN" "sibling-word cat" "parent S" "before 2" "after 0"]
}
