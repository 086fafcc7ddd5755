package realize_test

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parasem/parasem/data/starter/grammar"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/structure/tree"
	"github.com/parasem/parasem/pkg/system/ccg"
	"github.com/parasem/parasem/pkg/system/dlf"
	"github.com/parasem/parasem/pkg/system/realize"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func formOf(content string) *dlf.Form {
	return must(dlf.ReadXML(strings.NewReader("<dlf>" + content + "</dlf>")))[0].Form
}

const barking = `<node id="b" pred="bark" class="VB" tense="pres"><rel name="Arg0"><node id="d" pred="dog" class="NN">
	<one-of><atts det="a"/><atts det="the" num="pl"/></one-of><opt><rel name="Mod"><node id="o" pred="old" class="JJ"/></rel></opt>
</node></rel></node>`

func sentences(list []realize.Realization) (sorted []string) {
	for _, r := range list {
		sorted = append(sorted, strings.Join(r.Words, " "))
	}
	slices.Sort(sorted)
	return sorted
}

func Example() {
	model, _ := grammar.Load()
	list, _ := model.Realizer.Realize(formOf(barking), realize.SearchOptions{N: 4})
	fmt.Printf("%q\n", sentences(list))
	// Output: ["a dog barks" "an old dog barks" "the dogs bark" "the old dogs bark"]
}

func TestPackedSearchEqualsRealizingEachExpansion(t *testing.T) {
	model, form := must(grammar.Load()).Realizer, formOf(barking)
	var each []realize.Realization
	for g := range form.Expansions() {
		each = append(each, must(model.Realize(must(dlf.FromGraph(g)), realize.SearchOptions{}))...)
	}
	for _, packed := range must(model.Realize(form, realize.SearchOptions{N: 4})) {
		if !slices.ContainsFunc(each, func(r realize.Realization) bool {
			return slices.Equal(r.Words, packed.Words) && math.Abs(r.Score-packed.Score) < 0.1
		}) {
			t.Errorf("%v is not among %v", packed, each)
		}
	}
}

func TestAHugeFormIsNotEnumerated(t *testing.T) {
	content := `<node id="x" pred="end" class="NN"/>`
	for i := range 60 {
		content = fmt.Sprintf(`<node id="n%d" class="NN"><one-of><atts pred="cat"/><atts pred="dog"/></one-of><rel name="Next">%s</rel></node>`, i, content)
	}
	model, form := must(grammar.Load()).Realizer, formOf(content)
	for _, budget := range []int{0, 1} {
		search := realize.SearchOptions{N: 5, Budget: budget}
		list := must(model.Realize(form, search))
		if form.Count() < 1e18 || len(list[0].Words) != 61 || !slices.Equal(sentences(list), sentences(must(model.Realize(form, search)))) {
			t.Errorf("budget %d: %v", budget, list)
		}
	}
}

func TestAnUncoveredPredicateIsNamed(t *testing.T) {
	form := formOf(`<node id="s" pred="see"><rel name="Arg0"><node id="a" pred="ann" class="NNP"/></rel><rel name="Arg1"><node id="z" pred="zork"/></rel></node>`)
	_, err := must(grammar.Load()).Realizer.Realize(form, realize.SearchOptions{})
	if uncovered, ok := errors.AsType[*realize.UncoveredError](err); !ok || !slices.Equal(uncovered.Predicates, []string{"zork"}) {
		t.Errorf("got %v", err)
	}
}

func TestTraining(t *testing.T) {
	bank := must(dataset.GUMTrees(t.Context(), dataset.Source{}))
	examples := func(trees []*tree.Tree) (all []realize.Example) {
		for _, sentence := range trees {
			all = append(all, realize.Example{Words: sentence.Words(), Graph: must(ccg.Convert(sentence)).Graph()})
		}
		return all
	}
	var files [2]bytes.Buffer
	for i := range files {
		if err := must(realize.Train(t.Context(), examples(bank.Train), realize.Options{Threads: 1 + 3*i})).Save(&files[i]); err != nil {
			t.Fatal(err)
		}
	}
	if !bytes.Equal(files[0].Bytes(), files[1].Bytes()) {
		t.Error("the model depends on the threads")
	}
	model, exact, random := must(realize.Load(&files[0])), 0, rand.New(rand.NewPCG(1, 2))
	for _, e := range examples(bank.Test) {
		if slices.Equal(must(model.Realize(must(dlf.FromGraph(e.Graph.Shuffled(random))), realize.SearchOptions{}))[0].Words, e.Words) {
			exact++
		}
	}
	if exact < len(bank.Test)*6/10 {
		t.Errorf("regenerated only %d of %d sentences", exact, len(bank.Test))
	}
}
