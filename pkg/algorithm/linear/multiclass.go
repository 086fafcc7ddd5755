package linear

import (
	"math"
	"slices"

	"github.com/parasem/parasem/pkg/structure/model"
)

// MaxClasses is the most classes that a [Multiclass] model can have.
const MaxClasses = math.MaxUint16

// Multiclass holds a weight for each pair of key and class. One look-up finds
// all of a key's weights, and only pairs that training touched take memory or
// time. Many goroutines may read it while none trains it.
type Multiclass struct {
	classes int
	rows    table[row]
	cells   []cell
	step    float32 // of quantized weights, or 0
}

// row is a key's stretch of cells.
type row struct {
	start    int32
	len, cap uint16
}

type cell struct {
	class  int32
	weight float32
}

// Classes returns the number of classes.
func (m *Multiclass) Classes() int { return m.classes }

func (m *Multiclass) row(r row) []cell { return m.cells[r.start : r.start+int32(r.len)] }

// AddScores adds the keys' weights to scores, which has an element for each class.
func (m *Multiclass) AddScores(scores []float32, keys []Key) {
	// Finding several rows before reading any lets their cache misses overlap.
	var found [32]row
	for chunk := range slices.Chunk(keys, len(found)) {
		n := 0
		for _, key := range chunk {
			if r := m.rows.find(key); r != nil {
				found[n] = *r
				n++
			}
		}
		for _, r := range found[:n] {
			for _, c := range m.row(r) {
				scores[c.class] += c.weight
			}
		}
	}
}

// Predict fills scores, which has an element for each class, and returns the
// best class.
func (m *Multiclass) Predict(scores []float32, keys []Key) int {
	clear(scores)
	m.AddScores(scores, keys)
	return ArgMax(scores)
}

// ArgMax returns the index of the first greatest score.
func ArgMax[T float32 | float64](scores []T) int {
	best := 0
	for i, score := range scores {
		if score > scores[best] {
			best = i
		}
	}
	return best
}

// Softmax turns scores into probabilities in place, and returns the log of the
// sum of their exponentials. Some score must be above minus infinity.
func Softmax[T float32 | float64](scores []T) (logSum float64) {
	top, sum := scores[ArgMax(scores)], 0.0
	for i, score := range scores {
		p := math.Exp(float64(score - top))
		scores[i], sum = T(p), sum+p
	}
	for i := range scores {
		scores[i] /= T(sum)
	}
	return float64(top) + math.Log(sum)
}

// Compact returns a pruned and quantized copy, which is saved without further
// loss. Of keys that become equal, the one with more weights stays.
func (m *Multiclass) Compact(c Compaction) *Multiclass {
	slots := m.rows.sorted()
	var weights []float32
	for _, s := range slots {
		for _, cell := range m.row(s.value) {
			weights = append(weights, cell.weight)
		}
	}
	round, step := c.rounding(weights)
	compact := &Multiclass{classes: m.classes, rows: table[row]{ignored: m.rows.ignored | c.ignoredBits()}, step: step}
	for _, s := range slots {
		start := len(compact.cells)
		for _, old := range m.row(s.value) {
			if weight := round(old.weight); weight != 0 {
				compact.cells = append(compact.cells, cell{old.class, weight})
			}
		}
		if n := uint16(len(compact.cells) - start); n > 0 {
			slices.SortFunc(compact.cells[start:], func(a, b cell) int { return int(a.class - b.class) })
			if r, _ := compact.rows.insert(s.key); n > r.len {
				*r = row{int32(start), n, n}
			}
		}
	}
	return compact
}

// Encode appends the model to a section of a model file.
func (m *Multiclass) Encode(e *model.Encoder) {
	e.Int(m.classes)
	var lengths, classes []int32
	var weights []float32
	for _, r := range m.rows.encodeKeys(e) {
		lengths = append(lengths, int32(r.len))
		for _, c := range m.row(r) {
			classes, weights = append(classes, c.class), append(weights, c.weight)
		}
	}
	e.Int32s(lengths)
	e.Int32s(classes)
	encodeWeights(e, weights, m.step)
}

// DecodeMulticlass takes what [Multiclass.Encode] appended. The decoder keeps
// any error.
func DecodeMulticlass(d *model.Decoder) *Multiclass {
	m := &Multiclass{classes: d.Index(MaxClasses + 1)}
	keys, lengths, classes := m.rows.decodeKeys(d), d.Indices(m.classes+1), d.Indices(m.classes)
	weights, step := decodeWeights(d)
	total := 0
	for _, n := range lengths {
		total += int(n)
	}
	if len(keys) != len(lengths) || total != len(classes) || total != len(weights) {
		d.Failf("keys, classes and weights differ in number")
	}
	if d.Err() != nil {
		return m
	}
	m.cells, m.step = make([]cell, total), step
	for i := range m.cells {
		m.cells[i] = cell{classes[i], weights[i]}
	}
	start := int32(0)
	for i, key := range keys {
		r, _ := m.rows.insert(key)
		*r = row{start, uint16(lengths[i]), uint16(lengths[i])}
		start += lengths[i]
	}
	return m
}
