package scfg

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/parasem/parasem/pkg/algorithm/forest"
	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/system/ghkm"
)

// candidate is one form of the whole sentence.
type candidate struct {
	chart       *chart
	root        forest.Node
	form        *logic.Term
	symbols     []string // as the language model reads the form
	overall     float64  // the score of the features of the whole form
	score       float64
	probability float64 // set only for a user's sentence
}

// passesOverName reports a derivation that guesses a name, yet skips a known one of
// the same class: "wrote" as the film in "who wrote alien".
func (k candidate) passesOverName() bool {
	var skipped [MaxWords]bool
	var guessed []int32
	var visit func(forest.Node)
	visit = func(node forest.Node) {
		id := k.chart.forest.BestEdge(node)
		e := k.chart.edges[id]
		if e.name != nil && e.name.guessed {
			guessed = append(guessed, e.name.class)
		}
		k.chart.eachSkipped(e, func(position int) { skipped[position] = true })
		for _, tail := range k.chart.forest.Tails(id) {
			visit(tail)
		}
	}
	visit(k.root)
	return slices.ContainsFunc(k.chart.names, func(n nameMatch) bool {
		return !n.guessed && slices.Contains(guessed, n.class) && !slices.Contains(skipped[n.start:n.end], false)
	})
}

func (k candidate) is(gold *goldForm) bool { return k.chart.items[k.root].print[0] == gold.print }

// candidates builds the chart's forms, and ranks them with the features that
// need a whole one.
func (c *chart) candidates() []candidate {
	list := make([]candidate, 0, len(c.roots))
	for _, root := range c.roots {
		b := formBuilder{chart: c}
		form := c.model.shape.undo(b.build(root, nil))
		if form == nil {
			continue
		}
		k := candidate{chart: c, root: root, form: form, symbols: c.model.symbolsOf(form, b.names)}
		c.formFeatures(k.symbols)
		k.overall = c.take()
		k.score = k.overall + c.items[root].score
		list = append(list, k)
	}
	slices.SortStableFunc(list, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	return list
}

// symbolsOf writes a form for the language model: its predicates from left to
// right, with all names alike. In the paper's setting it also has the variables,
// since no other feature there looks at how predicates are joined.
func (m *Model) symbolsOf(form *logic.Term, names []string) []string {
	symbols := make([]string, 0, 16)
	var variables []string
	for t := range form.All() {
		switch {
		case isConstant(t) && slices.Contains(names, t.Name):
			symbols = append(symbols, "<name>")
		case t.Kind != logic.Variable && t.Kind != logic.And:
			symbol := " " + ghkm.Label(t)
			if m.options.MERT {
				symbol += variablePattern(t, &variables)
			}
			symbols = append(symbols, symbol)
		}
	}
	return symbols
}

// variablePattern writes each variable of a predicate as new, the newest, the one
// before that, or older. It then adds the new ones to those seen, newest first.
func variablePattern(t *logic.Term, seen *[]string) string {
	var pattern []byte
	before := *seen
	for _, arg := range t.Args {
		if arg.Kind != logic.Variable {
			continue
		}
		pattern = append(pattern, ' ', "n012"[1+min(slices.Index(before, arg.Name), 2)])
		if !slices.Contains(*seen, arg.Name) {
			*seen = append([]string{arg.Name}, *seen...)
		}
	}
	return string(pattern)
}

func (d *decoder) formFeatures(symbols []string) {
	d.add(languageModel, d.language.LogProb(symbols))
}

// abstentionFeatures are those of giving no form, which competes with the forms.
func (d *decoder) abstentionFeatures() {
	d.mark(abstention, 0, abstainAlways)
	d.markAs(abstention, 0, abstainByLength, float64(len(d.tokens))/4)
	for _, t := range d.tokens {
		if t.unknown && t.word >= 0 {
			d.mark(abstention, 0, abstainByUnknownWords)
		}
	}
}

const (
	abstainAlways linear.Key = iota
	abstainByLength
	abstainByUnknownWords
)

// probabilities returns that of each candidate, and last that of giving none.
func (d *decoder) probabilities(list []candidate) []float64 {
	scores := make([]float64, len(list)+1)
	for i, k := range list {
		scores[i] = k.score
	}
	d.abstentionFeatures()
	if scores[len(list)] = d.take(); d.model.options.MERT && len(list) > 0 {
		scores[len(list)] = math.Inf(-1)
	}
	linear.Softmax(scores)
	return scores
}

// formBuilder builds the form of a node's best derivation. It is β-reduction
// made direct: a rule's parameters are replaced by its parent's variables.
type formBuilder struct {
	*chart
	variables int
	names     []string
}

func (b *formBuilder) build(node forest.Node, parameters []*logic.Term) *logic.Term {
	id := b.forest.BestEdge(node)
	e := b.edges[id]
	if e.name != nil {
		b.names = append(b.names, e.name.constant)
		return b.model.names.term(e.name.class, e.name.constant)
	}
	variables := make([]*logic.Term, e.rule.meaning.variables)
	copy(variables, parameters)
	return b.part(e.rule.meaning.root, variables, b.forest.Tails(id))
}

func (b *formBuilder) part(p *part, variables []*logic.Term, tails []forest.Node) *logic.Term {
	if p.variable >= 0 && variables[p.variable] == nil {
		variables[p.variable] = &logic.Term{Kind: logic.Variable, Name: variableName(b.model.options.Notation, b.variables)}
		b.variables++
	}
	if p.isVariable() {
		return variables[p.variable]
	}
	if p.hole < 0 && len(p.args) == 0 {
		return p.term
	}
	args := make([]*logic.Term, 0, len(p.args))
	for _, arg := range p.args {
		if t := b.part(arg, variables, tails); t.Kind == logic.And && p.term.Kind == logic.And {
			args = append(args, t.Args...)
		} else {
			args = append(args, t)
		}
	}
	if p.hole >= 0 {
		return b.build(tails[p.hole], args)
	}
	t := p.term.With(args...)
	if p.variable >= 0 {
		t.Name = variables[p.variable].Name
	}
	return t
}

func variableName(notation logic.Notation, i int) string {
	if notation == logic.SExpr {
		return "$" + strconv.Itoa(i)
	}
	return ghkm.Parameter(i)
}
