package paraphrase

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/algorithm/phrase"
	"github.com/parasem/parasem/pkg/system/lattice"
)

// Method is a source of paraphrases.
type Method string

// The methods.
const (
	Pooled    Method = "pooled"    // all the others
	Naive     Method = "naive"     // samples over the input's own words
	PPDB      Method = "ppdb"      // samples over a lattice of PPDB's rules
	Bilayered Method = "bilayered" // samples over a lattice from the two-layer grammar
	MT        Method = "mt"        // the least similar of the ten best translations (Wubben et al. 2010)
	Rules     Method = "rules"     // written rules
	// Grammar is package reword's generator. It has a model of its own, and is not in the pool.
	Grammar Method = "grammar"
)

// Methods lists the methods, the default first.
func Methods() []Method { return []Method{Pooled, Naive, PPDB, Bilayered, MT, Rules} }

const (
	// MaxSamples is far more than a lattice has likely paths.
	MaxSamples = 100_000
	// maxSampled is the most words of a sentence that the grammar learns from or
	// samples for. Time is cubic, and longer samples are hardly ever sound.
	maxSampled = 24
	// The pool has cheaper sources. It samples only if they do not give enough, and
	// then only small lattices, with a narrow beam.
	enough, maxPooledVertices, pooledBeam = 5, 16, 10
	translations                          = 10
)

// Paraphrase is one rewording.
type Paraphrase struct {
	Text string `json:"text"`
	// Score, from 0 to 1, orders the list. It is Confidence, lowered for likeness
	// to the input and to the paraphrases above. For [MT] it is the share of
	// words that were edited.
	Score float64 `json:"score"`
	// Confidence estimates the chance that it is grammatical and means the same.
	Confidence float64 `json:"confidence"`
	Method     Method  `json:"method"`
	// Indirect says that it wraps the question in another, such as "Do you know…".
	Indirect bool `json:"indirect,omitempty"`
}

// Generator is what every source of paraphrases offers.
type Generator interface {
	// Paraphrase returns up to n different paraphrases, best first. Having none is no error.
	Paraphrase(sentence string, n int) ([]Paraphrase, error)
}

// GeneratorOptions are the settings of [Model.Generator].
type GeneratorOptions struct {
	Method  Method // the default is [Pooled]
	Samples int    // drawn from the grammar; the default is 300
	// MinConfidence drops doubtful paraphrases. The default is 0.5 for Pooled and
	// 0 for the other methods; a negative number keeps all.
	MinConfidence float64
	Tokenized     bool // split sentences at spaces only
	Seed          uint64
}

// Check reports a setting that [Model.Generator] would refuse.
func (o GeneratorOptions) Check() error {
	switch {
	case o.Method != "" && !slices.Contains(Methods(), o.Method):
		return fmt.Errorf("there is no method %q; choose from %v", o.Method, Methods())
	case o.Samples < 0 || o.Samples > MaxSamples:
		return fmt.Errorf("the number of samples must be from 1 to %d, not %d", MaxSamples, o.Samples)
	case !(o.MinConfidence <= 1):
		return fmt.Errorf("the least confidence must be at most 1, not %v", o.MinConfidence)
	}
	return nil
}

type generator struct {
	*Model
	GeneratorOptions
}

// Generator returns a generator that is safe for concurrent use. What it gives
// for a sentence depends on the seed, and not on the sentences before.
func (m *Model) Generator(options GeneratorOptions) (Generator, error) {
	if err := options.Check(); err != nil {
		return nil, err
	}
	options.Method, options.Samples = cmp.Or(options.Method, Pooled), cmp.Or(options.Samples, 300)
	if options.Method == Pooled {
		options.MinConfidence = cmp.Or(options.MinConfidence, 0.5)
	}
	return generator{m, options}, nil
}

func (g generator) Paraphrase(sentence string, n int) ([]Paraphrase, error) {
	s, err := g.read(sentence, g.Tokenized)
	if err != nil || n < 1 || !g.understands(s) {
		return nil, err
	}
	r := g.newRanking(s)
	if g.Method == MT {
		g.translate(r)
		return r.leastSimilar(n, g.MinConfidence), nil
	}
	if g.Method == Pooled || g.Method == Rules {
		for _, rewriting := range r.rewritings {
			r.propose(rewriting.Words, Rules)
		}
	}
	if g.Method == Pooled {
		g.translatePhrases(r)
	}
	r.judge(g.MinConfidence)
	if g.Method != Rules && (g.Method != Pooled || len(r.candidates) < enough) {
		g.sample(r)
		r.judge(g.MinConfidence)
	}
	return r.best(n), nil
}

// understands reports whether there are two words that the model knows, to reword.
func (m *Model) understands(s *sentence) bool {
	known := 0
	for _, word := range s.words {
		if m.knows(word) && !isPunctuation(word) {
			known++
		}
	}
	return known >= 2
}

func (g generator) translate(r *ranking) {
	allow := func(source phrase.Span, target []string) bool {
		for _, unit := range r.units[source.Start:source.End] {
			if unit.Fixed && !slices.Contains(target, unit.Word) {
				return false
			}
		}
		return !slices.ContainsFunc(target, func(word string) bool {
			return g.isProtected(word) && !slices.Contains(r.words[source.Start:source.End], word)
		})
	}
	kept := 0
	for _, t := range (phrase.Decoder{Table: g.phrases, Language: g.language}).Translate(r.words, 6*translations, allow) {
		if r.propose(r.group(t.Words), MT) {
			if kept++; kept == translations {
				return
			}
		}
	}
}

// translatePhrases proposes the translations that change just one phrase. The
// decoder's best change many, and are right only if every change is.
func (g generator) translatePhrases(r *ranking) {
	type change struct {
		units []string
		score float64
	}
	var changes []change
	for start := range r.words {
		for end := start + 1; end <= min(len(r.words), start+g.phrases.MaxWords()); end++ {
			source := strings.Join(r.words[start:end], " ")
			for _, entry := range g.phrases.Lookup(source) {
				if entry.Target != source {
					changes = append(changes, change{slices.Concat(r.words[:start], strings.Fields(entry.Target), r.words[end:]), entry.Forward + entry.Backward + math.Log(float64(entry.Count))})
				}
			}
		}
	}
	slices.SortStableFunc(changes, func(a, b change) int { return cmp.Compare(b.score, a.score) })
	for i, kept := 0, 0; i < len(changes) && kept < 2*translations; i++ {
		if r.propose(r.group(changes[i].units), MT) {
			kept++
		}
	}
}

func (g generator) sample(r *ranking) {
	if len(r.units) > maxSampled {
		return
	}
	l := g.lattice(r.sentence, g.Method)
	var options lattice.PruneOptions
	if g.Method == Pooled {
		if options.Beam = pooledBeam; l.Vertices > maxPooledVertices {
			return
		}
	}
	pruned := g.grammar.Prune(l, options)
	random := rand.New(rand.NewPCG(g.Seed, linear.Hash(strings.Join(r.words, " "))))
	for range g.Samples {
		words := pruned.Sample(random).Words
		if last := len(words) - 1; last > 0 && words[last] == lastWord(r.mark) {
			r.propose(words[:last], g.sampledBy(r, words[:last]))
		}
	}
}

// sampledBy names the lattice that a sample from the pooled one needed.
func (g generator) sampledBy(r *ranking, words []string) Method {
	if g.Method != Pooled {
		return g.Method
	}
	method := Naive
	for _, word := range words {
		if !slices.Contains(r.words, word) {
			if method = PPDB; !r.inPPDB[word] {
				return Bilayered
			}
		}
	}
	return method
}

// Lattice returns the lattice that a sampling method, or the pool, builds for a sentence.
func (m *Model) Lattice(sentence string, method Method) (*lattice.Lattice, error) {
	if !slices.Contains([]Method{Pooled, Naive, PPDB, Bilayered}, method) {
		return nil, fmt.Errorf("the method %q has no lattice", method)
	}
	s, err := m.read(sentence, false)
	if err != nil {
		return nil, err
	}
	return m.lattice(s, method), nil
}

func (m *Model) lattice(s *sentence, method Method) *lattice.Lattice {
	tokens := append(slices.Clone(s.units), lattice.Token{Word: lastWord(s.mark), Tag: ".", Fixed: true})
	if method == Naive {
		return lattice.Naive(tokens)
	}
	var alternatives []lattice.Alternative
	if method != Bilayered {
		alternatives = m.ppdb.Alternatives(tokens)
	}
	if method != PPDB {
		alternatives = append(alternatives, m.layers.Alternatives(tokens)...)
	}
	return lattice.New(tokens, slices.DeleteFunc(alternatives, func(a lattice.Alternative) bool {
		return slices.ContainsFunc(a.Words, m.isProtected) || a.End == a.Start+1 && !isContent(tokens[a.Start].Word)
	}))
}
