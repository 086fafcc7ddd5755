package canonical

import (
	"context"
	"slices"

	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/algorithm/link"
)

// Explorer applies a generator's operators one at a time, for a system that
// steers the search itself. It serves one question, in one goroutine. If the store
// fails it goes on as if the store were empty, so check [Explorer.Err] at the end.
type Explorer struct {
	s        *search
	question link.Question
	classes  []*class
}

// Explore starts on a question.
func (g *Generator) Explore(ctx context.Context, question link.Question) *Explorer {
	x := &Explorer{s: g.newSearch(ctx, question), question: question}
	if x.s.nests() {
		x.classes = x.s.startingClasses()
	}
	return x
}

// Err returns the first failure of the store or the context.
func (x *Explorer) Err() error { return x.s.err }

// collect returns what an operator passes on or offers, given a listed set of names.
func (x *Explorer) collect(z *Candidate, operator func(keep func(*Candidate))) (found []*Candidate) {
	if z.set == nil || !z.named && kindOf(z.reach) != nameKind {
		return nil
	}
	x.s.candidates = nil
	operator(func(c *Candidate) { found = append(found, c) })
	return append(found, x.s.candidates...)
}

// Entities returns the forms that the question's links name; see [Candidate.Entity].
func (x *Explorer) Entities() (found []*Candidate) {
	if x.s.nests() {
		return x.s.entities(x.question)
	}
	for rank, l := range x.question.Links {
		found = append(found, x.s.entity(rank, l))
	}
	return found
}

// Classes returns the classes that a compositional search starts from.
func (x *Explorer) Classes() (found []*Candidate) {
	for _, c := range x.classes {
		found = append(found, &Candidate{
			Operators: []*Word{c.symbol}, head: c.description, set: c.all, reach: c.all, build: c.dcs,
		})
	}
	return found
}

// Joins follows each relation from z, through any mediators.
func (x *Explorer) Joins(z *Candidate) []*Candidate {
	return x.collect(z, func(keep func(*Candidate)) {
		switch {
		case len(z.set.nodes) == 0:
		case x.s.nests():
			x.s.joins(z, keep)
		default:
			x.leave(z, z, keep)
			for _, e := range x.s.edges(z.set) {
				if x.s.isMediators(e.to) {
					x.leave(x.s.step(z, e, nil), z, keep)
				}
			}
		}
	})
}

// leave follows each relation that leads to something other than mediators and the origin.
func (x *Explorer) leave(from, origin *Candidate, keep func(*Candidate)) {
	for _, e := range x.s.edges(from.set) {
		if x.s.isMediators(e.to) {
			continue
		}
		if c := x.s.step(from, e, origin); c.set == nil || len(c.set.nodes) > 0 {
			keep(c)
		}
	}
}

// Meetings follows each relation from the mediators that two entities share.
func (x *Explorer) Meetings(a, b *Candidate) (found []*Candidate) {
	for _, both := range x.s.intersections(a, b, func(e edge) bool { return x.s.isMediators(e.to) }) {
		x.leave(both, a, func(c *Candidate) {
			if c.set != b.set {
				found = append(found, c)
			}
		})
	}
	return found
}

// Intersection returns the things that are in both. It is nil if there are none, or
// if a side that names no entity changes nothing.
func (x *Explorer) Intersection(a, b *Candidate) *Candidate {
	if a.set == nil || b.set == nil || b.named || a.set.computed != nil || b.set.computed != nil || !meet(a.set, b.set) {
		return nil
	}
	both := x.s.filter(a.set, b.set, true)
	if both == a.set && b.links == 0 || both == b.set && a.links == 0 {
		return nil
	}
	c := a.intersect(b, both)
	c.reach = a.reach
	return c
}

// Restrictions keeps the members of each class. Unless search is compositional,
// the class's last word must have one of the given stems.
func (x *Explorer) Restrictions(z *Candidate, stems []string) []*Candidate {
	return x.collect(z, func(keep func(*Candidate)) {
		if x.s.nests() {
			x.s.restrictions(z, keep)
			return
		}
		for _, c := range x.s.typed(z, stems) {
			keep(c)
		}
	})
}

// Superlatives returns those of z, if the question has one. Unless search is
// compositional, they rank by numbers and dates, and not by counts.
func (x *Explorer) Superlatives(z *Candidate) []*Candidate {
	return slices.DeleteFunc(x.rankings(z), func(c *Candidate) bool { return !c.ranked })
}

// Sums returns the total of each measure of z, if the question asks for one.
func (x *Explorer) Sums(z *Candidate) []*Candidate {
	if !x.s.triggers.sum {
		return nil
	}
	return slices.DeleteFunc(x.rankings(z), func(c *Candidate) bool { return c.ranked })
}

func (x *Explorer) rankings(z *Candidate) []*Candidate {
	return x.collect(z, func(keep func(*Candidate)) {
		if !z.named && !z.ranked && len(z.set.nodes) > 1 {
			x.s.superlatives(z, keep)
		}
	})
}

// Comparisons returns the things with more or less of a measure than z, which may be a number, if the question compares.
func (x *Explorer) Comparisons(z *Candidate) []*Candidate {
	return x.collect(z, func(keep func(*Candidate)) {
		if x.s.nests() {
			x.s.comparisons(z, keep)
		}
		if x.s.triggers.comparison && z.named && len(z.Operators) == 0 {
			for _, class := range x.Classes() {
				x.s.thresholds(class, []*Candidate{z}, keep)
			}
		}
	})
}

// Complement returns the things of z's type that are not in z, if the question negates.
func (x *Explorer) Complement(z *Candidate) []*Candidate {
	return x.collect(z, func(keep func(*Candidate)) { x.s.complement(z, keep) })
}

// Count returns the number of things in z, if the question asks for a number.
func (x *Explorer) Count(z *Candidate) []*Candidate {
	return x.collect(z, func(func(*Candidate)) { x.s.count(z) })
}

// Type describes the class of z's members. It may be empty.
func (x *Explorer) Type(z *Candidate) []*Word {
	if !x.s.nests() && (z.head != nil || z.named) || z.set == nil || z.set.computed != nil {
		return z.head[:min(len(z.head), maxDescription)]
	}
	if typ := x.s.typeOf(z.reach); typ != nil {
		return typ.description
	}
	return nil
}

// Finish returns z with its utterance.
func (x *Explorer) Finish(z *Candidate) *Candidate {
	if z.Words != nil {
		return z
	}
	worded := *z
	return worded.ask(what, x.s.options.Simple)
}

// Answer makes z's denotation ready to be read, and appends three traits or fewer:
// the number of its operators, and its answer's size and kind.
func (x *Explorer) Answer(traits []*Word, z *Candidate) []*Word {
	if z.Words != nil {
		return append(traits, z.Traits[len(z.Traits)-3:]...)
	}
	return x.s.appendAnswerTraits(traits, z)
}

// Entity returns the name and link of a form that is only an entity, or else nil.
func (c *Candidate) Entity() *Word {
	if !c.named {
		return nil
	}
	return c.clause[0]
}

// Since returns the operators that c adds to a part of it, which may be nil, and their description.
func (c *Candidate) Since(part *Candidate) (operators, description []*Word) {
	if part == nil {
		return c.Operators, c.simple
	}
	return c.Operators[len(part.Operators):], c.simple[:len(c.simple)-len(part.simple)]
}

// Len returns the number of things in the set.
func (d *Denotation) Len() int { return len(d.nodes) }

// Kinds returns the hashes of the stems that describe the classes which most of z's members are in.
func (x *Explorer) Kinds(z *Candidate) []linear.Key {
	if z.set == nil || z.set.computed != nil {
		return nil
	}
	return remember(&z.set.kinds, x.s, func() (stems []linear.Key) {
		for _, c := range x.s.subsets(z.set) {
			if 3*len(c.members.nodes) >= 2*len(z.set.nodes) {
				for _, stem := range c.stems {
					stems = append(stems, linear.Hash(stem))
				}
			}
		}
		slices.Sort(stems)
		return slices.Clone(slices.Compact(stems))
	})
}
