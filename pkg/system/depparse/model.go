package depparse

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/parasem/parasem/internal/neural"
	"github.com/parasem/parasem/internal/parallel"
	"github.com/parasem/parasem/pkg/algorithm/tagger"
	"github.com/parasem/parasem/pkg/structure/conllu"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/system/internal/pointer"
)

const (
	// MaxWords is the longest sentence that is parsed or trained on. Eisner's
	// algorithm takes under a second for it; treebanks stay below 400.
	MaxWords = 1000
	// MaxListWords is the longest sentence that gets a k-best list, whose memory
	// can grow with the cube of the length.
	MaxListWords = 250
	// MaxLabels is the most labels that a treebank may have. Those of Universal
	// Dependencies have fewer than 100.
	MaxLabels = 256
)

// ErrTooLong is the cause of the error for a sentence past a limit.
var ErrTooLong = errors.New("the sentence is too long")

// CheckLength returns an error, with the sentence's line if it has one, for a
// sentence of more than [MaxWords].
func CheckLength(sentence conllu.Sentence) error { return checkLength(sentence, MaxWords) }

func checkLength(sentence conllu.Sentence, limit int) error {
	if len(sentence.Words) <= limit {
		return nil
	}
	return &text.Error{Line: sentence.Line, Err: fmt.Errorf("%w: it has %d words, and the limit is %d", ErrTooLong, len(sentence.Words), limit)}
}

// Model is a trained tagger and parser. It is safe for concurrent use.
//
// Its methods use the tags that a sentence has, and predict those of words that
// have none. To predict all, pass [conllu.Sentence.Untagged].
type Model struct {
	options    Options
	checksum   string // of the training data
	labels     []string
	allowed    [2][]int32 // the labels that training saw on the root's arc, and on others
	network    *pointer.Network
	tagger     *tagger.Model // nil if the treebank had no tags
	projective bool
	workspaces sync.Pool
}

// workspace is the memory that one goroutine parses in.
type workspace struct {
	pass    neural.Pass
	decoder Decoder
}

func (m *Model) workspace() *workspace {
	if w, ok := m.workspaces.Get().(*workspace); ok {
		return w
	}
	return new(workspace)
}

// Labels returns the relations that the model knows.
func (m *Model) Labels() []string { return slices.Clone(m.labels) }

// WithDecoding returns the same model with another decoder.
func (m *Model) WithDecoding(decoding Decoding) *Model {
	return &Model{
		options: m.options, checksum: m.checksum, labels: m.labels, allowed: m.allowed,
		network: m.network, tagger: m.tagger, projective: decoding == Projective || decoding == Automatic && m.projective,
	}
}

// Parse returns a copy of the sentence with tags, heads and labels.
func (m *Model) Parse(sentence conllu.Sentence) (conllu.Sentence, error) {
	parsed, err := m.ParseAll(context.Background(), []conllu.Sentence{sentence}, 1)
	if err != nil {
		return conllu.Sentence{}, err
	}
	return parsed[0], nil
}

// batchWords is about how many words go through the network together. Their
// activations then stay in a core's cache.
const batchWords = 256

// ParseAll gives the results of [Model.Parse], faster. Zero threads mean every core.
func (m *Model) ParseAll(ctx context.Context, sentences []conllu.Sentence, threads int) ([]conllu.Sentence, error) {
	for _, sentence := range sentences {
		if err := CheckLength(sentence); err != nil {
			return nil, err
		}
	}
	parsed := slices.Clone(sentences)
	batches := pointer.Batches(parsed, batchWords, func(s conllu.Sentence) int { return len(s.Words) })
	err := parallel.For(ctx, threads, len(batches), func(_, b int) error {
		w := m.workspace()
		defer m.workspaces.Put(w)
		batch, tokens := batches[b], make([][]pointer.Token, len(batches[b]))
		for i := range batch {
			batch[i], tokens[i] = m.read(batch[i])
		}
		for i, scores := range m.network.Score(&w.pass, tokens) {
			tree := m.arcs(scores).best(&w.decoder)
			for j := range tree.Heads {
				batch[i].Words[j].Head, batch[i].Words[j].Label = tree.Heads[j], tree.Labels[j]
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return parsed, nil
}

// Evaluate parses the words of gold trees, with their tags or with predicted
// ones, and scores each result.
func (m *Model) Evaluate(ctx context.Context, gold []conllu.Sentence, keepTags bool, threads int) ([]conllu.Score, error) {
	sentences := slices.Clone(gold)
	if !keepTags {
		for i := range sentences {
			sentences[i] = sentences[i].Untagged()
		}
	}
	parsed, err := m.ParseAll(ctx, sentences, threads)
	if err != nil {
		return nil, err
	}
	return conllu.Compare(gold, parsed)
}

// Arcs returns the scores of all arcs of a sentence.
func (m *Model) Arcs(sentence conllu.Sentence) (Arcs, error) {
	if err := CheckLength(sentence); err != nil {
		return Arcs{}, err
	}
	w := m.workspace()
	defer m.workspaces.Put(w)
	tagged, tokens := m.read(sentence)
	scores := m.network.Score(&w.pass, [][]pointer.Token{tokens})[0]
	scores.Labeller = scores.Clone() // outlives the workspace
	arcs := m.arcs(scores)
	arcs.Sentence = tagged
	return arcs, nil
}

// KBest returns the k best parses of a sentence, best first.
func (m *Model) KBest(sentence conllu.Sentence, k int) (List, error) {
	if err := checkLength(sentence, MaxListWords); err != nil {
		return List{}, err
	}
	arcs, err := m.Arcs(sentence)
	return List{Sentence: arcs.Sentence, Trees: arcs.KBest(k)}, err
}

func (m *Model) arcs(scores pointer.Scores) Arcs {
	arcs, labeller := Arcs{Scores: NewScores(scores.Arcs.Rows), Projective: m.projective, Labels: m.labels}, scores.Labeller
	for i, row := range arcs.Scores {
		for head, score := range scores.Arcs.Row(i) {
			row[head+1] = float64(score)
		}
		row[0], row[i+1] = row[i+1], math.Inf(-1)
	}
	arcs.LabelScores = func(dst []float32, i, head int) {
		allowed := m.allowed[min(head, 1)]
		if head == 0 {
			head = i + 1
		}
		var scores [MaxLabels]float32
		labeller.Labels(scores[:], i, head-1)
		top := scores[allowed[0]]
		for _, label := range allowed {
			if scores[label] > top {
				top = scores[label]
			}
		}
		for label := range dst {
			dst[label] = float32(math.Inf(-1))
		}
		for _, label := range allowed {
			dst[label] = scores[label] - top
		}
	}
	return arcs
}
