package kb

import (
	"fmt"
	"math"
	"slices"
	"sync"
)

var errUnbound = fmt.Errorf("%w: no predicate says what one of its variables ranges over", ErrIllFormed)

// solver evaluates goals. After a failure every relation that it returns is
// empty, so its methods unwind without checking for errors.
type solver struct {
	dictionary *dictionary
	building   bool // rules are being evaluated, and may make new compounds
	work       int  // steps left
	err        error

	env       bindings
	tuple     []value     // scratch for a built-in goal's solutions
	relations []*relation // kept from query to query for their memory
	used      int
}

var solvers = sync.Pool{New: func() any { return new(solver) }}

func (s *solver) fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

// spend counts work, and reports whether solving may go on.
func (s *solver) spend(steps int) bool {
	if s.work -= steps; s.work < 0 {
		s.fail(ErrWorkLimit)
	}
	return s.err == nil
}

func (s *solver) newRelation(vars varSet) *relation {
	if s.used == len(s.relations) {
		s.relations = append(s.relations, new(relation))
	}
	r := s.relations[s.used]
	s.used++
	r.reset(vars)
	return r
}

// solveAll returns the values of keep in all solutions of goals. The result is
// valid until the next call.
func (s *solver) solveAll(goals []*goal, keep varSet) *relation {
	s.used = 0
	unit := s.newRelation(varSet{})
	unit.push(&s.env)
	return s.solve(goals, unit, keep)
}

// solve joins in with goals, and returns the distinct values of keep, which must
// hold all of in's variables.
func (s *solver) solve(goals []*goal, in *relation, keep varSet) *relation {
	pending := append(make([]*goal, 0, 16), goals...)
	for len(pending) > 0 && in.rows > 0 && s.spend(4*len(pending)) {
		next := choose(pending, in.vars)
		if next < 0 {
			s.fail(errUnbound)
			break
		}
		g := pending[next]
		if branch, rest := sideBranch(pending, g, in.vars, keep); branch != nil {
			uses, _ := variablesOf(rest)
			pending, in = rest, s.filter(in, branch, true, keep.or(uses))
			continue
		}
		pending = slices.Delete(pending, next, next+1)
		uses, _ := variablesOf(pending)
		in = s.step(in, g, keep.or(uses))
	}
	if in.rows > 0 && in.vars != keep {
		s.fail(errUnbound)
	}
	if in.rows == 0 || s.err != nil {
		return s.newRelation(keep)
	}
	return in
}

// sideBranch returns the goals tied to g, and the rest, if the former only test
// some of the bound variables. Solving them apart keeps their rows from being
// multiplied by those of the other variables.
func sideBranch(pending []*goal, g *goal, bound, keep varSet) (branch, rest []*goal) {
	if bound.empty() || g.uses.within(bound) || reach(pending, g.uses, bound).meets(keep) {
		return nil, nil
	}
	branch, rest = connected(pending, g.uses, bound)
	if uses, _ := variablesOf(branch); len(branch) < 2 || bound.within(uses) {
		return nil, nil
	}
	return branch, rest
}

// Estimates of the factor by which a goal changes the number of rows.
const (
	testCost     = 0.5
	functionCost = 1
	listCost     = 4
	blindCost    = 100 // a disjunction that has nothing to start from
	productCost  = 4   // a penalty on joining a table that shares no variable
	// A goal whose body shares a variable that another goal may yet bind runs
	// only if nothing else can, and a negation last of all.
	waitingCost = 1e300
)

// choose returns the position of the cheapest goal that can run, or -1.
func choose(pending []*goal, bound varSet) int {
	var once, twice varSet // bindable by at least so many goals
	for _, g := range pending {
		once, twice = once.or(g.binds), twice.or(once.and(g.binds))
	}
	best, least := -1, math.Inf(1)
	for i, g := range pending {
		cost := g.cost(bound)
		if byOthers := twice.or(once.without(g.binds)); g.sees.without(bound).meets(byOthers) {
			if cost = waitingCost; g.kind == notGoal {
				cost *= 2
			}
		}
		if cost < least {
			best, least = i, cost
		}
	}
	return best
}

func (g *goal) cost(bound varSet) float64 {
	if g.uses.within(bound) && g.kind < notGoal {
		return testCost
	}
	isBound := func(i int) bool { return g.args[i].boundIn(bound) }
	switch {
	case g.kind == lookupGoal:
		return g.lookupCost(bound)
	case g.kind == oneOfGoal:
		return float64(len(g.values))
	case g.kind == orGoal && !g.uses.meets(bound):
		return blindCost
	case g.kind == orGoal, g.kind == memberGoal && isBound(1):
		return listCost
	case g.kind >= notGoal,
		g.kind == equalGoal && (isBound(0) || isBound(1)),
		g.kind == computeGoal && isBound(1) && isBound(2),
		g.kind == matchGoal && (isBound(0) || g.uses.without(only(g.args[0].variable)).within(bound)):
		return functionCost
	}
	return math.Inf(1)
}

func (g *goal) lookupCost(bound varSet) float64 {
	rows := float64(g.table.Len())
	for column, arg := range g.args {
		if arg.constant {
			rows = min(rows, float64(len(g.table.run(column, arg.value))/g.table.Arity))
		} else if bound.has(arg.variable) {
			rows = min(rows, g.table.index(column).fanout)
		}
	}
	if rows > 1 && !g.uses.meets(bound) && !bound.empty() {
		rows *= productCost
	}
	return rows
}

// step joins in with one goal, and keeps the variables that are live.
func (s *solver) step(in *relation, g *goal, live varSet) *relation {
	switch g.kind {
	case notGoal:
		if !g.key.within(in.vars) {
			s.fail(errUnbound)
		}
		return s.filter(in, g.body, false, live)
	case orGoal, countGoal, sumGoal, bestGoal:
		seed := s.project(in, g.sees)
		return s.joinRelation(in, s.nested(g, seed, seed.vars.or(g.binds.and(in.vars.or(live)))), live)
	default:
		return s.join(in, g, live)
	}
}

// project returns the distinct values of those of vars that in has.
func (s *solver) project(in *relation, vars varSet) *relation {
	out := s.newRelation(in.vars.and(vars))
	s.addAll(out, in)
	return out
}

func (s *solver) addAll(out, in *relation) {
	for i := 0; i < in.rows && s.spend(1+len(out.columns)); i++ {
		in.load(i, &s.env)
		out.add(&s.env)
	}
}

// filter keeps the rows of in for which goals have a solution, or have none.
func (s *solver) filter(in *relation, goals []*goal, wanted bool, live varSet) *relation {
	uses, _ := variablesOf(goals)
	seed := s.project(in, uses)
	solved := s.project(s.solve(goals, seed, seed.vars), uses)
	out := s.newRelation(in.vars.and(live))
	for i := 0; i < in.rows && s.spend(1+len(out.columns)); i++ {
		if in.load(i, &s.env); solved.contains(&s.env) == wanted {
			out.add(&s.env)
		}
	}
	return out
}

func (s *solver) joinRelation(in, other *relation, live varSet) *relation {
	switch {
	case other.rows == 0:
		return other
	case other.vars.empty():
		return s.project(in, live)
	case in.vars.empty():
		return s.project(other, live)
	}
	args := make([]operand, len(other.columns))
	for i, v := range other.columns {
		args[i].variable = v
	}
	lookup := simpleGoal(lookupGoal, args...)
	lookup.table = newTable(len(args), other.cells)
	return s.join(in, lookup, live)
}
