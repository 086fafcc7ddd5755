package parasempre

import (
	"math"
	"slices"

	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/system/canonical"
)

// pool is a list of candidates, taken apart into the units that they share.
type pool struct {
	vocabulary *vocabulary
	hasRoles   bool
	units      []*unit
	known      map[key]*unit // by spelling, from earlier questions too
	question   int32         // counts them
	entries    []entry
	parts      []int32 // the units of all entries
}

type unitKind uint8

const (
	wordUnit unitKind = iota
	entityUnit
	bigramUnit
	trigramUnit
	operatorUnit
	operatorPairUnit
	traitUnit
	roleUnit
)

type unit struct {
	key       key // of its lemmas
	kind      unitKind
	words     [maxPhrase]*word // of a phrase
	source    [2]*canonical.Word
	relatives map[key]association
	role      uint8
	members   []int32 // the units of a role's content words

	question, number int32 // the last to use it, and its position among that one's units
}

// entry is a candidate, as ranges of a pool's parts.
type entry struct{ words, phrases, traits, end int32 }

var entityWord = &word{symbol: entitySymbol, tag: mentionTag, content: true}

// maxKnown bounds the units that a pool remembers to about 100 MB.
const maxKnown = 500_000

// reset empties a pool for one model's next question, and keeps its memory.
func (p *pool) reset(m *Model) {
	if p.known == nil || len(p.known) > maxKnown || p.question == math.MaxInt32 {
		p.known, p.question = map[key]*unit{}, 0
	}
	p.vocabulary, p.hasRoles = &m.vocabulary, m.options.Similarity == Learned
	p.units, p.entries, p.parts = p.units[:0], p.entries[:0], p.parts[:0]
	p.question++
}

func (p *pool) fill(m *Model, candidates []*canonical.Candidate) {
	p.reset(m)
	for _, c := range candidates {
		p.add(c)
	}
}

// kept returns a copy to which nothing can be added.
func (p *pool) kept() *pool {
	return &pool{units: slices.Clone(p.units), entries: slices.Clone(p.entries), parts: slices.Clone(p.parts)}
}

var unitLengths = [...]int{wordUnit: 1, entityUnit: 1, bigramUnit: 2, trigramUnit: 3, traitUnit: 0}

func (u *unit) phrase() []*word { return u.words[:unitLengths[u.kind]] }

func (u *unit) String() string {
	switch {
	case u.kind == roleUnit:
		return roles[u.role][0].text
	case u.kind == operatorPairUnit:
		return u.source[1].Text + " of " + u.source[0].Text
	case u.kind >= operatorUnit:
		return u.source[0].Text
	}
	return spell(u.phrase())
}

func (u *unit) tags() symbol {
	tags := u.words[0].tag
	for _, w := range u.phrase()[1:] {
		tags = tags.then(w.tag)
	}
	return tags
}

// use adds a unit to the last entry, and makes it if it is new.
func (p *pool) use(spelled key, create func() unit) {
	u := p.known[spelled]
	if u == nil || u.question != p.question && (u.kind == entityUnit || u.kind == roleUnit) {
		u = new(create())
		if p.known[spelled] = u; u.kind == wordUnit || u.kind == bigramUnit || u.kind == trigramUnit {
			u.relatives = p.vocabulary.relatives(spelled, u.phrase())
		}
	}
	if u.question != p.question {
		u.question, u.number, p.units = p.question, int32(len(p.units)), append(p.units, u)
	}
	p.parts = append(p.parts, u.number)
}

func (p *pool) add(c *canonical.Candidate) {
	e := entry{words: int32(len(p.parts))}
	for _, w := range c.Words {
		p.use(w.Key, func() unit {
			if w.Link != nil {
				return unit{key: entitySymbol.key, kind: entityUnit, words: [maxPhrase]*word{entityWord}, source: [2]*canonical.Word{w}}
			}
			analysed := p.vocabulary.canonical(w.Text)
			return unit{key: analysed.key, words: [maxPhrase]*word{analysed}}
		})
	}
	e.phrases = int32(len(p.parts))
	longest := 2
	if c.Operators == nil { // longer phrases stand in for the form
		longest = maxPhrase
	}
	spelling := func(i int) key {
		if c.Words[i].Link != nil {
			return entitySymbol.key
		}
		return c.Words[i].Key
	}
	for start := range c.Words {
		spelled := spelling(start)
		for n := 2; n <= longest && start+n <= len(c.Words); n++ {
			spelled = linear.Mix(spelled, spelling(start+n-1))
			p.use(spelled, func() unit {
				u := unit{kind: bigramUnit + unitKind(n-2)}
				for i := range n {
					if u.words[i] = p.units[p.parts[int(e.words)+start+i]].words[0]; i == 0 {
						u.key = u.words[i].key
					} else {
						u.key = linear.Mix(u.key, u.words[i].key)
					}
				}
				return u
			})
		}
	}
	named := func(kind unitKind, k key, source ...*canonical.Word) {
		k = linear.Mix(key(kind), k)
		p.use(k, func() unit {
			u := unit{key: k, kind: kind}
			copy(u.source[:], source)
			return u
		})
	}
	for i, operator := range c.Operators {
		if named(operatorUnit, operator.Key, operator); i > 0 {
			named(operatorPairUnit, linear.Mix(c.Operators[i-1].Key, operator.Key), c.Operators[i-1], operator)
		}
	}
	e.traits = int32(len(p.parts))
	for _, trait := range c.Traits {
		named(traitUnit, trait.Key, trait)
	}
	if p.hasRoles {
		p.addRoles(c)
	}
	e.end = int32(len(p.parts))
	p.entries = append(p.entries, e)
}
