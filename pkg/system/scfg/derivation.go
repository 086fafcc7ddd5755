package scfg

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/algorithm/forest"
	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/system/ghkm"
)

// Derivation is the best way in which the grammar derives one form.
type Derivation struct {
	Parse
	Root *Step
	// Features are those of the whole form, such as its language model score.
	Features []Contribution
	// Score is the sum of all the contributions, here and in the steps.
	Score float64
}

// Step is one use of a rule or of a name.
type Step struct {
	Rule       ghkm.Rule
	Start, End int      // of the words that it covers
	Words      []int    // the rule's own words, which may have been read as others
	Skipped    []string // words within the span that nothing uses
	Features   []Contribution
	Children   []*Step // one for each nonterminal
}

// Contribution is what one kind of feature adds to a score.
type Contribution struct {
	Feature string
	Score   float64
}

// Explain is [Model.KBest] with the best derivation of each form.
func (m *Model) Explain(words []string, k int) ([]*Derivation, error) {
	return decode(m, words, k, func(best candidate, p Parse) *Derivation {
		c := best.chart
		d := &Derivation{Parse: p, Root: c.step(c.forest.Best(best.root))}
		d.Features = c.contributions(func() { c.formFeatures(best.symbols) })
		for _, total := range d.Totals() {
			d.Score += total.Score
		}
		return d
	})
}

func (c *chart) step(d *forest.Derivation) *Step {
	e := c.edges[d.Edge]
	s := &Step{Features: c.contributions(func() { c.edgeFeatures(d.Edge) })}
	if e.name != nil {
		s.Start, s.End = e.name.start, e.name.end
		s.Rule = ghkm.Rule{Nonterminal: c.model.grammar.categories[e.name.category], Body: c.model.names.term(e.name.class, e.name.constant), Size: 1}
		for position := s.Start; position < s.End; position++ {
			s.Words, s.Rule.Source = append(s.Words, position), append(s.Rule.Source, ghkm.Element{Word: c.tokens[position].text})
		}
		return s
	}
	s.Rule, s.Start, s.End = e.rule.Rule, int(c.dots[e.dot].first), int(c.dots[e.dot].end)
	if e.rule.list == startRules {
		s.Start, s.End = 0, len(c.tokens)
	}
	for at := e.dot; at >= 0; at = c.dots[at].previous {
		if c.dots[at].group < 0 {
			s.Words = slices.Insert(s.Words, 0, int(c.dots[at].start))
		}
	}
	c.eachSkipped(e, func(position int) { s.Skipped = slices.Insert(s.Skipped, 0, c.tokens[position].text) })
	for _, child := range d.Children {
		s.Children = append(s.Children, c.step(child))
	}
	return s
}

func (d *decoder) contributions(features func()) (list []Contribution) {
	d.visit = func(t template, key linear.Key, value float64) {
		list = append(list, Contribution{templateNames[t], value * d.weights.Get(key)})
	}
	features()
	d.visit = nil
	return summed(list)
}

// summed joins the contributions of each feature, and puts the largest first.
func summed(list []Contribution) (sums []Contribution) {
	for _, c := range list {
		if at := slices.IndexFunc(sums, func(sum Contribution) bool { return sum.Feature == c.Feature }); at >= 0 {
			sums[at].Score += c.Score
		} else if c.Score != 0 {
			sums = append(sums, c)
		}
	}
	slices.SortStableFunc(sums, func(a, b Contribution) int { return cmp.Compare(math.Abs(b.Score), math.Abs(a.Score)) })
	return sums
}

// Totals returns what each kind of feature adds to the score, largest first.
func (d *Derivation) Totals() []Contribution {
	all := slices.Clone(d.Features)
	d.Root.walk(0, func(s *Step, _ int) { all = append(all, s.Features...) })
	return summed(all)
}

// Score is what the step itself adds, without its children.
func (s *Step) Score() (sum float64) {
	for _, c := range s.Features {
		sum += c.Score
	}
	return sum
}

func (s *Step) walk(depth int, visit func(*Step, int)) {
	visit(s, depth)
	for _, child := range s.Children {
		child.walk(depth+1, visit)
	}
}

// String prints the form, each rule with its score, and each feature's total.
func (d *Derivation) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s\nprobability %.2f; this derivation scores %.2f\n\n", d.Text, d.Probability, d.Score)
	d.Root.walk(0, func(s *Step, depth int) {
		fmt.Fprintf(&b, "%+7.2f  %s%s", s.Score(), strings.Repeat("  ", depth), s.Rule)
		if len(s.Skipped) > 0 {
			fmt.Fprintf(&b, "  skipping: %s", strings.Join(s.Skipped, " "))
		}
		b.WriteByte('\n')
	})
	for _, c := range d.Totals() {
		fmt.Fprintf(&b, "\n%+7.2f  %s", c.Score, c.Feature)
	}
	return b.String()
}
