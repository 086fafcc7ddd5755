package canonical

import (
	"cmp"
	"maps"
	"slices"

	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/logic"
)

// subset is the members of a set that are in a class.
type subset struct {
	*class
	members *Denotation
}

type class struct {
	id          string
	symbol      *Word
	trait       *Word
	description phrase      // nil if the class is implied
	noun        phrase      // for the class as a whole
	ends        []*Relation // that lead to its members, if the class is implied
	stem        string      // of its last word
	stems       []string    // of its content words
	modifier    bool        // each of its members is in another class too, as with "major"
	all         *Denotation // only under compositional search, and if it is not too large
}

// dcs returns the form whose answer is the class's members.
func (c *class) dcs() *logic.Term {
	if c.ends == nil {
		return call("class", name(c.id))
	}
	var ends []*logic.Term
	for _, r := range c.ends {
		ends = append(ends, call(r.symbol.Text, &logic.Term{Kind: logic.Wildcard}))
	}
	return logic.Flatten(connect(logic.Or, ends...))
}

func (s *search) class(id string) *class {
	return shared(s, s.classes, id, func() *class {
		return s.newClass(id)
	})
}

func (s *search) newClass(id string) *class {
	words := describe(s.schema(id).Name, id)
	return &class{id: id, symbol: newWord("class " + id), trait: newWord("answer is " + id), description: words, noun: words, stem: lastStem(words), stems: Stems(Texts(words))}
}

// maxStartingClasses is the most classes, the largest, that search starts from.
const maxStartingClasses = 50

// startingClasses also gives every class its members, so it comes before any other use of classes.
func (s *search) startingClasses() []*class {
	return remember(&s.allClasses, s, func() (classes []*class) {
		all := ask(s, func() ([]kb.Class, error) { return s.store.AllClasses(s.ctx) })
		memberships := map[kb.Node]int{}
		for _, c := range all {
			for _, n := range c.Nodes {
				memberships[n]++
			}
		}
		for _, c := range all {
			known := shared(s, s.classes, c.Name, func() *class {
				created := s.newClass(c.Name)
				created.all = s.listed(c.Nodes)
				created.modifier = !slices.ContainsFunc(c.Nodes, func(n kb.Node) bool { return memberships[n] == 1 })
				return created
			})
			if known.all != nil && !s.isMediators(known.all) {
				classes = append(classes, known)
			}
		}
		if len(all) == 0 {
			classes = s.impliedClasses()
		}
		slices.SortStableFunc(classes, func(a, b *class) int { return cmp.Compare(len(b.all.nodes), len(a.all.nodes)) })
		return classes[:min(len(classes), maxStartingClasses)]
	})
}

// impliedClasses stand in for types in a base that has none. The subjects of a
// relation are one class and its objects another, and classes are joined if they
// share half of the smaller.
func (s *search) impliedClasses() (classes []*class) {
	for _, id := range slices.Sorted(maps.Keys(s.known)) {
		for _, backward := range []bool{true, false} {
			members := s.listed(ask(s, func() ([]kb.Node, error) { return s.store.Ends(s.ctx, id, backward) }))
			if members == nil || kindOf(members) != nameKind {
				continue
			}
			joined := &class{all: members, ends: []*Relation{s.relation(id, backward)}}
			classes = append(slices.DeleteFunc(classes, func(c *class) bool {
				alike := 2*len(s.filter(c.all, members, true).nodes) >= min(len(c.all.nodes), len(members.nodes))
				if alike {
					joined.all, joined.ends = s.union(c.all, joined.all), slices.Concat(c.ends, joined.ends)
				}
				return alike
			}), joined)
		}
	}
	for i, c := range classes {
		c.id, c.noun = "like "+c.ends[0].symbol.Text, thing
		c.symbol, c.trait = newWord("class "+c.id), newWord("answer is "+c.id)
		if at := slices.IndexFunc(c.ends, func(r *Relation) bool { return !r.backward && Categorize(Texts(r.description)) == NP }); at >= 0 {
			c.noun = c.ends[at].description
		}
		classes[i] = shared(s, s.classes, c.id, func() *class { return c })
	}
	return slices.DeleteFunc(classes, func(c *class) bool { return s.isMediators(c.all) })
}

var thing = say("thing")

func (s *search) subsets(d *Denotation) []subset {
	return remember(&d.subsets, s, func() (subsets []subset) {
		for _, c := range ask(s, func() ([]kb.Class, error) { return s.store.Classes(s.ctx, d.nodes) }) {
			if len(c.Nodes) == len(d.nodes) {
				subsets = append(subsets, subset{s.class(c.Name), d})
			} else if c.Nodes != nil {
				subsets = append(subsets, subset{s.class(c.Name), s.set(c.Nodes)})
			}
		}
		if all := s.allClasses.Load(); all != nil {
			for _, c := range *all {
				if c.ends != nil && meet(d, c.all) {
					subsets = append(subsets, subset{c, s.filter(d, c.all, true)})
				}
			}
		}
		return subsets
	})
}

// typeOf returns the class that most of a set is in, or nil if there is none. Of
// equals, it takes one that is no modifier, and then the larger.
func (s *search) typeOf(d *Denotation) *class {
	var best subset
	size := func(c subset) int {
		if c.class == nil {
			return 0
		}
		rank := len(c.members.nodes) << 16
		if c.all != nil {
			rank += len(c.all.nodes)
		}
		if !c.modifier {
			rank += 1 << 15
		}
		return rank
	}
	for _, c := range s.subsets(d) {
		if 4*len(c.members.nodes) >= 3*len(d.nodes) && size(c) > size(best) {
			best = c
		}
	}
	return best.class
}
