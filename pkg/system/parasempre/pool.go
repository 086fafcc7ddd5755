package parasempre

import (
	"slices"

	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/system/canonical"
)

// pool is a list of candidates, taken apart into the units that they share.
type pool struct {
	vocabulary *vocabulary
	hasRoles   bool
	units      []*unit
	numbers    map[key]int32 // of units, by spelling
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
}

// entry is a candidate, as ranges of a pool's parts.
type entry struct{ words, phrases, traits, end int32 }

var entityWord = &word{symbol: entitySymbol, tag: mentionTag, content: true}

// reset empties a pool for a model's next question, and keeps its memory.
func (p *pool) reset(m *Model) {
	if clear(p.numbers); p.numbers == nil {
		p.numbers = map[key]int32{}
	}
	*p = pool{&m.vocabulary, m.options.Similarity == Learned, p.units[:0], p.numbers, p.entries[:0], p.parts[:0]}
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
	number, found := p.numbers[spelled]
	if !found {
		number, p.units = int32(len(p.units)), append(p.units, p.vocabulary.unit(spelled, create))
		p.numbers[spelled] = number
	}
	p.parts = append(p.parts, number)
}

// unit shares among all pools the units that are the same for any question.
func (v *vocabulary) unit(spelled key, create func() unit) *unit {
	if known, found := v.units.Load(spelled); found {
		return known.(*unit)
	}
	u := create()
	if u.kind == wordUnit || u.kind == bigramUnit || u.kind == trigramUnit {
		u.relatives = v.relatives(spelled, u.phrase())
	}
	if u.kind != entityUnit && u.kind != roleUnit {
		if v.made.Add(1)%maxUnits == 0 {
			v.units.Clear()
		}
		v.units.Store(spelled, &u)
	}
	return &u
}

// maxUnits bounds those that a model remembers to about 200 MB.
const maxUnits = 1_000_000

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
