package scfg

import (
	"io"
	"maps"
	"math"
	"slices"

	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/algorithm/ngram"
	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/structure/model"
	"github.com/parasem/parasem/pkg/system/ghkm"
)

const (
	modelKind    = "scfg"
	modelVersion = 1
)

// Save writes the model.
func (m *Model) Save(out io.Writer) error {
	w := model.NewWriter(modelKind, modelVersion)
	w.SetSettings(m.options)
	w.SetData(map[string]string{"examples": m.checksum})
	w.Section("shape").JSON(m.shape)
	m.names.encode(w.Section("names"))
	m.encodeGrammar(w.Section("grammar"))
	m.thesaurus.encode(w.Section("synonyms"))
	m.weights.Encode(w.Section("weights"))
	w.Section("language model").Nested(m.language.Save)
	return w.Save(out)
}

// Load reads what [Model.Save] wrote.
func Load(in io.Reader) (*Model, error) {
	r, err := model.Read(in, modelKind, modelVersion)
	if err != nil {
		return nil, err
	}
	m := &Model{checksum: r.Data["examples"]}
	r.DecodeSettings(&m.options)
	if m.options, err = m.options.withDefaults(); err != nil {
		return nil, err
	}
	r.Section("shape").JSON(&m.shape)
	m.names = decodeNames(r.Section("names"))
	m.decodeGrammar(r.Section("grammar"))
	if r.Err() == nil {
		m.thesaurus = decodeThesaurus(r.Section("synonyms"), m.grammar.words.Len())
	}
	m.weights = linear.DecodeWeights(r.Section("weights"))
	m.language = model.Nested(r.Section("language model"), ngram.Load)
	if err := r.Err(); err != nil {
		return nil, err
	}
	return m, nil
}

func (l *nameIndex) encode(e *model.Encoder) {
	e.JSON(l.classes)
	e.Int(l.longest)
	e.Len(len(l.entries))
	for _, phrase := range slices.Sorted(maps.Keys(l.entries)) {
		e.String(phrase)
		e.Len(len(l.entries[phrase]))
		for _, n := range l.entries[phrase] {
			e.Int(int(n.class))
			e.String(n.constant)
			e.Bool(n.listed)
			e.Int(int(n.examples))
		}
	}
}

func decodeNames(d *model.Decoder) *nameIndex {
	l := &nameIndex{entries: map[string][]name{}}
	d.JSON(&l.classes)
	l.longest = d.Index(math.MaxInt32)
	for range d.Len() {
		phrase := d.String()
		for range d.Len() {
			l.entries[phrase] = append(l.entries[phrase], name{int32(d.Index(len(l.classes))), d.String(), d.Bool(), int32(d.Index(math.MaxInt32))})
		}
	}
	return l
}

func (t thesaurus) encode(e *model.Encoder) {
	e.Len(len(t))
	for _, stem := range slices.Sorted(maps.Keys(t)) {
		e.String(stem)
		e.Len(len(t[stem]))
		for _, word := range t[stem] {
			e.Int(int(word))
		}
	}
}

func decodeThesaurus(d *model.Decoder, words int) thesaurus {
	t := thesaurus{}
	for range d.Len() {
		stem := d.String()
		for range d.Len() {
			t[stem] = append(t[stem], int32(d.Index(words)))
		}
	}
	return t
}

func (m *Model) encodeGrammar(e *model.Encoder) {
	g := m.grammar
	e.Strings(g.words.Words())
	e.Float32s(m.counts.words)
	e.Float32s(m.counts.skipped)
	events := slices.Sorted(maps.Keys(m.counts.events))
	e.Len(len(events))
	for _, event := range events {
		e.Uint64(event)
		e.Int(int(m.counts.events[event]))
	}
	e.JSON(g.categories)
	e.Len(len(g.meanings))
	for _, meaning := range g.meanings {
		encodeTerm(e, meaning.body)
	}
	e.Len(len(g.rules))
	for _, r := range g.rules {
		e.Int(int(r.category))
		e.Int(int(r.meaning.id))
		e.Int(r.Size)
		e.Len(len(r.Source))
		for _, element := range r.Source {
			// Words are numbered after the nonterminals.
			if word, _ := g.words.ID(element.Word); element.Word != "" {
				e.Int(len(g.categories) + int(word))
			} else {
				e.Int(slices.Index(g.categories, element.Nonterminal))
			}
		}
		e.Float32s([]float32{m.counts.rules[r.id], r.lexWords, r.lexSymbols})
		e.Bool(r.whole)
	}
}

func (m *Model) decodeGrammar(d *model.Decoder) {
	g := newGrammar(d.Strings())
	words, skipped, events := d.Float32s(), d.Float32s(), map[linear.Key]int32{}
	for range d.Len() {
		event := d.Uint64()
		events[event] = int32(d.Index(math.MaxInt32))
	}
	d.JSON(&g.categories)
	bodies := make([]*logic.Term, d.Len())
	for i := range bodies {
		bodies[i] = decodeTerm(d, 0)
	}
	var counts share
	for range d.Len() {
		category, body, size := d.Index(len(g.categories)), d.Index(len(bodies)), d.Int()
		source := decodeSource(d, g)
		numbers, whole := d.Float32s(), d.Bool()
		if d.Err() != nil {
			return
		}
		r, _, err := g.add(ghkm.Rule{Nonterminal: g.categories[category], Source: source, Body: bodies[body], Size: size})
		if err != nil || len(numbers) != 3 {
			d.Failf("rule %d is ill-formed", len(g.rules)+1)
			return
		}
		r.lexWords, r.lexSymbols, r.whole = numbers[1], numbers[2], whole
		counts.rules = append(counts.rules, ruleCount{r, numbers[0]})
	}
	if g.words.Len() == 0 || len(words) != g.words.Len() || len(skipped) != len(words) {
		d.Failf("the words and their counts differ in number")
		return
	}
	m.setGrammar(g, storedTally(g, counts, words, skipped, events))
}

func decodeSource(d *model.Decoder, g *grammar) []ghkm.Element {
	source := make([]ghkm.Element, d.Len())
	for i := range source {
		switch id := d.Index(len(g.categories) + g.words.Len()); {
		case d.Err() != nil:
			return nil
		case id < len(g.categories):
			source[i].Nonterminal = g.categories[id]
		default:
			source[i].Word = g.words.Word(int32(id - len(g.categories)))
		}
	}
	return source
}

func encodeTerm(e *model.Encoder, t *logic.Term) {
	e.Int(int(t.Kind))
	e.Bool(t.Quoted)
	e.String(t.Name)
	e.String(t.Spelling)
	e.Len(len(t.Args))
	for _, arg := range t.Args {
		encodeTerm(e, arg)
	}
}

func decodeTerm(d *model.Decoder, depth int) *logic.Term {
	t := &logic.Term{Kind: logic.Kind(d.Index(int(logic.Iff) + 1)), Quoted: d.Bool(), Name: d.String(), Spelling: d.String()}
	if depth > 2*logic.MaxDepth {
		d.Failf("a rule is nested too deeply")
	}
	for range d.Len() {
		t.Args = append(t.Args, decodeTerm(d, depth+1))
	}
	if len(t.Args) == 0 && t.Kind > logic.Call && t.Kind != logic.And {
		d.Failf("a connective has no operands")
	}
	return t
}
