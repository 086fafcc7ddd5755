package ngram

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/parasem/parasem/pkg/structure/model"
	"github.com/parasem/parasem/pkg/structure/progress"
	"github.com/parasem/parasem/pkg/structure/text"
)

// Options are the settings of [Train].
type Options struct {
	// Order is the length of the longest n-grams. The default is 3.
	Order int
	// MinCount drops n-grams of three or more words that occur less often, and
	// gives their probability to shorter ones. With 2, most of a model goes.
	MinCount int
	Progress progress.Func `json:"-"`
}

// maxGrams keeps states within 32 bits.
const maxGrams = 1 << 30

var errTooMany = fmt.Errorf("there are more than %d n-grams", maxGrams)

// never is the log probability of <s>: ARPA's −99 in base 10.
const never = -99 * math.Ln10

// Train estimates a model from sentences, which must not hold <s> or </s>. It
// works on any amount of text: an order with too few n-grams to estimate its
// discounts takes 0.5, 1 and 1.5.
func Train(ctx context.Context, sentences [][]string, options Options) (*Model, error) {
	options.Order = cmp.Or(options.Order, 3)
	if options.Order < 1 || options.Order > MaxOrder {
		return nil, fmt.Errorf("the order of a language model must be from 1 to %d, not %d", MaxOrder, options.Order)
	}
	if len(sentences) == 0 {
		return nil, errors.New("there are no sentences to train a language model on")
	}
	c := newCounter(options)
	for i, sentence := range sentences {
		if i%4096 == 0 {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			options.Progress.Report("counting n-grams", i, len(sentences))
		}
		if err := c.addSentence(sentence); err != nil {
			return nil, fmt.Errorf("sentence %d: %w", i+1, err)
		}
	}
	options.Progress.Report("counting n-grams", len(sentences), len(sentences))
	c.estimate()
	options.Progress = nil
	m := &Model{options: options, vocabulary: c.vocabulary, grams: c.sorted(c.vocabulary.Len(), c.kept)}
	m.checksums = map[string]string{"sentences": model.Checksum(func(w io.Writer) {
		for _, sentence := range sentences {
			_, _ = io.WriteString(w, strings.Join(sentence, " ")+"\n") // a hash cannot fail
		}
	})}
	m.link()
	return m, nil
}

type counter struct {
	*trie
	options    Options
	vocabulary *text.Vocabulary
	counts     []count // by gram
}

type count struct {
	raw int32
	// adjusted is the number of different words seen before the n-gram, or the
	// raw count if it has the highest order or starts a sentence.
	adjusted int32
}

func newCounter(options Options) *counter {
	c := &counter{trie: newTrie(), options: options, vocabulary: newVocabulary()}
	for word := range End + 1 {
		c.extend(Empty, word)
	}
	c.counts = make([]count, len(c.grams))
	return c
}

func (c *counter) addSentence(sentence []string) error {
	if len(c.grams)+(len(sentence)+1)*c.options.Order > maxGrams {
		return fmt.Errorf("%w; lower the order", errTooMany)
	}
	var buffer [MaxOrder + 1]State
	begin, _ := c.extend(Empty, Begin)
	history := append(buffer[:0], Empty, begin)
	for _, word := range sentence {
		id := c.vocabulary.Add(word)
		if id == Begin || id == End {
			return fmt.Errorf("remove %s: the model marks the ends of sentences itself", word)
		}
		history = c.addWord(history, id)
	}
	c.addWord(history, End)
	return nil
}

// addWord counts the n-grams that end in the word. The history holds, by order,
// those that end before it, and is moved on in place.
func (c *counter) addWord(history []State, word int32) []State {
	history = history[:min(len(history), c.options.Order)]
	suffix := Empty
	for i, prefix := range history {
		id, isNew := c.extend(prefix, word)
		if isNew {
			c.grams[id].suffix = suffix
			c.counts[suffix].adjusted++
			c.counts = append(c.counts, count{})
		}
		c.counts[id].raw++
		history[i], suffix = suffix, id
	}
	c.counts[suffix].adjusted++
	return append(history, suffix)
}

func (c *counter) kept(id State) bool {
	return c.grams[id].order < 3 || int(c.counts[id].raw) >= c.options.MinCount
}

// discounts returns, by order, what is taken from counts of 0, 1, 2 and more:
// equation 26 of Chen and Goodman.
func (c *counter) discounts() [][4]float64 {
	countsOfCounts := make([][6]float64, c.options.Order+1)
	for id, g := range c.grams {
		countsOfCounts[g.order][min(c.counts[id].adjusted, 5)]++
	}
	discounts := make([][4]float64, len(countsOfCounts))
	for order, n := range countsOfCounts {
		y := n[1] / (n[1] + 2*n[2])
		for k := 1; k <= 3; k++ {
			d := float64(k) - float64(k+1)*y*n[k+1]/n[k]
			if discounts[order][k] = d; !(d > 0 && d < float64(k)) {
				discounts[order] = [4]float64{0, 0.5, 1, 1.5}
				break
			}
		}
	}
	return discounts
}

// estimate sets p(w | h) = (count(hw) − D) / count(h·) + γ(h) p(w | h′), where γ
// is the share that discounting freed, and the shortest history is followed by
// the uniform distribution. A gram's suffix is always older than the gram.
func (c *counter) estimate() {
	discounts := c.discounts()
	type mass struct{ total, freed float64 }
	masses, probs := make([]mass, len(c.grams)), make([]float64, len(c.grams))
	for id := State(1); int(id) < len(c.grams); id++ {
		g, n := &c.grams[id], c.counts[id].adjusted
		if c.kept(id) {
			probs[id] = float64(n) - discounts[g.order][min(n, 3)]
		}
		masses[g.prefix].total += float64(n)
		masses[g.prefix].freed += float64(n) - probs[id]
	}
	probs[Empty] = 1 / float64(c.vocabulary.Len()-1)
	for id := 1; id < len(c.grams); id++ {
		g := &c.grams[id]
		probs[id] = (probs[id] + masses[g.prefix].freed*probs[g.suffix]) / masses[g.prefix].total
		if g.logProb = float32(math.Log(probs[id])); g.word == Begin {
			g.logProb = never
		}
		if own := masses[id]; own.total > 0 {
			g.backoff = float32(math.Log(own.freed / own.total))
		}
	}
}
