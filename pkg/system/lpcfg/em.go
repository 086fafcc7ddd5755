package lpcfg

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/parasem/parasem/internal/parallel"
	"github.com/parasem/parasem/internal/vector"
)

// EM learns each rule as a mixture of a few terms: a parent's state picks a
// rule and a term, and the term picks the state of each child on its own. That
// is an L-PCFG whose tensors have low rank. Rare rules get few terms, which
// regularizes them, and a step costs rank·states where a full tensor costs states³.

const (
	// termPrior is the weight, in nodes, of the label's own frequencies in each
	// distribution of a term, and termFloor is their least share.
	termPrior, termFloor = 0.7, 0.01
	// wordPrior is the weight, in tokens, of a word's backoff.
	wordPrior = 8
	// termRate gives a rule seen n times termRate·√n terms.
	termRate = 0.35
)

// shards is the number of parts whose expected counts are summed apart. It is
// fixed, so that the sums do not depend on the number of threads.
const shards = 4

// termsFor returns the rank of a rule. No tensor needs more than the product of two of
// its sides.
func termsFor(r rule, states []int32) int32 {
	a, b, c := states[r.parent], states[r.left], states[r.right]
	terms := int32(termRate * math.Sqrt(float64(r.count)))
	return max(1, min(terms, a*b, b*c, a*c, max(a, b, c)))
}

// randomStates is the start of plain EM. Half the nodes of a rule or a word share
// one state, or else the states would average out alike and EM would be slow to
// part them. A tag has no use for more states than words.
func (t trainer) randomStates() assignment {
	s := assignment{make([]int32, len(t.labels)), make([][]int32, len(t.labels))}
	words := make([]int, len(t.labels))
	for _, e := range t.lexicon.entries {
		if e.isWord() {
			words[e.label]++
		}
	}
	for a, nodes := range t.byLabel {
		states := supportedStates(len(nodes), t.States)
		if t.labels[a].isTag {
			states = min(states, words[a])
		}
		random := t.random(a)
		s.states[a], s.chosen[a] = int32(states), make([]int32, len(nodes))
		favourites := map[int32]int32{}
		for i, node := range nodes {
			s.chosen[a][i] = random.Int32N(s.states[a])
			if favourite, known := favourites[node.rule]; !known {
				favourites[node.rule] = s.chosen[a][i]
			} else if random.IntN(2) == 0 {
				s.chosen[a][i] = favourite
			}
		}
	}
	return s
}

// startCounts counts the treebank with the given states.
func (t trainer) startCounts(s assignment) *latent {
	ranks := make([]int32, len(t.rules))
	for r, this := range t.rules {
		ranks[r] = termsFor(this, s.states)
	}
	counts := newLatent(t.backbone, s.states, ranks)
	for i := range t.nodes {
		node := &t.nodes[i]
		if node.IsTag() {
			counts.profile(node.rule)[s.of(node)]++
		}
		if node.Parent == nil {
			counts.root(node.label)[s.of(node)]++
		}
	}
	random := t.random(len(t.labels))
	for r, nodes := range t.byRule {
		triples := make([][3]int32, len(nodes))
		for i, node := range nodes {
			triples[i] = [3]int32{s.of(node), s.of(node.Left), s.of(node.Right)}
		}
		groupTriples(counts, int32(r), triples, random)
	}
	return counts
}

// groupTriples shares the states seen at a rule's nodes among its terms. In a
// random order, each triple joins the term that makes it likeliest, and the
// first distinct ones found a term each.
func groupTriples(counts *latent, r int32, triples [][3]int32, random *rand.Rand) {
	const prior = 0.1
	random.Shuffle(len(triples), func(i, j int) { triples[i], triples[j] = triples[j], triples[i] })
	var terms [][3][]float32
	var sizes []float32
	for _, triple := range triples {
		best, bestScore, seen := 0, float32(0), false
		for k, rows := range terms {
			x, y, z := rows[0][triple[0]], rows[1][triple[1]], rows[2][triple[2]]
			seen = seen || x*y*z > 0
			size := sizes[k] + 1
			if score := (x + prior) * (y + prior) * (z + prior) / (size * size * size); score > bestScore {
				best, bestScore = k, score
			}
		}
		if !seen && len(terms) < counts.rank(r) {
			best = len(terms)
			terms, sizes = append(terms, counts.term(r, best)), append(sizes, 0)
		}
		sizes[best]++
		for side, state := range triple {
			terms[best][side][state]++
		}
	}
}

func (t trainer) byEM(ctx context.Context, start assignment) (*latent, error) {
	g := t.startCounts(start)
	t.maximize(g)
	var gradients [shards]*latent
	for i := range gradients {
		gradients[i] = g.blank()
	}
	for range t.Iterations {
		err := parallel.For(ctx, t.Threads, shards, func(_, shard int) error {
			t.expect(g, gradients[shard], t.tops[shard*len(t.tops)/shards:(shard+1)*len(t.tops)/shards])
			return nil
		})
		if err != nil {
			return nil, err
		}
		for _, other := range gradients[1:] {
			vector.AddScaled(gradients[0].values, 1, other.values)
		}
		// A parameter times its gradient is its expected count.
		vector.Multiply(g.values, g.values, gradients[0].values)
		t.maximize(g)
		t.step()
	}
	if len(g.values) > maxExactValues {
		g.round()
	}
	return g, nil
}

// expect sets gradient to that of some trees' log likelihood.
func (t trainer) expect(g, gradient *latent, tops []*Node) {
	clear(gradient.values)
	var p pass
	var one graph
	for _, top := range tops {
		one.setTree(t.nodesOf(top))
		if p.inside(g, &one) {
			p.outside(0, gradient)
		}
	}
}

func sum(row []float32) (total float32) {
	for _, value := range row {
		total += value
	}
	return total
}

// maximize turns counts into smoothed probabilities, in place.
func (t trainer) maximize(g *latent) {
	t.countStates(g)
	divisors := make([][]float32, len(t.labels)) // of what each state rewrites as
	for a, l := range t.labels {
		if divisors[a] = make([]float32, g.width(int32(a))); l.isTag {
			copy(divisors[a], g.frequency(int32(a)))
		}
	}
	for r, this := range t.rules {
		for k := range g.rank(int32(r)) {
			rows := g.term(int32(r), k)
			count := sum(rows[0][:g.states[this.parent]])
			prior := termPrior + termFloor*count
			for side, a := range this.labels() {
				vector.AddScaled(rows[side], prior, g.frequency(a))
			}
			scale(rows[0], count/(count+prior))
			scale(rows[1], 1/(count+prior))
			scale(rows[2], 1/(count+prior))
			vector.AddScaled(divisors[this.parent], 1, rows[0])
		}
	}
	for a, row := range divisors {
		for x := range g.states[a] {
			row[x] = 1 / row[x]
		}
	}
	for r, this := range t.rules {
		for k := range g.rank(int32(r)) {
			row := g.term(int32(r), k)[0]
			vector.Multiply(row, row, divisors[this.parent])
		}
	}
	for p, this := range t.lexicon.profiles {
		row := g.profile(int32(p))
		vector.Multiply(row, row, divisors[this.label])
	}
	ones := slices.Repeat([]float32{1}, g.widest)
	t.lexicon.smooth(g, wordPrior, func(int32) []float32 { return ones })
	t.smoothRoots(g)
}

// countStates sets the frequencies of states from the other counts.
func (t trainer) countStates(g *latent) {
	const prior = 0.01 // no state dies out
	for a := range t.labels {
		for x := range g.states[a] {
			g.frequency(int32(a))[x] = prior
		}
	}
	for r, this := range t.rules {
		for k := range g.rank(int32(r)) {
			vector.AddScaled(g.frequency(this.parent), 1, g.term(int32(r), k)[0])
		}
	}
	for p, this := range t.lexicon.profiles {
		vector.AddScaled(g.frequency(this.label), 1, g.profile(int32(p)))
	}
	for a := range t.labels {
		row := g.frequency(int32(a))
		scale(row, 1/sum(row))
	}
}
