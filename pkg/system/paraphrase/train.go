package paraphrase

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"runtime"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/algorithm/ngram"
	"github.com/parasem/parasem/pkg/algorithm/phrase"
	"github.com/parasem/parasem/pkg/algorithm/tagger"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/lexicon"
	"github.com/parasem/parasem/pkg/structure/progress"
	"github.com/parasem/parasem/pkg/structure/shard"
	"github.com/parasem/parasem/pkg/system/lattice"
	"github.com/parasem/parasem/pkg/system/lpcfg"
	"github.com/parasem/parasem/pkg/system/rewrite"
)

// smallCorpus is the number of pairs under which nothing rare is dropped.
const smallCorpus = 5000

// Data is what [Train] learns from. Only the parser and some pairs are needed.
type Data struct {
	Pairs    []bitext.Texts                 // paraphrases, as they were written
	Stream   iter.Seq2[bitext.Texts, error] // more pairs, which are read once and not kept as text
	Unpaired []string                       // more sentences, for the language model and for names
	Parser   *lpcfg.Model                   // with Penn tags; its tagger becomes part of the model
	PPDB     []lexicon.Paraphrase
	Language *ngram.Model    // used in place of one learned from the sentences; see [Words]
	Judged   []bitext.Judged // for the ranker, in place of [Judgements]
}

// Options are the settings of [Train].
type Options struct {
	SyntacticStates int `json:"syntactic_states"` // of a label, at most; the default is 24
	SemanticStates  int `json:"semantic_states"`  // the default is 1,000
	// StateSample is the most sentences, evenly spread, from which the states are
	// learned; the default is 150,000. Rules are counted in all the sentences.
	StateSample int `json:"state_sample,omitempty"`
	// AlignerSample is the most pairs from which the aligner learns; the default is
	// a million. It aligns all the pairs.
	AlignerSample int `json:"aligner_sample,omitempty"`

	Seed     uint64        `json:"seed"`
	Threads  int           `json:"-"` // 0 means every core; the result is the same
	Progress progress.Func `json:"-"`
}

// Check reports a setting that [Train] would refuse.
func (o Options) Check() error {
	if o.SyntacticStates < 0 || o.SyntacticStates > lpcfg.MaxStates || o.SemanticStates < 0 || o.SemanticStates > 10_000 {
		return fmt.Errorf("there may be 1 to %d syntactic and 1 to 10,000 semantic states", lpcfg.MaxStates)
	}
	if o.StateSample < 0 || o.AlignerSample < 0 {
		return errors.New("the size of a sample cannot be negative")
	}
	return nil
}

// Train builds every method, and the ranker, from pairs of English paraphrases.
// It streams them, in time that is linear in their number, and keeps the counts of
// phrases in a temporary file. [Count] and [Merge] do the same on several machines.
func Train(ctx context.Context, data Data, options Options) (*Model, error) {
	t, err := countShard(ctx, data, options, shard.Shard{})
	if err != nil {
		return nil, err
	}
	defer t.phrases.Close()
	return t.model(ctx)
}

// tally is all that a model is made from, for a corpus or one shard of it.
type tally struct {
	uncounted
	options  Options
	tagger   *tagger.Model
	language *ngram.Model // nil in all shards but the first
	phrases  *phrase.Counter
	rules    *lattice.Counts
}

// uncounted is what does not add up over shards. Its fields are exported for gob.
type uncounted struct {
	Checksum string // of the pairs
	MinCount int
	Names    names
	PPDB     []lexicon.Paraphrase
	Judged   []bitext.Judged
}

func newTally(u uncounted) (*tally, error) {
	phrases, err := phrase.NewCounter(phrase.Options{MaxWords: 6, MinCount: u.MinCount, MaxTargets: 10})
	return &tally{uncounted: u, phrases: phrases, rules: lattice.NewCounts()}, err
}

func countShard(ctx context.Context, data Data, options Options, share shard.Shard) (*tally, error) {
	if err := options.Check(); err != nil {
		return nil, err
	}
	if data.Parser == nil || data.Parser.Tagger() == nil {
		return nil, errors.New("training needs a parser that was learned from trees")
	}
	if data.Judged == nil {
		data.Judged = Judgements()
	}
	corpus, err := readCorpus(ctx, data, options.Progress)
	if err != nil {
		return nil, err
	}
	c := &counter{corpus: corpus, options: options, parser: data.Parser, shard: share}
	if err := c.share(); err != nil {
		return nil, err
	}
	c.names = learnNames(c.spellAll(c.spellings.Words()))
	t, err := newTally(uncounted{c.checksum, min(2, 1+len(c.pairs)/smallCorpus), c.names, data.PPDB, data.Judged})
	if err != nil {
		return nil, err
	}
	t.options, t.tagger, t.language = options, data.Parser.Tagger(), data.Language
	if t.language == nil && share.Index <= 1 {
		t.language, err = ngram.Train(ctx, c.spellAll(c.folded), ngram.Options{Order: 4, MinCount: t.MinCount, Progress: options.Progress})
	}
	// Each stage has its own large tables. Left to itself, the collector would let the
	// next stage grow on top of them, to twice their size.
	if runtime.GC(); err == nil {
		err = c.countPhrases(ctx, t.phrases)
	}
	if runtime.GC(); err == nil {
		t.rules, err = c.countRules(ctx)
	}
	if runtime.GC(); err != nil {
		t.phrases.Close()
		return nil, err
	}
	return t, nil
}

func (t *tally) model(ctx context.Context) (m *Model, err error) {
	m = &Model{
		tagger: t.tagger, names: t.Names, language: t.language, rules: rewrite.English(),
		options: t.options, data: map[string]string{"pairs": t.Checksum},
	}
	t.options.Progress.Report("estimating grammars", 0, 0)
	if m.grammar, m.layers, err = t.rules.Grammars(); err != nil {
		return nil, err
	}
	t.rules = nil
	t.options.Progress.Report("counting phrases", 0, 0)
	if m.phrases, err = t.phrases.Table(ctx); err != nil {
		return nil, err
	}
	m.ppdb = lattice.NewPPDB(t.PPDB, m.worth(stems{}))
	return m.Refit(t.Judged)
}

// worth rates a rule of PPDB, which covers all of English, for this corpus: by the
// count of the pair in the phrase table, and else by the paraphrase's frequency.
func (m *Model) worth(s stems) func(source, target string) float64 {
	return func(source, target string) float64 {
		words := strings.Fields(target)
		if s.of(source) == s.of(target) || slices.ContainsFunc(slices.Concat(words, strings.Fields(source)), m.isProtected) {
			return 0
		}
		logProb, _ := m.language.ScoreWords(ngram.Empty, words)
		return float64(m.entry(source, target).Count) + math.Exp(logProb)
	}
}

// isProtected reports whether a word may neither be brought in nor replaced.
func (m *Model) isProtected(word string) bool {
	return m.names[word] != "" || isNumber(word) || isNegation(word) || isPunctuation(word) && word != "," || m.language.ID(word) == ngram.Unknown
}

// entry returns a pair's entry in the phrase table, or one with no count.
func (m *Model) entry(source, target string) phrase.Entry {
	for _, entry := range m.phrases.Lookup(source) {
		if entry.Target == target {
			return entry
		}
	}
	return phrase.Entry{}
}
