package pointer

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/parasem/parasem/pkg/algorithm/tagger"
	"github.com/parasem/parasem/pkg/structure/text"
)

// TagSeparator stands between the two parts of a tag, such as a UPOS and an
// XPOS. Either part may be empty, and a tag without it has only the first.
const TagSeparator = "\t"

// What the network sees of a word. Each has its own table of vectors.
const (
	formInput = iota
	suffixInput
	endingInput
	shapeInput
	firstTagInput
	secondTagInput
	inputs
)

// unknown is the row of a value that a table lacks; it adds nothing to the sum.
const unknown = -1

// describe returns a word's value for each input, or "" for none.
func describe(word, first, second string) [inputs]string {
	form := text.Fold(word)
	return [inputs]string{form, text.LastRunes(form, 3), text.LastRunes(form, 2), shape(word), first, second}
}

func shape(form string) string {
	first, size := utf8.DecodeRuneInString(form)
	switch {
	case unicode.IsDigit(first) && len(form) == 4:
		return "9999"
	case unicode.IsDigit(first):
		return "9"
	case !unicode.IsLetter(first):
		return "."
	case !unicode.IsUpper(first):
		return "a"
	case size < len(form) && !strings.ContainsFunc(form, unicode.IsLower):
		return "AA"
	default:
		return "Aa"
	}
}

// vocabularies number the values of each input.
type vocabularies [inputs]*text.Vocabulary

// newVocabularies numbers the tags, and the spellings that occur twice or more.
func newVocabularies(sentences []Sentence) (v vocabularies) {
	var seen [inputs]map[string]bool
	for input := range v {
		v[input], seen[input] = text.NewVocabulary(), map[string]bool{}
	}
	for _, sentence := range sentences {
		for i, word := range sentence.Words {
			first, second, _ := strings.Cut(sentence.Tags[i], TagSeparator)
			for input, value := range describe(word, first, second) {
				if value != "" && (input >= shapeInput || seen[input][value]) {
					v[input].Add(value)
				} else {
					seen[input][value] = true
				}
			}
		}
	}
	return v
}

func (v *vocabularies) row(input int, value string) int32 {
	if row, ok := v[input].ID(value); ok {
		return row
	}
	return unknown
}

// tagRows are the two parts of a tag.
type tagRows [2]int32

func (v *vocabularies) tagRows(tag string) tagRows {
	first, second, _ := strings.Cut(tag, TagSeparator)
	return tagRows{v.row(firstTagInput, first), v.row(secondTagInput, second)}
}

// Token is what the network sees of a word.
type Token struct {
	rows  [inputs]int32 // in each table
	rival tagRows       // another tag that the word may have
	doubt float32       // its weight; the tag in rows has the rest
}

// Untagged reports whether the token has no tag that the network knows.
func (t Token) Untagged() bool { return tagRows(t.rows[firstTagInput:]) == tagRows{unknown, unknown} }

// Read returns the token of a word and the parts of its tag, which may be empty.
func (n *Network) Read(word, first, second string) (t Token) {
	for input, value := range describe(word, first, second) {
		t.rows[input] = n.vocabularies.row(input, value)
	}
	return t
}

// LeastDoubt is the probability below which a second tag is not worth showing.
const LeastDoubt = 0.02

// Guess gives a token a tagger's two best tags, weighed by their probabilities.
func (n *Network) Guess(t *Token, candidates []tagger.Candidate) {
	best := n.vocabularies.tagRows(candidates[0].Tag)
	copy(t.rows[firstTagInput:], best[:])
	if len(candidates) > 1 && candidates[1].Prob >= LeastDoubt {
		t.rival, t.doubt = n.vocabularies.tagRows(candidates[1].Tag), float32(candidates[1].Prob/(candidates[0].Prob+candidates[1].Prob))
	}
}

// readGold returns the tokens of a training sentence. Each has the wrong tag that
// the tagger likes best, and as its doubt how often training should show that tag beside
// the gold one. The tagger is too sure of its own training data, hence the fourth root.
func (n *Network) readGold(sentence Sentence, tags *tagger.Model) []Token {
	tokens := make([]Token, len(sentence.Words))
	for i, word := range sentence.Words {
		first, second, _ := strings.Cut(sentence.Tags[i], TagSeparator)
		tokens[i] = n.Read(word, first, second)
	}
	if tags == nil {
		return tokens
	}
	for i, candidates := range tags.Candidates(sentence.Words, 0) {
		if at := slices.IndexFunc(candidates, func(c tagger.Candidate) bool { return c.Tag != sentence.Tags[i] }); at >= 0 {
			tokens[i].rival, tokens[i].doubt = n.vocabularies.tagRows(candidates[at].Tag), float32(math.Sqrt(math.Sqrt(candidates[at].Prob)))
		}
	}
	return tokens
}
