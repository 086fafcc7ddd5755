package kb

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/edsrzf/mmap-go"

	"github.com/parasem/parasem/pkg/structure/logic"
)

// The reasons that a form has no answer. An empty answer is not one of them.
var (
	ErrEmptyBase        = errors.New("the knowledge base has no facts")
	ErrUnknownEntity    = errors.New("unknown entity")
	ErrUnknownPredicate = errors.New("unknown predicate")
	ErrIllFormed        = errors.New("the form cannot be executed")
	ErrWorkLimit        = errors.New("the work limit was reached")
)

// UnknownEntityError is an [ErrUnknownEntity] that says which.
type UnknownEntityError struct{ Entity *logic.Term }

func (e *UnknownEntityError) Error() string {
	return fmt.Sprintf("%v %s", ErrUnknownEntity, logic.Format(e.Entity, logic.FunQL))
}

func (e *UnknownEntityError) Unwrap() error { return ErrUnknownEntity }

// unknownPredicateError puts off its message, which training never reads.
type unknownPredicateError struct {
	base  *Base
	name  string
	arity int
}

func (e *unknownPredicateError) Error() string {
	const shown = 40
	var known []string
	for _, p := range slices.Concat(slices.Collect(maps.Values(e.base.predicates))...) {
		if p.signature != aliasTable {
			known = append(known, p.String())
		}
	}
	slices.Sort(known)
	if known = slices.Compact(known); len(known) > shown {
		known = append(known[:shown], "…")
	}
	return fmt.Sprintf("%v %s; the base has %s", ErrUnknownPredicate, signature{e.name, e.arity}, strings.Join(known, " "))
}

func (e *unknownPredicateError) Unwrap() error { return ErrUnknownPredicate }

// Base is a knowledge base. It never changes, and is safe for concurrent use.
type Base struct {
	contents `cache:"-"` // its checksum stands for it in the key of a cached model
	checksum string
}

type contents struct {
	dictionary   *dictionary
	entities     *entities
	tables       []*Table
	predicates   map[string][]*predicate // by name, and by folded name
	superlatives map[string]superlative
	facts        int
	graph        func() *network  // built when first needed
	names        func() nameIndex // likewise; see [Base.Lookup]
	mapping      mmap.MMap        // of an index file
	pages        *pages           // likewise
}

type signature struct {
	name  string
	arity int
}

func (s signature) String() string { return fmt.Sprintf("%s/%d", s.name, s.arity) }

// predicate is a table, a class, or a comparative.
type predicate struct {
	signature
	table       *Table
	class       []operand // if set, the table is of types, and this is its last argument
	comparative *rule     // if set, there is no table: the rule's body takes the place of each use
}

// superlative says which end of which measure a word such as longest picks.
type superlative struct {
	sign    float64
	measure *Table // nil if it ranks only numbers
}

// predicate finds a predicate as a form may spell it, or returns nil.
func (b *Base) predicate(name string, arity int) *predicate {
	candidates, found := b.predicates[name]
	if !found {
		untyped, _ := logic.SplitType(name)
		candidates = b.predicates[fold(untyped)]
	}
	for _, p := range candidates {
		if p.arity == arity {
			return p
		}
	}
	return nil
}

// Len returns the number of distinct facts, apart from derived ones.
func (b *Base) Len() int { return b.facts }

// Tables returns the stored and the derived predicates, in the order they were read.
func (b *Base) Tables() []*Table { return slices.Clone(b.tables) }

// Checksum returns a SHA-256 of the facts and rules that the base was built from.
func (b *Base) Checksum() string { return b.checksum }

// The default limit on work is about 20 ms, plus enough to read every fact
// several times. The hardest GeoQuery form takes under 50,000 steps.
const (
	baseWork    = 2_000_000
	workPerFact = 50
)

// Execute returns the answer to a form in any notation. A closed formula has the
// answer "true" or "false". An error is one of this package's, by [errors.Is].
func (b *Base) Execute(form *logic.Term) (Answer, error) { return b.ExecuteWithin(form, 0) }

// ExecuteWithin is [Base.Execute] with a limit on steps, of which there are about
// 100 in a microsecond; 0 is the default limit. A form takes the same number of
// steps on every run and machine.
func (b *Base) ExecuteWithin(form *logic.Term, steps int) (_ Answer, err error) {
	defer b.pages.catch(&err)
	if b.facts == 0 {
		return nil, ErrEmptyBase
	}
	goals, asked, err := b.compile(form)
	if err != nil {
		return nil, err
	}
	if steps <= 0 {
		steps = baseWork + workPerFact*b.facts
	}
	s := solvers.Get().(*solver)
	defer solvers.Put(s)
	s.dictionary, s.work, s.err = b.dictionary, steps, nil
	found := s.solveAll(goals, asked)
	if s.dictionary = nil; s.err != nil {
		return nil, s.err
	}
	if asked.empty() {
		return Answer{{Name: fmt.Sprint(found.rows > 0)}}, nil
	}
	answer := make(Answer, found.rows)
	for i, v := range found.cells {
		answer[i] = b.dictionary.public(v)
	}
	return answer.normalize(), nil
}

func (b *Base) compile(form *logic.Term) (goals []*goal, asked varSet, err error) {
	if err = logic.Validate(form); err != nil {
		return nil, asked, fmt.Errorf("%w: %w", ErrIllFormed, err)
	}
	if form, err = logic.Reduce(form); err != nil {
		return nil, asked, fmt.Errorf("%w: %w", ErrIllFormed, err)
	}
	c := compiler{base: b}
	asked = c.query(b.entities.rescueNames(form))
	if _, binds := variablesOf(c.goals); c.err == nil && !asked.within(binds) {
		c.err = errUnbound
	}
	return c.goals, asked, c.err
}
