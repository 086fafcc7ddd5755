package graphparser

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/kljensen/snowball/english"

	"github.com/parasem/parasem/pkg/algorithm/align"
	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/system/canonical"
)

// A grounding is a series of decisions, each to apply an operator at a site of the
// ungrounded graph. A site is described by cues and an operator by parts. The
// features of a decision are all pairs of a cue and a part, and the stems that they share.

// symbol is a cue or a part.
type symbol struct {
	text  string
	key   linear.Key
	value float64
}

func newSymbol(text string, value float64) symbol { return symbol{text, linear.Hash(text), value} }

// cue is something that the sentence says at a site.
type cue struct {
	symbol
	stem linear.Key // if it is a content word, and otherwise 0
	slot symbol     // where that word stands
}

// operator is what a decision does to a form.
type operator struct {
	kind         symbol
	parts        []symbol
	stems, types []linear.Key // of its description, and of the type of what it gives
}

// The kinds of operator.
const (
	joining      = "relation"
	contracting  = "contracted edge"
	skipping     = "skipped edge"
	deferring    = "edge as a measure"
	intersecting = "intersection"
	passing      = "edge beside a skipped one"
	restricting  = "class"
	keeping      = "no class"
	ranking      = "ranking"
	negating     = "negation"
	counting     = "count"
	ignoring     = "ignored operator"
	answering    = "answer"
	classifying  = "class of the answer"
	naming       = "entity"
	wordingKind  = "wording"
)

func stemsOf(words []*canonical.Word) []string { return canonical.Stems(canonical.Texts(words)) }

func keysOf(words []string) []linear.Key {
	keys := make([]linear.Key, len(words))
	for i, word := range words {
		keys[i] = linear.Hash(word)
	}
	return keys
}

func (op *operator) addStems(of string, stems []string) {
	for _, stem := range stems {
		op.parts = append(op.parts, newSymbol("“"+stem+"” in the "+of, 1/math.Sqrt(float64(len(stems)))))
	}
}

func plainOperator(kind string, parts ...symbol) *operator {
	return &operator{kind: newSymbol(kind, 1), parts: append(parts, newSymbol(kind, 1))}
}

// operator returns the one that adds some symbols to a form, and gives things of a type.
func (m *Matcher) operator(kind string, symbols, description, typ []*canonical.Word) *operator {
	key := linear.Hash(kind)
	for _, words := range [][]*canonical.Word{symbols, description, typ} {
		for _, w := range words {
			key = linear.Mix(key, w.Key)
		}
		key = linear.Mix(key, 0)
	}
	if known, found := m.operators.Load(key); found {
		return known.(*operator)
	}
	op := plainOperator(kind)
	op.stems, op.types = keysOf(stemsOf(description)), keysOf(stemsOf(typ))
	for _, s := range symbols {
		if op.parts = append(op.parts, newSymbol(s.Text, 1)); kind == joining && !m.nests() {
			pieces := canonical.Stems(strings.FieldsFunc(s.Text, func(r rune) bool { return strings.ContainsRune("!/._: ", r) }))
			op.addStems("identifier", pieces)
			op.types = append(op.types, keysOf(pieces)...)
		}
	}
	op.addStems(kind, stemsOf(description))
	if len(typ) > 0 {
		op.parts = append(op.parts, newSymbol(kind+" of type "+strings.Join(stemsOf(typ), " "), 1))
	}
	known, _ := m.operators.LoadOrStore(key, op)
	return known.(*operator)
}

// entityOperator describes a link.
func (q *question) entityOperator(entity *canonical.Word, typ []*canonical.Word) *operator {
	l := entity.Link
	op := plainOperator(naming,
		newSymbol("link's score", l.Score), newSymbol("link's score below the best", q.Links[0].Score-l.Score),
		newSymbol("link of rank "+strconv.Itoa(min(entity.Rank, 3)), 1),
		newSymbol("link of fit "+strconv.Itoa(int(l.Fit))+" and "+strconv.Itoa(min(l.End-l.Start, 3))+" words", 1),
		newSymbol("link from “"+strings.Join(q.Words[l.Start:l.End], " ")+"”", 1))
	if stems := stemsOf(typ); len(stems) > 0 {
		op.types = keysOf(stems)
		op.parts = append(op.parts, newSymbol("entity of type "+strings.Join(stems, " "), 1))
	}
	return op
}

// operator describes a reading: the features over p and u alone.
func (r *reading) operator(q *question) *operator {
	op := plainOperator(wordingKind)
	add := func(text string, value float64) { op.parts = append(op.parts, newSymbol(text, value)) }
	if w := r.wording; w.rank == 0 {
		add("the question's own words", 2)
	} else {
		add("paraphrase's confidence", 2*w.Confidence)
		add("paraphrase's rank", math.Log(float64(w.rank)))
		add("paraphrase by "+string(w.Method), 1)
	}
	if r.chained {
		add("graph from word order", 1)
	}
	if r.root.repaired {
		add("graph with a stray mention", 1)
	}
	for _, s := range q.spans {
		if !overlaps(r.linked, s) && s.start < s.end {
			add("unused mention", 1)
		}
	}
	return op
}

// tables number a question's cues, sites and operators, so that scores can be kept in arrays.
type tables struct {
	cues      []cue
	sites     [][]int32
	operators []*operator
	numbers   map[linear.Key]int32 // of cues and sites
	places    map[*operator]int32
}

func (t *tables) place(op *operator) int32 {
	at, found := t.places[op]
	if !found {
		at = int32(len(t.operators))
		t.places[op], t.operators = at, append(t.operators, op)
	}
	return at
}

func cueKey(prefix, text string) linear.Key {
	return linear.Mix(linear.Hash(prefix), linear.Hash(text))
}

// cue numbers a cue. The slot is empty unless it is a word.
func (t *tables) cue(prefix, text, slot string, value float64) int32 {
	key := cueKey(prefix, text)
	identity := linear.Mix3(key, linear.Hash(slot), math.Float64bits(value))
	at, found := t.numbers[identity]
	if found {
		return at
	}
	c := cue{symbol: symbol{strings.TrimSpace(prefix + " " + text), key, value}}
	if _, content := align.WordClass(text); content && slot != "" {
		stem := english.Stem(text, true)
		c.stem, c.slot, c.key = linear.Hash(stem), newSymbol(slot, 1), cueKey(prefix, stem)
	}
	t.numbers[identity], t.cues = int32(len(t.cues)), append(t.cues, c)
	return int32(len(t.cues) - 1)
}

// words numbers the cues of some words that stand in one slot.
func (t *tables) words(slot string, words []string, value float64) (cues []int32) {
	for _, word := range words {
		cues = append(cues, t.cue("word", word, slot, value))
	}
	return cues
}

// typed is [tables.words] for cues that keep their slot in all their features.
func (t *tables) typed(slot string, words []string, value float64) (cues []int32) {
	for _, word := range words {
		cues = append(cues, t.cue(slot, word, "", value))
	}
	return cues
}

func (t *tables) site(groups ...[]int32) int32 {
	cues := append(slices.Concat(groups...), t.cue("", "", "", 1))
	slices.Sort(cues)
	cues = slices.Compact(cues)
	identity := linear.Hash("site")
	for _, c := range cues {
		identity = linear.Mix(identity, uint64(c))
	}
	at, found := t.numbers[identity]
	if !found {
		at = int32(len(t.sites))
		t.numbers[identity], t.sites = at, append(t.sites, cues)
	}
	return at
}

// matchValue makes the few features of shared stems learn faster than the many of words.
const matchValue = 2

var inDescription, inType = newSymbol("description", 1), newSymbol("type", 1)

func matchKey(slot, where, kind linear.Key) linear.Key { return linear.Mix4(1, slot, where, kind) }

// appendFeatures appends those of one cue with one operator: one for each part, and then the matches.
func (c *cue) appendFeatures(v linear.Vector, op *operator) linear.Vector {
	for i := range op.parts {
		v = append(v, linear.Feature{Key: linear.Mix(c.key, op.parts[i].key), Value: c.value * op.parts[i].value})
	}
	if c.stem != 0 && slices.Contains(op.stems, c.stem) {
		v.Add(matchKey(c.slot.key, inDescription.key, op.kind.key), matchValue)
	}
	if c.stem != 0 && slices.Contains(op.types, c.stem) {
		v.Add(matchKey(c.slot.key, inType.key, op.kind.key), matchValue)
	}
	return v
}

// featureName names the ith of [cue.appendFeatures], which has some key.
func (c *cue) featureName(op *operator, i int, key linear.Key) string {
	if i < len(op.parts) {
		return strings.TrimPrefix(c.text+" with "+op.parts[i].text, " with ")
	}
	where := inDescription
	if key != matchKey(c.slot.key, where.key, op.kind.key) {
		where = inType
	}
	return c.slot.text + " is in the " + op.kind.text + "'s " + where.text
}

// The slots of words.
const (
	eventSlot    = "event's word"
	headSlot     = "type of the nearer entity"
	asideSlot    = "word of a side branch"
	typeSlot     = "type's word"
	measureSlot  = "superlative's word"
	questionSlot = "question's word"
)

// initialWeights favour shared stems, which lets the beam find oracle graphs before
// anything is learned, and small graphs among those that give the same answer.
func initialWeights(p *linear.Perceptron) {
	for _, kind := range []string{intersecting, joining, restricting} {
		p.Add(linear.Mix(cueKey("", ""), linear.Hash(kind)), -0.05)
	}
	for _, w := range []struct {
		slot  string
		where symbol
		kind  string
	}{
		{eventSlot, inDescription, joining}, {headSlot, inDescription, joining}, {measureSlot, inDescription, ranking},
		{typeSlot, inType, restricting}, {typeSlot, inType, keeping}, {typeSlot, inDescription, restricting},
	} {
		p.Add(matchKey(linear.Hash(w.slot), w.where.key, linear.Hash(w.kind)), 0.2)
	}
}
