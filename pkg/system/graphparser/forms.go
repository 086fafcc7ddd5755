package graphparser

import (
	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/system/canonical"
)

// form is a grounded graph, with the moves that have been tried on it. All
// readings of a question share its forms.
type form struct {
	*canonical.Candidate
	hops  int // relations on its longest path
	moves [moveKinds][]move
	tried [moveKinds]bool
}

// move is an operator with its outcome.
type move struct {
	to       *form
	operator int32
}

type moveKind int

const (
	alongEdge moveKind = iota
	contracted
	byType
	byRank
	byNegation
	byCount
	asAnswer
	byKinds
	moveKinds
)

// space is the forms of one question.
type space struct {
	*Matcher
	*question
	tables
	explorer      *canonical.Explorer
	typeStems     []string
	nothing       *form // of a variable about which nothing has been said
	entities      map[span][]move
	intersections map[[2]*form]*form
	meetings      map[[2]*form][]move
	plain         map[string]int32
	kinds         map[linear.Key]*operator
	traits        []*canonical.Word // scratch
}

func (s *space) plainOperator(kind string) int32 {
	at, found := s.plain[kind]
	if !found {
		at = s.place(s.operator(kind, nil, nil, nil))
		s.plain[kind] = at
	}
	return at
}

// advance returns the moves from a form to some candidates that extend it.
func (s *space) advance(from *form, kind string, hops int, candidates []*canonical.Candidate) []move {
	moves := make([]move, len(candidates), len(candidates)+1)
	forms := make([]form, len(candidates))
	for i, c := range candidates {
		symbols, description := c.Since(from.Candidate)
		forms[i].Candidate, forms[i].hops = c, from.hops+hops
		moves[i] = move{&forms[i], s.place(s.operator(kind, symbols, description, s.explorer.Type(c)))}
	}
	return moves
}

// stay returns the move that leaves a form as it is, but tells its type.
func (s *space) stay(f *form, kind string) move {
	if f == s.nothing {
		return move{f, s.plainOperator(kind)}
	}
	return move{f, s.place(s.operator(kind, nil, nil, s.explorer.Type(f.Candidate)))}
}

// In a large schema, a path has up to maxHops relations and goes on only from small sets.
const maxHops, maxBranching = 2, 3

func (s *space) mayLeave(f *form) bool {
	set := f.Denotation()
	return s.nests() || set != nil && f.hops < maxHops && set.Len() <= maxBranching
}

// movesOf returns the moves of one kind from a form.
func (s *space) movesOf(f *form, kind moveKind) []move {
	if !f.tried[kind] {
		f.tried[kind] = true
		if f == s.nothing {
			f.moves[kind] = s.firstMoves(kind)
		} else {
			f.moves[kind] = s.laterMoves(f, kind)
		}
	}
	return f.moves[kind]
}

func (s *space) firstMoves(kind moveKind) []move {
	switch kind {
	case alongEdge:
		return []move{s.stay(s.nothing, skipping)}
	case byType:
		classes := s.explorer.Classes()
		for _, c := range classes {
			classes = append(classes, s.explorer.Restrictions(c, nil)...)
		}
		return append(s.advance(s.nothing, restricting, 0, classes), s.stay(s.nothing, keeping))
	case byRank, byNegation:
		return []move{s.stay(s.nothing, ignoring)}
	}
	return nil
}

func (s *space) laterMoves(f *form, kind moveKind) []move {
	x, z := s.explorer, f.Candidate
	switch kind {
	case alongEdge:
		if !s.mayLeave(f) {
			return nil
		}
		return s.advance(f, joining, 1, append(append(x.Joins(z), x.Comparisons(z)...), x.Sums(z)...))
	case contracted:
		return []move{{f, s.plainOperator(contracting)}}
	case byType:
		if z.Entity() != nil {
			return []move{s.stay(f, keeping)}
		}
		return append(s.advance(f, restricting, 0, x.Restrictions(z, s.typeStems)), s.stay(f, keeping))
	case byRank:
		return append(s.advance(f, ranking, 0, x.Superlatives(z)), move{f, s.plainOperator(ignoring)})
	case byNegation:
		return append(s.advance(f, negating, 0, x.Complement(z)), move{f, s.plainOperator(ignoring)})
	case byKinds:
		return []move{{f, s.place(s.kindsOperator(z))}}
	case byCount:
		return append(s.advance(f, counting, 0, x.Count(z)), move{f, s.plainOperator(ignoring)})
	}
	if z.Entity() != nil {
		return nil
	}
	s.traits = x.Answer(s.traits[:0], z)
	return []move{{f, s.place(s.operator(answering, s.traits, nil, x.Type(z)))}}
}

// intersect returns the form that says both, or nil if nothing is left.
func (s *space) intersect(a, b *form) *form {
	switch {
	case a == s.nothing:
		return b
	case b == s.nothing:
		return a
	}
	both, found := s.intersections[[2]*form{a, b}]
	if !found {
		if c := s.explorer.Intersection(a.Candidate, b.Candidate); c != nil {
			both = &form{Candidate: c, hops: max(a.hops, b.hops)}
		}
		s.intersections[[2]*form{a, b}] = both
	}
	return both
}

// meet returns the moves through the mediators that two entities share.
func (s *space) meet(a, b *form) []move {
	moves, found := s.meetings[[2]*form{a, b}]
	if !found && a != s.nothing && b != s.nothing && a.Entity() != nil && b.Entity() != nil {
		for _, c := range s.explorer.Meetings(a.Candidate, b.Candidate) {
			moves = append(moves, move{&form{Candidate: c, hops: 1}, s.place(s.operator(joining, c.Operators[len(c.Operators)-2:], nil, s.explorer.Type(c)))})
		}
		s.meetings[[2]*form{a, b}] = moves
	}
	return moves
}

// kindsOperator tells the classes that the members of a form are in, which say more than a relation's range.
func (s *space) kindsOperator(z *canonical.Candidate) *operator {
	types, key := s.explorer.Kinds(z), linear.Key(0)
	for _, stem := range types {
		key = linear.Mix(key, stem)
	}
	if s.kinds[key] == nil {
		s.kinds[key] = new(*s.operator(classifying, nil, nil, nil))
		s.kinds[key].types = types
	}
	return s.kinds[key]
}
