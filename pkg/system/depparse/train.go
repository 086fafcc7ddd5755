package depparse

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/parasem/parasem/internal/num"
	"github.com/parasem/parasem/internal/vector"
	"github.com/parasem/parasem/pkg/structure/conllu"
	"github.com/parasem/parasem/pkg/structure/model"
	"github.com/parasem/parasem/pkg/structure/progress"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/system/internal/pointer"
)

// Decoding says which trees a model searches.
type Decoding string

// The decodings.
const (
	// Automatic is Projective if under 2% of the training arcs cross another.
	Automatic     Decoding = ""
	Projective    Decoding = "eisner"  // no arcs cross
	NonProjective Decoding = "edmonds" // any tree, by Chu-Liu-Edmonds
)

// Options are the settings of [Train]. The zero value is a good default.
type Options struct {
	// Epochs is the number of passes over the treebank. The default is 8, and
	// up to 30 for a small one.
	Epochs int
	// Layers of bidirectional LSTMs have Units in each direction. The default is 3
	// layers, or 2 under 50,000 words, of 64 units; those are rounded up to a multiple of 16.
	Layers, Units int
	Decoding      Decoding
	Seed          uint64
	Threads       int           `json:"-"` // 0 means every core; the network uses two at most
	Progress      progress.Func `json:"-"`
}

// Check returns an error for settings that cannot be trained with.
func (o Options) Check() error {
	switch {
	case o.Epochs < 0:
		return fmt.Errorf("the number of epochs is %d, and cannot be negative", o.Epochs)
	case o.Layers < 0 || o.Layers > pointer.MaxLayers || o.Units < 0 || o.Units > pointer.MaxUnits:
		return fmt.Errorf("%d layers of %d units are outside the limits of %d and %d", o.Layers, o.Units, pointer.MaxLayers, pointer.MaxUnits)
	case o.Decoding != Automatic && o.Decoding != Projective && o.Decoding != NonProjective:
		return fmt.Errorf("the decoding %q is neither %s nor %s", o.Decoding, Projective, NonProjective)
	}
	return nil
}

// Train learns a tagger and a parser from a treebank. Every word needs a head;
// either column of tags, or both, may be empty.
func Train(ctx context.Context, treebank []conllu.Sentence, options Options) (*Model, error) {
	if err := options.Check(); err != nil {
		return nil, err
	}
	if err := conllu.CheckTrees(treebank); err != nil {
		return nil, err
	}
	words, crossing := 0, 0
	for _, sentence := range treebank {
		if err := CheckLength(sentence); err != nil {
			return nil, err
		}
		words += len(sentence.Words)
		crossing += conllu.NonProjective(sentence.Heads())
	}
	options.Epochs = cmp.Or(options.Epochs, min(max(8, 1_000_000/words), 30))
	options.Layers, options.Units = cmp.Or(options.Layers, 2+num.One[int](words >= 50_000)), vector.Pad(cmp.Or(options.Units, 64))
	m := &Model{
		options: options, projective: 50*crossing < words,
		checksum: model.Checksum(func(w io.Writer) { _ = conllu.Write(w, treebank...) }), // a hash takes every write
	}
	m.options.Progress = nil
	examples, err := m.examples(withShortClauses(treebank))
	if err != nil {
		return nil, err
	}
	if m.tagger, err = trainTagger(ctx, examples, options); err != nil {
		return nil, err
	}
	m.network, err = pointer.Train(ctx, examples, pointer.Options{
		Labels: len(m.labels), Layers: options.Layers, Units: options.Units, Epochs: options.Epochs,
		Tagger: m.tagger, Seed: options.Seed, Threads: options.Threads,
		OnEpoch: func(done int) { options.Progress.Report("training the parser", done, options.Epochs) },
	})
	if err != nil {
		return nil, err
	}
	return m.WithDecoding(options.Decoding), nil
}

// examples numbers the labels. For the network, a root is its own head.
func (m *Model) examples(treebank []conllu.Sentence) ([]pointer.Sentence, error) {
	var examples []pointer.Sentence
	var labels text.Vocabulary
	for _, sentence := range treebank {
		e := pointer.Sentence{Words: sentence.Forms()}
		for i, word := range sentence.Words {
			head, label, allowed := word.Head-1, labels.Add(word.Label), &m.allowed[min(word.Head, 1)]
			if word.Head == 0 {
				head = i
			}
			if label == MaxLabels {
				return nil, text.Line{Number: sentence.Line}.Errorf("with %q the treebank has more than %d labels; are its columns in order?", word.Label, MaxLabels)
			}
			if !slices.Contains(*allowed, label) {
				*allowed = append(*allowed, label)
			}
			e.Tags, e.Heads, e.Labels = append(e.Tags, joinedTag(word)), append(e.Heads, int32(head)), append(e.Labels, label)
		}
		if len(e.Words) > 0 {
			examples = append(examples, e)
		}
	}
	if m.labels = labels.Words(); len(m.allowed[1]) == 0 {
		return nil, errors.New("every word is a root, so there is no arc to learn from")
	}
	return examples, nil
}
