package dlfexp_test

import (
	"fmt"
	"io"
	"math"
	"slices"
	"testing"

	"github.com/parasem/parasem/data/starter/grammar"
	"github.com/parasem/parasem/pkg/algorithm/metric"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/experiment/dlfexp"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/structure/dataset/datasettest"
	"github.com/parasem/parasem/pkg/system/reword"
)

func Example() {
	model, _ := grammar.Load()
	pair := bitext.Pair{Source: reword.Words("Ann left early"), Target: reword.Words("Ann departed")}
	links := bitext.Links{{Source: 0, Target: 0}, {Source: 1, Target: 1}}
	list := dlfexp.Study{Model: model}.List(dlfexp.Gold, bitext.Example{Pair: pair, Gold: bitext.Gold{Sure: links}}, reword.Options{})
	fmt.Println(slices.ContainsFunc(list, func(p reword.Paraphrase) bool { return p.Text == "Ann departed early" }))
	// Output: true
}

func TestExperimentsOnTheSamples(t *testing.T) {
	t.Setenv("PARASEM_CACHE", t.TempDir())
	for _, e := range dlfexp.All() {
		if err := e.Write(t.Context(), t.TempDir(), experiment.Options{}); err != nil {
			t.Error(err)
		}
	}
	tweaks, err := dlfexp.Tweaks.Run(t.Context(), experiment.Options{})
	if err != nil || tweaks.Numbers[0].BLEU <= tweaks.Numbers[1].BLEU {
		t.Errorf("the bias does not keep outputs near the inputs: %+v, %v", tweaks.Numbers, err)
	}
}

func TestFormsAreDrawn(t *testing.T) {
	corpus, err := dataset.Edinburgh(t.Context(), dataset.Source{})
	model, loading := grammar.Load()
	if err != nil || loading != nil {
		t.Fatal(err, loading)
	}
	for _, pair := range corpus.Test[:min(len(corpus.Test), 20)] {
		forms, err := model.Forms(pair.Pair, pair.Gold.All())
		if err == nil {
			err = figure.Write(io.Discard, dlfexp.Form(forms[0].Alternate()), figure.SVG, figure.Options{})
		}
		if err != nil {
			t.Errorf("%v: %v", pair, err)
		}
	}
}

func TestTEDGivesSacreBLEUsScore(t *testing.T) {
	ted, err := dataset.TED(t.Context(), datasettest.Full(t, "wmt21-ted-zhen-mqm"))
	if err != nil || len(ted.Systems) != 13 || len(ted.References) != 529 {
		t.Fatalf("%d systems and %d segments: %v", len(ted.Systems), len(ted.References), err)
	}
	var references [][]string
	for _, both := range ted.References {
		references = append(references, both[1:])
	}
	if score, err := metric.Corpus(t.Context(), metric.BLEU{}, ted.Outputs[6], references); err != nil || math.Abs(score-37.0109) > 1e-3 {
		t.Errorf("%s has BLEU %v against reference B: %v", ted.Systems[6], score, err)
	}
}
