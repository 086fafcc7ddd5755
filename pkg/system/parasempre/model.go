package parasempre

import (
	"io"
	"maps"
	"math"
	"slices"

	"github.com/parasem/parasem/internal/vector"
	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/algorithm/tagger"
	"github.com/parasem/parasem/pkg/structure/model"
	"github.com/parasem/parasem/pkg/system/qa"
)

// Model scores candidates. It holds no facts, so it serves any store with the
// same relations. It is safe for concurrent use.
type Model struct {
	options    Options
	vocabulary vocabulary
	weights    *linear.Weights
	seen       *linear.Weights // the cues of the training questions: 1, or learnedFrom
	dimensions int
	matrix     []float32 // the free values of W: its rows, its diagonal, or one factor
	report     qa.Report
	precedents qa.Precedents
}

// learnedFrom marks the cue of a question that had a right candidate.
const learnedFrom = 2

// Report returns what training found in its last search.
func (m *Model) Report() qa.Report { return m.report }

// Options returns the settings that the model was trained with, but no resources.
func (m *Model) Options() Options { return m.options }

// Features returns the number of weights that are not zero, apart from the matrix.
func (m *Model) Features() int { return m.weights.Len() }

func (m *Model) matrixSize() int {
	return map[Matrix]int{Full: m.dimensions * m.dimensions, Diagonal: m.dimensions, Identity: 1}[m.options.Matrix]
}

// project returns xᵀW, or nil if there is no matrix.
func (m *Model) project(x []float32) []float32 {
	if len(m.matrix) == 0 {
		return nil
	}
	projected := make([]float32, m.dimensions)
	for i, value := range x {
		if m.options.Matrix == Full {
			vector.AddScaled(projected, value, m.matrix[i*m.dimensions:][:m.dimensions])
		} else {
			projected[i] = value * m.matrix[i%len(m.matrix)]
		}
	}
	return projected
}

// addMatrixGradient adds that of xᵀWc.
func (m *Model) addMatrixGradient(gradient, x, c []float32) {
	for i := range c {
		if m.options.Matrix == Full {
			vector.AddScaled(gradient[i*m.dimensions:][:m.dimensions], x[i], c)
		} else {
			gradient[i%len(gradient)] += x[i] * c[i]
		}
	}
}

// WordScores returns vₓᵀ W v꜀ for each word of an utterance (the rows) and of a
// question (the columns). It is NaN where a word has no vector.
func (m *Model) WordScores(utterance, question []string) [][]float64 {
	scores := make([][]float64, len(utterance))
	for i, c := range utterance {
		for _, x := range question {
			score := math.NaN()
			if vx, vc := m.vocabulary.vectors[x], m.vocabulary.vectors[c]; vx != nil && vc != nil && len(m.matrix) > 0 {
				score = float64(vector.Dot(m.project(vx), vc))
			}
			scores[i] = append(scores[i], score)
		}
	}
	return scores
}

// Kind is the kind of model file that [Model.Save] writes.
const Kind = "parasempre"

const version = 1

// Save writes the model, for [Load].
func (m *Model) Save(out io.Writer) error {
	w := model.NewWriter(Kind, version)
	w.SetSettings(m.options)
	e := w.Section("weights")
	e.JSON(m.report)
	m.weights.Encode(e)
	m.seen.Encode(e)
	m.precedents.Encode(e)

	e = w.Section("vectors")
	words := slices.Sorted(maps.Keys(m.vocabulary.vectors))
	values := make([]int8, 0, len(words)*m.dimensions)
	for _, word := range words {
		for _, x := range m.vocabulary.vectors[word] {
			values = append(values, int8(math.Round(float64(x/quantum))))
		}
	}
	e.Int(m.dimensions)
	e.Strings(words)
	e.Int8s(values)
	e.Float32s(m.matrix)

	e = w.Section("associations")
	related := map[key]map[key]association{}
	m.vocabulary.related.Range(func(phrase, relatives any) bool {
		if relatives := relatives.(map[key]association); relatives != nil {
			related[phrase.(key)] = relatives
		}
		return true
	})
	e.Len(len(related))
	for _, phrase := range slices.Sorted(maps.Keys(related)) {
		e.Uint64(phrase)
		e.Len(len(related[phrase]))
		for _, relative := range slices.Sorted(maps.Keys(related[phrase])) {
			e.Uint64(relative)
			e.Int(int(related[phrase][relative]))
		}
	}
	if m.vocabulary.Tagger != nil {
		w.Section("tagger").Nested(m.vocabulary.Tagger.Save)
	}
	return w.Save(out)
}

// Load reads what [Model.Save] wrote.
func Load(in io.Reader) (*Model, error) {
	r, err := model.Read(in, Kind, version)
	if err != nil {
		return nil, err
	}
	m := new(Model)
	r.DecodeSettings(&m.options)
	d := r.Section("weights")
	d.JSON(&m.report)
	m.weights, m.seen = linear.DecodeWeights(d), linear.DecodeWeights(d)
	m.precedents.Weights = *linear.DecodeWeights(d)

	d = r.Section("vectors")
	m.dimensions = d.Int()
	words, values := d.Strings(), d.Int8s()
	if m.matrix = d.Float32s(); m.dimensions < 0 || m.dimensions > len(values) || len(values) != len(words)*m.dimensions || len(m.matrix) != m.matrixSize() {
		d.Failf("the vectors and the matrix do not fit together")
		return nil, r.Err()
	}
	m.vocabulary.vectors = make(map[string][]float32, len(words))
	expanded := make([]float32, len(values))
	for i, x := range values {
		expanded[i] = float32(x) * quantum
	}
	for i, word := range words {
		m.vocabulary.vectors[word] = expanded[i*m.dimensions:][:m.dimensions]
	}

	d = r.Section("associations")
	for range d.Len() {
		phrase, relatives := d.Uint64(), map[key]association{}
		for range d.Len() {
			relative := d.Uint64()
			relatives[relative] = association(d.Index(len(associationNames)))
		}
		m.vocabulary.related.Store(phrase, relatives)
	}
	if r.Has("tagger") {
		m.vocabulary.Tagger = model.Nested(r.Section("tagger"), tagger.Load)
	}
	if err := r.Err(); err != nil {
		return nil, err
	}
	return m, nil
}
