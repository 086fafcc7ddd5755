package lpcfg

import (
	"io"
	"math"
	"slices"

	"github.com/parasem/parasem/pkg/algorithm/tagger"
	"github.com/parasem/parasem/pkg/structure/model"
	"github.com/parasem/parasem/pkg/structure/tree"
	"github.com/parasem/parasem/pkg/system/internal/pointer"
)

const (
	kind    = "lpcfg"
	version = 1
)

// A large grammar from EM is rounded to 255 levels, evenly spaced in their
// logarithms, and zero. That costs no accuracy, and a parameter then takes a byte.
const (
	maxExactValues = 1 << 16
	levelStep      = 0.15
	levelOne       = 170 // the level of 1
)

func levels() (values [256]float32) {
	for level := 1; level < len(values); level++ {
		values[level] = float32(math.Exp((float64(level) - levelOne) * levelStep))
	}
	return values
}

func nearestLevel(value float32) byte {
	if value <= 0 {
		return 0
	}
	return byte(min(max(math.Round(math.Log(float64(value))/levelStep+levelOne), 1), 255))
}

func (g *latent) round() {
	values := levels()
	for i, value := range g.values {
		g.values[i] = values[nearestLevel(value)]
	}
	g.rounded = true
}

// Save writes the model, without its [ParseOptions].
func (m *Model) Save(out io.Writer) error {
	w := model.NewWriter(kind, version)
	w.SetSettings(m.options)
	w.SetData(m.data)
	m.backbone.encode(w.Section("backbone"))
	e := w.Section("grammars")
	e.Len(len(m.members))
	for _, g := range m.members {
		e.Int32s(g.states)
		ranks := make([]int32, len(g.shapes))
		for r, s := range g.shapes {
			ranks[r] = s.rank
		}
		e.Int32s(ranks)
		if e.Bool(g.rounded); !g.rounded {
			e.Float32s(g.values)
			continue
		}
		bytes := make([]byte, len(g.values))
		for i, value := range g.values {
			bytes[i] = nearestLevel(value)
		}
		e.Bytes(bytes)
	}
	if m.network != nil {
		m.network.Encode(w.Section("network"))
	}
	if m.tagger != nil {
		w.Section("tagger").Nested(m.tagger.Save)
	}
	return w.Save(out)
}

// Load reads what [Model.Save] wrote.
func Load(in io.Reader) (*Model, error) {
	r, err := model.Read(in, kind, version)
	if err != nil {
		return nil, err
	}
	var options Options
	r.DecodeSettings(&options)
	b := decodeBackbone(r.Section("backbone"))
	d := r.Section("grammars")
	members := make([]*latent, d.Len())
	if len(members) == 0 {
		d.Failf("there is no grammar")
	}
	for i := 0; i < len(members) && r.Err() == nil; i++ {
		members[i] = decodeLatent(d, b)
	}
	var tags *tagger.Model
	if r.Has("tagger") {
		tags = model.Nested(r.Section("tagger"), tagger.Load)
	}
	var network *spanNetwork
	if r.Err() == nil && tags != nil && r.Has("network") {
		network = newSpanNetwork(b)
		network.Network = pointer.Decode(r.Section("network"), networkClasses, networkLayers, networkUnits)
	}
	if err := r.Err(); err != nil {
		return nil, err
	}
	b.index()
	m := newModel(b, members, tags, options)
	m.network, m.data = network, r.Data
	return m, nil
}

func decodeLatent(d *model.Decoder, b *backbone) *latent {
	states, ranks := d.Indices(MaxStates+1), d.Indices(MaxStates*MaxStates)
	if len(states) != len(b.labels) || len(ranks) != len(b.rules) || slices.Min(states) == 0 {
		d.Failf("a grammar does not fit the rules")
		return nil
	}
	g, size := layOut(b, states, ranks)
	if g.rounded = d.Bool(); g.rounded {
		values, bytes := levels(), d.Bytes()
		decoded := make([]float32, len(bytes))
		for i, level := range bytes {
			decoded[i] = values[level]
		}
		g.values = decoded
	} else {
		g.values = d.Float32s()
	}
	if len(g.values) != size || int(slices.Max(append(ranks, 0))) > g.widest*g.widest {
		d.Failf("a grammar has the wrong number of parameters")
	}
	return g
}

func (b *backbone) encode(e *model.Encoder) {
	e.Len(len(b.labels))
	for _, l := range b.labels {
		e.String(l.name)
		e.Bool(l.isTag)
		e.Float32(l.count)
		e.Float32(l.roots)
	}
	e.Len(len(b.rules))
	for _, r := range b.rules {
		e.Int(int(r.parent))
		e.Int(int(r.left))
		e.Int(int(r.right))
		e.Float32(r.count)
	}
	e.Bool(b.lexicon.cased)
	e.Len(len(b.lexicon.profiles))
	for _, p := range b.lexicon.profiles {
		e.Int(int(p.label))
	}
	n := len(b.lexicon.entries)
	texts, profiles, counts := make([]string, n), make([]int32, n), make([]float32, n)
	for i, entry := range b.lexicon.entries {
		texts[i], profiles[i], counts[i] = entry.text, entry.profile, entry.count
	}
	e.Strings(texts)
	e.Int32s(profiles)
	e.Float32s(counts)
}

func decodeBackbone(d *model.Decoder) *backbone {
	b := &backbone{labels: make([]label, d.Len())}
	n := len(b.labels)
	for a := range b.labels {
		l := label{d.String(), d.Bool(), d.Float32(), d.Float32()}
		if tree.CheckWord(l.name) != nil || a > 0 && b.labels[a-1].isTag && !l.isTag {
			d.Failf("label %d is not well formed", a)
		}
		b.labels[a] = l
	}
	if n == 0 || n > MaxLabels {
		d.Failf("there are %d labels", n)
		return b
	}
	b.rules = make([]rule, d.Len())
	for r := range b.rules {
		b.rules[r] = rule{int32(d.Index(n)), int32(d.Index(n)), int32(d.Index(n)), d.Float32()}
		if b.labels[b.rules[r].parent].isTag {
			d.Failf("a tag has a binary rule")
		}
	}
	l := &b.lexicon
	l.cased, l.profiles = d.Bool(), make([]profile, d.Len())
	for p := range l.profiles {
		l.profiles[p].label = int32(d.Index(n))
	}
	texts, profiles, counts := d.Strings(), d.Indices(len(l.profiles)), d.Float32s()
	if len(l.profiles) < n || len(profiles) != len(texts) || len(counts) != len(texts) {
		d.Failf("the lexicon's parts differ in length")
		return b
	}
	l.entries = make([]entry, len(texts))
	for i, p := range profiles {
		l.entries[i] = entry{texts[i], l.profiles[p].label, counts[i], p}
	}
	return b
}
