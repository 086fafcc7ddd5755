package ccg

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/parasem/parasem/pkg/algorithm/inflect"
	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/structure/conllu"
	"github.com/parasem/parasem/pkg/system/depparse"
)

// MaxWords is the longest sentence that is parsed.
const MaxWords = 150

// The causes for which a sentence gets no derivation.
var (
	ErrEmpty   = errors.New("the sentence is empty")
	ErrTooLong = errors.New("the sentence is too long")
	ErrNoParse = errors.New("the grammar has no derivation of the sentence")
)

// Parser is a trained supertagger and chart parser. It is safe for concurrent use.
type Parser struct {
	options     Options
	network     *depparse.Model
	grammar     *grammar
	categories  []*Category // by label of the network; nil for all the rare ones
	bases       []string    // sorted, for finding lemmas
	capitalized []string    // sorted, for undoing only the capital that starts a sentence
	charts      sync.Pool
}

// Supertag is a category that a word may have in its sentence.
type Supertag struct {
	Category *Category
	LogProb  float64
}

// reading is what the network makes of a sentence.
type reading struct {
	leaves []Derivation
	tags   [][]Supertag
	heads  [][]float64 // probabilities, in the shape of depparse.Arcs.Scores
}

const (
	maxSupertags   = 12
	leastSupertag  = 1e-4 // probability
	leastHeadShare = 0.01
)

func (p *Parser) read(words []string) (reading, error) {
	if len(words) == 0 {
		return reading{}, ErrEmpty
	} else if len(words) > MaxWords {
		return reading{}, fmt.Errorf("%w: it has %d words, and the limit is %d", ErrTooLong, len(words), MaxWords)
	} else if err := checkWords(words); err != nil {
		return reading{}, err
	}
	arcs, err := p.network.Arcs(conllu.New(words...))
	if err != nil {
		return reading{}, err
	}
	r := reading{tags: make([][]Supertag, len(words)), heads: arcs.HeadProbabilities()}
	given, total := make([]float32, len(p.categories)), make([]float64, len(p.categories))
	for i, word := range arcs.Sentence.Words {
		r.leaves = append(r.leaves, Derivation{Word: word.Form, Tag: word.XPOS})
		clear(total)
		least := leastHeadShare * slices.Max(r.heads[i])
		for head, probability := range r.heads[i] { // the network gives a category for each head
			if probability >= least {
				arcs.LabelScores(given, i, head)
				linear.Softmax(given)
				for label, share := range given {
					total[label] += probability * float64(share)
				}
			}
		}
		for label, probability := range total {
			if p.categories[label] != nil && probability >= leastSupertag {
				r.tags[i] = append(r.tags[i], Supertag{p.categories[label], math.Log(probability)})
			}
		}
		slices.SortStableFunc(r.tags[i], func(a, b Supertag) int { return cmp.Compare(b.LogProb, a.LogProb) })
		r.tags[i] = r.tags[i][:min(len(r.tags[i]), maxSupertags)]
	}
	return r, nil
}

// Supertags returns the likely categories of each word, best first.
func (p *Parser) Supertags(words []string) ([][]Supertag, error) {
	r, err := p.read(words)
	return r.tags, err
}

// Parse returns the best derivation of a tokenized sentence, in any letter case.
func (p *Parser) Parse(words []string) (*Derivation, error) {
	r, err := p.read(words)
	if err != nil {
		return nil, err
	}
	// Scores count from each word's best, so a floor on them prunes no better
	// derivation than it finds, and most sentences need only the first.
	for i, tags := range r.tags {
		for j := range slices.Backward(tags) {
			tags[j].LogProb -= tags[0].LogProb
		}
		best := slices.Max(r.heads[i])
		for head, probability := range r.heads[i] {
			r.heads[i][head] = math.Log(max(probability/best, 1e-9))
		}
	}
	return p.search(r, factored{r.heads, p.grammar}, beam{8, 8, -6}, beam{12, 12, -14}, beam{12, 14, -30}, beam{16, 20, -90})
}

// search tries wider and wider beams.
func (p *Parser) search(r reading, model scorer, beams ...beam) (*Derivation, error) {
	c, ok := p.charts.Get().(*chart)
	if !ok {
		c = &chart{grammar: p.grammar, symbols: map[string]*symbol{}, listed: map[*Category]*symbol{}}
	}
	defer p.charts.Put(c)
	for _, b := range beams {
		if top := c.parse(r.tags, model, b); top != nil {
			return p.Lemmatized(top.derivation(r.leaves)), nil
		}
	}
	return nil, ErrNoParse
}

// Lemmatized returns a copy of a derivation whose leaves have lemmas, found with
// the help of the base forms that training saw.
func (p *Parser) Lemmatized(d *Derivation) *Derivation {
	d = d.clone()
	leaves := d.Leaves()
	if i := slices.IndexFunc(leaves, isLexical); i >= 0 && p.keepsCapital(leaves[i:]) {
		leaves[i].Lemma = leaves[i].Word
	}
	for i, word := range spellings(leaves) {
		leaves[i].Lemma = inflect.Lemma(word, inflectionTag(leaves[i]), p.bases)
	}
	return d
}

// factored scores a derivation by its supertags and dependencies.
type factored struct {
	arcs    [][]float64
	grammar *grammar
}

// ruleWeight scales the log frequencies of unary rules and of root categories.
const ruleWeight = 0.3

func (f factored) binary(_ *symbol, left, right *item, head int) float64 {
	if head == 0 {
		return f.arcs[right.head][left.head+1]
	}
	return f.arcs[left.head][right.head+1]
}

func (f factored) unary(rule unary, _ *item) float64 { return ruleWeight * rule.logProb }

func (f factored) root(top *item) float64 {
	return f.arcs[top.head][0] + ruleWeight*f.grammar.rootLogProb(top.name)
}

func (f factored) outside(it *item, start, end int) float64 {
	row := f.arcs[it.head]
	best := slices.Max(row[:start+1])
	for _, score := range row[end+1:] {
		best = max(best, score)
	}
	return best
}
