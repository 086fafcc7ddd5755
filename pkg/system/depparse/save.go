package depparse

import (
	"io"

	"github.com/parasem/parasem/pkg/algorithm/tagger"
	"github.com/parasem/parasem/pkg/structure/model"
	"github.com/parasem/parasem/pkg/system/internal/pointer"
)

const kind, version = "depparse", 1

// Save writes the model, with its tagger.
func (m *Model) Save(out io.Writer) error {
	w := model.NewWriter(kind, version)
	w.SetSettings(m.options)
	w.SetData(map[string]string{"treebank": m.checksum})
	e := w.Section("parser")
	e.Bool(m.projective)
	e.Strings(m.labels)
	for _, allowed := range m.allowed {
		e.Int32s(allowed)
	}
	m.network.Encode(e)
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
	d := r.Section("parser")
	m := &Model{checksum: r.Data["treebank"], projective: d.Bool(), labels: d.Strings()}
	r.DecodeSettings(&m.options)
	for i := range m.allowed {
		if m.allowed[i] = d.Indices(len(m.labels)); len(m.allowed[i]) == 0 || len(m.labels) > MaxLabels {
			d.Failf("its %d labels do not fit its arcs", len(m.labels))
		}
	}
	if err := r.Err(); err != nil {
		return nil, err
	}
	m.network = pointer.Decode(d, len(m.labels), m.options.Layers, m.options.Units)
	if r.Has("tagger") {
		m.tagger = model.Nested(r.Section("tagger"), tagger.Load)
	}
	if err := r.Err(); err != nil {
		return nil, err
	}
	return m, nil
}
