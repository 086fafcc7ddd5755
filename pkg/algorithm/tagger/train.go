package tagger

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/parasem/parasem/internal/parallel"
	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/structure/model"
	"github.com/parasem/parasem/pkg/structure/progress"
	"github.com/parasem/parasem/pkg/structure/text"
)

const (
	rate = 0.1
	// These shares of the steps see their sentence in another case.
	lowerShare, upperShare, titleShare = 0.15, 0.02, 0.02
	// hiddenShare of the words that no other fold has are treated as new.
	hiddenShare = 0.5
	// localShare is the weight of the loss that ignores the neighbours' tags.
	localShare = 0.3
)

// Options are the settings of [Train] and [Jackknife].
type Options struct {
	// Epochs is the number of passes over the sentences. The default is 4, and
	// more for a small corpus.
	Epochs int
	// MaxWeights bounds the size of the model, at about 3 bytes for each. The
	// default is 300,000.
	MaxWeights int
	Seed       uint64
	// Threads is how many of [Jackknife]'s models are trained at once; 0 means
	// every core. One model takes one thread.
	Threads  int           `json:"-"`
	Progress progress.Func `json:"-"`
}

// example is a sentence prepared for training.
type example struct {
	words, folded []string
	tokens        []token
	tags          []int32
	fold          int32
}

// Train learns a tagger. It works best if the sentences of a document stay together.
func Train(ctx context.Context, sentences []Sentence, options Options) (*Model, error) {
	words, err := check(sentences, options)
	if err != nil {
		return nil, err
	}
	options.Epochs = cmp.Or(options.Epochs, min(max(4, 100_000/words), 20))
	options.MaxWeights = cmp.Or(options.MaxWeights, 300_000)
	m := &Model{options: options, tags: text.NewVocabulary()}
	m.options.Progress = nil
	examples := m.prepare(sentences)
	if m.tags.Len() > linear.MaxClasses {
		return nil, fmt.Errorf("there are %d different tags, and at most %d are allowed", m.tags.Len(), linear.MaxClasses)
	}
	t := newTrainer(m.tags.Len(), options.Seed)
	for epoch := range options.Epochs {
		options.Progress.Report("training the tagger", epoch, options.Epochs)
		for _, i := range t.random.Perm(len(examples)) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			t.learn(&examples[i])
		}
	}
	m.weights = t.weights.Compact(linear.Compaction{MinWeight: 0.03, MaxWeights: options.MaxWeights, WeightBits: 8, KeyBits: 32})
	m.checksums = map[string]string{"sentences": model.Checksum(func(w io.Writer) {
		for _, s := range sentences {
			_, _ = fmt.Fprintln(w, s.Words, s.Tags) // a hash cannot fail
		}
	})}
	options.Progress.Report("training the tagger", options.Epochs, options.Epochs)
	return m, nil
}

// check returns the number of words.
func check(sentences []Sentence, options Options) (words int, err error) {
	if options.Epochs < 0 || options.MaxWeights < 0 {
		return 0, errors.New("a tagger's numbers of epochs and weights cannot be negative")
	}
	for i, s := range sentences {
		if len(s.Words) != len(s.Tags) {
			return 0, fmt.Errorf("sentence %d has %d words but %d tags", i+1, len(s.Words), len(s.Tags))
		}
		if j := slices.Index(s.Tags, ""); j >= 0 {
			return 0, fmt.Errorf("sentence %d: the word %q has no tag", i+1, s.Words[j])
		}
		words += len(s.Words)
	}
	if words == 0 {
		return 0, errors.New("there are no tagged words to train a tagger on")
	}
	return words, nil
}

// prepare fills the model's tag set and lexicon.
func (m *Model) prepare(sentences []Sentence) []example {
	examples := make([]example, len(sentences))
	for i, s := range sentences {
		examples[i] = example{words: s.Words, folded: text.FoldAll(s.Words), fold: int32(i * lexiconFolds / len(sentences))}
		for _, tag := range s.Tags {
			examples[i].tags = append(examples[i].tags, m.tags.Add(tag))
		}
	}
	m.lexicon = newLexicon(examples)
	entries := map[string]*entry{}
	for i := range examples {
		e := &examples[i]
		if i > 0 && e.fold != examples[i-1].fold {
			clear(entries)
		}
		e.tokens = make([]token, len(e.folded))
		for j, word := range e.folded {
			if entries[word] == nil {
				entries[word] = m.lexicon.describe(word, e.fold)
			}
			e.tokens[j] = token{entries[word], shapeOf(sentences[i].Words[j])}
		}
	}
	m.lexicon.folds = nil
	return examples
}

type trainer struct {
	*lattice
	optimizer *linear.MulticlassAdaGrad
	noise     *rand.PCG
	random    *rand.Rand
}

func newTrainer(tags int, seed uint64) *trainer {
	optimizer, noise := linear.NewMulticlassAdaGrad(tags, rate), rand.NewPCG(seed, 0)
	return &trainer{newLattice(optimizer.Weights()), optimizer, noise, rand.New(noise)}
}

// learn takes a step on one sentence, which it may first make harder.
func (t *trainer) learn(e *example) {
	t.reset()
	t.tokens = append(t.tokens, e.tokens...)
	if recase := t.drawCase(); recase != nil {
		for i, word := range e.words {
			t.tokens[i].shape = shapeOf(recase(word))
		}
		if n := len(e.words); n > shortSentence && strings.TrimFunc(e.words[n-1], unicode.IsPunct) == "" && t.random.IntN(2) == 0 {
			t.tokens = t.tokens[:n-1]
		}
	}
	for i, k := range t.tokens {
		if k.count == 0 && t.random.Float64() < hiddenShare {
			hidden := *k.entry
			hidden.word = 0
			t.tokens[i].entry = &hidden
		}
	}
	t.build(e.tags, t.noise)
	t.forwardBackward()
	for i := range t.tokens {
		t.updateWord(i, e.tags[i])
		t.updateEdges(i, e.tags)
	}
}

// drawCase returns what to do to each word of a sentence, which is mostly nil.
func (t *trainer) drawCase() func(string) string {
	switch x := t.random.Float64(); {
	case x < lowerShare:
		return strings.ToLower
	case x < lowerShare+upperShare:
		return strings.ToUpper
	case x < lowerShare+upperShare+titleShare:
		return cases.Title(language.Und, cases.NoLower).String
	}
	return nil
}

// updateWord follows two losses: that of the field, and that of the word's own
// features alone, which must be good enough to choose the candidates.
func (t *trainer) updateWord(i int, gold int32) {
	gradient, c := t.localScores(i), t.column(i)
	if c.len == 1 {
		return
	}
	linear.Softmax(gradient)
	for tag := range gradient {
		gradient[tag] *= localShare
	}
	for j, tag := range c.tags[:c.len] {
		gradient[tag] += (1 - localShare) * float32(c.posterior[j])
	}
	gradient[gold]--
	t.optimizer.Step(t.keysOf(i), gradient)
}

func (t *trainer) updateEdges(i int, gold []int32) {
	first, second, third := t.column(i-2), t.column(i-1), t.column(i)
	if first.len*second.len*third.len == 1 {
		return
	}
	edges := t.edges[third.edges:]
	for _, b := range second.tags[:second.len] {
		clear(t.pair)
		for _, a := range first.tags[:first.len] {
			clear(t.triple)
			onGoldPath := (i < 1 || b == gold[i-1]) && (i < 2 || a == gold[i-2])
			for j, c := range third.tags[:third.len] {
				if t.triple[c] = float32(edges[j]); onGoldPath && c == gold[i] {
					t.triple[c]--
				}
				t.pair[c] += t.triple[c]
			}
			edges = edges[third.len:]
			keys := tripleKeys(a, b)
			t.optimizer.Step(keys[:], t.triple)
		}
		keys := t.pairKeys(i, b)
		t.optimizer.Step(keys[:], t.pair)
	}
}

// Jackknife tags each sentence with a model trained on the other folds, so that
// a parser can learn from tags as faulty as those it will meet. It returns what
// [Model.Tag] would, and takes about folds − 1 times the work of [Train].
func Jackknife(ctx context.Context, sentences []Sentence, folds int, options Options) ([][]string, error) {
	if _, err := check(sentences, options); err != nil {
		return nil, err
	}
	if folds < 2 {
		return nil, fmt.Errorf("jackknifing needs at least 2 folds, not %d", folds)
	}
	folds = min(folds, len(sentences))
	tags, inner := make([][]string, len(sentences)), options
	inner.Progress = nil
	finished := make(chan int, 1) // holds the count, and so orders the reports
	finished <- 0
	err := parallel.For(ctx, options.Threads, folds, func(_, fold int) error {
		start, end := fold*len(sentences)/folds, (fold+1)*len(sentences)/folds
		others := slices.Concat(sentences[:start], sentences[end:])
		if !slices.ContainsFunc(others, func(s Sentence) bool { return len(s.Words) > 0 }) {
			others = sentences // there is nothing else to learn from
		}
		m, err := Train(ctx, others, inner)
		if err != nil {
			return err
		}
		for i := start; i < end; i++ {
			tags[i] = m.Tag(sentences[i].Words)
		}
		done := <-finished + 1
		options.Progress.Report("jackknifing tags", done, folds)
		finished <- done
		return nil
	})
	if err != nil {
		return nil, err
	}
	return tags, nil
}
