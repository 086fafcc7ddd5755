package parasempre

import (
	"cmp"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/parasem/parasem/internal/vector"
	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/algorithm/link"
)

// scorer scores the entries of a pool for one question. It may be used again.
type scorer struct {
	*Model
	question
	pool    *pool
	own     pool // which each search fills anew
	crossed linear.Vector

	cueValue  float64
	states    []unitState // by unit, as far as entries have needed
	partners  []partner
	deleted   [link.MaxWords]struct{ score, weight float64 }
	projected []float32 // vₓᵀ W
	positions []place   // of the words of the last entry that was scored
	scores    []float64 // by entry

	gathered *linear.Vector // see [scorer.feature]
	scale    float64
	origins  map[key]origin // if set, of the gathered features
	pairs    []symbol       // likewise, the names of the order features
}

// unitState is a unit's parts of a score. Each has a weight, which is the sum
// over entries of how much of its gradient is wanted.
type unitState struct {
	score, weight             float64
	added, addedWeight        float64 // of a word without a partner
	vectorScore, vectorWeight float64
	covers                    uint64 // the question's words that its phrase associations cover
	firstPartner, endPartner  int32
	nearest                   uint8 // the best cosine with a word of the question, in tenths
	likeness                  likeness
	hasVector                 bool
}

// partner is a word of the question that a word of an utterance may be associated with.
type partner struct {
	position      uint8
	kind          association
	affinity      float64
	score, weight float64
}

// place is the question's words with which an utterance's word is associated, if any.
type place struct {
	start, end int
	kind       association
}

func compareDescending(a, b float64) int { return cmp.Compare(b, a) }

// dropout is the share of cues that a training step does without.
const dropout = 0.2

// cueScale is the value of a co-occurrence. A candidate has hundreds, which at
// full value would drown the few features that hold for any words.
const cueScale = 0.5

// start turns to a question. With a source of randomness, it drops some cues.
func (s *scorer) start(m *Model, q *question, p *pool, random *rand.Rand) {
	s.Model, s.question, s.pool, s.cueValue = m, *q, p, cueScale
	s.states, s.partners, s.scores = s.states[:0], s.partners[:0], s.scores[:0]
	if random != nil {
		s.cueValue = cueScale / (1 - dropout)
		for _, cues := range []*[]symbol{&s.unigrams, &s.bigrams, &s.opening} {
			kept := make([]symbol, 0, len(*cues))
			for _, cue := range *cues {
				if random.Float64() >= dropout {
					kept = append(kept, cue)
				}
			}
			*cues = kept
		}
	}
	for i := range s.words {
		s.deleted[i].score, s.deleted[i].weight = s.deletedFeatures(i), 0
	}
	s.projected = m.project(q.mean)
}

// catchUp scores the units and entries that are new in the pool, and returns the
// promise of the last entry: its score without its traits.
func (s *scorer) catchUp() (promise float64) {
	for i := len(s.states); i < len(s.pool.units); i++ {
		u := s.pool.units[i]
		s.states = append(s.states, unitState{})
		state := &s.states[i]
		if state.score = s.unitFeatures(u, state); u.kind != wordUnit {
			continue
		}
		if w := u.words[0]; s.projected != nil && w.content && w.vector != nil {
			state.hasVector, state.vectorScore = true, float64(vector.Dot(s.projected, w.vector))
		}
		if s.options.associates() {
			s.findPartners(u, state)
			state.added = s.addedFeatures(u, state)
		}
	}
	for _, e := range s.pool.entries[len(s.scores):] {
		promise = s.visit(e, 0)
		score := promise
		for _, trait := range s.pool.parts[e.traits:e.end] {
			score += s.states[trait].score
		}
		s.scores = append(s.scores, score)
	}
	return promise
}

// visit returns an entry's score without its traits, and adds weight to each of its parts.
func (s *scorer) visit(e entry, weight float64) (score float64) {
	words := s.pool.parts[e.words:e.phrases]
	var covered uint64
	for _, part := range s.pool.parts[e.words:e.traits] {
		state := &s.states[part]
		score, covered = score+state.score, covered|state.covers
		state.weight += weight
	}
	score += s.visitVectors(words, weight)
	if !s.options.associates() {
		return score + s.baselineFeatures(words)
	}
	associated, used := s.associate(words, weight)
	for left := maskOf(0, len(s.words)) &^ (covered | used); left != 0; left &= left - 1 {
		deleted := &s.deleted[bits.TrailingZeros64(left)]
		score += deleted.score
		deleted.weight += weight
	}
	if s.options.Similarity == Learned {
		previous := -1
		for j, at := range s.positions {
			if u := s.pool.units[words[j]]; at.end > at.start && u.words[0].content {
				if previous >= 0 {
					score += s.orderFeatures(s.pool.units[words[previous]], u, at.start-s.positions[previous].end)
				}
				previous = j
			}
		}
	}
	return score + associated
}

func (s *scorer) visitVectors(words []int32, weight float64) float64 {
	if s.projected == nil {
		return 0
	}
	sum, count := 0.0, 0.0
	for _, w := range words {
		if s.states[w].hasVector {
			sum, count = sum+s.states[w].vectorScore, count+1
		}
	}
	for i := 0; weight != 0 && i < len(words); i++ {
		s.states[words[i]].vectorWeight += weight / max(1, count)
	}
	return sum / max(1, count)
}

// associate pairs an utterance's words one to one with the question's: entities
// first, then words of the same lemma, then the rest. It returns their score and
// the question's words that it used.
func (s *scorer) associate(words []int32, weight float64) (score float64, used uint64) {
	s.positions = append(s.positions[:0], make([]place, len(words))...)
	for j, w := range words {
		if u := s.pool.units[w]; u.kind == entityUnit {
			l := u.source[0].Link
			s.positions[j], used = place{l.Start, l.End, sameLemma}, used|maskOf(l.Start, l.End)
		}
	}
	for _, exact := range [...]bool{true, false} {
		for j, w := range words {
			state, at := &s.states[w], &s.positions[j]
			for i := state.firstPartner; i < state.endPartner && at.end == 0; i++ {
				if p := &s.partners[i]; used>>p.position&1 == 0 && (p.kind == sameLemma) == exact {
					*at, used = place{int(p.position), int(p.position) + 1, p.kind}, used|1<<p.position
					score += p.score
					p.weight += weight
				}
			}
			if !exact && at.end == 0 {
				score += state.added
				state.addedWeight += weight
			}
		}
	}
	return score, used
}

// gather appends the features of the entries, each times its weight, and returns
// the weighted sum of their mean vectors. It passes over weights up to negligible.
func (s *scorer) gather(weights []float64, negligible float64, into *linear.Vector) (vectors []float32) {
	s.gathered = into
	defer func() { s.gathered = nil }()
	wanted := func(weight *float64) bool {
		s.scale, *weight = *weight, 0
		return math.Abs(s.scale) > negligible
	}
	for i, weight := range weights {
		if e := s.pool.entries[i]; math.Abs(weight) > negligible/20 {
			s.scale = weight
			s.visit(e, weight)
			for _, trait := range s.pool.parts[e.traits:e.end] {
				s.states[trait].weight += weight
			}
		}
	}
	vectors = make([]float32, len(s.projected))
	for i := range s.states {
		u, state := s.pool.units[i], &s.states[i]
		if wanted(&state.weight) {
			s.unitFeatures(u, state)
		}
		if wanted(&state.addedWeight) && u.kind == wordUnit {
			s.addedFeatures(u, state)
		}
		for p := state.firstPartner; p < state.endPartner; p++ {
			if wanted(&s.partners[p].weight) {
				s.partnerFeatures(u, &s.partners[p])
			}
		}
		if wanted(&state.vectorWeight) && state.hasVector {
			vector.AddScaled(vectors, float32(s.scale), u.words[0].vector)
		}
	}
	for i := range s.words {
		if wanted(&s.deleted[i].weight) {
			s.deletedFeatures(i)
		}
	}
	return vectors
}

// probabilities returns those of the entries, each weighted by its share if there are any.
func (s *scorer) probabilities(shares []float32) []float64 {
	scores := slices.Clone(s.scores)
	for i, share := range shares {
		scores[i] += math.Log(float64(share))
	}
	linear.Softmax(scores)
	return scores
}
