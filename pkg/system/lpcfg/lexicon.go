package lpcfg

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/parasem/parasem/internal/vector"
	"github.com/parasem/parasem/pkg/algorithm/tagger"
	"github.com/parasem/parasem/pkg/structure/text"
)

const (
	// minWordCount and minShapeCount are how often a word or a shape must occur
	// under a label to have a profile of its own.
	minWordCount, minShapeCount = 3, 5
	// typeWeight is the most tokens that one word adds to its shapes, which
	// stand for unseen words and so should resemble rare ones.
	typeWeight = 2
	// labelPrior is the weight, in tokens, of a word's shape in the choice among
	// the labels that end in one tag.
	labelPrior = 3
)

// entry is a word, or a shape of words, under one label.
type entry struct {
	text    string // a word as it was first spelled, or a shape
	label   int32
	count   float32
	profile int32
}

// profile numbers a vector over a label's states: how much more likely than on
// average each state is to give some word or shape. Profile a is label a's own.
type profile struct {
	label   int32
	backoff int32   // a more general and earlier profile, or none
	count   float32 // of the tokens that use just this one
	isWord  bool
}

// lexicon holds the lexical rules without their states.
type lexicon struct {
	entries  []entry // those of one key are together
	profiles []profile
	cased    bool // keys keep their letter case, as in a written grammar

	byKey map[string][]entry
	byTag map[string]*tagGroup
}

// tagGroup is the labels that end in one tag.
type tagGroup struct {
	labels []int32
	shares []float32 // p(label | tag)
	prior  float32   // p(tag)
}

func (l *lexicon) key(word string) string {
	if l.cased {
		return norm.NFC.String(word)
	}
	return folded(word)
}

// folded is a word's spelling without its case and typography. Folding makes
// a space of some marks, and a word must hold none.
func folded(word string) string { return cmp.Or(strings.ReplaceAll(text.Fold(word), " ", "_"), word) }

// keysOf returns what is known of a word, most general first: its shape, that
// with its ending, and itself. A shape holds a space, so it is never a word.
func (l *lexicon) keysOf(word string) [3]string {
	shape, key := shapeOf(word)+" ", l.key(word)
	return [3]string{shape, shape + endingOf(key), key}
}

func shapeOf(word string) string {
	switch first, _ := utf8.DecodeRuneInString(word); {
	case strings.ContainsFunc(word, unicode.IsDigit):
		return "digit"
	case unicode.IsUpper(first):
		return "upper"
	case unicode.IsLetter(first):
		return "lower"
	}
	return "other"
}

func endingOf(folded string) string { return text.LastRunes(folded, 2) }

func (e entry) isWord() bool { return !strings.Contains(e.text, " ") }

func (l *lexicon) index(b *backbone) {
	l.byKey, l.byTag = make(map[string][]entry, len(l.entries)), map[string]*tagGroup{}
	start, last := 0, ""
	for i, e := range l.entries {
		if key := l.key(e.text); key != last {
			start, last = i, key
		}
		l.byKey[last] = l.entries[start : i+1]
	}
	var tokens float32
	totals := map[string]float32{}
	for a := b.phrases; a < len(b.labels); a++ {
		totals[b.tags[a]] += b.labels[a].count
		tokens += b.labels[a].count
	}
	for a := b.phrases; a < len(b.labels); a++ {
		tag := b.tags[a]
		if l.byTag[tag] == nil {
			l.byTag[tag] = &tagGroup{prior: totals[tag] / tokens}
		}
		group := l.byTag[tag]
		group.labels, group.shares = append(group.labels, int32(a)), append(group.shares, b.labels[a].count/totals[tag])
	}
}

// leaf is one way to read a word. Its weight is p(word | label), up to a
// factor that is the same for all the word's leaves.
type leaf struct {
	label, profile int32
	weight         float32
}

// appendSeen appends a leaf for each label that the word was seen under.
func (l *lexicon) appendSeen(leaves []leaf, word string, labels []label) []leaf {
	entries := l.byKey[l.key(word)]
	if entries == nil {
		entries = l.byKey[l.key(strings.ToLower(word))]
	}
	if entries == nil {
		entries = l.byKey[text.Fold(word)] // curly quotes
	}
	for _, e := range entries {
		leaves = append(leaves, leaf{e.label, e.profile, e.count / labels[e.label].count})
	}
	return leaves
}

// appendTagged appends a leaf for each label that ends in a candidate tag. By
// Bayes' rule, p(word | label) ∝ p(tag | word)/p(tag) · p(label | tag, word)/p(label | tag),
// and the tagger, which also sees the context, stands in for p(tag | word). Its
// probabilities are squared, since the grammars are worse at tagging than it is.
// Leaves that are less probable than least are left out.
func (l *lexicon) appendTagged(leaves []leaf, word string, candidates []tagger.Candidate, least float32) []leaf {
	var levels [3][]entry
	for i, key := range l.keysOf(word) {
		levels[i] = l.byKey[key]
	}
	for _, candidate := range candidates {
		group := l.byTag[candidate.Tag]
		if group == nil {
			continue
		}
		start := len(leaves)
		for i, a := range group.labels {
			leaves = append(leaves, leaf{a, a, group.shares[i]})
		}
		for _, entries := range levels {
			refine(leaves[start:], entries)
		}
		scale := float32(candidate.Prob*candidate.Prob) / group.prior
		all := leaves[start:]
		leaves = leaves[:start]
		for i, this := range all {
			if this.weight*float32(candidate.Prob) >= least {
				leaves = append(leaves, leaf{this.label, this.profile, this.weight * scale / group.shares[i]})
			}
		}
	}
	return leaves
}

// refine updates a distribution over leaves with more specific counts.
func refine(leaves []leaf, entries []entry) {
	total := float32(labelPrior)
	for i := range leaves {
		leaves[i].weight *= labelPrior
		for _, e := range entries {
			if e.label == leaves[i].label {
				leaves[i].weight += e.count
				leaves[i].profile = e.profile
				total += e.count
			}
		}
	}
	for i := range leaves {
		leaves[i].weight /= total
	}
}

// smooth turns each profile from a sum over its tokens into a mean that leans,
// by the weight of prior tokens, on its backoff, and in the end on mean(label).
func (l *lexicon) smooth(g *latent, prior float32, mean func(label int32) []float32) {
	counts := make([]float32, len(l.profiles))
	for p, this := range slices.Backward(l.profiles) {
		counts[p] += this.count
		if this.backoff == none {
			continue
		}
		share := float32(1)
		if this.isWord {
			share = min(1, typeWeight/counts[p])
		}
		vector.AddScaled(g.profile(this.backoff), share, g.profile(int32(p)))
		counts[this.backoff] += share * counts[p]
	}
	for p, this := range l.profiles {
		backoff := mean(this.label)
		if this.backoff != none {
			backoff = g.profile(this.backoff)
		}
		values, scale := g.profile(int32(p)), 1/(counts[p]+prior)
		for x := range g.states[this.label] {
			values[x] = (values[x] + prior*backoff[x]) * scale
		}
	}
}
