package conllu

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/parasem/parasem/internal/num"
	"github.com/parasem/parasem/pkg/structure/text"
)

// Score counts right attachments, in one sentence or in many. Every word
// counts, punctuation too; multiword ranges and empty nodes do not.
type Score struct {
	Words      int `json:"words"`
	Heads      int `json:"heads"`       // words with the right head
	Labels     int `json:"labels"`      // with the right head and label, subtypes aside
	FullLabels int `json:"full_labels"` // with the right head and whole label
	UPOS       int `json:"upos"`        // with the right universal tag
}

// UAS is the unlabelled attachment score, out of 100.
func (s Score) UAS() float64 { return num.Percent(s.Heads, s.Words) }

// LAS is the labelled attachment score of the CoNLL 2018 shared task, for
// which "nmod:poss" equals "nmod".
func (s Score) LAS() float64 { return num.Percent(s.Labels, s.Words) }

// FullLAS is the labelled attachment score with subtypes.
func (s Score) FullLAS() float64 { return num.Percent(s.FullLabels, s.Words) }

// TagAccuracy is the percentage of words with the right universal tag.
func (s Score) TagAccuracy() float64 { return num.Percent(s.UPOS, s.Words) }

// Total adds scores up.
func Total(scores []Score) (total Score) {
	for _, s := range scores {
		total.Words += s.Words
		total.Heads += s.Heads
		total.Labels += s.Labels
		total.FullLabels += s.FullLabels
		total.UPOS += s.UPOS
	}
	return total
}

// CheckTrees returns an error, with its line, unless there are words and they
// all have heads that form trees, as gold data must.
func CheckTrees(sentences []Sentence) error {
	words := 0
	for i, sentence := range sentences {
		err := sentence.Check()
		if err == nil && !sentence.Parsed() {
			err = errors.New("a word has no head, and a gold tree is needed")
		}
		if err != nil {
			return &text.Error{Line: sentence.Line, Err: fmt.Errorf("sentence %d: %w", i+1, err)}
		}
		words += len(sentence.Words)
	}
	if words == 0 {
		return errors.New("there is no sentence")
	}
	return nil
}

// Compare scores each parse against its gold tree. The two must have the same
// words; blocks without any are passed over. A word left without a head is
// wrong. An error's line is that of the parse.
func Compare(gold, parsed []Sentence) ([]Score, error) {
	empty := func(s Sentence) bool { return len(s.Words) == 0 }
	gold, parsed = slices.DeleteFunc(slices.Clone(gold), empty), slices.DeleteFunc(slices.Clone(parsed), empty)
	scores := make([]Score, min(len(gold), len(parsed)))
	for i := range scores {
		if err := checkComparable(gold[i], parsed[i]); err != nil {
			return nil, &text.Error{Line: parsed[i].Line, Err: fmt.Errorf("sentence %d: %w", i+1, err)}
		}
		scores[i] = CompareSentence(gold[i], parsed[i])
	}
	if len(gold) != len(parsed) {
		return nil, fmt.Errorf("there are %d gold sentences and %d parsed ones", len(gold), len(parsed))
	}
	return scores, nil
}

// Spelling returns what all ways to write some words share: their characters,
// without spaces and with accents composed (NFC).
func Spelling(words string) string { return norm.NFC.String(strings.ReplaceAll(words, " ", "")) }

func checkComparable(gold, parsed Sentence) error {
	for i := range min(len(gold.Words), len(parsed.Words)) {
		if want, got := gold.Words[i].Form, parsed.Words[i].Form; Spelling(want) != Spelling(got) {
			return fmt.Errorf("word %d is %q, where the gold sentence has %q; both need the same tokens", i+1, got, want)
		}
	}
	if len(gold.Words) != len(parsed.Words) {
		return fmt.Errorf("it has %d words, and the gold sentence %d", len(parsed.Words), len(gold.Words))
	}
	if !gold.Parsed() {
		return fmt.Errorf("the gold sentence, at its line %d, has a word without a head", gold.Line)
	}
	return nil
}

// CompareSentence scores one parse, which must have as many words as gold.
func CompareSentence(gold, parsed Sentence) Score {
	score := Score{Words: len(gold.Words)}
	for i, want := range gold.Words {
		got := &parsed.Words[i]
		if got.UPOS == want.UPOS {
			score.UPOS++
		}
		if got.Head != want.Head {
			continue
		}
		score.Heads++
		if relation(got.Label) == relation(want.Label) {
			score.Labels++
		}
		if got.Label == want.Label {
			score.FullLabels++
		}
	}
	return score
}

// relation returns a label without its subtype: "nmod" for "nmod:poss".
func relation(label string) string {
	relation, _, _ := strings.Cut(label, ":")
	return relation
}
