package lpcfg_test

import (
	"bytes"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/parasem/parasem/pkg/algorithm/tagger"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/structure/dataset/datasettest"
	"github.com/parasem/parasem/pkg/structure/tree"
	"github.com/parasem/parasem/pkg/system/lpcfg"
)

var (
	sample = sync.OnceValue(func() dataset.Treebank[*tree.Tree] {
		return must(dataset.GUMTrees(context.Background(), dataset.Source{}))
	})
	sampleParser = sync.OnceValue(func() *lpcfg.Model {
		return must(lpcfg.Train(context.Background(), sample().Train, lpcfg.Options{Epochs: 8}))
	})
)

func TestEstimatesConvergeToTheTruth(t *testing.T) {
	trees, truth := draw(agreeing, 20_000), written(agreeing)
	tags := must(lpcfg.TrainTagger(t.Context(), trees[:100], tagger.Options{}))
	// distance is the mean relative error of the probability of a tree.
	distance := func(n int, o lpcfg.Options) (sum float64) {
		o.Tagger, o.Grammars, o.NoNetwork = tags, 1, true
		m := must(lpcfg.Train(t.Context(), trees[len(trees)-n:], o))
		for _, drawn := range trees[:300] {
			sum += math.Abs(math.Exp(must(m.LogProbability(drawn))-must(truth.LogProbability(drawn)))-1) / 300
		}
		return sum
	}
	plain := distance(19_000, lpcfg.Options{States: 1, Method: lpcfg.Moments})
	// Only the method of moments is consistent. Clusters are not the true states
	// of an ambiguous word, and EM finds a local maximum.
	for method, limit := range map[lpcfg.Method]float64{lpcfg.Moments: 0.04, lpcfg.Cluster: 0.4, lpcfg.EM: 0.1, lpcfg.SpectralEM: 0.1} {
		o := lpcfg.Options{Method: method, States: 4, Iterations: 60}
		few, many := distance(200, o), distance(19_000, o)
		t.Logf("%s: %.3f with few trees, %.3f with many; one state %.3f", method, few, many, plain)
		if many > limit || many > few || many > plain {
			t.Errorf("%s does not converge", method)
		}
	}
}

func TestEveryMethodBeatsOneState(t *testing.T) {
	f1 := func(m *lpcfg.Model) float64 { return tree.Total(must(m.Evaluate(t.Context(), sample().Dev, 0))).F1() }
	o := lpcfg.Options{Tagger: sampleParser().Tagger(), States: 1, NoNetwork: true}
	plain := f1(must(lpcfg.Train(t.Context(), sample().Train, o)))
	for _, method := range lpcfg.Methods() {
		o.Method, o.States, o.Grammars, o.Threads = method, 8, 2, 1
		m := must(lpcfg.Train(t.Context(), sample().Train, o))
		if got := f1(m); got <= plain || got != f1(reloaded(m)) {
			t.Errorf("%s: F1 %.2f, %.2f when reloaded, and %.2f with one state", method, got, f1(reloaded(m)), plain)
		}
		if o.Threads = 3; !bytes.Equal(saved(reloaded(m)), saved(must(lpcfg.Train(t.Context(), sample().Train, o)))) {
			t.Errorf("%s depends on the threads, or changes when reloaded", method)
		}
		g, err := m.Grammar()
		if method == lpcfg.Moments {
			if !errors.Is(err, lpcfg.ErrNotProbabilities) {
				t.Errorf("the grammar of moments gave %v", err)
			}
			continue
		}
		drawn := lpcfg.WithoutStates(must(must(lpcfg.NewSampler(g)).Sample(rand.New(rand.NewPCG(1, 1)), 20)))
		if math.IsInf(must(must(lpcfg.NewModel(g)).LogProbability(drawn)), 0) {
			t.Errorf("%s drew the impossible %v", method, drawn)
		}
	}
}

func TestTheNetworkHelpsAWeakGrammar(t *testing.T) {
	f1 := func(m *lpcfg.Model) float64 { return tree.Total(must(m.Evaluate(t.Context(), sample().Dev, 0))).F1() }
	o := lpcfg.Options{Tagger: sampleParser().Tagger(), States: 1, Grammars: 1, Epochs: 8}
	m := must(lpcfg.Train(t.Context(), sample().Train, o))
	o.NoNetwork = true
	if with, without := f1(m), f1(must(lpcfg.Train(t.Context(), sample().Train, o))); with <= without || with != f1(reloaded(m)) {
		t.Errorf("F1 is %.2f with the network, %.2f when reloaded, and %.2f without it", with, f1(reloaded(m)), without)
	}
}

func TestMoreStatesThanTheDataSupports(t *testing.T) {
	for _, bank := range []string{"(UH Hi)", "(S (NP (NNS dogs)) (VP (VBP bark)))", "((A a) (A a)) (A (A a) (A|B a))"} {
		trees := must(tree.Read(strings.NewReader(bank)))
		for _, method := range lpcfg.Methods() {
			m := reloaded(must(lpcfg.Train(t.Context(), trees[:1], lpcfg.Options{Method: method, States: lpcfg.MaxStates})))
			if got, want := must(m.Parse(trees[0].Words())).String(), trees[0].Clean().String(); got != want {
				t.Errorf("%s: got %s, want %s", method, got, want)
			}
			must(must(lpcfg.Train(t.Context(), trees, lpcfg.Options{Method: method})).Parse(strings.Fields("one two three")))
		}
	}
}

func TestBadTraining(t *testing.T) {
	good := sample().Train[:2]
	for want, c := range map[string]struct {
		trees   []*tree.Tree
		options lpcfg.Options
	}{
		"no trees":                      {},
		"tree 2: the tree has no words": {trees: []*tree.Tree{good[0], nil}},
		"tree 1: the tree has no words": {trees: []*tree.Tree{tree.Tagged("-NONE-", "*")}},
		"no method":                     {good, lpcfg.Options{Method: "magic"}},
		"states must be":                {good, lpcfg.Options{States: 129}},
	} {
		if _, err := lpcfg.Train(t.Context(), c.trees, c.options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := lpcfg.Train(ctx, good, lpcfg.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled run gave %v", err)
	}
}

// blind features say nothing, so no label can be split.
type blind struct{ lpcfg.SyntacticFeatures }

func (blind) Inside(*lpcfg.Node, *lpcfg.FeatureSet) {}

func TestUsersFeaturesAreUsed(t *testing.T) {
	size := must(lpcfg.Train(t.Context(), sample().Train, lpcfg.Options{Features: blind{}, Grammars: 1, NoNetwork: true, Tagger: sampleParser().Tagger()})).Size()
	if size.States != size.Labels || sampleParser().Size().States <= size.Labels {
		t.Errorf("got %+v, and %+v by default", size, sampleParser().Size())
	}
}

func TestAnalysisFindsNumber(t *testing.T) {
	nouns := must(lpcfg.Analyze(t.Context(), draw(agreeing, 2000), lpcfg.Options{States: 2}, "N"))[0]
	byWord := map[string][2]int{}
	for i, node := range nouns.Nodes {
		counts := byWord[node.Word]
		counts[nouns.States[i]]++
		byWord[node.Word] = counts
	}
	if dog, dogs := byWord["dog"], byWord["dogs"]; (dog[0] > dog[1]) == (dogs[0] > dogs[1]) || !slices.Contains(nouns.Inside, "word dog") {
		t.Errorf("got the states %v and the features %v", byWord, nouns.Inside)
	}
}

func TestAccuracyOnQuestionBank(t *testing.T) {
	bank := must(dataset.QuestionBank(t.Context(), datasettest.Full(t, "questionbank")))
	m := must(lpcfg.Train(t.Context(), bank.Train, lpcfg.Options{}))
	if f1 := tree.Total(must(m.Evaluate(t.Context(), bank.Dev, 0))).F1(); f1 < 93.3 {
		t.Errorf("dev F1 is %.2f", f1)
	}
}

func BenchmarkGUM(b *testing.B) {
	bank := must(dataset.GUMTrees(b.Context(), datasettest.Full(b, "gum-const")))
	var m *lpcfg.Model
	train := func() { m = must(lpcfg.Train(b.Context(), bank.Train, lpcfg.Options{})) }
	b.Run("train", func(b *testing.B) {
		for b.Loop() {
			train()
		}
	})
	if m == nil {
		train()
	}
	b.Run("parse", func(b *testing.B) {
		for b.Loop() {
			must(m.Evaluate(b.Context(), bank.Dev, 0))
		}
		b.ReportMetric(float64(b.N*len(bank.Dev))/b.Elapsed().Seconds(), "sentences/s")
	})
	b.Run("load", func(b *testing.B) {
		file := saved(m)
		for b.Loop() {
			must(lpcfg.Load(bytes.NewReader(file)))
		}
	})
}
