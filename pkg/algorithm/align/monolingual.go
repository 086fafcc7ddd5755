package align

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/parasem/parasem/internal/neural"
	"github.com/parasem/parasem/pkg/structure/text"
)

// Aligner is what [Model] and [Monolingual] have in common.
type Aligner interface {
	Align(Pair) Links
	Posterior(Pair) Matrix
}

// Monolingual aligns two English sentences, in any letter case, as
// [TrainMonolingual] taught it. It is safe for concurrent use.
type Monolingual struct {
	options    MonolingualOptions
	data       map[string]string
	dictionary *dictionary
	frequent   *text.Vocabulary
	memory     memory
	rounds     []*network
	matchers   sync.Pool
}

// Match is all that the monolingual aligner finds out about a pair.
type Match struct {
	Links     Links
	Posterior Matrix // the confidence in each link; 0 for one that was ruled out early
	// Similarity, from 0 to 1, is how much of the two sentences' content has a
	// partner: the harmonic mean of their shares. Function words count little,
	// and so does a link that only word order supports.
	Similarity float64
}

// relatedSimilarity parts paraphrases from sentences paired at random.
const relatedSimilarity = 0.35

// Related reports whether the sentences share enough to be about the same thing.
// It does not say that they mean the same: a sentence is related to its negation.
func (m Match) Related() bool { return m.Similarity >= relatedSimilarity }

// Uses names the [Resources] that the model was trained with, of "paraphrases",
// "vectors" and "wordnet".
func (m *Monolingual) Uses() []string {
	return slices.DeleteFunc([]string{"paraphrases", "vectors", "wordnet"}, func(name string) bool { return m.data[name] == "" })
}

// Align returns the links that are likely enough.
func (m *Monolingual) Align(pair Pair) Links { return m.Match(pair).Links }

// Posterior returns the probability of each link.
func (m *Monolingual) Posterior(pair Pair) Matrix { return m.Match(pair).Posterior }

// Match aligns a pair. Exchanging its sides exchanges those of the result. Time
// and memory grow with the product of the lengths; see [Pair.Check].
func (m *Monolingual) Match(pair Pair) Match {
	match := Match{Posterior: newMatrix(len(pair.Source), len(pair.Target))}
	if len(pair.Source) == 0 || len(pair.Target) == 0 {
		return match
	}
	// The networks are not exactly symmetric, so they always get the same side first.
	swapped := cmp.Or(cmp.Compare(len(pair.Source), len(pair.Target)), slices.Compare(pair.Source, pair.Target)) < 0
	if swapped {
		pair = pair.Swapped()
	}
	w, ok := m.matchers.Get().(*matcher)
	if !ok {
		w = newMatcher(m)
	}
	defer m.matchers.Put(w)
	b := &w.own
	w.prepare(b, pair, m.memory)
	for _, round := range m.rounds {
		w.survey.take(b)
		w.probs = w.runner.predict(w.probs[:0], round, len(b.candidates), func(k int) *sample {
			w.survey.describe(&w.sample, b.candidates[k], !m.options.IgnoreContext)
			return &w.sample
		})
		b.believe(w.probs)
	}
	for _, link := range b.candidates {
		belief := float64(b.belief.at(link.Source, link.Target))
		if swapped {
			link = Link{Source: link.Target, Target: link.Source}
		}
		match.Posterior[link.Source][link.Target] = belief
	}
	match.Links, match.Similarity = match.Posterior.Links(m.options.Threshold), b.similarity()
	return match
}

func (b *board) similarity() float64 {
	covered := [2][]float32{make([]float32, len(b.words[0])), make([]float32, len(b.words[1]))}
	for _, link := range b.candidates {
		support := min(2*b.belief.at(link.Source, link.Target), 1) * b.likeness.at(link.Source, link.Target)
		covered[0][link.Source] = max(covered[0][link.Source], support)
		covered[1][link.Target] = max(covered[1][link.Target], support)
	}
	var shares [2]float64
	for side, words := range b.words {
		total := 0.0
		for at, word := range words {
			shares[side] += word.class.weight() * float64(covered[side][at])
			total += word.class.weight()
		}
		shares[side] /= total
	}
	return harmonicMean(shares[0], shares[1])
}

// matcher is the memory that one goroutine needs to align pairs.
type matcher struct {
	model     *Monolingual
	analysed  map[string]*word
	workspace workspace
	vectors   []float32
	own       board
	survey    survey
	sample    sample
	runner    runner
	probs     []float32
}

func newMatcher(m *Monolingual) *matcher {
	return &matcher{model: m, analysed: map[string]*word{}, runner: runner{pass: new(neural.Pass)}}
}

// words analyses a sentence. Stemming is slow, so recent words are remembered.
func (w *matcher) words(into []*word, sentence []string) []*word {
	const maxAnalysed = 20_000
	if len(w.analysed) > maxAnalysed {
		clear(w.analysed)
	}
	shouted := !slices.ContainsFunc(sentence, func(written string) bool { return strings.ContainsFunc(written, unicode.IsLower) })
	for at, written := range sentence {
		// A capital marks a name only within a sentence, and among small letters.
		if shouted || at == 0 && strings.ContainsFunc(written, unicode.IsLower) {
			written = strings.ToLower(written)
		}
		analysis := w.analysed[written]
		if analysis == nil {
			written = strings.Clone(written) // or it would keep its whole line alive
			analysis = w.model.analyse(written)
			w.analysed[written] = analysis
		}
		into = append(into, analysis)
	}
	return into
}

// prepare sets up a board for the first round.
func (w *matcher) prepare(b *board, pair Pair, memory memory) {
	b.words, b.memory = [2][]*word{w.words(b.words[0][:0], pair.Source), w.words(b.words[1][:0], pair.Target)}, memory
	w.vectors = b.compare(w.vectors)
	b.guess(&w.workspace)
}
