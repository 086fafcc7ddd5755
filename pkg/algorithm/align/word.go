package align

import (
	"math"
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"github.com/parasem/parasem/pkg/algorithm/linear"
)

// word is all that the monolingual aligner knows of a word out of context.
type word struct {
	lower        string
	bare         string // only its letters and digits
	key, stemKey linear.Key
	class        class
	acronym      bool
	frequent     int32 // its number among the frequent words of training, or -1
	stem         int32 // in the dictionary, or -1
	vector       []float32
	bigrams      [2]uint64 // its pairs of letters, hashed
	circle       [8]uint64 // its related stems, hashed
	neighbours   []int32
	relations    []relation
}

func (m *Monolingual) analyse(written string) *word {
	lower := plainForm(written)
	stem := m.dictionary.stemOf(lower)
	w := &word{lower: lower, key: linear.Hash(lower), stemKey: linear.Hash(stem), frequent: -1, stem: -1}
	w.bare = strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, lower)
	w.acronym = len(w.bare) > 1 && len(w.bare) < 7 && written == strings.ToUpper(written) && written != lower
	if w.class = functionWords()[lower]; w.class == edge || w.acronym {
		w.class = openClass(written, lower)
	}
	if id, known := m.frequent.ID(lower); known {
		w.frequent = id
	}
	for i, before := 0, byte(0); i < len(w.bare); i, before = i+1, w.bare[i] {
		addBit(w.bigrams[:], int32(before)<<8|int32(w.bare[i]))
	}
	d := m.dictionary
	if id, known := d.stems.ID(stem); known {
		start, end := d.starts[id], d.starts[id+1]
		w.stem, w.neighbours, w.relations = id, d.neighbours[start:end], d.relations[start:end]
		for _, neighbour := range w.neighbours {
			addBit(w.circle[:], neighbour)
		}
	}
	w.vector = d.unitVector(lower, w.stem)
	return w
}

func bitOf(set []uint64, item int32) (element *uint64, mask uint64) {
	hash := uint32(item) * 0x9E3779B1 >> 16
	return &set[int(hash>>6)&(len(set)-1)], 1 << (hash & 63)
}

func addBit(set []uint64, item int32) {
	element, mask := bitOf(set, item)
	*element |= mask
}

// overlap is the correlation of two hashed sets: 1 if they are the same, and
// about 0 if they meet only by chance.
func overlap(a, b []uint64) float32 {
	var inA, inB, both int
	for i := range a {
		inA, inB, both = inA+bits.OnesCount64(a[i]), inB+bits.OnesCount64(b[i]), both+bits.OnesCount64(a[i]&b[i])
	}
	size := 64 * len(a)
	return float32(float64(both*size-inA*inB) / math.Sqrt(float64(inA*(size-inA))*float64(inB*(size-inB))+1))
}

func (w *word) relationTo(other *word) relation {
	if element, mask := bitOf(w.circle[:], other.stem); *element&mask != 0 {
		if at, found := slices.BinarySearch(w.neighbours, other.stem); found {
			return w.relations[at]
		}
	}
	return 0
}

// sharedEnds returns how many bytes two words share at their start, and at their end.
func sharedEnds(a, b string) (prefix, suffix int) {
	shorter := min(len(a), len(b))
	for prefix < shorter && a[prefix] == b[prefix] {
		prefix++
	}
	for suffix < shorter && a[len(a)-1-suffix] == b[len(b)-1-suffix] {
		suffix++
	}
	return prefix, suffix
}

// abbreviates reports whether an acronym spells the initials of a run of
// content words that includes words[at].
func (w *word) abbreviates(words []*word, at int) bool {
	if !w.acronym {
		return false
	}
	for start := max(at-2*len(w.bare), 0); start <= at; start++ {
		spelled, next := 0, start
		for ; next < min(len(words), start+2*len(w.bare)) && spelled < len(w.bare); next++ {
			if other := words[next]; other.class.content() && other.bare[0] == w.bare[spelled] {
				spelled++
			} else if other.class.content() || spelled == 0 {
				break
			}
		}
		if spelled == len(w.bare) && next > at {
			return true
		}
	}
	return false
}

// memory counts, for two different stems, the examples' links between them and
// the chances that they had: when both stood in a pair without an equal.
type memory struct {
	links, chances *linear.Weights
}

func memoryKey(a, b *word) linear.Key {
	return linear.Mix(min(a.stemKey, b.stemKey), max(a.stemKey, b.stemKey))
}

// recall returns how often two words were linked, and that as a share of their chances.
func (m memory) recall(a, b *word) (links, share float32) {
	key := memoryKey(a, b)
	count := m.links.Get(key)
	if count == 0 {
		return 0, 0
	}
	return float32(count), float32(count / (max(m.chances.Get(key), count) + 1))
}
