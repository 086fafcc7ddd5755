package align

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parasem/parasem/pkg/structure/bitext"
)

// cipher returns pairs in which target word "tN" translates source word "sN",
// some neighbours change places, and "filler" has no partner.
func cipher(count int, seed uint64) []bitext.Example {
	random := rand.New(rand.NewPCG(seed, 0))
	examples := make([]bitext.Example, count)
	for k := range examples {
		e, words := &examples[k], random.Perm(40)[:3+random.IntN(8)]
		order := make([]int, len(words))
		for i, word := range words {
			e.Source, order[i] = append(e.Source, fmt.Sprint("s", word)), i
		}
		swap := random.IntN(len(words) - 1)
		order[swap], order[swap+1] = order[swap+1], order[swap]
		for _, i := range order {
			if random.IntN(6) == 0 {
				e.Target = append(e.Target, "filler")
			}
			e.Gold.Sure = append(e.Gold.Sure, Link{Source: i, Target: len(e.Target)})
			e.Target = append(e.Target, fmt.Sprint("t", words[i]))
		}
	}
	return examples
}

func trained(t *testing.T, pairs []Pair, options Options) *Model {
	t.Helper()
	model, err := Train(t.Context(), pairs, options)
	if err != nil {
		t.Fatal(err)
	}
	return model
}

// textbookModel1 is Brown et al.'s algorithm on maps, for t(target | source).
func textbookModel1(pairs []Pair, nullProb float64, iterations int) map[[2]string]float64 {
	var probs map[[2]string]float64
	for range iterations {
		counts, totals := map[[2]string]float64{}, map[string]float64{}
		for _, pair := range pairs {
			givers := append([]string{Null}, pair.Source...)
			for _, target := range pair.Target {
				weights, sum := make([]float64, len(givers)), 0.0
				for i, giver := range givers {
					if weights[i] = (1 - nullProb) / float64(len(pair.Source)); i == 0 {
						weights[i] = nullProb
					}
					if probs != nil {
						weights[i] *= probs[[2]string{giver, target}]
					}
					sum += weights[i]
				}
				for i, giver := range givers {
					counts[[2]string{giver, target}] += weights[i] / sum
					totals[giver] += weights[i] / sum
				}
			}
		}
		probs = counts
		for words := range probs {
			probs[words] /= totals[words[0]]
		}
	}
	return probs
}

func TestModel1MatchesTheTextbook(t *testing.T) {
	var pairs, swapped []Pair
	for _, example := range cipher(60, 1) {
		pairs, swapped = append(pairs, example.Pair), append(swapped, example.Pair.Swapped())
	}
	model := trained(t, pairs, Options{Method: IBM1, Training: Independent, Iterations: 4, IgnoreSpelling: true})
	for words, want := range textbookModel1(pairs, 0.2, 4) {
		if got := model.TargetProb(words[1], words[0]); math.Abs(got-want) > 1e-5 {
			t.Fatalf("t(%q | %q) = %v, want %v", words[1], words[0], got, want)
		}
	}
	for words, want := range textbookModel1(swapped, 0.2, 4) {
		if got := model.SourceProb(words[1], words[0]); math.Abs(got-want) > 1e-5 {
			t.Fatalf("reverse t(%q | %q) = %v, want %v", words[1], words[0], got, want)
		}
	}
}

func TestEverySettingBreaksACipher(t *testing.T) {
	pairs, unseen := bitext.Pairs(cipher(400, 2)), cipher(50, 3)
	for _, method := range []Method{IBM1, IBM2, HMM} {
		for _, options := range []Options{
			{}, {Training: Independent}, {Training: ForwardOnly}, {Training: ReverseOnly}, {Sparsity: 0.1}, {Heuristic: GrowDiagFinalAnd},
		} {
			options.Method = method
			model := trained(t, pairs, options)
			var counts []Counts
			for _, example := range unseen {
				counts = append(counts, Compare(example.Gold, model.Align(example.Pair)))
			}
			if rate := Summarize(counts).AER; rate > 8 {
				t.Errorf("%+v: the error rate is %.1f", options, rate)
			}
		}
	}
}

func TestWordOrderIsLearned(t *testing.T) {
	pairs := bitext.Pairs(cipher(300, 4))
	if tension := trained(t, pairs, Options{Method: IBM2}).positions[forwards].Tension; tension < 5 {
		t.Errorf("in order, the tension is %v", tension)
	}
	for _, pair := range pairs {
		slices.Reverse(pair.Target)
	}
	if tension := trained(t, pairs, Options{Method: IBM2, Iterations: 10}).positions[forwards].Tension; tension > 0.5 {
		t.Errorf("reversed, the tension is %v", tension)
	}
	jumps := trained(t, pairs, Options{}).positions[forwards].Jumps
	if slices.Max(jumps[:]) != jumps[jumpKind(5, 4)] {
		t.Errorf("reversed, the likeliest of the jumps %v is not one back", jumps)
	}
}

func TestThreadsAndMemoryLeaveNoTrace(t *testing.T) {
	var corpus Corpus
	random := rand.New(rand.NewPCG(5, 5))
	for _, example := range cipher(2000, 5) { // with rare words, for more cells than are private
		example.Source = append(example.Source, fmt.Sprint(random.Int()), fmt.Sprint(random.Int()), fmt.Sprint(random.Int()), fmt.Sprint(random.Int()))
		if err := corpus.Add(example.Pair); err != nil {
			t.Fatal(err)
		}
	}
	var files [3]bytes.Buffer
	for i, kept := range []int{keptCells, keptCells, 2 * batchCells} {
		model, err := train(t.Context(), &corpus, Options{Threads: 1 + 2*i, Iterations: 2}, kept)
		if err != nil || len(model.table.cells) <= privateCells {
			t.Fatal(err, "or too few cells")
		}
		if err := model.Save(&files[i]); err != nil || !bytes.Equal(files[i].Bytes(), files[0].Bytes()) {
			t.Errorf("model %d differs from the first (%v)", i, err)
		}
	}
}

func TestAnEmptySideDoesNoHarm(t *testing.T) {
	pairs := bitext.Pairs(cipher(30, 6))
	odd := []Pair{{}, {Source: []string{"s1"}}, {Target: []string{"t1", "new"}}}
	for _, method := range []Method{IBM1, IBM2, HMM} {
		clean, mixed := trained(t, pairs, Options{Method: method}), trained(t, slices.Concat(odd, pairs, odd), Options{Method: method})
		for _, pair := range pairs {
			if got, want := fmt.Sprint(mixed.Posterior(pair)), fmt.Sprint(clean.Posterior(pair)); got != want || strings.Contains(got, "NaN") {
				t.Fatalf("%s: posteriors %s, want %s", method, got, want)
			}
		}
		for _, pair := range odd {
			if len(mixed.Align(pair)) != 0 || len(mixed.Posterior(pair)) != len(pair.Source) {
				t.Errorf("%s: %v has links, or the wrong shape", method, pair)
			}
		}
	}
}

func TestTrainAndAlignEqualsItsTwoSteps(t *testing.T) {
	var corpus Corpus
	pairs := append([]Pair{{Source: []string{"s1"}}}, bitext.Pairs(cipher(1000, 11))...)
	for _, pair := range pairs {
		if err := corpus.Add(pair); err != nil {
			t.Fatal(err)
		}
	}
	_, links, err := TrainAndAlign(t.Context(), &corpus, Options{Threads: 2})
	if err != nil {
		t.Fatal(err)
	}
	model := trained(t, pairs, Options{})
	for i, pair := range pairs {
		if want := model.Align(corpus.Pair(i)); !slices.Equal(links[i], want) || corpus.Pair(i).String() != pair.String() {
			t.Fatalf("%v: %v, want %v", pair, links[i], want)
		}
	}
}

func TestUnknownWordsFollowTheOrder(t *testing.T) {
	model := trained(t, bitext.Pairs(cipher(300, 7)), Options{})
	pair, _ := bitext.ParsePair("s1 zork s2 ||| t1 grue t2")
	if got := model.Align(pair).String(); got != "0-0 1-1 2-2" {
		t.Errorf("links %s", got)
	}
	if got := model.TargetProb("grue", "zork"); math.Abs(got-minProb) > 1e-12 {
		t.Errorf("t(grue | zork) = %v", got)
	}
}

func TestOneDirection(t *testing.T) {
	examples := cipher(200, 8)
	model, example := trained(t, bitext.Pairs(examples), Options{Training: ReverseOnly}), examples[0]
	if got := model.Align(example.Pair); !slices.Equal(got, example.Gold.Sure.Sorted()) {
		t.Errorf("links %v, want %v", got, example.Gold.Sure.Sorted())
	}
	if got := model.TargetProb(example.Target[0], Null); got != minProb {
		t.Errorf("the direction that was not trained gives %v", got)
	}
}

func TestSavedModelAlignsAlike(t *testing.T) {
	pairs := bitext.Pairs(cipher(80, 9))
	model := trained(t, pairs[:60], Options{Method: IBM2, Heuristic: Union})
	var file bytes.Buffer
	if err := model.Save(&file); err != nil {
		t.Fatal(err)
	}
	loaded, err := LoadAligner(bytes.NewReader(file.Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	for _, pair := range pairs {
		if fmt.Sprint(loaded.Posterior(pair), loaded.Align(pair)) != fmt.Sprint(model.Posterior(pair), model.Align(pair)) {
			t.Fatalf("%v is aligned otherwise", pair)
		}
	}
	if _, err := LoadAligner(bytes.NewReader(file.Bytes()[:file.Len()-9])); err == nil {
		t.Error("a truncated model loads")
	}
}

func TestTrainRefuses(t *testing.T) {
	good := bitext.Pairs(cipher(1, 10))
	for _, c := range []struct {
		pairs   []Pair
		options Options
		want    string
	}{
		{nil, Options{}, "no pair"},
		{[]Pair{{Source: []string{"a"}}}, Options{}, "no pair"},
		{[]Pair{good[0], {Source: []string{""}, Target: []string{"a"}}}, Options{}, "pair 2: the pair has an empty word"},
		{[]Pair{{Source: slices.Repeat([]string{"a"}, bitext.MaxWords+1)}}, Options{}, "limit is 1000"},
		{good, Options{Method: "ibm4"}, "choose from ibm1, ibm2, hmm"},
		{good, Options{NullProb: 1}, "null probability"},
		{good, Options{Threshold: math.NaN()}, "threshold"},
		{good, Options{Iterations: -1}, "iterations"},
		{good, Options{Training: ForwardOnly, Heuristic: Union}, "only one"},
	} {
		if _, err := Train(t.Context(), c.pairs, c.options); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("error %v, want %q", err, c.want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Train(ctx, good, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}
