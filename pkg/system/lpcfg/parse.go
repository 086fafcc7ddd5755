package lpcfg

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"sync"

	"github.com/parasem/parasem/internal/parallel"
	"github.com/parasem/parasem/pkg/algorithm/tagger"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/structure/tree"
)

// DefaultMaxWords is the longest sentence that is parsed unless
// [ParseOptions] say otherwise. Time grows with the cube of the length.
const DefaultMaxWords = 500

const (
	defaultThreshold = 5e-5
	likelyTag        = 0.01 // the least probability of a tag that is tried at first
)

// The causes for which a sentence is refused, to be tested with errors.Is.
var (
	ErrNoWords     = errors.New("the sentence has no words")
	ErrTooLong     = errors.New("the sentence is too long")
	ErrUnknownWord = errors.New("the grammar has no rule for a word")
)

// ParseOptions are the settings of parsing.
type ParseOptions struct {
	// MaxWords is the longest sentence accepted. The default is [DefaultMaxWords].
	MaxWords int
	// Threshold is the posterior, under the plain PCFG, below which a rule over
	// a span is pruned. Lower is slower. The default is 5e-5.
	Threshold float64
}

// Model is one or more L-PCFGs with the same rules, the tagger that reads their
// words, and a network that votes beside them. It is safe for concurrent use.
type Model struct {
	backbone *backbone
	coarse   *coarseGrammar
	members  []*latent
	tagger   *tagger.Model // nil for a written grammar
	network  *spanNetwork  // may be nil
	options  Options
	data     map[string]string // checksums
	parsing  ParseOptions      `cache:"unsaved"`
	charts   *sync.Pool
}

func newModel(b *backbone, members []*latent, tags *tagger.Model, o Options) *Model {
	return &Model{backbone: b, coarse: newCoarseGrammar(b), members: members, tagger: tags, options: o, charts: &sync.Pool{}}
}

// With returns the same model with other settings for parsing.
func (m *Model) With(options ParseOptions) *Model {
	other := *m
	other.parsing = options
	return &other
}

// Tagger returns the model's tagger, or nil if it was made from a [Grammar].
func (m *Model) Tagger() *tagger.Model { return m.tagger }

// Tokenizer returns the tokenizer that suits the training trees: it splits
// hyphenated words only if they tag hyphens.
func (m *Model) Tokenizer() text.Tokenizer {
	return text.Tokenizer{KeepHyphens: m.backbone.lexicon.byTag["HYPH"] == nil}
}

// Parse is one analysis of a sentence.
type Parse struct {
	Tree *tree.Tree
	// LogProbability is that of the tree given the sentence, among the trees
	// that pruning left. It is 0 for a flat tree.
	LogProbability float64
	// Flat says that the grammar found no parse, so Tree is just the tagged
	// words under the root.
	Flat bool
}

// Parse returns the tree that is expected to have the most correct brackets,
// under a [tree.Root]. Where the grammar has no parse, the tree is flat: see
// [Model.KBest] to tell.
func (m *Model) Parse(words []string) (*tree.Tree, error) {
	parses, err := m.KBest(words, 1)
	if err != nil {
		return nil, err
	}
	return parses[0].Tree, nil
}

// ParseAll parses sentences on so many threads, or on every core if that is 0.
func (m *Model) ParseAll(ctx context.Context, sentences [][]string, threads int) ([]*tree.Tree, error) {
	trees := make([]*tree.Tree, len(sentences))
	err := parallel.For(ctx, threads, len(sentences), func(_, i int) (err error) {
		if trees[i], err = m.Parse(sentences[i]); err != nil {
			return fmt.Errorf("sentence %d: %w", i+1, err)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return trees, nil
}

// KBest returns from one to k different parses. The first is that of
// [Model.Parse], and the rest are the most probable others, in order.
func (m *Model) KBest(words []string, k int) ([]Parse, error) {
	if k < 1 {
		return nil, fmt.Errorf("cannot list %d parses: ask for at least one", k)
	}
	if err := m.check(words, m.tagger == nil); err != nil {
		return nil, err
	}
	c := m.chart()
	defer m.charts.Put(c)
	if !m.search(c, words) {
		return []Parse{{Tree: m.flat(words), Flat: true}}, nil
	}
	if (len(m.members) > 1 || m.network != nil) && m.options.Method != Moments {
		return c.list(words, k, ensembleSharpness), nil
	}
	return c.list(words, k, 1), nil
}

// chart returns memory to parse with, which goes back to m.charts after use.
func (m *Model) chart() *chart {
	c, _ := m.charts.Get().(*chart)
	if c == nil {
		c = &chart{}
		c.backbone, c.coarseGrammar = m.backbone, m.coarse
	}
	return c
}

func (m *Model) check(words []string, mustBeSeen bool) error {
	if len(words) == 0 {
		return ErrNoWords
	}
	if limit := cmp.Or(m.parsing.MaxWords, DefaultMaxWords); len(words) > limit {
		return fmt.Errorf("%w: it has %d words, and the limit is %d", ErrTooLong, len(words), limit)
	}
	for _, word := range words {
		if err := tree.CheckWord(word); err != nil {
			return err
		}
		if mustBeSeen && m.backbone.lexicon.appendSeen(nil, word, m.backbone.labels) == nil {
			return fmt.Errorf("%w: %q", ErrUnknownWord, word)
		}
	}
	return nil
}

// search fills the chart's forest. When pruning leaves no parse, it tries a
// lower threshold, or a higher one if memory ran out, and then every tag and span.
func (m *Model) search(c *chart, words []string) bool {
	doubt := c.spans.doubt
	for _, leastTag := range [...]float64{likelyTag, 0} {
		leaves, _ := c.read(words, m.leavesOf(c, words, leastTag))
		c.inside(leaves, doubt)
		doubt = nil
		threshold := cmp.Or(m.parsing.Threshold, defaultThreshold)
		for range 3 {
			if c.prune(float32(threshold)) && c.rescore(m.members) {
				return true
			}
			if threshold /= 100; c.overflowed() {
				threshold *= 1000 // ten times what it was
			}
		}
	}
	return false
}

// leavesOf returns a function that appends the leaves of the i-th word, from
// tags at least so probable. It also shows the sentence to the network.
func (m *Model) leavesOf(c *chart, words []string, leastTag float64) func(leaves []leaf, i int) []leaf {
	b := m.backbone
	if m.tagger == nil {
		return func(leaves []leaf, i int) []leaf { return b.lexicon.appendSeen(leaves, words[i], b.labels) }
	}
	candidates := m.tagger.Candidates(words, leastTag)
	c.spans.read(m.network, words, candidates)
	return func(leaves []leaf, i int) []leaf {
		return b.lexicon.appendTagged(leaves, words[i], candidates[i], float32(leastTag/10))
	}
}

// read returns the leaves of each word, scaled so that the best weighs 1, and
// the log of what that took out of every parse.
func (c *chart) read(words []string, appendLeaves func(leaves []leaf, i int) []leaf) (byWord [][]leaf, logScale float64) {
	c.leaves, byWord = c.leaves[:0], make([][]leaf, len(words))
	for i := range words {
		start := len(c.leaves)
		c.leaves = appendLeaves(c.leaves, i)
		byWord[i] = c.leaves[start:]
		var largest float32 = math.SmallestNonzeroFloat32
		for _, l := range byWord[i] {
			largest = max(largest, l.weight)
		}
		for j := range byWord[i] {
			byWord[i][j].weight /= largest
		}
		logScale += math.Log(float64(largest))
	}
	return byWord, logScale
}

func (m *Model) flat(words []string) *tree.Tree {
	var tags []string
	if m.tagger != nil {
		tags = m.tagger.Tag(words)
	}
	root := tree.New(tree.Root)
	for i, word := range words {
		if m.tagger == nil {
			tags = append(tags, m.backbone.tags[m.backbone.lexicon.appendSeen(nil, word, m.backbone.labels)[0].label])
		}
		root.Children = append(root.Children, tree.Tagged(tags[i], word))
	}
	return root
}

// Evaluate parses the words of gold trees, and scores each result.
func (m *Model) Evaluate(ctx context.Context, gold []*tree.Tree, threads int) ([]tree.Score, error) {
	sentences := make([][]string, len(gold))
	for i, t := range gold {
		if clean := t.Clean(); clean != nil {
			sentences[i] = clean.Words()
		}
	}
	parsed, err := m.ParseAll(ctx, sentences, threads)
	if err != nil {
		return nil, err
	}
	return tree.Compare(gold, parsed)
}
