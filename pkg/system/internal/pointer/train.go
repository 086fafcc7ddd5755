package pointer

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/parasem/parasem/internal/neural"
	"github.com/parasem/parasem/internal/vector"
	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/algorithm/tagger"
)

// Sentence is a training example of at least one word.
type Sentence struct {
	Words, Tags   []string
	Heads, Labels []int32
	// Loops, unless nil, labels a second arc of each word, to itself.
	Loops []int32
}

// Options are the settings of [Train]. None has a default.
type Options struct {
	Labels, Layers, Units, Epochs int
	// Tagger, unless nil, shows which wrong tags to expect.
	Tagger  *tagger.Model
	Seed    uint64
	Threads int
	OnEpoch func(done int)
}

type example struct {
	Sentence
	tokens []Token
}

type trainer struct {
	*Network
	Options
	random *rand.Rand
	pass   *neural.Pass
}

// Train learns a network by Adam, whose rate rises and then falls to 0.
func Train(ctx context.Context, sentences []Sentence, options Options) (*Network, error) {
	const peakRate, warmUp = 0.005, 0.03
	n := newNetwork(newVocabularies(sentences), options.Labels, options.Layers, options.Units)
	examples, words := make([]example, len(sentences)), 0
	for i, sentence := range sentences {
		examples[i], words = example{sentence, n.readGold(sentence, options.Tagger)}, words+len(sentence.Words)
	}
	random := rand.New(rand.NewPCG(options.Seed, 0xde9))
	t := trainer{n, options, random, neural.NewTrainingPass(random, options.Threads)}
	adam := neural.NewAdam(n.parameters, random)
	adam.Decay, adam.TableRate, adam.TableDecay = 0.03, 3, 0.1
	for epoch := range options.Epochs {
		random.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
		batches := Batches(examples, min(max(words/100, 64), 500), func(e example) int { return len(e.tokens) })
		for i, batch := range batches {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			done := (float64(epoch) + (float64(i)+0.5)/float64(len(batches))) / float64(options.Epochs)
			t.learn(batch)
			adam.Step(t.pass, peakRate*min(done/warmUp, 1-done))
		}
		options.OnEpoch(epoch + 1)
	}
	adam.Finish()
	return n, nil
}

// learn adds the gradient of the cross-entropy of each word's head, and of its
// label given the gold head.
func (t *trainer) learn(batch []example) {
	t.pass.Reset()
	batch = slices.Clone(batch)
	tokens := make([][]Token, len(batch))
	var words, heads, classes, labels []int32
	first := 0
	for i, e := range batch {
		e = t.corrupt(e)
		batch[i], tokens[i] = e, e.tokens
		addArc := func(word, head int, label int32) {
			words, heads = append(words, int32(first+word)), append(heads, int32(first+head))
			classes, labels = append(classes, int32(distance(word, head))), append(labels, label)
		}
		for word, head := range e.Heads {
			if addArc(word, int(head), e.Labels[word]); e.Loops != nil {
				addArc(word, word, e.Loops[word])
			}
		}
		first += len(e.Heads)
	}
	dropout := min(max(float32(t.Epochs)/100, 0.15), 0.33) // longer training overfits more
	roles := t.encode(t.pass, tokens, dropout)
	first = 0
	for _, e := range batch {
		own := roles.Value.RowRange(first, len(e.Heads))
		scores := scoreArcs(t.pass, own)
		crossEntropyGradient(scores, scores, e.Heads)
		learnArcs(own, roles.Gradient.RowRange(first, len(e.Heads)), scores)
		first += len(e.Heads)
	}
	scores := t.scoreLabels(t.pass, roles, words, heads, classes).Columns(0, t.Labels)
	crossEntropyGradient(scores.Gradient, scores.Value, labels)
	t.pass.Backward()
}

func crossEntropyGradient(gradient, scores vector.Matrix, gold []int32) {
	for i, class := range gold {
		row := gradient.Row(i)
		copy(row, scores.Row(i))
		linear.Softmax(row)
		row[class]--
	}
}
