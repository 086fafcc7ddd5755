package constituency_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/parasem/parasem/data/starter/constituency"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/structure/dataset/datasettest"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/structure/tree"
	"github.com/parasem/parasem/pkg/system/lpcfg"
)

func TestScoresOfTheManual(t *testing.T) {
	parser, err := constituency.Load()
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		load func(context.Context, dataset.Source) (dataset.Treebank[*tree.Tree], error)
		f1   float64
	}{"gum-const": {dataset.GUMTrees, 87.31}, "questionbank": {dataset.QuestionBank, 94.73}} {
		bank, err := c.load(t.Context(), datasettest.Full(t, name))
		if err != nil {
			t.Fatal(err)
		}
		scores, err := parser.Evaluate(t.Context(), bank.Test, 0)
		if err != nil {
			t.Fatal(err)
		}
		f1 := tree.Total(scores).F1()
		if t.Logf("%s: test F1 %.2f", name, f1); f1 < c.f1-0.1 {
			t.Errorf("%s: want %.2f", name, c.f1)
		}
	}
}

func TestShortSentencesAndTypography(t *testing.T) {
	parser, err := constituency.Load()
	if err != nil {
		t.Fatal(err)
	}
	parse := func(sentence string) string {
		parsed, err := parser.Parse(text.Words(sentence))
		if err != nil {
			t.Fatal(err)
		}
		return parsed.String()
	}
	for sentence, want := range map[string]string{
		"Dogs bark.":       "(ROOT (S (NP (NNS Dogs)) (VP (VBP bark)) (. .)))",
		"Mary sings.":      "(ROOT (S (NP (NNP Mary)) (VP (VBZ sings)) (. .)))",
		"The phone rings.": "(ROOT (S (NP (DT The) (NN phone)) (VP (VBZ rings)) (. .)))",
		"Dog food":         "(ROOT (NP (NN Dog) (NN food)))",
	} {
		if got := parse(sentence); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	const curly = "She’s sure that the boys’ “dog” isn’t John’s."
	straighten := strings.NewReplacer("’", "'", "“", `"`, "”", `"`).Replace
	lists := [2][]lpcfg.Parse{}
	for i, sentence := range []string{curly, straighten(curly)} {
		if lists[i], err = parser.KBest(text.Words(sentence), 1); err != nil {
			t.Fatal(err)
		}
	}
	if a, b := lists[0][0], lists[1][0]; straighten(a.Tree.String()) != b.Tree.String() || a.LogProbability != b.LogProbability {
		t.Errorf("curly quotes give %v, and straight ones %v", a, b)
	}
}

func ExampleLoad() {
	parser, _ := constituency.Load()
	fmt.Println(parser.Parse(text.Words("Who wrote this book?")))
	fmt.Println(parser.Tagger().Tag(text.Words("The pilot sold her old maps.")))
	// Output:
	// (ROOT (SBARQ (WHNP (WP Who)) (SQ (VP (VBD wrote) (NP (DT this) (NN book)))) (. ?))) <nil>
	// [DT NN VBD PRP$ JJ NNS .]
}
