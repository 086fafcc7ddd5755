package align

import (
	"github.com/parasem/parasem/internal/num"
	"github.com/parasem/parasem/internal/vector"
)

const (
	// border is the margin of zeros around a plane, so that a link's neighbours need no test.
	border = 2
	// A link is a candidate if its words are this alike, or if word order gives it this much.
	minLikeness, minGuess = 0.3, 0.008
)

// plane holds a value for each link of a pair.
type plane struct {
	values []float32
	stride int
}

func (p *plane) reset(sources, targets int) {
	p.stride = targets + 2*border
	p.values = resized(p.values, (sources+2*border)*p.stride)
	clear(p.values)
}

func (p *plane) index(i, j int) int      { return (i+border)*p.stride + j + border }
func (p *plane) at(i, j int) float32     { return p.values[p.index(i, j)] }
func (p *plane) set(i, j int, v float32) { p.values[p.index(i, j)] = v }

// board is a pair on its way through the rounds of the monolingual aligner.
type board struct {
	words    [2][]*word // source, target
	memory   memory
	cosine   plane
	likeness plane // a first, rough measure of how alike two words are, from 0 to 1
	belief   plane // the probability of each link after the last round
	// candidates are the links that are still in question, in order.
	candidates Links
	lexical    [2][]lexicalSummary
}

// lexicalSummary says how alike one word is to those of the other side.
type lexicalSummary struct {
	best, bestCosine, equals float32
}

// compare fills in what does not change from round to round.
func (b *board) compare(scratch []float32) []float32 {
	sources, targets := b.words[0], b.words[1]
	b.cosine.reset(len(sources), len(targets))
	b.likeness.reset(len(sources), len(targets))
	for side, words := range b.words {
		b.lexical[side] = resized(b.lexical[side], len(words))
		clear(b.lexical[side])
	}
	width := 0
	for _, target := range targets {
		width = max(width, len(target.vector))
	}
	scratch = resized(scratch, width*len(targets))
	clear(scratch)
	for j, target := range targets {
		copy(scratch[j*width:], target.vector)
	}
	for i, source := range sources {
		cosines := b.cosine.values[b.cosine.index(i, 0):][:len(targets)]
		if width > 0 {
			vector.MatVec(cosines, scratch, source.vector)
		}
		for j, target := range targets {
			likeness := b.likenessOf(i, j, cosines[j])
			b.likeness.set(i, j, likeness)
			for _, summary := range [2]*lexicalSummary{&b.lexical[0][i], &b.lexical[1][j]} {
				summary.best, summary.bestCosine = max(summary.best, likeness), max(summary.bestCosine, cosines[j])
				summary.equals += num.One[float32](source.stemKey == target.stemKey)
			}
		}
	}
	return scratch
}

// likenessOf only has to rank links well enough to choose the candidates; the
// networks see each piece of evidence by itself.
func (b *board) likenessOf(i, j int, cosine float32) float32 {
	source, target := b.words[0][i], b.words[1][j]
	switch {
	case source.key == target.key:
		return 1
	case source.stemKey == target.stemKey:
		return 0.9
	}
	_, share := b.memory.recall(source, target)
	likeness := 0.9 * share
	related := source.relationTo(target)
	if source.class.content() && target.class.content() {
		likeness = max(likeness, 0.75*cosine, 0.8*overlap(source.bigrams[:], target.bigrams[:]), 0.65*num.One[float32](related != 0),
			0.7*num.One[float32](source.abbreviates(b.words[1], j) || target.abbreviates(b.words[0], i)))
	} else {
		likeness = max(likeness, 0.25*num.One[float32](related != 0 || source.class == target.class))
	}
	return likeness
}

// guess makes the first beliefs and the candidates, by an HMM in each direction
// that takes likeness for its word probabilities.
func (b *board) guess(w *workspace) {
	const nullProb, nullWeight, floor = 0.2, 0.004, 0.004
	order := positions{Jumps: [jumpKinds]float64{0.012, 0.02, 0.03, 0.04, 0.08, 1, 0.2, 0.08, 0.016}}
	lengths := [2]int{len(b.words[0]), len(b.words[1])}
	b.belief.reset(lengths[0], lengths[1])
	for _, direction := range [2]flow{forwards, backwards} {
		s := &w.sheets[direction]
		s.resize(lengths[1-direction], lengths[direction])
		for generated := range s.rows {
			row := s.row(generated)
			row[0] = nullWeight
			for giver := range s.givers {
				link := direction.link(generated, giver)
				likeness := float64(b.likeness.at(link.Source, link.Target))
				row[giver+1] = floor + likeness*likeness*likeness
			}
		}
		order.inferJumps(s, nullProb, nil)
	}
	b.candidates = b.candidates[:0]
	for i := range lengths[0] {
		for j := range lengths[1] {
			guess := float32(w.sheets[forwards].row(j)[i+1]+w.sheets[backwards].row(i)[j+1]) / 2
			b.belief.set(i, j, guess)
			if guess >= minGuess || b.likeness.at(i, j) >= minLikeness {
				b.candidates = append(b.candidates, Link{Source: i, Target: j})
			}
		}
	}
}

// believe replaces the beliefs by the candidates' probabilities, and drops the hopeless ones.
func (b *board) believe(probs []float32) {
	const hopeless = 0.004
	clear(b.belief.values)
	kept := b.candidates[:0]
	for k, link := range b.candidates {
		if probs[k] >= hopeless {
			b.belief.set(link.Source, link.Target, probs[k])
			kept = append(kept, link)
		}
	}
	b.candidates = kept
}
