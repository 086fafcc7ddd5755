package ccg

import (
	"cmp"
	"context"
	"errors"
	"io"
	"maps"
	"math"
	"slices"

	"github.com/parasem/parasem/pkg/structure/conllu"
	"github.com/parasem/parasem/pkg/structure/model"
	"github.com/parasem/parasem/pkg/structure/progress"
	"github.com/parasem/parasem/pkg/system/depparse"
)

// Options are the settings of [Train]. The zero value is a good default.
type Options struct {
	// Epochs is the number of passes over the treebank. The default is 8 for a large
	// one, 16 for a thousand sentences, and at most 40.
	Epochs   int
	Units    int // size the network, as in [depparse.Options]
	Seed     uint64
	Threads  int           `json:"-"`
	Progress progress.Func `json:"-"`
}

// rareCategory is the label of all categories but the most frequent.
const rareCategory = "rare"

// grammar is what a treebank says of the rules that cannot apply freely.
type grammar struct {
	counts     ruleCounts
	unary      map[string][]unary
	restricted map[string]bool
}

type ruleCounts struct {
	Unary      map[string]map[string]int // by child and parent
	Restricted map[string]int            // by pairName
	Roots      map[string]int
	Sentences  int
}

type unary struct {
	to      *Category
	logProb float64 // of its use in a sentence
}

func pairName(left, right *Category) string {
	return left.Bare().String() + " " + right.Bare().String()
}

func newGrammar(counts ruleCounts) (*grammar, error) {
	g := &grammar{counts: counts, unary: map[string][]unary{}, restricted: map[string]bool{}}
	least := 1 + min(counts.Sentences/2500, 3) // rarer rules are mostly faults of the treebank
	for from, parents := range counts.Unary {
		for _, name := range slices.Sorted(maps.Keys(parents)) {
			to, err := ParseCategory(name)
			if err != nil {
				return nil, err
			}
			if parents[name] >= least {
				g.unary[from] = append(g.unary[from], unary{to, min(0, math.Log(float64(parents[name])/float64(counts.Sentences)))})
			}
		}
	}
	for pair, count := range counts.Restricted {
		g.restricted[pair] = count >= least
	}
	return g, nil
}

func (g *grammar) rootLogProb(name string) float64 {
	return math.Log((float64(g.counts.Roots[name]) + 1e-6) / float64(g.counts.Sentences+1))
}

// Train learns a parser from derivations, whose leaves need Penn tags.
func Train(ctx context.Context, derivations []*Derivation, options Options) (*Parser, error) {
	if len(derivations) == 0 {
		return nil, errors.New("there is no derivation to learn from")
	}
	counts := ruleCounts{map[string]map[string]int{}, map[string]int{}, map[string]int{}, len(derivations)}
	lexical, bases := map[string]int{}, map[string]bool{}
	for _, d := range derivations {
		counts.Roots[d.Category.String()]++
		for _, step := range d.Steps() {
			switch {
			case len(step.Children) == 0:
				lexical[step.Category.String()]++
				if among(step.Tag, "VB VBP NN") {
					bases[step.Word] = true
				}
			case step.Rule == TypeChanging || step.Rule == TypeRaising:
				from := step.Children[0].Category.String()
				if counts.Unary[from] == nil {
					counts.Unary[from] = map[string]int{}
				}
				counts.Unary[from][step.Category.String()]++
			case step.degree > 0 || step.Rule == Conjunction:
				counts.Restricted[pairName(step.Children[0].Category, step.Children[1].Category)]++
			}
		}
	}
	frequent := slices.SortedFunc(maps.Keys(lexical), func(a, b string) int { return cmp.Or(lexical[b]-lexical[a], cmp.Compare(a, b)) })
	for _, name := range frequent[min(len(frequent), depparse.MaxLabels-1):] {
		delete(lexical, name)
	}
	examples := slices.Concat(derivations, typedQuestions(derivations, options.Seed))
	sentences := make([]conllu.Sentence, len(examples))
	words := 0
	for i, d := range examples {
		heads := d.Heads()
		words += len(heads)
		for j, leaf := range d.Leaves() {
			word := conllu.Word{Form: leaf.Word, XPOS: leaf.Tag, Head: heads[j], Label: leaf.Category.String()}
			if lexical[word.Label] == 0 {
				word.Label = rareCategory
			}
			sentences[i].Words = append(sentences[i].Words, word)
		}
	}
	network, err := depparse.Train(ctx, sentences, depparse.Options{
		Epochs: cmp.Or(options.Epochs, 8+min(32, 150_000/words)), Units: options.Units, Seed: options.Seed, Threads: options.Threads, Progress: options.Progress,
	})
	if err != nil {
		return nil, err
	}
	options.Progress = nil
	return newParser(options, network, counts, slices.Sorted(maps.Keys(bases)), capitalized(derivations))
}

func newParser(options Options, network *depparse.Model, counts ruleCounts, bases, capitalized []string) (*Parser, error) {
	g, err := newGrammar(counts)
	if err != nil {
		return nil, err
	}
	p := &Parser{options: options, network: network, grammar: g, bases: bases, capitalized: capitalized}
	for _, label := range network.Labels() {
		var c *Category
		if label != rareCategory {
			if c, err = ParseCategory(label); err != nil {
				return nil, err
			}
		}
		p.categories = append(p.categories, c)
	}
	return p, nil
}

const kind, version = "ccg", 1

// Save writes the parser.
func (p *Parser) Save(out io.Writer) error {
	w := model.NewWriter(kind, version)
	w.SetSettings(p.options)
	e := w.Section("parser")
	e.JSON(p.grammar.counts)
	e.Strings(p.bases)
	e.Strings(p.capitalized)
	e.Nested(p.network.Save)
	return w.Save(out)
}

// Load reads what [Parser.Save] wrote.
func Load(in io.Reader) (*Parser, error) {
	r, err := model.Read(in, kind, version)
	if err != nil {
		return nil, err
	}
	var options Options
	var counts ruleCounts
	r.DecodeSettings(&options)
	d := r.Section("parser")
	d.JSON(&counts)
	bases, capitalized, network := d.Strings(), d.Strings(), model.Nested(d, depparse.Load)
	if err := r.Err(); err != nil {
		return nil, err
	}
	return newParser(options, network, counts, bases, capitalized)
}
