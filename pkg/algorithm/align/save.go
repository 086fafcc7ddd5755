package align

import (
	"bytes"
	"io"
	"slices"

	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/structure/lexicon"
	"github.com/parasem/parasem/pkg/structure/model"
	"github.com/parasem/parasem/pkg/structure/text"
)

const (
	bilingualKind   = "bilingual-aligner"
	monolingualKind = "monolingual-aligner"
	version         = 1
)

// Save writes the model, for [Load].
func (m *Model) Save(w io.Writer) error {
	file := model.NewWriter(bilingualKind, version)
	file.SetSettings(m.options)
	file.SetData(map[string]string{"pairs": m.checksum})
	e, cells := file.Section("table"), m.table.cells[1:]
	e.JSON(m.positions)
	for side := range 2 {
		words, probs := make([]int32, len(cells)), make([]float32, len(cells))
		for i, c := range cells {
			words[i], probs[i] = c.words[side], c.prob[side]
		}
		e.Strings(m.vocabulary[side].Words())
		e.Int32s(words)
		e.Float32s(probs)
	}
	return file.Save(w)
}

// Load reads what [Model.Save] wrote.
func Load(r io.Reader) (*Model, error) {
	file, err := model.Read(r, bilingualKind, version)
	if err != nil {
		return nil, err
	}
	m := &Model{table: newTable(), checksum: file.Data["pairs"]}
	file.DecodeSettings(&m.options)
	d := file.Section("table")
	d.JSON(&m.positions)
	for side := range 2 {
		m.vocabulary[side] = *text.NewVocabulary(d.Strings()...)
		words, probs := d.Indices(m.vocabulary[side].Len()), d.Float32s()
		if side == 0 {
			m.table.cells = append(m.table.cells, make([]cell, len(words))...)
		}
		cells := m.table.cells[1:]
		if len(words) != len(cells) || len(probs) != len(cells) {
			d.Failf("the table's columns differ in length")
			break
		}
		for i := range cells {
			cells[i].words[side], cells[i].prob[side] = words[i], probs[i]
		}
	}
	if m.options, err = m.options.resolved(); err != nil {
		d.Failf("%v", err)
	}
	if err := file.Err(); err != nil {
		return nil, err
	}
	m.table.reindex()
	return m, nil
}

// Save writes the model with what it keeps of its resources, for [LoadMonolingual].
func (m *Monolingual) Save(w io.Writer) error {
	file := model.NewWriter(monolingualKind, version)
	file.SetSettings(m.options)
	file.SetData(m.data)
	m.dictionary.encode(file.Section("dictionary"))
	e := file.Section("learned")
	e.Strings(m.frequent.Words())
	m.memory.links.Encode(e)
	m.memory.chances.Encode(e)
	for _, round := range m.rounds {
		round.parameters.Encode(e)
	}
	return file.Save(w)
}

// LoadMonolingual reads what [Monolingual.Save] wrote.
func LoadMonolingual(r io.Reader) (*Monolingual, error) {
	file, err := model.Read(r, monolingualKind, version)
	if err != nil {
		return nil, err
	}
	m := &Monolingual{data: file.Data}
	file.DecodeSettings(&m.options)
	if m.options, err = m.options.resolved(); err != nil {
		return nil, err
	}
	m.dictionary = decodeDictionary(file.Section("dictionary"), m.options.IgnoreStems)
	d := file.Section("learned")
	if m.frequent = text.NewVocabulary(d.Strings()...); m.frequent.Len() > frequentWords {
		d.Failf("too many words are frequent")
	}
	m.memory = memory{linear.DecodeWeights(d), linear.DecodeWeights(d)}
	for range m.options.Rounds {
		round := newNetwork()
		round.parameters.Decode(d)
		m.rounds = append(m.rounds, round)
	}
	if err := file.Err(); err != nil {
		return nil, err
	}
	return m, nil
}

// encode writes each tie once, under its later stem, as a step from the last.
func (d *dictionary) encode(e *model.Encoder) {
	e.Strings(d.stems.Words())
	var counts, steps []int
	var relations []byte
	for stem := range int32(d.stems.Len()) {
		neighbours := d.neighbours[d.starts[stem]:d.starts[stem+1]]
		earlier, _ := slices.BinarySearch(neighbours, stem)
		counts = append(counts, earlier)
		last := int32(-1)
		for k, neighbour := range neighbours[:earlier] {
			steps, relations = append(steps, int(neighbour-last)), append(relations, byte(d.relations[int(d.starts[stem])+k]))
			last = neighbour
		}
	}
	e.Ints(counts)
	e.Ints(steps)
	e.Bytes(relations)
	e.Strings(d.vectorWords.Words())
	e.Int(d.dimensions)
	e.Int8s(d.vectors)
	e.Int32s(d.stemVectors)
}

func decodeDictionary(in *model.Decoder, unstemmed bool) *dictionary {
	d := &dictionary{unstemmed: unstemmed, stems: *text.NewVocabulary(in.Strings()...)}
	counts, steps, relations := in.Ints(), in.Ints(), in.Bytes()
	d.vectorWords = *text.NewVocabulary(in.Strings()...)
	d.dimensions, d.vectors, d.stemVectors = in.Index(lexicon.MaxDimensions+1), in.Int8s(), in.Indices(d.vectorWords.Len())
	if len(counts) != d.stems.Len() || len(steps) != len(relations) || len(d.vectors) != d.dimensions*d.vectorWords.Len() {
		in.Failf("the dictionary's parts differ in length")
		return nil
	}
	ties := make([]tie, 0, len(steps))
	for stem, count := range counts {
		for neighbour := -1; count > 0; count-- {
			if len(ties) == len(steps) || steps[len(ties)] < 1 || steps[len(ties)] >= stem-neighbour {
				in.Failf("a tie leads to no stem")
				return nil
			}
			neighbour += steps[len(ties)]
			ties = append(ties, tie{int32(neighbour), int32(stem), relation(relations[len(ties)])})
		}
	}
	d.index(ties)
	return d
}

// LoadAligner reads a model of either kind.
func LoadAligner(r io.Reader) (Aligner, error) {
	var start bytes.Buffer
	header, err := model.ReadHeader(io.TeeReader(r, &start))
	if err != nil {
		return nil, err
	}
	var aligner Aligner
	if r = io.MultiReader(&start, r); header.Kind == bilingualKind {
		aligner, err = Load(r)
	} else {
		aligner, err = LoadMonolingual(r)
	}
	if err != nil {
		return nil, err
	}
	return aligner, nil
}
