package parasempre

import (
	"maps"
	"math"
	"testing"

	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/algorithm/link"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/lexicon"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/system/canonical"
)

func get[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestGradientIsTheLossesSlope(t *testing.T) {
	const films = "../../../data/sample/films/"
	base, questions := get(kb.Open(films+"facts.tsv")), get(text.ReadFile(films+"train.jsonl", kb.ReadQuestions))
	vectors := new(lexicon.Vectors)
	for i, w := range []string{"who", "born", "birth", "city", "place", "person", "date", "where", "country"} {
		if err := vectors.Add(w, []float32{float32(i%3) - 0.7, float32(i%4) - 1.2, float32(i%5) - 2.1}); err != nil {
			t.Fatal(err)
		}
	}
	for similarity, matrix := range map[Similarity]Matrix{Learned: Full, Associations: Diagonal, WDDC06: Identity, Jaccard: Full, Edit: NoMatrix} {
		options := Options{Similarity: similarity, Matrix: matrix, Epochs: 1, Resources: Resources{Vectors: vectors}, Candidates: canonical.Options{Search: canonical.Templates}}
		m := get(Train(t.Context(), Data{base, questions[:16]}, options))
		e := example{question: m.prepare(get(link.Find(t.Context(), base, kb.Question{Text: "where was the person ada quill born"})))}
		var s scorer
		rewards := make([]float64, len(get(s.search(t.Context(), m, get(m.On(t.Context(), base)).generator, e.question))))
		rewards[1], rewards[3] = 0.9, 0.8
		e.take(s.pool, rewards, WeakNoise)
		loss := func() float64 {
			s.start(m, e.question, e.pool, nil)
			s.catchUp()
			right := 0.0
			for i, p := range s.probabilities(nil) {
				right += p * float64(e.shares[i])
			}
			return -e.best * math.Log(right)
		}
		var sparse linear.Vector
		loss()
		dense := make([]float32, len(m.matrix))
		m.addMatrixGradient(dense, e.mean, s.gradient(&e, 0, &sparse))
		check := func(analytic float64, shift func(by float64)) {
			const step = 1.0 / 1024
			shift(step)
			above := loss()
			shift(-2 * step)
			below := loss()
			if shift(step); math.Abs((above-below)/(2*step)-analytic) > 2e-3 {
				t.Errorf("%s, %s: the slope is %g, and the gradient %g", similarity, matrix, (above-below)/(2*step), analytic)
			}
		}
		sparse.Merge()
		slopes := maps.Collect(m.weights.All()) // those that the gradient leaves out must be flat
		for k := range slopes {
			if slopes[k] = 0; k%16 != 0 {
				delete(slopes, k)
			}
		}
		for _, f := range sparse {
			slopes[f.Key] = f.Value
		}
		if len(sparse) < 10 {
			t.Fatalf("the gradient has only %d features", len(sparse))
		}
		for k, slope := range slopes {
			check(slope, func(by float64) { m.weights.Add(k, by) })
		}
		for i, slope := range dense {
			check(float64(slope), func(by float64) { m.matrix[i] += float32(by) })
		}
	}
}

func TestBaselinesByHand(t *testing.T) {
	a, b := []key{1, 2, 3, 4}, []key{1, 3, 4, 5, 5}
	if jaccard(a, b) != 0.6 || editDistance(a, b) != 3 || bleu(a, b, 1) != 0.75 || math.Abs(bleu(a, b, 2)-math.Sqrt(0.75*2/4)) > 1e-12 {
		t.Error(jaccard(a, b), editDistance(a, b), bleu(a, b, 1), bleu(a, b, 2))
	}
}
