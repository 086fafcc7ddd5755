package canonical

import (
	"fmt"
	"math"
	"slices"

	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/logic"
)

// ranking is a set's members under one measure: a relation's numbers or dates,
// or under compositional search how many things of a class the relation leads to.
type ranking struct {
	by      *Relation
	counted *class
	dates   bool
	values  [][]float64    // by member
	ends    [2]*Denotation // those with the most, and with the least
	total   *Denotation    // of numbers
}

// maxRanked is the largest set whose members are asked about one by one.
const maxRanked = 500

func (s *search) rankings(d *Denotation) []ranking {
	return remember(&d.rankings, s, func() (rankings []ranking) {
		if len(d.nodes) > maxRanked {
			return nil
		}
		for _, e := range s.edges(d) {
			switch {
			case e.also != "" || e.to == nil:
			case kindOf(e.to) != nameKind && !e.backward:
				rankings = append(rankings, s.rank(d, ranking{by: e.Relation, dates: kindOf(e.to) == dateKind}))
			case len(d.nodes) > 2 && s.nests():
				for _, c := range s.subsets(e.to) {
					r := s.rank(d, ranking{by: e.Relation, counted: c.class})
					if s.typeOf(c.members) == c.class && slices.ContainsFunc(r.values, func(v []float64) bool { return v[0] > 1 }) {
						rankings = append(rankings, r)
					}
				}
			}
		}
		return rankings
	})
}

func (s *search) rank(d *Denotation, r ranking) ranking {
	r.values = make([][]float64, len(d.nodes))
	sum := 0.0
	for i := range d.nodes {
		to := s.follow(s.set(d.nodes[i:i+1:i+1]), r.by).to
		switch {
		case r.counted != nil && to == nil:
			r.values[i] = []float64{kb.MaxNodes + 1}
		case r.counted != nil:
			r.values[i] = []float64{0}
			for _, c := range s.subsets(to) {
				if c.class == r.counted {
					r.values[i][0] = float64(len(c.members.nodes))
				}
			}
		case to != nil:
			for _, node := range to.nodes {
				if x, isNumber, isDate := kb.Magnitude(node); isNumber || isDate {
					r.values[i], sum = append(r.values[i], x), sum+x
				}
			}
		}
	}
	for end, sign := range []float64{1, -1} {
		best := math.Inf(-1)
		for _, x := range slices.Concat(r.values...) {
			best = max(best, sign*x)
		}
		r.ends[end] = s.where(d, r, func(x float64) bool { return sign*x == best })
	}
	r.total = computed(sum)
	return r
}

// where returns the members of d that have a value for which test holds.
func (s *search) where(d *Denotation, r ranking, test func(float64) bool) *Denotation {
	var nodes []kb.Node
	for i, values := range r.values {
		if slices.ContainsFunc(values, test) {
			nodes = append(nodes, d.nodes[i])
		}
	}
	return s.set(nodes)
}

// The words and operators of each end of a ranking.
var (
	numberEnds, dateEnds, countEnds = say("largest smallest"), say("latest earliest"), say("most fewest")
	extremes, comparators           = symbols("argmax", "argmin"), symbols(">", "<")
	dateComparatives                = say("after before")
	comparatives                    = [2]phrase{say("larger than"), say("smaller than")}
)

func (s *search) superlatives(z *Candidate, keep func(*Candidate)) {
	mayRank := z.superlatives < s.triggers.superlatives
	if !mayRank && !s.triggers.sum {
		return
	}
	for _, r := range s.rankings(z.set) {
		for end, winners := range r.ends {
			if !mayRank {
				break
			}
			adjective, measure, operator := numberEnds[end:end+1], r.by.description, extremes[end]
			build := func() *logic.Term { return call(operator.Text, z.build(), name(r.by.id)) }
			if r.dates {
				adjective = dateEnds[end : end+1]
			}
			if r.counted != nil {
				adjective, measure, operator = countEnds[end:end+1], slices.Concat(r.counted.description, r.by.description), countEnds[end]
				build = func() *logic.Term { // from a member, as a join goes to it
					return call(operator.Text, z.build(), name(s.relation(r.by.id, !r.by.backward).symbol.Text), r.counted.dcs())
				}
			}
			c := z.extend(r.by.measure, slices.Concat(adjective, measure), winners, build)
			if r.counted != nil {
				c.Operators = append(c.Operators, r.counted.symbol)
			}
			c.Operators, c.head, c.reach, c.ranked = append(c.Operators, operator), slices.Concat(z.head, with, adjective, measure), z.reach, true
			c.superlatives++
			keep(c)
		}
		if s.triggers.sum && r.counted == nil && !r.dates && len(z.set.nodes) > 1 {
			c := z.extend(r.by.measure, r.by.description, r.total, func() *logic.Term { return call("sum", z.build(), name(r.by.id)) })
			c.Operators, c.head, c.clause = append(c.Operators, summing), nil, slices.Concat(total, r.by.description, of, z.noun(nil))
			s.offer(c, what, kinds[numberKind])
		}
	}
}

// comparisons passes on the things of an entity's type that have more, or less, of a measure.
func (s *search) comparisons(z *Candidate, keep func(*Candidate)) {
	typ := s.typeOf(z.set)
	if !s.triggers.comparison || typ == nil || typ.all == nil || len(z.set.nodes) != 1 {
		return
	}
	at, found := slices.BinarySearch(typ.all.nodes, z.set.nodes[0])
	for _, r := range s.rankings(typ.all) {
		if !found || r.counted != nil || len(r.values[at]) != 1 {
			continue
		}
		for end, sign := range []float64{1, -1} {
			set := s.where(typ.all, r, func(x float64) bool { return sign*x > sign*r.values[at][0] })
			c := z.extend(r.by.measure, slices.Concat(r.by.description, comparatives[end]), set, func() *logic.Term {
				return connect(logic.And, typ.dcs(), call(r.by.id, call(comparators[end].Text, call(r.by.symbol.Text, z.build()))))
			})
			c.Operators, c.reach = append(c.Operators, comparators[end]), typ.all
			c.clause = slices.Concat(has, r.by.description, comparatives[end], z.noun(nil))
			keep(c)
		}
	}
}

// thresholds passes on the members of z whose measure is above, or below, a number
// in the question. Beside dates, the number is a year.
func (s *search) thresholds(z *Candidate, anchored []*Candidate, keep func(*Candidate)) {
	for _, number := range anchored {
		if !s.triggers.comparison || !number.named || z.links&number.links != 0 || kindOf(number.set) != numberKind {
			continue
		}
		n, _, _ := kb.Magnitude(number.set.nodes[0])
		for _, r := range s.rankings(z.set) {
			if r.counted != nil || r.dates && (n != math.Trunc(n) || n < 1000 || n > 9999) {
				continue
			}
			for end, sign := range []float64{1, -1} {
				limit, term, words := n, number.build(), comparatives[end]
				if r.dates {
					limit = 10_000*n + [...]float64{1231, 101}[end]
					term, words = name(fmt.Sprint(n, [...]string{"-12-31", "-01-01"}[end])), dateComparatives[end:end+1]
				}
				set := s.where(z.set, r, func(x float64) bool { return sign*x > sign*limit })
				clause := slices.Concat(r.by.description, words, number.clause)
				c := z.extend(r.by.measure, clause, set, func() *logic.Term {
					return connect(logic.And, z.build(), call(r.by.id, call(comparators[end].Text, term)))
				})
				c.Operators, c.reach, c.links = append(c.Operators, comparators[end]), z.reach, z.links|number.links
				if c.clause = slices.Concat(has, clause); z.clause != nil {
					c.clause = slices.Concat(z.clause, and, c.clause)
				}
				keep(c)
			}
		}
	}
}
