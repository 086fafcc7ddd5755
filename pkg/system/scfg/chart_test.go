package scfg

import (
	"bytes"
	"context"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/algorithm/ngram"
	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/system/ghkm"
)

// smallForm draws a Prolog form over so few symbols that two are often the same.
func smallForm(t *rapid.T, depth int) string {
	variable := rapid.SampledFrom([]string{"A", "B", "C"})
	conjuncts := make([]string, rapid.IntRange(1, 3).Draw(t, "conjuncts"))
	for i := range conjuncts {
		switch kind := rapid.IntRange(0, 2+depth).Draw(t, "kind"); kind {
		case 0:
			conjuncts[i] = "p(" + variable.Draw(t, "x") + ")"
		case 1, 2:
			conjuncts[i] = "r(" + variable.Draw(t, "x") + "," + variable.Draw(t, "y") + ")"
		default:
			conjuncts[i] = "most(" + variable.Draw(t, "x") + "," + smallForm(t, depth-1) + ")"
		}
	}
	return "(" + strings.Join(conjuncts, ",") + ")"
}

func printOf(form *logic.Term) uint64 {
	return must(newGoldForm(&example{words: []string{"w"}, form: logic.Flatten(form)})).print
}

func TestFingerprintsAgreeWithCanonicalForms(t *testing.T) {
	byKey, byPrint := map[string]uint64{}, map[uint64]string{}
	rapid.Check(t, func(t *rapid.T) {
		for range 30 {
			form := must(logic.Parse("answer(A,"+smallForm(t, 1)+")", logic.Prolog))
			key, value := logic.Canonical(form), printOf(form)
			if other, seen := byKey[key]; seen && other != value {
				t.Fatalf("%s has two fingerprints", form)
			}
			if other, seen := byPrint[value]; seen && other != key {
				t.Fatalf("%s and %s have one fingerprint", key, other)
			}
			byKey[key], byPrint[value] = value, key
		}
	})
}

// handGrammar builds a model whose every derivation scores 0, from rules written
// as "nonterminal | words | body". The digit of X1 is its arity.
func handGrammar(t *testing.T, rules ...string) *Model {
	nonterminal := func(name string) ghkm.Nonterminal { return ghkm.Nonterminal{Name: name[:1], Arity: int(name[1] - '0')} }
	g, counts := newGrammar([]string{unknownWord}), share{}
	for _, written := range rules {
		parts := strings.Split(written, " | ")
		r := ghkm.Rule{Nonterminal: nonterminal(parts[0]), Body: must(logic.Parse(parts[2], logic.Unicode))}
		for word := range strings.FieldsSeq(parts[1]) {
			if word[0] == 'X' {
				r.Source = append(r.Source, ghkm.Element{Nonterminal: nonterminal(word)})
			} else {
				r.Source = append(r.Source, ghkm.Element{Word: word})
			}
		}
		for r.Body.Kind == logic.Lambda {
			r.Body = r.Body.Args[0]
		}
		added, _, err := g.add(r)
		if err != nil {
			t.Fatal(written, err)
		}
		counts.rules = append(counts.rules, ruleCount{added, 1000})
	}
	often := slices.Repeat([]float32{1000}, g.words.Len())
	m := &Model{options: Options{Beam: MaxBeam}, names: &nameIndex{}, weights: new(linear.Weights)}
	m.language = must(ngram.Train(t.Context(), [][]string{{"a"}}, ngram.Options{}))
	m.setGrammar(g, storedTally(g, counts, often, often, nil))
	return m
}

// enumerate lists the meaning of every derivation that starts at the first word
// and ends at the last, by β-reduction.
func enumerate(g *grammar, wanted ghkm.Nonterminal, words []string) (meanings []*logic.Term) {
	var match func(source []ghkm.Element, rest []string, applied []*logic.Term)
	match = func(source []ghkm.Element, rest []string, applied []*logic.Term) {
		if len(source) == 0 {
			if len(rest) == 0 {
				meanings = append(meanings, must(logic.Reduce(&logic.Term{Kind: logic.Apply, Args: applied})))
			}
			return
		}
		for start := 0; start < len(rest) && (start == 0 || len(rest) < len(words)); start++ {
			if source[0].Word == rest[start] {
				match(source[1:], rest[start+1:], applied)
			}
			for end := start + 1; end <= len(rest)-len(source)+1 && source[0].Word == ""; end++ {
				for _, meaning := range enumerate(g, source[0].Nonterminal, rest[start:end]) {
					match(source[1:], rest[end:], append(slices.Clip(applied), meaning))
				}
			}
		}
	}
	for _, r := range g.rules {
		if r.Nonterminal == wanted {
			match(r.Source, words, []*logic.Term{r.Lambda()})
		}
	}
	return meanings
}

func TestTheChartHasTheDerivationsOfBruteForce(t *testing.T) {
	m := handGrammar(t,
		"S0 | X1 | λf.answer(λy.f(y))",
		"X1 | city | λx.city(x)",
		"X1 | big | λx.big(x)",
		"X1 | big city | λx.city(x) ∧ big(x)",
		"X2 | in | λx.λy.loc(x, y)",
		"X2 | in | λx.λy.loc(y, x)",
		"X1 | X1 X1 | λf.λg.λx.f(x) ∧ g(x)",
		"X1 | X2 X1 | λf.λg.λx.∃y.(f(x, y) ∧ g(y))",
		"X1 | not X1 | λf.λx.¬f(x)",
	)
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(rapid.SampledFrom([]string{"city", "big", "in", "not"}), 1, 4).Draw(t, "words")
		want := map[string]float64{}
		for start := range words {
			for end := start + 1; end <= len(words); end++ {
				for _, form := range enumerate(m.grammar, ghkm.Nonterminal{Name: startName}, words[start:end]) {
					want[logic.Canonical(form)]++
				}
			}
		}
		got := map[string]float64{}
		_, _ = decode(m, words, MaxBeam, func(c candidate, _ Parse) bool {
			got[logic.Canonical(c.form)] = c.chart.forest.Count(c.root)
			if math.Abs(math.Exp(c.score)-c.chart.forest.Count(c.root)) > 1e-6 {
				t.Errorf("%s scores %v", c.form, c.score)
			}
			return true
		})
		if !maps.Equal(got, want) {
			t.Fatalf("derivations by form are %v, want %v", got, want)
		}
	})
}

func TestMeaningsThatDifferInVariableNamesAreOneItem(t *testing.T) {
	m := handGrammar(t, "S0 | X0 | λf.answer(f)", "X0 | cities | set(λa.city(a))", "X0 | the cities | set(λb.city(b))")
	if parses := must(m.KBest([]string{"the", "cities"}, 10)); len(parses) != 1 {
		t.Errorf("got %v", parses)
	}
}

// extractedTrainer returns a trainer that is ready to tune.
func extractedTrainer(t reporter, examples []logic.Example, options Options) *trainer {
	tr := newTrainer(must(options.withDefaults()))
	for _, err := range []error{tr.prepare(examples), tr.alignWords(t.Context()), tr.extract(t.Context()), tr.findFamilies(t.Context())} {
		if err != nil {
			t.Fatal(err)
		}
	}
	return tr
}

func TestAGoldChartFindsJustItsForm(t *testing.T) {
	if missed := checkGoldCharts(t, extractedTrainer(t, sample().train, sample().options)); missed > 0 {
		t.Errorf("%d forms are not found", missed)
	}
}

// reporter is what a test and a property have in common.
type reporter interface {
	Context() context.Context
	Fatal(...any)
	Errorf(string, ...any)
}

// checkGoldCharts returns the number of examples whose chart has no form.
func checkGoldCharts(t reporter, tr *trainer) (missed int) {
	d := tr.decoders[0]
	d.use(initialWeights(), true)
	d.lenient = true
	for _, e := range tr.examples {
		d.hold(e, false)
		d.forced.parse(e.gold)
		if list := d.forced.candidates(); len(list) == 0 {
			missed++
		} else if len(list) > 1 || logic.Canonical(list[0].form) != logic.Canonical(e.original) {
			t.Errorf("%q, for %s, has %d forms", e.sentence, e.original, len(list))
		}
	}
	return missed
}

func TestTheGradientIsThatOfTheLikelihood(t *testing.T) {
	tr := extractedTrainer(t, sample().train, sample().options)
	d, weights := tr.decoders[0], initialWeights()
	agree, checked := 0, 0
	for _, e := range tr.examples[:40] {
		loss := func(gradient *linear.Vector) float64 {
			d.use(weights, true)
			d.hold(e, true)
			return -math.Log(d.gradient(e.gold, 0, gradient))
		}
		var gradient linear.Vector
		if math.IsInf(loss(&gradient), 0) {
			continue
		}
		gradient.Merge()
		for i := 0; i < len(gradient); i += 1 + len(gradient)/8 {
			const step = 1.0 / 2048
			f, before := gradient[i], weights.Get(gradient[i].Key)
			weights.Set(f.Key, before+step)
			above := loss(new(linear.Vector))
			weights.Set(f.Key, before-step)
			below := loss(new(linear.Vector))
			weights.Set(f.Key, before)
			if checked++; math.Abs((above-below)/(2*step)-f.Value) < 0.03+0.03*math.Abs(f.Value) {
				agree++
			}
		}
	}
	// A step that moves an item across the edge of a beam makes the loss jump.
	if checked < 100 || agree < checked*97/100 {
		t.Errorf("%d of %d derivatives agree", agree, checked)
	}
}

func smallFunQL(t *rapid.T, depth int) string {
	if depth == 0 || rapid.IntRange(0, 3).Draw(t, "leaf") == 0 {
		return rapid.SampledFrom([]string{"all", "id('a')", "id('b c')", "pair('a',_)", "a", "7"}).Draw(t, "leaf")
	}
	if rapid.IntRange(0, 3).Draw(t, "binary") == 0 {
		return "both(" + smallFunQL(t, depth-1) + "," + smallFunQL(t, depth-1) + ")"
	}
	return rapid.SampledFrom([]string{"f(", "g(", "not("}).Draw(t, "function") + smallFunQL(t, depth-1) + ")"
}

func TestAnyCorpusCanDeriveItsOwnForms(t *testing.T) {
	all, missed := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		options := Options{Notation: rapid.SampledFrom([]logic.Notation{logic.Prolog, logic.FunQL}).Draw(t, "notation"), Threads: 1, Beam: 50}
		for _, flag := range []*bool{&options.OneAlignment, &options.NoBinarization, &options.NoEM, &options.MERT, &options.NoTypeChecks} {
			*flag = rapid.Bool().Draw(t, "option")
		}
		examples := make([]logic.Example, rapid.IntRange(1, 6).Draw(t, "examples"))
		for i := range examples {
			form := smallFunQL(t, 3)
			if options.Notation == logic.Prolog {
				form = "answer(A,(" + smallForm(t, 1) + ",const(B," + smallFunQL(t, 0) + ")))"
			}
			words := rapid.SliceOfN(rapid.SampledFrom(strings.Fields("a b c f g p 7 the")), 1, 5).Draw(t, "words")
			examples[i] = logic.Example{Sentence: strings.Join(words, " ") + " " + ghkm.Parameter(i), Form: must(logic.Parse(form, options.Notation))}
		}
		m := must(Load(bytes.NewReader(saved(must(Train(t.Context(), examples, options))))))
		for _, e := range examples {
			derivations, _ := m.Explain(m.Words(e.Sentence), MaxBeam)
			for _, d := range derivations {
				if read, err := logic.Parse(d.Text, options.Notation); err != nil || logic.Canonical(read) != logic.Canonical(d.Form) {
					t.Fatalf("%s is printed as %s: %v", d.Form, d.Text, err)
				}
			}
		}
		all, missed = all+len(examples), missed+checkGoldCharts(t, extractedTrainer(t, examples, options))
	})
	// The beam can lose a form among others with the same symbols.
	if missed*20 > all {
		t.Errorf("%d of %d forms are not found", missed, all)
	}
}
