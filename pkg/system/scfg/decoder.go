package scfg

import (
	"cmp"
	"math"
	"slices"

	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/algorithm/ngram"
	"github.com/parasem/parasem/pkg/structure/text"
)

const (
	linkCacheBits = 15
	// minCount is the least count of a rule that is used.
	minCount = 0.02
)

// decoder holds one sentence, and what its charts share. It serves one goroutine.
type decoder struct {
	scorer
	model *Model
	// While training, example is the one being parsed and own is its share of the
	// counts. Otherwise own is empty.
	example  *example
	own      *tally
	held     share
	language *ngram.Model
	// lenient lets an example use the rules that it alone gave, at a low count.
	lenient bool

	tokens   []token
	bag      []bagWord
	examples float64   // in the corpus, but for those held out
	skipSum  []float64 // the score of skipping all words before a position
	names    []nameMatch
	kin      map[string]kin

	stamp        uint32 // tells this sentence's scores from stale ones
	linkStamp    uint32 // the same for links, whose scores change only in training
	symbolScores []stampedScore
	linkScores   [1 << linkCacheBits]struct {
		key linear.Key
		stampedScore
	}
	sideRules []sideRules
	scored    []scoredRule

	free, forced chart
}

type stampedScore struct {
	stamp uint32
	score float64
}

// bagWord is one of the distinct words of the sentence.
type bagWord struct {
	key      linear.Key
	examples float64
}

type token struct {
	text     string // folded
	word     int32  // whose counts say how often it is skipped; -1 for part of a name
	key      linear.Key
	unknown  bool
	readings []reading
}

type scoredRule struct {
	*rule
	score float64
}

// sideRules has the rules of a side that a chart may use, best first.
type sideRules struct {
	stamp uint32
	lists [ruleLists][]scoredRule
}

func newDecoder(m *Model) *decoder {
	g := m.grammar
	d := &decoder{model: m, language: m.language, own: newTally(g), kin: map[string]kin{}, symbolScores: make([]stampedScore, g.symbols.Len()), sideRules: make([]sideRules, 2*g.sides)}
	d.free.decoder, d.forced.decoder = d, d
	d.use(m.weights, !m.options.MERT)
	return d
}

// read prepares a sentence for the charts, under the current weights.
func (d *decoder) read(words []string) {
	if d.stamp++; d.stamp == 0 {
		clear(d.symbolScores)
		clear(d.linkScores[:])
		clear(d.sideRules)
		d.stamp, d.linkStamp = 1, 0
	}
	if d.example != nil || d.linkStamp == 0 {
		d.linkStamp = d.stamp
	}
	d.tokens, d.bag, d.scored = d.tokens[:0], d.bag[:0], d.scored[:0]
	for _, word := range words {
		d.tokens = append(d.tokens, d.token(text.Fold(word)))
	}
	d.findNames(words)
	d.examples = max(1, d.count(occurrence(anything, anything)))
	d.skipSum = append(d.skipSum[:0], 0)
	for i, t := range d.tokens {
		if word := (bagWord{t.key, d.count(occurrence(t.key, anything))}); !slices.Contains(d.bag, word) {
			d.bag = append(d.bag, word)
		}
		d.skipFeatures(i)
		d.skipSum = append(d.skipSum, d.skipSum[i]+d.take())
	}
}

func (d *decoder) wordCount(id int32) float64 { return without(d.model.counts.words, d.own.words, id) }

func (d *decoder) token(word string) token {
	t := token{text: word, key: linear.Hash(word)}
	id, known := d.model.grammar.words.ID(word)
	if t.unknown = !known || d.wordCount(id) == 0; !t.unknown || known && d.lenient {
		t.word, t.readings = id, []reading{{word: id}}
	}
	if t.unknown {
		t.word, t.key = unknownID, linear.Hash(unknownWord)
	}
	if !known {
		id = -1
	}
	if !d.lenient && !d.model.options.MERT {
		t.readings = d.otherReadings(t.readings, word, id)
	}
	return t
}

// keyAt returns a word's key, or one for the edge of the sentence.
func (d *decoder) keyAt(position int) linear.Key {
	if position < 0 || position >= len(d.tokens) {
		return 0
	}
	return d.tokens[position].key
}

// floor is the count of a rule that the held example alone gave.
func (d *decoder) floor(r *rule) float64 {
	if !d.lenient {
		return minCount
	}
	// Larger rules are less likely to be right.
	return math.Pow(0.1, float64(len(r.words)+len(r.meaning.symbols)))
}

// rulesAt scores the rules of a side, once for each sentence and chart.
func (d *decoder) rulesAt(s *side, gold *goldForm) *[ruleLists][]scoredRule {
	at := 2 * s.id
	if gold != nil {
		at++
	}
	known := &d.sideRules[at]
	if known.stamp == d.stamp {
		return &known.lists
	}
	known.stamp = d.stamp
	for list, rules := range s.rules {
		start := len(d.scored)
		for _, r := range rules {
			if (d.lenient || without(d.model.counts.rules, d.own.rules, r.id) >= minCount) && (gold == nil || gold.admits(r.meaning)) {
				d.ruleFeatures(r)
				d.scored = append(d.scored, scoredRule{r, d.take()})
			}
		}
		known.lists[list] = d.scored[start:]
		slices.SortFunc(known.lists[list], func(a, b scoredRule) int { return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.id, b.id)) })
	}
	return &known.lists
}
