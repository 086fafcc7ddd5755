package tree

import (
	"fmt"
	"slices"

	"golang.org/x/text/unicode/norm"

	"github.com/parasem/parasem/internal/num"
)

// isPunctuation reports whether bracket scores ignore words with this tag.
func isPunctuation(tag string) bool {
	return tag == "," || tag == ":" || tag == "." || tag == "``" || tag == "''"
}

// Score counts labelled brackets, in one sentence or in many.
type Score struct {
	Sentences int `json:"sentences"` // those scored
	Skipped   int `json:"skipped"`   // those that EVALB leaves out: see [Compare]
	Matched   int `json:"matched"`
	Gold      int `json:"gold"`
	Proposed  int `json:"proposed"`
	Exact     int `json:"exact"`    // sentences with every bracket right
	Crossing  int `json:"crossing"` // proposed brackets that cross a gold one
	Words     int `json:"words"`    // without punctuation
	RightTags int `json:"right_tags"`
}

// Total adds scores up.
func Total(scores []Score) Score {
	var sum Score
	for _, s := range scores {
		sum = Score{
			sum.Sentences + s.Sentences, sum.Skipped + s.Skipped, sum.Matched + s.Matched,
			sum.Gold + s.Gold, sum.Proposed + s.Proposed, sum.Exact + s.Exact,
			sum.Crossing + s.Crossing, sum.Words + s.Words, sum.RightTags + s.RightTags,
		}
	}
	return sum
}

// Precision is the percentage of proposed brackets that are right.
func (s Score) Precision() float64 { return num.Percent(s.Matched, s.Proposed) }

// Recall is the percentage of gold brackets that were found.
func (s Score) Recall() float64 { return num.Percent(s.Matched, s.Gold) }

// F1 is the harmonic mean of precision and recall, out of 100.
func (s Score) F1() float64 { return num.Percent(2*s.Matched, s.Gold+s.Proposed) }

// ExactMatch is the percentage of sentences with every bracket right.
func (s Score) ExactMatch() float64 { return num.Percent(s.Exact, s.Sentences) }

// TagAccuracy is the percentage of words with the right tag.
func (s Score) TagAccuracy() float64 { return num.Percent(s.RightTags, s.Words) }

// Compare scores each proposed tree as EVALB does with COLLINS.prm: after
// [Tree.Clean], without the root and punctuation, and with PRT equal to ADVP.
// Like EVALB it removes punctuation by each tree's own tags, and skips a
// sentence whose trees then differ in their words, or whose proposed tree is
// nil. Trees over different sentences are an error.
func Compare(gold, proposed []*Tree) ([]Score, error) {
	if len(gold) != len(proposed) {
		return nil, fmt.Errorf("there are %d gold trees but %d proposed trees", len(gold), len(proposed))
	}
	scores := make([]Score, len(gold))
	for i := range gold {
		if gold[i] == nil || proposed[i] == nil {
			scores[i].Skipped = 1
			continue
		}
		want, got := newBracketing(gold[i]), newBracketing(proposed[i])
		switch {
		case slices.Equal(want.words, got.words):
			scores[i] = want.score(got)
		case slices.Equal(want.sentence, got.sentence):
			scores[i].Skipped = 1
		default:
			return nil, fmt.Errorf("tree %d: the words differ: gold has %q, the proposed tree %q", i+1, want.sentence, got.sentence)
		}
	}
	return scores, nil
}

// bracketing is what is scored of a tree.
type bracketing struct {
	sentence    []string
	words, tags []string // without punctuation
	spans       []Span
}

func newBracketing(t *Tree) bracketing {
	if t = t.Clean(); t == nil {
		return bracketing{}
	}
	b := bracketing{sentence: t.Words()}
	for i, word := range b.sentence {
		b.sentence[i] = norm.NFC.String(word)
	}
	position := []int{0}
	for i, tag := range t.Tags() {
		if !isPunctuation(tag) {
			b.words, b.tags = append(b.words, b.sentence[i]), append(b.tags, tag)
		}
		position = append(position, len(b.words))
	}
	for _, span := range t.Spans() {
		span.Start, span.End = position[span.Start], position[span.End]
		if span.Label == "PRT" {
			span.Label = "ADVP"
		}
		if span.Start < span.End && span.Label != Root {
			b.spans = append(b.spans, span)
		}
	}
	return b
}

func (b bracketing) score(proposed bracketing) Score {
	s := Score{Sentences: 1, Gold: len(b.spans), Proposed: len(proposed.spans), Words: len(b.words)}
	unmatched := map[Span]int{}
	for _, span := range b.spans {
		unmatched[span]++
	}
	for _, p := range proposed.spans {
		if unmatched[p] > 0 {
			unmatched[p]--
			s.Matched++
		} else if slices.ContainsFunc(b.spans, p.crosses) {
			s.Crossing++
		}
	}
	for i, tag := range b.tags {
		if tag == proposed.tags[i] {
			s.RightTags++
		}
	}
	if s.Matched == max(s.Gold, s.Proposed) {
		s.Exact = 1
	}
	return s
}

func (s Span) crosses(other Span) bool {
	return s.Start < other.Start && other.Start < s.End && s.End < other.End ||
		other.Start < s.Start && s.Start < other.End && other.End < s.End
}

// Row returns the matched, proposed and gold brackets, as package stats takes
// them for F1.
func (s Score) Row() []float64 {
	return []float64{float64(s.Matched), float64(s.Proposed), float64(s.Gold)}
}
