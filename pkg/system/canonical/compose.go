package canonical

import (
	"cmp"
	"slices"

	"github.com/parasem/parasem/pkg/algorithm/link"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/logic"
)

// compose grows forms from entities and classes, one operator at a time.
func (s *search) compose(question link.Question, score func(*Candidate) float64) {
	type scored struct {
		*Candidate
		score float64
	}
	var level []scored
	done := 0
	flush := func() (last float64) {
		for ; done < len(s.candidates); done++ {
			last = score(s.candidates[done])
		}
		return last
	}
	keep := func(c *Candidate) {
		var traits []*Word
		if c.set != nil {
			if typ := s.typeOf(c.reach); typ != nil {
				if traits = append(traits, typ.trait); c.head == nil {
					c.head = typ.description
				}
				if !slices.Contains(s.subsets(c.reach), subset{typ, c.reach}) {
					traits = append(traits, mixedTypes)
				}
			}
		}
		flush()
		s.offer(c, what, traits...)
		if promise := flush(); c.set != nil && kindOf(c.reach) == nameKind {
			level = append(level, scored{c, promise})
		}
	}
	classes := s.startingClasses()
	beam := s.entities(question)
	anchored := slices.Clone(beam) // forms with a link, for intersections
	for _, c := range classes {
		all := &Candidate{Operators: []*Word{c.symbol}, head: c.noun, set: c.all, reach: c.all, build: c.dcs}
		keep(all)
		beam = append(beam, all)
	}
	for depth := 0; len(beam) > 0 && s.err == nil; depth++ {
		level = level[:0]
		for _, z := range beam {
			if !z.ranked {
				s.count(z)
			}
			if depth < s.options.Depth && len(z.set.nodes) > 0 {
				s.grow(z, anchored, keep)
			}
		}
		slices.SortStableFunc(level, func(a, b scored) int { return cmp.Compare(b.score, a.score) })
		beam = nil
		alike := map[*Denotation]int{}
		for _, c := range level {
			if alike[c.set]++; alike[c.set] <= maxAlike && len(beam) < s.options.Beam {
				if beam = append(beam, c.Candidate); depth == 0 && c.links != 0 {
					anchored = append(anchored, c.Candidate)
				}
			}
		}
	}
	flush()
}

// maxAlike is the most forms in a beam that denote one set.
const maxAlike = 2

// entities joins the namesakes of one type into one candidate: every Springfield.
func (s *search) entities(question link.Question) (found []*Candidate) {
	types := make([]*class, len(question.Links))
	for i, l := range question.Links {
		types[i] = s.typeOf(s.set([]kb.Node{l.Node}))
	}
	for rank, l := range question.Links {
		var namesakes []link.Link
		first := rank
		for i, k := range question.Links {
			if i == rank || k.Start == l.Start && k.End == l.End && k.Fit == kb.Exact && types[i] != nil && types[i] == types[rank] {
				namesakes, first = append(namesakes, k), min(first, i)
			}
		}
		if first < rank {
			continue
		}
		entity := s.entity(rank, namesakes...)
		for i, k := range question.Links {
			if k.Overlaps(l) {
				entity.links |= 1 << i
			}
		}
		if typ := types[rank]; typ != nil {
			if entity.head, entity.Operators = typ.description, []*Word{newWord(entityType + typ.id)}; typ.all != nil {
				entity.reach = s.union(typ.all, entity.set)
			}
		}
		found = append(found, entity)
	}
	return found
}

// grow passes on each form that one more operator makes of z.
func (s *search) grow(z *Candidate, anchored []*Candidate, keep func(*Candidate)) {
	s.joins(z, func(c *Candidate) {
		keep(c)
		s.restrictions(c, keep)
	})
	for _, other := range anchored {
		if z.links == 0 || z.links&other.links != 0 || other.named || !meet(z.set, other.set) {
			continue
		}
		if both := s.filter(z.set, other.set, true); z.named || both != z.set {
			c := z.intersect(other, both)
			c.reach = z.reach
			keep(c)
		}
	}
	if z.named || z.ranked {
		s.comparisons(z, keep)
	}
	if z.named {
		return
	}
	if z.clause == nil && len(z.Operators) == 1 {
		s.restrictions(z, keep)
	}
	if !z.ranked {
		s.superlatives(z, keep)
		s.complement(z, keep)
		s.thresholds(z, anchored, keep)
	}
}

// joins follows every relation that things like z have, through any mediators.
func (s *search) joins(z *Candidate, emit func(*Candidate)) {
	var origin *Candidate
	if z.named {
		origin = z
	}
	var follow func(from *Candidate, mediated bool)
	follow = func(from *Candidate, mediated bool) {
		for _, possible := range s.edges(from.reach) {
			e := s.follow(from.set, possible.Relation)
			if e.to != nil && len(e.to.nodes) == 0 && (origin == nil && !z.ranked || possible.to == nil) {
				continue
			}
			if e.to != nil && len(e.to.nodes) > 0 && !mediated && slices.Contains(from.passed, e.to) {
				continue // a round trip, which says what a shorter form does
			}
			c := s.step(from, e, nil)
			if mediated {
				c = s.step(from, e, origin)
			}
			if possible.to != nil && c.set != nil {
				c.reach = possible.to
			}
			if !s.isMediators(c.reach) {
				emit(c)
			} else if !mediated {
				follow(c, true)
			}
		}
	}
	follow(z, false)
}

// restrictions keeps each class that some things like z are in and some are not,
// and then each smaller class within that.
func (s *search) restrictions(z *Candidate, keep func(*Candidate)) {
	if z.set == nil {
		return
	}
	narrow := func(z *Candidate, noun phrase, then func(*Candidate, *class)) {
		for _, c := range s.subsets(z.reach) {
			if c.members == z.reach || c.ends != nil {
				continue
			}
			noun := noun
			if c.class == s.typeOf(z.reach) { // it is the noun already, though a few are of other types
				noun = nil
			}
			members := s.empty()
			if i := slices.IndexFunc(s.subsets(z.set), func(d subset) bool { return d.class == c.class }); i >= 0 {
				members = s.subsets(z.set)[i].members
			}
			if len(members.nodes) > 0 || len(z.Operators) <= 5 && (z.links != 0 || z.superlatives > 0) {
				restricted := z.restrict(c.class, members, noun)
				restricted.reach = c.members
				then(restricted, c.class)
			}
		}
	}
	var noun phrase
	if typ := s.typeOf(z.reach); typ != nil {
		noun = z.head
	}
	narrow(z, noun, func(once *Candidate, c *class) {
		if keep(once); noun == nil && s.typeOf(once.reach) == c {
			narrow(once, c.description, func(twice *Candidate, _ *class) { keep(twice) })
		}
	})
}

// complement passes on the things of z's type that are not in z.
func (s *search) complement(z *Candidate, keep func(*Candidate)) {
	typ := s.typeOf(z.reach)
	if !s.triggers.negation || z.negated || typ == nil || typ.all == nil || z.clause == nil {
		return
	}
	c := z.extend(negation, not, s.filter(typ.all, z.set, false), func() *logic.Term {
		return connect(logic.And, typ.dcs(), connect(logic.Not, z.build()))
	})
	c.head, c.clause, c.reach, c.negated = typ.description, slices.Concat(not, z.clause), typ.all, true
	keep(c)
}
