package parasempre

import (
	"math/bits"
	"slices"

	"github.com/parasem/parasem/internal/vector"
	"github.com/parasem/parasem/pkg/algorithm/linear"
)

// template is a kind of feature. A feature is a template and two keys.
type template uint8

const (
	formPart template = iota
	cooccurrence
	linkScore
	linkGap
	linkRank
	linkFit
	linkWords
	linkAfter
	associationKind
	associatedLemmas
	associatedTags
	phraseKind
	deletedLemma
	deletedTag
	addedLemma
	addedTag
	nearestVector
	order
	anyOrder
	baseline
	roleShare
	roleBest
	roleLast
	roleCosine
	roleLastCosine
)

// templateFormats show a feature from the names of its two keys.
var templateFormats = [...]string{
	formPart: "form has %[2]s", cooccurrence: "“%s” with “%s”", linkScore: "link's score%.0s%.0s", linkGap: "link's score below the best%.0s%.0s",
	linkRank: "link of rank %s%.0s", linkFit: "link of fit %s and %s words", linkWords: "link from “%s”%.0s", linkAfter: "link after “%s”%.0s",
	associationKind: "association by %s, of a %s", associatedLemmas: "association of “%s” and “%s”", associatedTags: "association of %s and %s",
	phraseKind: "phrase association by %s, of %s words", deletedLemma: "question's “%s” is left over%.0s", deletedTag: "question's %s is left over%.0s",
	addedLemma: "utterance's “%s” is left over%.0s", addedTag: "utterance's %s is left over%.0s", nearestVector: "left-over word, at best %s tenths alike%.0s",
	order: "“%s” found %s", anyOrder: "neighbours found %s%.0s", baseline: "%s%.0s",
	roleShare: "%s: words by %s", roleBest: "%s: best word by %s", roleLast: "%s: last word by %s",
	roleCosine: "%s: best cosine%.0s", roleLastCosine: "%s: last word's cosine%.0s",
}

func (t template) key(a, b key) key { return linear.Mix3(key(t), a, b) }

// Small symbols, made once.
var (
	numerals     = symbols("0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10")
	fits         = symbols("exact", "partial", "misspelt")
	reasons      = symbols(associationNames[:]...)
	wordKinds    = symbols("function word", "content word")
	jumps        = symbols("far before", "just before", "side by side", "just after", "far after")
	fixedSymbols = slices.Concat(numerals, fits, reasons, wordKinds, jumps, roles[0], roles[1], baselineSymbols, []symbol{entitySymbol, mentionTag, startSymbol})
)

func symbols(names ...string) (all []symbol) {
	for _, name := range names {
		all = append(all, newSymbol(name))
	}
	return all
}

func wordKind(w *word) key {
	if w.content {
		return wordKinds[1].key
	}
	return wordKinds[0].key
}

// initialWeights favour shared words and short forms, which lets a beam search
// find right answers before anything is learned.
func initialWeights(o Options) *linear.Weights {
	w := new(linear.Weights)
	if o.associates() {
		w.Set(associationKind.key(reasons[sameLemma].key, wordKinds[1].key), 1)
		for _, kind := range wordKinds {
			w.Set(associationKind.key(reasons[builtIn].key, kind.key), 1)
		}
		w.Set(deletedTag.key(mentionTag.key, 0), -1)
		for _, tag := range []string{"plain", "abstract", "adjective", "plural", "participle"} {
			w.Set(addedTag.key(linear.Hash(tag), 0), -0.3)
		}
	}
	return w
}

// feature returns a feature's part of the score. While features are being
// gathered, it adds this one instead.
func (s *scorer) feature(t template, a, b key, value float64) float64 {
	k := t.key(a, b)
	if s.gathered == nil {
		return value * s.weights.Get(k)
	}
	if s.gathered.Add(k, s.scale*value); s.origins != nil {
		s.origins[k] = origin{t, a, b}
	}
	return 0
}

type origin struct {
	template template
	a, b     key
}

// cross is [scorer.feature] for the co-occurrences of a unit, which are most features.
func (s *scorer) cross(u *unit, groups ...[]symbol) float64 {
	s.crossed = s.crossed[:0]
	for _, cues := range groups {
		for i := range cues {
			if s.gathered != nil {
				s.feature(cooccurrence, cues[i].key, u.key, s.cueValue)
			} else {
				s.crossed = append(s.crossed, linear.Feature{Key: cooccurrence.key(cues[i].key, u.key), Value: s.cueValue})
			}
		}
	}
	return s.weights.Dot(s.crossed)
}

// unitFeatures are those that a unit has wherever it stands.
func (s *scorer) unitFeatures(u *unit, state *unitState) (score float64) {
	learned := s.options.Similarity == Learned
	switch u.kind {
	case roleUnit:
		return s.roleFeatures(u)
	case entityUnit:
		return s.linkFeatures(u)
	case operatorUnit, operatorPairUnit:
		score = s.feature(formPart, 0, u.key, 1)
	case traitUnit:
		score = s.feature(formPart, 0, u.key, 1) + s.cross(u, s.opening)
	default:
		if learned {
			score = s.feature(formPart, 0, u.key, 1)
		}
		if s.options.associates() {
			score += s.phraseFeatures(u, state)
		}
	}
	switch {
	case !learned:
		return score
	case u.kind == wordUnit || u.kind == operatorUnit || u.kind == traitUnit:
		return score + s.cross(u, s.unigrams, s.bigrams)
	}
	return score + s.cross(u, s.unigrams)
}

func (s *scorer) linkFeatures(u *unit) float64 {
	l, rank := u.source[0].Link, u.source[0].Rank
	const scoreScale = 0.3
	score := s.feature(linkScore, 0, 0, scoreScale*l.Score) + s.feature(linkGap, 0, 0, scoreScale*(s.Links[0].Score-l.Score)) +
		s.feature(linkRank, numerals[min(rank, 4)].key, 0, 1) + s.feature(linkFit, fits[l.Fit].key, numerals[min(l.End-l.Start, 4)].key, 1)
	if l.End == l.Start+1 {
		score += s.feature(linkWords, s.words[l.Start].key, 0, 1)
	}
	if l.Start > 0 {
		score += s.feature(linkAfter, s.words[l.Start-1].key, 0, 1)
	}
	return score
}

// phraseFeatures are those of associations with several words on either side.
// Unlike single words, such phrases may overlap.
func (s *scorer) phraseFeatures(u *unit, state *unitState) (score float64) {
	for i := range s.phrases {
		p := &s.phrases[i]
		if u.kind == wordUnit && p.mask&(p.mask-1) == 0 {
			continue
		}
		kind := sameLemma
		if p.key != u.key {
			if u.relatives == nil {
				continue
			}
			if kind = u.relatives[p.key]; kind == unrelated {
				continue
			}
		}
		state.covers |= p.mask
		score += s.feature(phraseKind, reasons[kind].key, numerals[bits.OnesCount64(p.mask)].key, 1) +
			s.feature(associatedLemmas, p.key, u.key, 1) + s.feature(associatedTags, p.tags.key, u.tags().key, 1)
	}
	return score
}

// affinities is how strongly each kind of association draws two words together.
// What they have been learned to be worth together is added.
var affinities = [...]float64{unrelated: 0, nearVectors: 0.6, hyponym: 0.6, spelledAlike: 1, inPhraseTable: 0.6, synonyms: 0.6, derivation: 1, builtIn: 2, sameLemma: 100}

const (
	minAffinity = 0.4
	nearCosine  = 0.75
	alikePrefix = 5 // bytes
)

// relate returns why two words may say the same, and their cosine if both have content.
func relate(u *unit, x *word) (kind association, cosine float32) {
	w := u.words[0]
	if w.content && x.content && w.vector != nil && x.vector != nil {
		cosine = vector.Dot(w.vector, x.vector)
	}
	switch kind = u.relatives[x.key]; {
	case x.key == w.key:
		kind, cosine = sameLemma, 1
	case kind != unrelated:
	case min(len(x.text), len(w.text)) >= alikePrefix && x.text[:alikePrefix] == w.text[:alikePrefix]:
		kind = spelledAlike
	case cosine > nearCosine:
		kind = nearVectors
	}
	return kind, cosine
}

// findPartners lists the question's words with which a word may be associated, best first.
func (s *scorer) findPartners(u *unit, state *unitState) {
	w := u.words[0]
	state.firstPartner = int32(len(s.partners))
	for i := range s.words {
		x := &s.words[i]
		kind, cosine := relate(u, x)
		state.nearest = max(state.nearest, uint8(10*min(1, max(0, cosine))))
		for scope, words := range s.scopes {
			if l := &state.likeness[scope]; words>>i&1 == 1 {
				l.kind, l.cosine = max(l.kind, kind), max(l.cosine, cosine)
			}
		}
		affinity := affinities[kind]
		if s.options.Similarity == Learned && kind != sameLemma {
			affinity += s.weights.Get(cooccurrence.key(x.key, w.key))
		}
		if affinity > minAffinity {
			s.partners = append(s.partners, partner{position: uint8(i), kind: kind, affinity: affinity})
		}
	}
	state.endPartner = int32(len(s.partners))
	own := s.partners[state.firstPartner:]
	slices.SortStableFunc(own, func(a, b partner) int { return compareDescending(a.affinity, b.affinity) })
	for i := range own {
		own[i].score = s.partnerFeatures(u, &own[i])
	}
}

func (s *scorer) partnerFeatures(u *unit, p *partner) float64 {
	x, w := &s.words[p.position], u.words[0]
	return s.feature(associationKind, reasons[p.kind].key, wordKind(w), 1) +
		s.feature(associatedLemmas, x.key, w.key, 1) + s.feature(associatedTags, x.tag.key, w.tag.key, 1)
}

// addedFeatures are those of an utterance's word that has no partner.
func (s *scorer) addedFeatures(u *unit, state *unitState) float64 {
	w := u.words[0]
	score := s.feature(addedLemma, w.key, 0, 1) + s.feature(addedTag, w.tag.key, 0, 1)
	if w.content && w.vector != nil {
		score += s.feature(nearestVector, numerals[state.nearest].key, 0, 1)
	}
	return score
}

// deletedFeatures are those of a question's word that no association covers.
func (s *scorer) deletedFeatures(position int) float64 {
	x := &s.words[position]
	return s.feature(deletedLemma, x.key, 0, 1) + s.feature(deletedTag, x.tag.key, 0, 1)
}

// orderFeatures describe where the question has two words that follow each other
// in the utterance. The second starts some words after the first ends.
func (s *scorer) orderFeatures(first, second *unit, gap int) float64 {
	jump, _ := slices.BinarySearch([]int{-5, -1, 0, 2}, gap)
	pair := linear.Mix(first.key, second.key)
	if s.origins != nil {
		s.pairs = append(s.pairs, symbol{pair, first.String() + " … " + second.String()})
	}
	return s.feature(order, pair, jumps[jump].key, 1) + s.feature(anyOrder, jumps[jump].key, 0, 1)
}
