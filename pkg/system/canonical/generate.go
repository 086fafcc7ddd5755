package canonical

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/kljensen/snowball/english"

	"github.com/parasem/parasem/pkg/algorithm/align"
	"github.com/parasem/parasem/pkg/algorithm/link"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/logic"
)

// Search is the space of logical forms.
type Search string

// The spaces. The zero value is Compositional for a store of up to
// 40 relations, and otherwise Templates.
const (
	Templates     Search = "templates"     // the paper's five
	Compositional Search = "compositional" // nested, with superlatives
)

// smallSchema is the most relations for which search is compositional by default.
const smallSchema = 40

// Options are the settings of a [Generator].
type Options struct {
	Search Search
	Beam   int // forms of one depth that compositional search extends; the default is 12
	Depth  int // of compositional search; the default is 5
	// Simple is the paper's SimpleGen: an utterance is only the descriptions of its parts.
	Simple bool
}

// Generator makes candidates from one store. It is safe for concurrent use.
type Generator struct {
	store   kb.Store
	options Options
	known   map[string]bool // the store's relations
	current atomic.Pointer[memory]
}

// Check returns an error for settings that [NewGenerator] would refuse.
func (o Options) Check() error {
	const maxBeam, maxDepth = 10_000, 10
	switch {
	case o.Search != "" && o.Search != Templates && o.Search != Compositional:
		return fmt.Errorf("the search must be %s or %s, not %q", Templates, Compositional, o.Search)
	case o.Beam < 0 || o.Beam > maxBeam || o.Depth < 0 || o.Depth > maxDepth:
		return fmt.Errorf("the beam must be from 1 to %d, and the depth from 1 to %d", maxBeam, maxDepth)
	}
	return nil
}

// NewGenerator fails with [kb.ErrEmptyBase] if the store has no facts.
func NewGenerator(ctx context.Context, store kb.Store, options Options) (*Generator, error) {
	if err := options.Check(); err != nil {
		return nil, err
	}
	relations, err := store.Relations(ctx, math.MaxInt)
	if err != nil {
		return nil, err
	}
	if options.Search == "" && len(relations) <= smallSchema {
		options.Search = Compositional
	}
	options.Search, options.Beam, options.Depth = cmp.Or(options.Search, Templates), cmp.Or(options.Beam, 12), cmp.Or(options.Depth, 5)
	g := &Generator{store: store, options: options, known: map[string]bool{}}
	for _, id := range relations {
		g.known[id] = true
	}
	return g, nil
}

// Options returns the settings, with their defaults filled in.
func (g *Generator) Options() Options { return g.options }

func (g *Generator) nests() bool { return g.options.Search == Compositional }

// Generate returns a question's candidates. It calls score on each, in order, for
// its promise as a part of a larger form; if score is nil, all are equal.
func (g *Generator) Generate(ctx context.Context, question link.Question, score func(*Candidate) float64) ([]*Candidate, error) {
	if score == nil {
		score = func(*Candidate) float64 { return 0 }
	}
	s := g.newSearch(ctx, question)
	if g.nests() {
		s.compose(question, score)
	} else {
		s.templates(question)
		for _, c := range s.candidates {
			score(c)
		}
	}
	if s.err != nil {
		return nil, s.err
	}
	return s.candidates, nil
}

func (g *Generator) newSearch(ctx context.Context, question link.Question) *search {
	known := g.current.Load()
	if known == nil || known.size.Load() > maxRemembered {
		known = &memory{sets: map[uint64][]*Denotation{}, relations: map[relationKey]*Relation{}, classes: map[string]*class{}}
		g.current.Store(known)
	}
	return &search{Generator: g, memory: known, ctx: ctx, err: ctx.Err(), triggers: triggersOf(question.Words)}
}

// triggers says which operators a question's words call for. Without them, the
// operators would give many right answers for wrong reasons.
type triggers struct {
	count, sum, negation, comparison bool
	superlatives                     int
}

func triggersOf(words []string) (t triggers) {
	for _, word := range words {
		switch word {
		case "many", "much", "number", "count":
			t.count = true
		case "total", "combined", "sum", "altogether", "together":
			t.sum = true
		case "not", "n't", "no", "never", "except", "excluding", "without", "outside":
			t.negation = true
		case "than", "before", "after", "over", "under", "above", "below", "since":
			t.comparison = true
		case "most", "least", "first", "last", "top", "worst", "maximum", "minimum", "max", "min":
			t.superlatives++
		default:
			if strings.HasSuffix(word, "est") {
				t.superlatives++
			}
		}
	}
	return t
}

// offer adds a candidate, with its utterance and traits.
func (s *search) offer(c *Candidate, wh phrase, traits ...*Word) {
	offered := *c
	offered.Traits = append(append(make([]*Word, 0, len(c.Traits)+len(traits)+3), c.Traits...), traits...)
	offered.Traits = s.appendAnswerTraits(offered.Traits, c)
	s.candidates = append(s.candidates, offered.ask(wh, s.options.Simple))
}

func (s *search) appendAnswerTraits(traits []*Word, c *Candidate) []*Word {
	traits = append(traits, lengths[min(len(c.Operators), len(lengths)-1)], sizeTrait(c.set))
	if c.set != nil && c.set.computed == nil {
		if s.describe(c.set); len(c.reach.nodes) > 0 {
			traits = append(traits, kinds[kindOf(c.reach)])
		}
	}
	return traits
}

// The positions in kinds.
const (
	nameKind = iota
	numberKind
	dateKind
	countKind
)

// kindOf tells a set's kind by its ends, as nodes sort by kind. Names mixed with
// numbers, as titles of books are, count as names.
func kindOf(d *Denotation) int {
	if len(d.nodes) == 0 {
		return nameKind
	}
	_, firstNumber, firstDate := kb.Magnitude(d.nodes[0])
	switch _, lastNumber, lastDate := kb.Magnitude(d.nodes[len(d.nodes)-1]); {
	case firstNumber && lastNumber:
		return numberKind
	case lastDate && (firstDate || firstNumber): // a year is a number
		return dateKind
	}
	return nameKind
}

// entity returns the candidate for one or more namesakes, the first of some rank.
func (s *search) entity(rank int, namesakes ...link.Link) *Candidate {
	var nodes []kb.Node
	var terms []*logic.Term
	for _, l := range namesakes {
		if l.Term.Kind == logic.Call {
			l.Term = call("entity", l.Term)
		}
		nodes, terms = append(nodes, l.Node), append(terms, l.Term)
	}
	slices.Sort(nodes)
	set, label := s.set(nodes), ""
	if names := s.describe(set).names; len(names) > 0 {
		label = names[0].String()
	}
	return entityCandidate(EntityWord(label, namesakes[0], rank), set, func() *logic.Term { return logic.Flatten(connect(logic.Or, terms...)) })
}

// step follows an edge. An entity is not its own spouse, so it leaves itself out.
func (s *search) step(from *Candidate, e edge, origin *Candidate) *Candidate {
	c := from.join(e.Relation, e.also, e.to)
	c.head = e.Relation.to
	if origin == nil || e.to == nil || len(origin.set.nodes) != 1 || !e.to.has(origin.set.nodes[0]) {
		return c
	}
	inner := c.build
	c.set = s.filter(e.to, origin.set, false)
	c.reach, c.build = c.set, func() *logic.Term { return connect(logic.And, inner(), connect(logic.Not, origin.build())) }
	c.Traits = append(c.Traits, butItself)
	return c
}

func (s *search) isMediators(d *Denotation) bool { return d != nil && s.describe(d).mediators }

// templates lists the forms of the paper's five templates.
func (s *search) templates(question link.Question) {
	var forms []*Candidate
	add := func(from *Candidate, e edge, origin *Candidate) {
		if c := s.step(from, e, origin); !s.isMediators(c.set) && (c.set == nil || len(c.set.nodes) > 0) {
			c.Traits = append(c.Traits, e.traits...)
			forms = append(forms, c)
		}
	}
	entities := make([]*Candidate, len(question.Links))
	for rank, l := range question.Links {
		entity := s.entity(rank, l)
		entities[rank] = entity
		for _, e := range s.edges(entity.set) {
			if !s.isMediators(e.to) {
				add(entity, e, entity)
				continue
			}
			first := s.step(entity, e, nil)
			for _, second := range s.edges(e.to) {
				add(first, second, entity)
			}
		}
	}
	for i, a := range question.Links {
		for j, b := range question.Links[:i] {
			if a.Overlaps(b) {
				continue
			}
			for _, both := range s.intersections(entities[j], entities[i], func(edge) bool { return true }) {
				if !s.isMediators(both.set) {
					forms = append(forms, both)
					continue
				}
				for _, e := range s.edges(both.set) {
					if e.to != entities[i].set {
						add(both, e, entities[j])
					}
				}
			}
		}
	}
	focus := focusOf(question.Words)
	offer := func(c *Candidate) {
		s.offer(c, what, s.nameTraits(c.set)...)
		s.count(c)
	}
	for _, c := range forms {
		if c.head == nil && c.set != nil {
			if typ := s.typeOf(c.set); typ != nil {
				c.head, c.Traits = typ.description, append(c.Traits, typ.trait)
			}
		}
		offer(c)
		for _, restricted := range s.typed(c, focus) {
			offer(restricted)
		}
	}
}

// maxIntersections bounds the forms that one pair of entities gives.
const maxIntersections = 30

// intersections follows the wanted edges of two entities, and returns the pairs that
// share some but not all of their members, or that share mediators.
func (s *search) intersections(left, right *Candidate, wanted func(edge) bool) (found []*Candidate) {
	others := s.edges(right.set)
	for _, a := range s.edges(left.set) {
		for _, b := range others {
			if a.to == nil || b.to == nil || len(found) == maxIntersections || !meet(a.to, b.to) || !wanted(a) || !wanted(b) {
				continue
			}
			if both := s.filter(a.to, b.to, true); both != a.to && both != b.to || s.isMediators(both) {
				found = append(found, s.step(left, a, nil).intersect(s.step(right, b, nil), both))
			}
		}
	}
	return found
}

func meet(a, b *Denotation) bool {
	if x, y := &a.sketch, &b.sketch; x[0]&y[0]|x[1]&y[1]|x[2]&y[2]|x[3]&y[3] == 0 {
		return false
	}
	if len(a.nodes) > len(b.nodes) {
		a, b = b, a
	}
	return slices.ContainsFunc(a.nodes, b.has)
}

// focusOf returns the stems of the first few content words after "what", "which" or "many".
func focusOf(words []string) (stems []string) {
	at := slices.IndexFunc(words, func(w string) bool { return w == "what" || w == "which" || w == "many" })
	for _, word := range words[at+1 : min(len(words), at+6)] {
		if _, content := align.WordClass(word); content && at >= 0 && len(stems) < 2 {
			stems = append(stems, english.Stem(word, true))
		}
	}
	return stems
}

// typed returns Type.t ⊓ z for each type that the question names and that leaves something out.
func (s *search) typed(z *Candidate, focus []string) (found []*Candidate) {
	if z.set == nil || len(z.set.nodes) < 2 || focus == nil {
		return nil
	}
	for _, c := range s.subsets(z.set) {
		if c.members != z.set && slices.Contains(focus, c.stem) {
			found = append(found, z.restrict(c.class, c.members, nil))
		}
	}
	return found
}

// restrict keeps the members of a class, whose description goes before a noun.
func (c *Candidate) restrict(to *class, members *Denotation, noun phrase) *Candidate {
	restricted := c.extend(to.symbol, nil, members, func() *logic.Term {
		return connect(logic.And, to.dcs(), c.build())
	})
	restricted.head = slices.Concat(to.description, noun)
	return restricted
}

func (s *search) count(z *Candidate) {
	if !s.triggers.count {
		return
	}
	var number *Denotation
	if z.set != nil {
		if kindOf(z.reach) != nameKind {
			return
		}
		number = computed(float64(len(z.set.nodes)))
	}
	counted := z.extend(counting, nil, number, func() *logic.Term { return call("count", z.build()) })
	s.offer(counted, howMany, kinds[countKind], sizeTrait(z.set))
}

func lastStem(description phrase) string {
	if len(description) == 0 {
		return ""
	}
	return english.Stem(strings.ToLower(description[len(description)-1].Text), true)
}
