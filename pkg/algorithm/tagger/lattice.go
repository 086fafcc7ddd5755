package tagger

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/parasem/parasem/pkg/algorithm/linear"
)

// MaxCandidates is the most tags that are weighed for one word.
const MaxCandidates = 6

const (
	// The beams say how far below a word's best tag, in log odds, a candidate may be.
	beam, trainingBeam = 6, 4.5
	// dropout is how many of 256 features training leaves out at each step, so
	// that the others learn to do without them.
	dropout = 64
)

// lattice holds the likely tags of one sentence, and is reused for the next.
type lattice struct {
	weights *linear.Multiclass
	tokens  []token
	columns []column // two before the sentence, then one for each word
	keys    []linear.Key
	local   []float32 // by word and tag: the score of the word's own features
	// edges holds a number for each three tags in a row: first their potential,
	// and after [lattice.forwardBackward] their probability.
	edges []float64
	// forward holds a number for each two tags in a row.
	forward      []float64
	pair, triple []float32 // scores by tag
}

type column struct {
	len            int
	tags           [MaxCandidates]int32
	posterior      [MaxCandidates]float64
	keysEnd        int
	edges, forward int // where this word's start
}

func newLattice(weights *linear.Multiclass) *lattice {
	return &lattice{weights: weights, pair: make([]float32, weights.Classes()), triple: make([]float32, weights.Classes())}
}

func (l *lattice) reset() {
	start := column{len: 1, tags: [MaxCandidates]int32{-1}}
	l.tokens, l.keys, l.local, l.edges = l.tokens[:0], l.keys[:0], l.local[:0], l.edges[:0]
	l.columns, l.forward = append(l.columns[:0], start, start), append(l.forward[:0], 1)
}

func (l *lattice) column(i int) *column { return &l.columns[i+2] }

func (l *lattice) keysOf(i int) []linear.Key {
	return l.keys[l.column(i-1).keysEnd:l.column(i).keysEnd]
}

func (l *lattice) localScores(i int) []float32 { return l.local[i*len(l.pair):][:len(l.pair)] }

// build chooses the tokens' candidates and scores the edges between them. In
// training, the gold tags are always among them and noise drops some features.
func (l *lattice) build(gold []int32, noise *rand.PCG) {
	casing, opens, quotes := casingOf(l.tokens), true, linear.Key(0)
	l.local = append(l.local, make([]float32, len(l.tokens)*len(l.pair))...)
	for i, t := range l.tokens {
		start := len(l.keys)
		l.keys = l.appendKeys(l.keys, i, casing, opens)
		if t.word == quote {
			l.keys, quotes = append(l.keys, linear.Mix(quoteParity, quotes)), 1-quotes
		}
		opens = !t.shape.capital && !t.shape.small && (opens || t.word == quote || t.word == colon)
		scores, width := l.localScores(i), float32(beam)
		if noise != nil {
			l.keys, width = l.keys[:start+len(drop(l.keys[start:], noise))], trainingBeam
		}
		l.weights.AddScores(scores, l.keys[start:])
		if noise == nil {
			for j := range scores {
				scores[j] *= 1 - dropout/256.0
			}
		}
		c := column{keysEnd: len(l.keys), edges: len(l.edges)}
		c.choose(scores, width)
		if gold != nil && !slices.Contains(c.tags[:c.len], gold[i]) {
			c.len = min(c.len+1, MaxCandidates)
			c.tags[c.len-1] = gold[i]
		}
		l.columns = append(l.columns, c)
		l.addEdges(i)
	}
}

var quote, colon = linear.Hash(`"`), linear.Hash(":")

func drop(keys []linear.Key, noise *rand.PCG) []linear.Key {
	n, bits := 0, uint64(0)
	for i, key := range keys {
		if bits >>= 8; i%8 == 0 {
			bits = noise.Uint64()
		}
		if keys[n] = key; bits&255 >= dropout {
			n++
		}
	}
	return keys[:n]
}

// choose keeps the best tags within the beam, best first.
func (c *column) choose(scores []float32, width float32) {
	least := scores[linear.ArgMax(scores)] - width
	for tag, score := range scores {
		if score < least || c.len == MaxCandidates && score <= scores[c.tags[c.len-1]] {
			continue
		}
		c.len = min(c.len+1, MaxCandidates)
		j := c.len - 1
		for ; j > 0 && scores[c.tags[j-1]] < score; j-- {
			c.tags[j] = c.tags[j-1]
		}
		c.tags[j] = int32(tag)
	}
}

// addEdges appends the potentials of tags a, b and c that end at word i, ordered
// by b, then a, then c.
func (l *lattice) addEdges(i int) {
	first, second, third := l.column(i-2), l.column(i-1), l.column(i)
	if first.len*second.len*third.len == 1 {
		l.edges = append(l.edges, 1) // every path takes it
		return
	}
	local := l.localScores(i)
	for _, b := range second.tags[:second.len] {
		keys := l.pairKeys(i, b)
		copy(l.pair, local)
		l.weights.AddScores(l.pair, keys[:])
		for _, a := range first.tags[:first.len] {
			keys := tripleKeys(a, b)
			copy(l.triple, l.pair)
			l.weights.AddScores(l.triple, keys[:])
			for _, c := range third.tags[:third.len] {
				l.edges = append(l.edges, float64(l.triple[c]))
			}
		}
	}
	edges := l.edges[third.edges:]
	top := slices.Max(edges)
	for j, score := range edges {
		edges[j] = math.Exp(max(score-top, -100)) // never 0, so that some path survives
	}
}

// forwardBackward fills in the probabilities of edges and tags. The forward pass
// leaves in each edge the probability of a given b, c and the words so far, so
// the backward pass only has to share out each pair's probability.
func (l *lattice) forwardBackward() {
	for i := range l.tokens {
		first, second, third := l.column(i-2), l.column(i-1), l.column(i)
		third.forward = len(l.forward)
		l.forward = append(l.forward, make([]float64, second.len*third.len)...)
		before, after, edges := l.forward[second.forward:], l.forward[third.forward:], l.edges[third.edges:]
		total := 0.0
		for b := range second.len {
			for c := range third.len {
				sum, at := 0.0, b*first.len*third.len+c
				for a := range first.len {
					edges[at+a*third.len] *= before[a*second.len+b]
					sum += edges[at+a*third.len]
				}
				for a := range first.len {
					edges[at+a*third.len] /= sum
				}
				after[b*third.len+c] = sum
				total += sum
			}
		}
		for j := range after {
			after[j] /= total
		}
	}
	for i := range slices.Backward(l.tokens) {
		first, second, third := l.column(i-2), l.column(i-1), l.column(i)
		before, after, edges := l.forward[second.forward:][:first.len*second.len], l.forward[third.forward:], l.edges[third.edges:]
		clear(before)
		for b := range second.len {
			for a := range first.len {
				for c := range third.len {
					edges[0] *= after[b*third.len+c]
					before[a*second.len+b] += edges[0]
					third.posterior[c] += edges[0]
					edges = edges[1:]
				}
			}
		}
	}
}
