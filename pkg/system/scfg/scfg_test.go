package scfg

import (
	"bytes"
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/structure/model"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// sample is the geography sample's standard split, with a model of it.
var sample = sync.OnceValue(func() (s struct {
	train, test []logic.Example
	base        *kb.Base
	options     Options
	model       *Model
}) {
	ctx, source := context.Background(), dataset.Source{}
	examples, split := must(dataset.Geo(ctx, source, "en", logic.Prolog)), must(dataset.GeoSplit(ctx, source, "standard"))
	s.train, s.test, s.base = must(dataset.Select(examples, split.Train)), must(dataset.Select(examples, split.Test)), must(dataset.GeoBase(ctx, source))
	s.options = Options{Names: NamesIn(s.base), Threads: 1}
	s.model = must(Train(ctx, s.train, s.options))
	return s
})

func trainOn(t testing.TB, corpus string, options Options) *Model {
	t.Helper()
	examples, notation, err := logic.ReadExamples(strings.NewReader(strings.ReplaceAll(corpus, " => ", "\t")))
	if err != nil {
		t.Fatal(err)
	}
	options.Notation = notation
	m, err := Train(t.Context(), examples, options)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func wantParse(t *testing.T, m *Model, sentence, form string) {
	t.Helper()
	parse, err := m.Parse(m.Words(sentence))
	if err != nil || logic.Canonical(parse.Form) != logic.Canonical(must(logic.Parse(form, m.options.Notation))) {
		t.Errorf("%q gives %s (%.2f, %v), want %s", sentence, parse.Text, parse.Probability, err, form)
	}
}

func saved(m *Model) []byte {
	var file bytes.Buffer
	if err := m.Save(&file); err != nil {
		panic(err)
	}
	return file.Bytes()
}

func TestTheDefaultBeatsThePapersSettingOnDevelopmentFolds(t *testing.T) {
	s := sample()
	f := func(options Options) float64 {
		var outcomes []Outcome
		for fold := range slices.Chunk(s.train, len(s.train)/4) {
			rest := slices.DeleteFunc(slices.Clone(s.train), func(e logic.Example) bool { return slices.Contains(fold, e) })
			outcomes = append(outcomes, must(must(Train(t.Context(), rest, options)).Evaluate(t.Context(), fold, s.base, 0))...)
		}
		return must(Score(outcomes, 0)).F.Score
	}
	if best, paper := f(s.options), f(s.options.AsInPaper()); best < 80 || paper < 65 || best <= paper {
		t.Errorf("F on the sample is %.1f by default and %.1f in the paper's setting", best, paper)
	}
}

func TestThreadsDoNotChangeTheModel(t *testing.T) {
	s := sample()
	for _, options := range []Options{s.options, s.options.AsInPaper()} {
		one := saved(must(Train(t.Context(), s.train[:80], options)))
		options.Threads = 3
		if !bytes.Equal(one, saved(must(Train(t.Context(), s.train[:80], options)))) {
			t.Errorf("one thread and three differ, with MERT %v", options.MERT)
		}
	}
}

func TestALoadedModelIsTheSame(t *testing.T) {
	s := sample()
	file := saved(s.model)
	loaded := must(Load(bytes.NewReader(file)))
	if !bytes.Equal(file, saved(loaded)) {
		t.Error("saving again gives other bytes")
	}
	before, after := must(s.model.Evaluate(t.Context(), s.test, nil, 1)), must(loaded.Evaluate(t.Context(), s.test, nil, 4))
	for i := range before {
		if a, b := before[i].Parse, after[i].Parse; a.Text != b.Text || a.Probability != b.Probability {
			t.Errorf("%q gave %s (%v), and then %s (%v)", before[i].Sentence, a.Text, a.Probability, b.Text, b.Probability)
		}
	}
	if _, err := Load(bytes.NewReader(file[:len(file)/2])); !errors.Is(err, model.ErrDamaged) {
		t.Errorf("half a file gives %v", err)
	}
}

func TestKBestIsDistinctAndInOrder(t *testing.T) {
	s := sample()
	for _, e := range s.test {
		parses := must(s.model.KBest(s.model.Words(e.Sentence), 100))
		seen, total := map[string]bool{}, 0.0
		for i, p := range parses {
			key := logic.Canonical(must(logic.Parse(p.Text, logic.Prolog)))
			if seen[key] || key != logic.Canonical(p.Form) || i > 0 && p.Probability > parses[i-1].Probability {
				t.Fatalf("%q: %s is repeated, misprinted or out of order", e.Sentence, p.Text)
			}
			seen[key], total = true, total+p.Probability
		}
		if total > 1+1e-9 {
			t.Errorf("%q: probabilities sum to %v", e.Sentence, total)
		}
	}
}

func TestADerivationExplainsItsScoreAndEveryWord(t *testing.T) {
	s := sample()
	for _, m := range []*Model{s.model, must(Train(t.Context(), s.train[:80], s.options.AsInPaper()))} {
		for _, e := range s.test {
			words := m.Words(e.Sentence)
			searched, _ := decode(m, words, 3, func(c candidate, _ Parse) float64 { return c.overall + c.chart.forest.Viterbi()[c.root] })
			derivations, _ := m.Explain(words, 3)
			for i, d := range derivations {
				covered := 0
				d.Root.walk(0, func(s *Step, _ int) { covered += len(s.Words) + len(s.Skipped) })
				if math.Abs(d.Score-searched[i]) > 1e-6 || covered != len(words) {
					t.Fatalf("%q: the chart's score is %v, and %d words are covered in\n%s", e.Sentence, searched[i], covered, d)
				}
			}
		}
	}
}

func TestATinyCorpusGivesBackItsForms(t *testing.T) {
	for _, corpus := range []string{
		"rivers in ohio => answer(river(loc_2(stateid('ohio'))))",
		"ohio => stateid('ohio')\nall => all\nseven => 7",
		"every boy likes a star => ∀x.(boy(x) → ∃y.(human(y) ∧ pop(y) ∧ like(x, y)))\nno girl sleeps => ¬∃x.(girl(x) ∧ sleep(x))",
		"big or small towns => (lambda $0:e (and (town $0) (or (big $0) (small $0))))\nthe size of rome => (size rome:c)",
		"dry states => answer(A,(state(A),\\+ (loc(B,A),river(B))))\nwet or flat states => answer(A,(state(A),(wet(A);flat(A))))",
		"not red things => answer(not(red(all)))\nred or blue things => answer(or(red(all),blue(all)))",
		"from a to b to c to d to e to f to g => route(p(a),p(b),p(c),p(d),p(e),p(f),p(g))",
		"stop => halt()\ngo => go(fast)",
	} {
		for _, options := range []Options{{}, Options{}.AsInPaper()} {
			m := trainOn(t, corpus, options)
			for line := range strings.Lines(corpus) {
				sentence, form, _ := strings.Cut(strings.TrimSpace(line), " => ")
				wantParse(t, m, sentence, form)
			}
		}
	}
}

func TestFailuresCanBeToldApart(t *testing.T) {
	m := sample().model
	for want, words := range map[error][]string{
		ErrEmpty:   {"?"},
		ErrTooLong: slices.Repeat([]string{"rivers"}, MaxWords+1),
		ErrUnsure:  strings.Fields("please translate this poem about rivers into french"),
	} {
		if _, err := m.Parse(words); !errors.Is(err, want) {
			t.Errorf("%.40v gives %v, want %v", words, err, want)
		}
	}
	if _, err := trainOn(t, "go => go(fast)", Options{}.AsInPaper()).Parse([]string{"stop"}); !errors.Is(err, ErrNoParse) {
		t.Errorf("a sentence of no known word gives %v", err)
	}
	longest := slices.Repeat(strings.Fields("states that border the"), MaxWords/4)
	if _, err := m.KBest(longest, 1); err != nil {
		t.Errorf("a sentence of MaxWords gives %v", err)
	}
}

func TestBadTrainingInputIsNamed(t *testing.T) {
	form := logic.MustParse("go(fast)")
	for want, examples := range map[string][]logic.Example{
		"no examples":                    nil,
		`example 2 ("?"): the sentence`:  {{Sentence: "go", Form: form}, {Sentence: "?", Form: form}},
		"no logical form":                {{Sentence: "go"}},
		"line 7: the sentence has more ": {{Line: 7, Sentence: strings.Repeat("go ", MaxWords+1), Form: form}},
	} {
		if _, err := Train(t.Context(), examples, Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
	for _, options := range []Options{{RuleSize: MaxRuleSize + 1}, {Epochs: -2}, {Beam: -1}} {
		if _, err := Train(t.Context(), sample().train, options); err == nil {
			t.Errorf("%+v is accepted", options)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Train(ctx, sample().train, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled training gives %v", err)
	}
}

func FuzzTrainAndParse(f *testing.F) {
	f.Add("a b\tf(g(a),b)\nb c\tf(h(c),_)", "a c")
	f.Add("a b\tanswer(A,(a(A),\\+b(A,B)))\nb\tanswer(A,b(A,A))", "b a b")
	f.Add("a\t(lambda $0 (lambda $1 ($0 $1)))\na b\t(lambda $0 (b $0 a:e))", "a a")
	f.Fuzz(func(t *testing.T, corpus, sentence string) {
		examples, notation, err := logic.ReadExamples(strings.NewReader(corpus))
		if err != nil || len(corpus) > 400 || len(sentence) > 60 {
			return
		}
		m, err := Train(t.Context(), examples, Options{Notation: notation, Threads: 1, Epochs: 1})
		if err != nil {
			return
		}
		if m, err = Load(bytes.NewReader(saved(m))); err != nil {
			t.Fatal(err)
		}
		derivations, _ := m.Explain(m.Words(sentence), 5)
		for _, d := range derivations {
			if _, err := logic.Parse(d.Text, notation); err != nil || math.IsNaN(d.Probability+d.Score) {
				t.Errorf("%v in\n%s", err, d)
			}
		}
	})
}

func BenchmarkTrain(b *testing.B) {
	s := sample()
	for b.Loop() {
		must(Train(b.Context(), s.train, s.options))
	}
}

func BenchmarkParse(b *testing.B) {
	s := sample()
	for i := 0; b.Loop(); i++ {
		_, _ = s.model.Parse(s.model.Words(s.test[i%len(s.test)].Sentence))
	}
}
