package align

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/parasem/parasem/internal/num"
	"github.com/parasem/parasem/internal/parallel"
	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/model"
	"github.com/parasem/parasem/pkg/structure/progress"
	"github.com/parasem/parasem/pkg/structure/text"
)

// MonolingualOptions configures [TrainMonolingual]. The zero value learns from
// the examples alone.
type MonolingualOptions struct {
	Resources `json:"-"`

	Rounds    int     // how often each link is judged, in the light of the last round; 0 means 2
	Epochs    int     // passes over the examples in each round; 0 means 3
	Threshold float64 // the least probability of a link that Align keeps; 0 means 0.4
	// These two are for ablations.
	IgnoreStems   bool
	IgnoreContext bool // judge each candidate link by its two words alone

	Seed     uint64
	Threads  int           `json:"-"` // 0 means every core; the result is the same
	Progress progress.Func `json:"-"`
}

// maxRounds is far above the two or three that help.
const maxRounds = 20

func (o MonolingualOptions) resolved() (MonolingualOptions, error) {
	o.Rounds, o.Epochs, o.Threshold = cmp.Or(o.Rounds, 2), cmp.Or(o.Epochs, 3), cmp.Or(o.Threshold, 0.4)
	switch {
	case o.Rounds < 0 || o.Rounds > maxRounds:
		return o, fmt.Errorf("the number of rounds is %d, and must be from 1 to %d", o.Rounds, maxRounds)
	case o.Epochs < 0:
		return o, fmt.Errorf("the number of epochs is %d, and must be positive", o.Epochs)
	case o.IgnoreContext:
		o.Rounds = 1 // a second would see nothing new
	}
	return o, checkThreshold(o.Threshold)
}

// Check reports a setting that [TrainMonolingual] would refuse.
func (o MonolingualOptions) Check() error {
	_, err := o.resolved()
	return err
}

// TrainMonolingual learns to find the sure links of the examples.
func TrainMonolingual(ctx context.Context, examples []bitext.Example, options MonolingualOptions) (*Monolingual, error) {
	options, err := options.resolved()
	if err != nil {
		return nil, err
	}
	if examples, err = usable(examples); err != nil {
		return nil, err
	}
	m := &Monolingual{
		options: options, dictionary: newDictionary(options.Resources, options.IgnoreStems),
		frequent: frequentIn(examples),
		data:     options.checksums(),
	}
	m.data["examples"] = model.Checksum(func(w io.Writer) {
		for _, example := range examples {
			fmt.Fprintln(w, example)
		}
	})
	m.options.Resources, m.options.Progress = Resources{}, nil
	t := monolingualTrainer{Monolingual: m, matchers: make([]*matcher, parallel.Threads(options.Threads))}
	if err := t.prepare(ctx, examples); err != nil {
		return nil, err
	}
	random := rand.New(rand.NewPCG(options.Seed, 1))
	for round := range options.Rounds {
		options.Progress.Report("training the aligner", round, options.Rounds)
		if err := t.addRound(ctx, random); err != nil {
			return nil, err
		}
	}
	options.Progress.Report("training the aligner", options.Rounds, options.Rounds)
	return m, nil
}

// usable checks the examples, and returns those with words on both sides.
func usable(examples []bitext.Example) ([]bitext.Example, error) {
	var kept []bitext.Example
	links := 0
	for i, example := range examples {
		if err := example.Check(); err != nil {
			return nil, fmt.Errorf("example %d: %w", i+1, err)
		}
		if len(example.Source) > 0 && len(example.Target) > 0 {
			example.Gold = bitext.Gold{Sure: example.Gold.Sure.Sorted()}
			kept, links = append(kept, example), links+len(example.Gold.Sure)
		}
	}
	if links == 0 {
		return nil, errors.New("there is no example with a sure link to learn from")
	}
	return kept, nil
}

func frequentIn(examples []bitext.Example) *text.Vocabulary {
	const minCount = 10
	counts := map[string]int{}
	for _, example := range examples {
		for _, written := range slices.Concat(example.Source, example.Target) {
			counts[plainForm(written)]++
		}
	}
	maps.DeleteFunc(counts, func(_ string, count int) bool { return count < minCount })
	words := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	return text.NewVocabulary(words[:min(len(words), frequentWords)]...)
}

type monolingualTrainer struct {
	*Monolingual
	matchers []*matcher
	lessons  []lesson
}

// lesson is an example, or its mirror image, in the current round.
type lesson struct {
	board
	sure    Links
	samples []sample // of the candidates
}

func (t *monolingualTrainer) eachLesson(ctx context.Context, work func(w *matcher, i int)) error {
	return parallel.For(ctx, len(t.matchers), len(t.lessons), func(worker, i int) error {
		if t.matchers[worker] == nil {
			t.matchers[worker] = newMatcher(t.Monolingual)
		}
		work(t.matchers[worker], i)
		return nil
	})
}

// prepare gives each example a memory of the other folds only, so that the
// networks learn how far memory can be trusted on new pairs.
func (t *monolingualTrainer) prepare(ctx context.Context, examples []bitext.Example) error {
	const folds = 10
	var memories [folds + 1]memory // the last leaves nothing out
	for fold := range memories {
		memories[fold] = memory{new(linear.Weights), new(linear.Weights)}
	}
	t.memory = memories[folds]
	count := func(i int, key linear.Key, table func(memory) *linear.Weights) {
		for fold, memory := range memories {
			if fold != i%folds {
				table(memory).Add(key, 1)
			}
		}
	}
	analyser, words := newMatcher(t.Monolingual), make([][2][]*word, len(examples))
	for i, example := range examples {
		words[i] = [2][]*word{analyser.words(nil, example.Source), analyser.words(nil, example.Target)}
		for _, link := range example.Gold.Sure {
			if a, b := words[i][0][link.Source], words[i][1][link.Target]; a.stemKey != b.stemKey {
				count(i, memoryKey(a, b), func(m memory) *linear.Weights { return m.links })
			}
		}
	}
	for i, sides := range words {
		targets := withoutEqual(sides[1], sides[0])
		for _, a := range withoutEqual(sides[0], sides[1]) {
			for _, b := range targets {
				if key := memoryKey(a, b); t.memory.links.Get(key) > 0 {
					count(i, key, func(m memory) *linear.Weights { return m.chances })
				}
			}
		}
	}
	t.lessons = make([]lesson, 2*len(examples))
	return t.eachLesson(ctx, func(w *matcher, i int) {
		example := examples[i/2]
		if i%2 == 1 {
			example = example.Swapped()
		}
		t.lessons[i].sure = example.Gold.Sure
		w.prepare(&t.lessons[i].board, example.Pair, memories[i/2%folds])
	})
}

// withoutEqual returns the words that are left when each of the others has taken one with its stem.
func withoutEqual(words, others []*word) []*word {
	left := slices.Clone(words)
	for _, other := range others {
		if at := slices.IndexFunc(left, func(w *word) bool { return w.stemKey == other.stemKey }); at >= 0 {
			left = slices.Delete(left, at, at+1)
		}
	}
	return left
}

// addRound trains a network on the current beliefs, and lets it revise them.
func (t *monolingualTrainer) addRound(ctx context.Context, random *rand.Rand) error {
	err := t.eachLesson(ctx, func(w *matcher, i int) {
		l := &t.lessons[i]
		w.survey.take(&l.board)
		l.samples = resized(l.samples, len(l.candidates))
		for k, link := range l.candidates {
			w.survey.describe(&l.samples[k], link, !t.options.IgnoreContext)
			// Each pair counts about the same, whatever its length.
			l.samples[k].label, l.samples[k].weight = num.One[float32](l.sure.Has(link)), 25/float32(5+len(l.sure))
		}
	})
	if err != nil {
		return err
	}
	var samples []*sample
	for i := range t.lessons {
		for k := range t.lessons[i].samples {
			samples = append(samples, &t.lessons[i].samples[k])
		}
	}
	if len(samples) == 0 {
		return errors.New("the examples' links are too few and too irregular to learn from")
	}
	round, err := trainNetwork(ctx, samples, t.options.Epochs, random)
	if err != nil {
		return err
	}
	t.rounds = append(t.rounds, round)
	return t.eachLesson(ctx, func(w *matcher, i int) {
		l := &t.lessons[i]
		w.probs = w.runner.predict(w.probs[:0], round, len(l.samples), func(k int) *sample { return &l.samples[k] })
		l.believe(w.probs)
	})
}
