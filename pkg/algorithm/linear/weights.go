package linear

import (
	"iter"

	"github.com/parasem/parasem/pkg/structure/model"
)

// Weights maps keys to weights; an unknown key weighs 0. The zero value is
// empty and ready to use. Many goroutines may read it while none writes.
type Weights struct {
	table table[entry]
	step  float32 // of quantized weights, or 0
}

type entry struct {
	weight float32
	id     int32 // counts keys from 0, and indexes a trainer's state
}

// Len returns the number of keys that have been given a weight.
func (w *Weights) Len() int { return w.table.len }

// Get returns a key's weight.
func (w *Weights) Get(key Key) float64 {
	if e := w.table.find(key); e != nil {
		return float64(e.weight)
	}
	return 0
}

// Sum returns the score of features that all have the value 1.
func (w *Weights) Sum(keys []Key) float64 {
	sum := 0.0
	for _, key := range keys {
		if e := w.table.find(key); e != nil {
			sum += float64(e.weight)
		}
	}
	return sum
}

// Dot returns the score of a vector.
func (w *Weights) Dot(v Vector) float64 {
	sum, t := 0.0, &w.table
	// Reading all the first slots before branching on any lets the cache misses overlap.
	var firsts [64]Key
	for ; len(v) > 0 && t.len > 0; v = v[min(len(v), len(firsts)):] {
		part := v[:min(len(v), len(firsts))]
		for i, f := range part {
			firsts[i] = t.slots[t.stored(f.Key)*golden>>(t.shift&63)].key
		}
		for i, f := range part {
			if firsts[i] == 0 {
				continue
			}
			if e := t.find(f.Key); e != nil {
				sum += float64(e.weight) * f.Value
			}
		}
	}
	return sum
}

// Set replaces a key's weight, which is kept as a float32.
func (w *Weights) Set(key Key, weight float64) { w.entry(key).weight = float32(weight) }

// Add adds to a key's weight.
func (w *Weights) Add(key Key, change float64) { w.entry(key).weight += float32(change) }

func (w *Weights) entry(key Key) *entry {
	e, isNew := w.table.insert(key)
	if isNew {
		e.id = int32(w.table.len - 1)
	}
	return e
}

// All yields the keys in rising order, with their weights.
func (w *Weights) All() iter.Seq2[Key, float64] {
	return func(yield func(Key, float64) bool) {
		for _, s := range w.table.sorted() {
			if !yield(s.key, float64(s.value.weight)) {
				return
			}
		}
	}
}

// Clone returns a copy.
func (w *Weights) Clone() *Weights { return &Weights{w.table.clone(), w.step} }

// Compact returns a pruned and quantized copy, which is saved without further
// loss. Of keys that become equal, the larger weight stays.
func (w *Weights) Compact(c Compaction) *Weights {
	slots := w.table.sorted()
	weights := make([]float32, len(slots))
	for i, s := range slots {
		weights[i] = s.value.weight
	}
	round, step := c.rounding(weights)
	compact := &Weights{table[entry]{ignored: w.table.ignored | c.ignoredBits()}, step}
	for _, s := range slots {
		if weight := round(s.value.weight); weight != 0 {
			if e := compact.entry(s.key); weight*weight >= e.weight*e.weight {
				e.weight = weight
			}
		}
	}
	return compact
}

// Encode appends the weights to a section of a model file.
func (w *Weights) Encode(e *model.Encoder) {
	weights := make([]float32, w.Len())
	for i, value := range w.table.encodeKeys(e) {
		weights[i] = value.weight
	}
	encodeWeights(e, weights, w.step)
}

// DecodeWeights takes what [Weights.Encode] appended. The decoder keeps any error.
func DecodeWeights(d *model.Decoder) *Weights {
	w := new(Weights)
	keys := w.table.decodeKeys(d)
	weights, step := decodeWeights(d)
	if len(keys) != len(weights) {
		d.Failf("%d keys have %d weights", len(keys), len(weights))
		return w
	}
	w.step = step
	for i, key := range keys {
		w.entry(key).weight = weights[i]
	}
	return w
}
