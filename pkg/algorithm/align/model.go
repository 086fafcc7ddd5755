package align

import (
	"sync"

	"github.com/parasem/parasem/pkg/structure/text"
)

// Model is what [Train] learned. It aligns new pairs too, in which a word that
// it has not seen is placed by word order alone. It is safe for concurrent use.
type Model struct {
	options    Options
	checksum   string // of the pairs
	vocabulary [2]text.Vocabulary
	table      table
	positions  [2]positions
	workspaces sync.Pool
}

// workspace is the memory that inference on one pair needs.
type workspace struct {
	sheets [2]sheet
	found  [2]*evidence // nil unless training
	ids    []uint32
	probs  [][2]float32 // of their cells
	words  [2][]int32
}

// Align returns the pair's links, chosen as the options of training say.
func (m *Model) Align(pair Pair) (links Links) {
	m.withPosteriors(pair, func(w *workspace) { links = m.decode(w) })
	return links
}

// decode chooses links by the posteriors in a workspace.
func (m *Model) decode(w *workspace) Links {
	directions := m.directions()
	switch {
	case len(directions) == 1:
		return w.best(directions[0])
	case m.options.Heuristic != "":
		return m.options.Heuristic.merge(w.best(forwards), w.best(backwards))
	}
	posterior := newMatrix(w.sheets[forwards].givers, w.sheets[forwards].rows)
	w.average(posterior, directions)
	return posterior.Links(m.options.Threshold)
}

// Posterior returns the probability of each link: the mean over the trained directions.
func (m *Model) Posterior(pair Pair) Matrix {
	posterior := newMatrix(len(pair.Source), len(pair.Target))
	m.withPosteriors(pair, func(w *workspace) { w.average(posterior, m.directions()) })
	return posterior
}

// TargetProb returns t(target | source), where source may be [Null]. It is
// never below 1e-9, which is also the answer for words never seen together.
func (m *Model) TargetProb(target, source string) float64 { return m.prob(forwards, source, target) }

// SourceProb returns t(source | target), like [Model.TargetProb].
func (m *Model) SourceProb(source, target string) float64 { return m.prob(backwards, source, target) }

func (m *Model) prob(direction flow, source, target string) float64 {
	if !m.trained(direction) {
		return minProb
	}
	return float64(m.table.cells[*m.table.slot(m.number(0, source), m.number(1, target))].prob[direction])
}

// number returns the word's number, or else that of its [text.Fold], or else -1,
// which no cell has.
func (m *Model) number(side int, word string) int32 {
	if id, known := m.vocabulary[side].ID(word); known {
		return id
	}
	if id, known := m.vocabulary[side].ID(text.Fold(word)); known && id > 0 { // 0 is Null
		return id
	}
	return -1
}

func (m *Model) directions() []flow { return m.options.Training.directions() }

func (m *Model) trained(direction flow) bool {
	directions := m.directions()
	return direction == directions[0] || direction == directions[len(directions)-1]
}

// withPosteriors lends use the pair's posteriors, unless a side is empty.
func (m *Model) withPosteriors(pair Pair, use func(*workspace)) {
	if len(pair.Source) == 0 || len(pair.Target) == 0 {
		return
	}
	w, ok := m.workspaces.Get().(*workspace)
	if !ok {
		w = new(workspace)
	}
	defer m.workspaces.Put(w)
	for side, words := range [2][]string{pair.Source, pair.Target} {
		w.words[side] = w.words[side][:0]
		for _, word := range words {
			w.words[side] = append(w.words[side], m.number(side, word))
		}
	}
	w.ids = m.table.grid(w.ids[:0], w.words[0], w.words[1])
	m.infer(w, m.options.Method, w.ids, len(pair.Source), len(pair.Target))
	use(w)
}

// infer fills the trained directions' sheets with the posteriors of a grid.
func (m *Model) infer(w *workspace, method Method, ids []uint32, sources, targets int) {
	forward, reverse := &w.sheets[forwards], &w.sheets[backwards]
	forward.resize(targets, sources)
	reverse.resize(sources, targets)
	// Copying first keeps this loop short, so many cache misses are under way at once.
	cells := m.table.cells
	w.probs = resized(w.probs, len(ids))
	probs := w.probs[:len(ids)]
	for k, id := range ids {
		probs[k] = cells[id].prob
	}
	for _, direction := range m.directions() {
		s := &w.sheets[direction]
		rowStep, giverStep := s.steps(direction)
		for j := range s.rows {
			row, at := s.row(j), (j+1)*rowStep
			for i := range row {
				row[i] = float64(probs[at][direction&1])
				at += giverStep
			}
		}
		m.positions[direction].infer(method, s, m.options.NullProb, w.found[direction])
	}
}

// steps returns how far apart a sheet's rows, and its givers, lie in the grid.
func (s *sheet) steps(direction flow) (row, giver int) {
	if direction == forwards {
		return 1, s.rows + 1
	}
	return s.givers + 1, 1
}

func (d flow) link(generated, giver int) Link {
	if d == forwards {
		return Link{Source: giver, Target: generated}
	}
	return Link{Source: generated, Target: giver}
}

func (w *workspace) best(direction flow) Links {
	s := &w.sheets[direction]
	links := make(Links, 0, s.rows)
	for j := range s.rows {
		row, best := s.row(j), 0
		for i, posterior := range row {
			if posterior > row[best] {
				best = i
			}
		}
		if best > 0 {
			links = append(links, direction.link(j, best-1))
		}
	}
	return links.Sorted()
}

func (w *workspace) average(into Matrix, directions []flow) {
	share := 1 / float64(len(directions))
	for _, direction := range directions {
		s := &w.sheets[direction]
		for j := range s.rows {
			for i, posterior := range s.row(j)[1:] {
				if posterior > 1 { // by rounding; the built-in min is slower, for the sake of NaN
					posterior = 1
				}
				link := direction.link(j, i)
				into[link.Source][link.Target] += posterior * share
			}
		}
	}
}

// Matrix holds a probability for each link, as matrix[source][target].
type Matrix [][]float64

func newMatrix(sources, targets int) Matrix {
	values, matrix := make([]float64, sources*targets), make(Matrix, sources)
	for i := range matrix {
		matrix[i] = values[i*targets : (i+1)*targets : (i+1)*targets]
	}
	return matrix
}

// Links returns the links whose probability reaches the threshold.
func (m Matrix) Links(threshold float64) Links {
	links := make(Links, 0, len(m))
	for i, row := range m {
		for j, prob := range row {
			if prob >= threshold {
				links = append(links, Link{Source: i, Target: j})
			}
		}
	}
	return links
}
