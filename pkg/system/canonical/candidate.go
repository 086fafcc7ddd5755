package canonical

import (
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/structure/logic"
)

// Candidate is a logical form with its canonical utterance.
type Candidate struct {
	Words []*Word
	// Operators are the relations, classes and functions of the form, innermost first.
	Operators []*Word
	// Traits describe the form as a whole: its answer's type and size, and its shape.
	Traits []*Word

	build        func() *logic.Term
	head, clause phrase // of the utterance: a noun, and what is said of it
	simple       phrase // the descriptions alone, innermost last
	outermost    phrase // the description of the last relation
	named        bool   // it is an entity, whose clause is its name
	ranked       bool   // its outermost operator is a superlative
	superlatives int
	negated      bool
	links        uint16 // a bit for the rank of each link that it uses
	set          *Denotation
	passed       []*Denotation // what it denoted before each of its joins
	// reach is what it would denote with each entity replaced by that entity's
	// class. It says which operators make sense, even where set is empty.
	reach *Denotation
}

// Text returns a candidate that is only an utterance, to be ranked.
func Text(words []string) *Candidate {
	return &Candidate{Words: say(strings.Join(words, " "))}
}

// Path returns the candidate that follows relations from an entity. It has no denotation.
func Path(entity *Word, relations ...*Relation) *Candidate {
	c := entityCandidate(entity, nil, func() *logic.Term { return name(entity.Text) })
	for i, r := range relations {
		if c = c.join(r, "", nil); i == len(relations)-1 {
			c.head = r.to
		}
		c.Traits = append(c.Traits, r.traits...)
	}
	c.Traits = append(c.Traits, lengths[min(len(relations), len(lengths)-1)])
	return c.ask(what, false)
}

// Utterance returns the canonical utterance.
func (c *Candidate) Utterance() string { return strings.Join(Texts(c.Words), " ") }

// Asks returns the words that say what is asked for: the answer's type, and the
// description of the outermost relation. Either may be empty.
func (c *Candidate) Asks() [2][]*Word { return [2]phrase{c.head, c.outermost} }

// Description returns the words that describe the form's parts and its answer's type.
func (c *Candidate) Description() []string {
	return Texts(slices.DeleteFunc(slices.Concat(c.head, c.simple), func(w *Word) bool { return w.Link != nil }))
}

// Parts returns the operators that a question would have a word for: not
// intersections, nor the types of its entities.
func (c *Candidate) Parts() []*Word {
	return slices.DeleteFunc(slices.Clone(c.Operators), func(w *Word) bool { return w == intersection || strings.HasPrefix(w.Text, entityType) })
}

// entityType starts the operator that tells the type of an entity.
const entityType = "named "

// Uses reports whether the form has the entity of the question's link of some rank.
func (c *Candidate) Uses(rank int) bool { return c.links>>rank&1 == 1 }

// DCS returns the logical form in λ-DCS, as kb.FromDCS takes it, or nil for [Text].
func (c *Candidate) DCS() *logic.Term {
	if c.build == nil {
		return nil
	}
	return c.build()
}

// Denotation returns what the form stands for. It is nil if that is too large to
// list, and the form must be executed.
func (c *Candidate) Denotation() *Denotation { return c.set }

func name(s string) *logic.Term { return &logic.Term{Kind: logic.Constant, Name: s} }

func call(function string, args ...*logic.Term) *logic.Term {
	return &logic.Term{Kind: logic.Call, Name: function, Args: args}
}

func connect(kind logic.Kind, args ...*logic.Term) *logic.Term {
	return &logic.Term{Kind: kind, Args: args}
}

func entityCandidate(entity *Word, set *Denotation, build func() *logic.Term) *Candidate {
	words := phrase{entity}
	return &Candidate{build: build, clause: words, simple: words, named: true, links: 1 << entity.Rank, set: set, reach: set}
}

// extend returns a copy of c under one more operator.
func (c *Candidate) extend(operator *Word, description phrase, set *Denotation, build func() *logic.Term) *Candidate {
	return &Candidate{
		Operators: append(slices.Clip(c.Operators), operator), Traits: slices.Clip(c.Traits),
		build: build, head: c.head, clause: c.clause, simple: slices.Concat(description, c.simple), links: c.links, set: set, reach: set,
		outermost: c.outermost, passed: c.passed, superlatives: c.superlatives, negated: c.negated,
	}
}

// noun returns c as the argument of a relation, whose schema may know its type.
func (c *Candidate) noun(typ phrase) phrase {
	switch {
	case c.named && c.head == nil:
		return slices.Concat(typ, c.clause)
	case c.named || c.clause == nil:
		return slices.Concat(c.head, c.clause)
	case c.head == nil && len(c.clause) > 1 && c.clause[0] == isThe[0]:
		return c.clause[1:]
	case c.head == nil:
		return slices.Concat(something, that, c.clause)
	}
	return slices.Concat(c.head, that, c.clause)
}

var something = say("something")

// join follows a relation. If also is not empty, it is the declared reverse, which
// adds some facts of its own.
func (c *Candidate) join(r *Relation, also string, set *Denotation) *Candidate {
	joined := c.extend(r.symbol, r.description, set, func() *logic.Term {
		if also != "" {
			return connect(logic.Or, call(r.symbol.Text, c.build()), call(also, c.build()))
		}
		return call(r.symbol.Text, c.build())
	})
	joined.head, joined.clause, joined.outermost = nil, r.clause(c.noun(r.from)), r.description
	joined.passed = append(slices.Clip(c.passed), c.set)
	return joined
}

// intersect returns the things that are in both.
func (c *Candidate) intersect(other *Candidate, set *Denotation) *Candidate {
	both := c.extend(intersection, other.simple, set, func() *logic.Term { return connect(logic.And, c.build(), other.build()) })
	both.Operators, both.links = slices.Concat(other.Operators, both.Operators), c.links|other.links
	both.clause, both.named = slices.Concat(c.clause, and, other.clause), c.named
	if c.named {
		both.clause = slices.Concat(c.clause, that, other.clause)
	}
	return both
}

// ask puts a new candidate into words.
func (c *Candidate) ask(wh phrase, simple bool) *Candidate {
	if c.Words = slices.Concat(wh, c.head, c.clause); simple {
		c.Words = slices.Concat(wh, c.head, c.simple)
	}
	return c
}

// The operators and traits that are not the store's own.
var (
	intersection, negation, counting = newWord("and"), newWord("not"), newWord("count")
	summing, butItself               = newWord("sum"), newWord("but itself")
	mixedTypes                       = newWord("answers of several types")
	lengths                          = symbols("no relation", "one operator", "two operators", "three operators", "four operators", "five operators", "six operators", "seven operators", "more operators")
	sizes                            = symbols("no answer", "one answer", "two or three answers", "up to 10 answers", "up to 30 answers", "many answers", "too many answers")
	kinds                            = symbols("answer is a name", "answer is a number", "answer is a date", "answer is a count")
)

func symbols(names ...string) (words []*Word) {
	for _, s := range names {
		words = append(words, newWord(s))
	}
	return words
}

func sizeTrait(set *Denotation) *Word {
	if set == nil {
		return sizes[len(sizes)-1]
	}
	bucket, _ := slices.BinarySearch([]int{0, 1, 3, 10, 30}, len(set.nodes))
	return sizes[bucket]
}
