package parasempre

import (
	"math"
	"slices"

	"github.com/agnivade/levenshtein"

	"github.com/parasem/parasem/pkg/algorithm/linear"
)

var baselineSymbols = symbols("Jaccard similarity", "edit distance", "length difference", "absolute length difference", "F-measure",
	"word precision", "word recall", "word BLEU precision", "word BLEU recall",
	"lemma precision", "lemma recall", "lemma BLEU precision", "lemma BLEU recall")

// baselineScale makes up for there being few features, each at most 1, and few steps to learn them in.
const baselineScale = 5

// baselineFeatures compare the question with an utterance as whole strings.
func (s *scorer) baselineFeatures(words []int32) (score float64) {
	if s.options.Similarity == NoSimilarity {
		return 0
	}
	// Each side as words and as lemmas. An entity is spelled as it is mentioned.
	var x, c [2][]key
	add := func(to *[2][]key, w *word) { to[0], to[1] = append(to[0], linear.Hash(w.text)), append(to[1], w.key) }
	for i := range s.words {
		add(&x, &s.words[i])
	}
	for _, w := range words {
		if u := s.pool.units[w]; u.kind == entityUnit {
			for i := u.source[0].Link.Start; i < u.source[0].Link.End; i++ {
				add(&c, &s.words[i])
			}
		} else {
			add(&c, u.words[0])
		}
	}
	first, values := 0, []float64{jaccard(x[0], c[0])}
	switch s.options.Similarity {
	case Edit:
		first, values = 1, []float64{float64(editDistance(x[0], c[0])) / 10}
	case WDDC06:
		precision, recall, difference := bleu(c[0], x[0], 1), bleu(x[0], c[0], 1), float64(len(x[0])-len(c[0]))/10
		first, values = 2, []float64{difference, math.Abs(difference), 2 * precision * recall / max(1e-9, precision+recall)}
		for side := range x {
			values = append(values, bleu(c[side], x[side], 1), bleu(x[side], c[side], 1), bleu(c[side], x[side], 4), bleu(x[side], c[side], 4))
		}
	}
	for i, value := range values {
		score += s.feature(baseline, baselineSymbols[first+i].key, 0, baselineScale*value)
	}
	return score
}

func jaccard(a, b []key) float64 {
	distinct := func(keys []key) int { return len(slices.Compact(slices.Sorted(slices.Values(keys)))) }
	union := distinct(slices.Concat(a, b))
	return float64(distinct(a)+distinct(b)-union) / float64(max(1, union))
}

func editDistance(a, b []key) int {
	all := slices.Concat(a, b)
	letters := make([]rune, len(all))
	for i, k := range all {
		letters[i] = 'A' + rune(slices.Index(all, k))
	}
	return levenshtein.ComputeDistance(string(letters[:len(a)]), string(letters[len(a):]))
}

// bleu returns the geometric mean of the shares of a's n-grams that b has, with
// those of two or more words smoothed by adding one.
func bleu(a, b []key, order int) float64 {
	product := 1.0
	for n := 1; n <= order; n++ {
		found, all := 0, max(0, len(a)-n+1)
		for i := range all {
			for j := 0; j+n <= len(b); j++ {
				if slices.Equal(a[i:i+n], b[j:j+n]) {
					found++
					break
				}
			}
		}
		smoothing := min(1, n-1)
		product *= float64(found+smoothing) / float64(max(1, all+smoothing))
	}
	return math.Pow(product, 1/float64(order))
}
