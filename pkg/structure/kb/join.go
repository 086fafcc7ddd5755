package kb

import "github.com/parasem/parasem/pkg/structure/logic"

// join joins in with a goal that has no body, and keeps the live variables.
func (s *solver) join(in *relation, g *goal, live varSet) *relation {
	out := s.newRelation(in.vars.or(g.binds).and(live))
	testOnly := out.vars.within(in.vars)
	distinct := in.vars.within(live) && (testOnly || g.kind == lookupGoal && g.uses.within(live))
	// An argument either takes its value from a candidate, or must agree with it.
	takes, known := make([]bool, 0, 16), in.vars
	for _, arg := range g.args {
		takes = append(takes, !arg.boundIn(known))
		if !arg.constant {
			known = known.or(only(arg.variable))
		}
	}
	env, width := &s.env, len(g.args)
	for i := 0; i < in.rows && s.err == nil; i++ {
		in.load(i, env)
		steps := 1
	candidates:
		for rest := s.candidates(g, in.vars); len(rest) > 0 && steps <= s.work; rest = rest[width:] {
			steps++
			for column, arg := range g.args {
				if takes[column] {
					env[arg.variable] = rest[column]
				} else if arg.in(env) != rest[column] {
					continue candidates
				}
			}
			if steps += len(out.columns); distinct {
				out.push(env)
			} else {
				out.add(env)
			}
			if testOnly {
				break
			}
		}
		s.spend(steps)
	}
	return out
}

// fewRows is so few that scanning them beats trying another index.
const fewRows = 8

// candidates returns rows of values for g's arguments, among which are all that
// agree with the bound variables.
func (s *solver) candidates(g *goal, bound varSet) []value {
	switch g.kind {
	case lookupGoal:
		fewest := g.table.cells
		for column, arg := range g.args {
			if len(fewest) > fewRows*len(g.args) && arg.boundIn(bound) {
				if rows := g.table.run(column, arg.in(&s.env)); len(rows) < len(fewest) {
					fewest = rows
				}
			}
		}
		return checked(g.table.pages, fewest)
	case oneOfGoal:
		return g.values
	default:
		s.tuple = s.tuple[:0]
		for _, arg := range g.args {
			s.tuple = append(s.tuple, arg.in(&s.env))
		}
		if !s.complete(g, g.args[0].boundIn(bound)) {
			return nil
		}
		return s.tuple
	}
}

// complete replaces s.tuple, which holds a built-in goal's bound arguments, with
// its solutions, and reports whether there can be any.
func (s *solver) complete(g *goal, firstBound bool) (ok bool) {
	args := s.tuple
	switch {
	case g.kind == equalGoal && firstBound:
		args[1] = args[0]
	case g.kind == equalGoal:
		args[0] = args[1]
	case g.kind == compareGoal:
		return compare(g.operator, args[0], args[1])
	case g.kind == computeGoal:
		args[0], ok = compute(g.operator, args[1], args[2])
		return ok
	case g.kind == matchGoal && firstBound:
		c := s.dictionary.parts(args[0])
		copy(args[1:], c.args)
		return args[0].isCompound() && c.functor == g.operator && len(c.args) == len(args)-1
	case g.kind == matchGoal:
		args[0], ok = s.dictionary.compoundOf(g.operator, args[1:], s.building)
		return ok
	case g.kind == memberGoal:
		list := args[1]
		s.tuple = s.tuple[:0]
		for _, item := range s.dictionary.parts(list).args {
			s.tuple = append(s.tuple, item, list)
		}
		return s.spend(len(s.tuple)) && s.dictionary.parts(list).functor == logic.ListName
	}
	return true
}

// compare is false unless both values are numbers, or both are dates.
func compare(operator string, a, b value) bool {
	if a.isDate() != b.isDate() {
		return false
	}
	x, y := a.magnitude(), b.magnitude()
	switch operator {
	case "<":
		return x < y
	case ">":
		return x > y
	case ">=":
		return x >= y
	default:
		return x <= y
	}
}

// compute has no result for a name, or for division by zero.
func compute(operator string, a, b value) (value, bool) {
	x, y := a.float(), b.float()
	switch operator {
	case "+":
		return number(x + y)
	case "-":
		return number(x - y)
	case "*":
		return number(x * y)
	default:
		return number(x / y)
	}
}
