package align

import (
	"math"
	"strings"

	"github.com/parasem/parasem/internal/num"
)

const (
	// featureCount is the width of a network's input; what the features leave of it is zero.
	featureCount = 160
	// differenceFeatures is how many of them only words with different stems have.
	differenceFeatures = 23
)

func (s *survey) features(f []float32, link Link, context bool) []float32 {
	f = s.wordFeatures(f, link.Source, link.Target)
	if context {
		f = s.neighbourFeatures(f, link.Source, link.Target)
		f = s.sideFeatures(f, 0, link.Source, link.Target)
		f = s.sideFeatures(f, 1, link.Target, link.Source)
	}
	return f
}

// wordFeatures says how alike the two words are.
func (s *survey) wordFeatures(f []float32, i, j int) []float32 {
	a, b := s.words[0][i], s.words[1][j]
	same, sameStem := a.key == b.key, a.stemKey == b.stemKey
	content := a.class.content() && b.class.content()
	f = append(f, num.One[float32](same), num.One[float32](sameStem), num.One[float32](content), num.One[float32](content && sameStem),
		num.One[float32](a.class == b.class), num.One[float32](a.class.content() != b.class.content()), s.likeness.at(i, j))
	if sameStem {
		return append(f, make([]float32, differenceFeatures)...)
	}
	related := a.relationTo(b)
	links, share := s.memory.recall(a, b)
	cosine := s.cosine.at(i, j)
	contentCosine := cosine * num.One[float32](content)
	prefix, suffix := sharedEnds(a.bare, b.bare)
	shorter := min(len(a.bare), len(b.bare))
	return append(f,
		num.One[float32](related&listings > 0), float32(related&listings)/3, num.One[float32](related&listings > 0 && content),
		num.One[float32](related&sameLemma != 0), num.One[float32](related&synonyms != 0), num.One[float32](related&derivatives != 0),
		num.One[float32](related&hypernyms != 0), num.One[float32](related&similar != 0), num.One[float32](related&antonyms != 0),
		3*overlap(a.circle[:], b.circle[:]), links/(links+2), 2*share,
		cosine, contentCosine, 3*max(contentCosine-0.5, 0), num.One[float32](a.vector == nil || b.vector == nil),
		num.One[float32](content && cosine >= s.lexical[0][i].bestCosine)+num.One[float32](content && cosine >= s.lexical[1][j].bestCosine),
		overlap(a.bigrams[:], b.bigrams[:]), float32(min(prefix, 6))/4, float32(min(suffix, 6))/4,
		num.One[float32](shorter > 0 && a.bare == b.bare),
		num.One[float32](shorter > 2 && (strings.Contains(a.bare, b.bare) || strings.Contains(b.bare, a.bare))),
		num.One[float32](a.abbreviates(s.words[1], j) || b.abbreviates(s.words[0], i)))
}

// neighbourFeatures says what is believed of the links around one.
func (s *survey) neighbourFeatures(f []float32, i, j int) []float32 {
	const far = 1 << 20
	for row := i - border; row <= i+border; row++ {
		f = append(f, s.belief.values[s.belief.index(row, j-border):][:2*border+1]...)
	}
	for row := i - 1; row <= i+1; row++ {
		f = append(f, s.likeness.at(row, j-1), s.likeness.at(row, j+1))
	}
	belief := s.belief.at(i, j)
	crossed := s.mass(0, j+1, i-1, far) + s.mass(i+1, 0, far, j-1)
	f = append(f, s.likeness.at(i-1, j), s.likeness.at(i+1, j), s.likeness.at(i-2, j-2), s.likeness.at(i+2, j+2),
		float32(math.Log(float64((belief+0.002)/(1.002-belief))))/4, crossed/(crossed+3), s.linked[0], s.linked[1],
		2*float32(math.Abs((float64(i)+0.5)/float64(len(s.words[0]))-(float64(j)+0.5)/float64(len(s.words[1])))))
	for _, reach := range [2]int{3, 7} {
		scale := 1 / float32(reach)
		f = append(f, scale*s.mass(i-reach, j-reach, i-1, j-1), scale*s.mass(i+1, j+1, i+reach, j+reach),
			scale*s.mass(i-reach, j+1, i-1, j+reach), scale*s.mass(i+1, j-reach, i+reach, j-1))
	}
	// The nearest content words stand in for heads and dependents.
	source, target := s.standing(0, i), s.standing(1, j)
	for way, row := range source.content {
		f = append(f, s.belief.at(row, target.content[0]), s.belief.at(row, target.content[1]),
			s.belief.at(row, j), s.belief.at(i, target.content[way]),
			num.One[float32](s.standing(0, source.anchor[way]).partners[0] == target.anchor[way]))
	}
	return f
}

// sideFeatures says, for one word of a link, what else it might be linked to,
// and where the links around it would put its partner.
func (s *survey) sideFeatures(f []float32, side, at, partner int) []float32 {
	w, lexical := s.standing(side, at), s.lexical[side][at]
	own := flow(side).link(partner, at)
	belief, rival := w.rival(partner)
	other := flow(side).link(rival, at)
	distance := float32(max(rival-partner, partner-rival, 1))
	f = append(f, min(w.total-s.belief.at(own.Source, own.Target), 2), belief, belief/distance,
		belief*s.likeness.at(other.Source, other.Target), belief*num.One[float32](s.words[1-side][rival].class.content()),
		belief*num.One[float32](rival > partner), lexical.best, lexical.best-s.likeness.at(own.Source, own.Target),
		num.One[float32](lexical.equals > 0), 1-1/max(lexical.equals, 1), float32(min(len(s.words[side][at].bare), 12))/8)
	for way, step := range [2]int{-1, 1} {
		f = append(f, min(s.standing(side, at+step).total, 1.5), min(s.standing(side, w.content[way]).total, 1.5),
			num.One[float32](step*w.content[way] >= step*w.anchor[way])) // no content word lies before the anchor
		for _, anchor := range [2]int{w.anchor[way], w.contentAnchor[way]} {
			gap, jump := step*(anchor-at), step*(s.standing(side, anchor).partners[0]-partner)
			nearness := 1 / float32(max(jump, 1-jump))
			f = append(f, 1/float32(gap), nearness*num.One[float32](jump > 0), nearness*num.One[float32](jump <= 0), 1/float32(1+max(jump-gap, gap-jump)))
		}
	}
	return f
}

// Besides its features, a link picks rows of a table: for each of its words the
// classes around it and, if it is frequent, the word itself; and the two classes together.
const (
	lookupCount   = 9
	frequentWords = 200
	sideRows      = 3*int32(classes) + frequentWords
	tableRows     = 2*sideRows + int32(classes)*int32(classes)
)

func (b *board) lookups(link Link, context bool) (rows [lookupCount]int32) {
	for side, at := range [2]int{link.Source, link.Target} {
		words, first := b.words[side], int32(side)*sideRows
		for k := range 3 {
			c := edge
			if near := at + k - 1; near >= 0 && near < len(words) && (context || near == at) {
				c = words[near].class
			}
			rows[4*side+k] = first + int32(k)*int32(classes) + int32(c)
		}
		if rows[4*side+3] = words[at].frequent; words[at].frequent >= 0 {
			rows[4*side+3] += first + 3*int32(classes)
		}
	}
	rows[8] = 2*sideRows + int32(b.words[0][link.Source].class)*int32(classes) + int32(b.words[1][link.Target].class)
	return rows
}
