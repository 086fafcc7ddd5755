package paraphrase

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/parasem/parasem/pkg/algorithm/ngram"
	"github.com/parasem/parasem/pkg/algorithm/tagger"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/system/lattice"
)

// The longest input. Quora's longest questions have about 70 words.
const (
	MaxWords = 100
	maxBytes = 100 * MaxWords
)

// ErrTooLong is the cause of the error for an input of more than [MaxWords].
var ErrTooLong = errors.New("the sentence is too long")

// sentence is an input in units. A unit is a word, or a name, quotation or
// formula of several, which is kept as it was written.
type sentence struct {
	units   []lattice.Token // folded, with spaces between tokens
	words   []string        // those of the units
	written []string        // by unit
	glued   []bool          // by unit: no space came before it
	mark    string

	otherTags []otherTag // likeliest first
}

// otherTag is a tag that the tagger thought possible for a unit.
type otherTag struct {
	unit int
	tagger.Candidate
}

const maxOtherTags = 6

func (m *Model) read(line string, tokenized bool) (*sentence, error) {
	if len(line) > maxBytes {
		return nil, fmt.Errorf("%w: it has %d bytes, and the limit is %d", ErrTooLong, len(line), maxBytes)
	}
	if !utf8.ValidString(line) {
		return nil, text.ErrNotUTF8
	}
	tokens, mark := split(line, tokenized)
	if len(tokens) > MaxWords {
		return nil, fmt.Errorf("%w: it has %d words, and the limit is %d", ErrTooLong, len(tokens), MaxWords)
	}
	s := &sentence{mark: mark}
	if len(tokens) == 0 {
		return s, nil
	}
	written := text.Texts(tokens)
	folded := text.FoldAll(written)
	respell(written, folded)
	m.dropIdleCapitals(written, folded)
	cased := m.names.restore(written)
	if len(cased) > 1 && (folded[0] == "what" || folded[0] == "which") {
		cased[1] = written[1] // "states" mostly has a capital, but not here
	}
	candidates := m.tagger.Candidates(append(slices.Clone(cased), lastWord(mark)), 0.001)
	tags := bestTags(candidates, folded)
	named := make([]bool, len(tokens))
	for i, word := range folded {
		named[i] = isCapitalized(written[i]) || i > 0 && isCapitalized(cased[i]) || m.names[word] != ""
	}
	for start := 0; start < len(tokens); {
		end := unitEnd(tokens, folded, named, start)
		unit := lattice.Token{Word: strings.Join(folded[start:end], " "), Tag: tags[end-1]}
		spelling := written[start]
		if end > start+1 {
			spelling = strings.Join(strings.Fields(line[tokens[start].Start:tokens[end-1].End]), " ")
			unit.Tag = unitTag(folded[start:end], tags[start:end])
		}
		unit.Fixed = end > start+1 || named[start] || m.mustStay(folded, tags, start)
		unit.Optional = !unit.Fixed && isOptional(unit.Word)
		for _, c := range candidates[end-1] {
			if c.Tag != unit.Tag && c.Prob > 0.01 {
				s.otherTags = append(s.otherTags, otherTag{len(s.units), c})
			}
		}
		s.units, s.words, s.written = append(s.units, unit), append(s.words, unit.Word), append(s.written, spelling)
		s.glued = append(s.glued, start > 0 && tokens[start-1].End == tokens[start].Start)
		start = end
	}
	slices.SortStableFunc(s.otherTags, func(a, b otherTag) int { return cmp.Compare(b.Prob, a.Prob) })
	s.otherTags = s.otherTags[:min(len(s.otherTags), maxOtherTags)]
	return s, nil
}

// dropIdleCapitals lowers common words that have a capital only for opening a
// sentence, or for standing in a headline.
func (m *Model) dropIdleCapitals(written, folded []string) {
	headline := hasIdleCapitals(written)
	for i, word := range folded {
		opens := i == 0 || isMark(folded[i-1]) || folded[i-1] == ":"
		common := m.names[word] == "" && m.knows(word)
		inName := i+1 < len(folded) && m.names[word+" "+folded[i+1]] != "" || i > 0 && m.names[folded[i-1]+" "+word] != ""
		if !inName && (headline && common || opens && (!isContent(word) || common && written[i] == text.Capitalize(word))) {
			written[i] = strings.ToLower(written[i])
		}
	}
}

func (m *Model) knows(word string) bool {
	return m.language.ID(word) != ngram.Unknown || m.rules.Knows(word)
}

func (m *Model) mustStay(words, tags []string, i int) bool {
	word := words[i]
	counts := word == "one" && i+1 < len(words) && strings.HasPrefix(tags[i+1], "NN")
	return counts || isNumber(word) || isNegation(word) || isPunctuation(word) && word != "," ||
		!m.knows(word) || strings.HasPrefix(tags[i], "NNP")
}

// bestTags chooses the parts of speech. A tagger that learned mostly from statements
// often misses a question's verb, so where one must come the likeliest word is made one.
func bestTags(candidates [][]tagger.Candidate, folded []string) []string {
	tags := make([]string, len(folded))
	for i := range tags {
		tags[i] = candidates[i][0].Tag
	}
	auxiliary := slices.IndexFunc(folded, isAuxiliary)
	if len(tags) > 2 && folded[0] == "which" && tags[1] == "VBZ" && auxiliary != 1 {
		tags[1] = "NNS" // "which" needs its noun
	}
	inverted := auxiliary >= 0 && (isDo(folded[auxiliary]) || isModal(folded[auxiliary])) && (auxiliary == 0 || isWh(folded[0]))
	verbless := auxiliary < 0 && isWh(folded[0]) && !slices.ContainsFunc(tags, func(tag string) bool { return strings.HasPrefix(tag, "VB") })
	if !inverted && !verbless {
		return tags
	}
	verb, best := -1, 0.0
	for i := max(1, auxiliary+1); i < len(tags) && best < 0.5 && !isWh(folded[i]) && !isMark(folded[i]); i++ {
		prob := 0.0
		for _, c := range candidates[i] {
			if c.Tag == "VB" || c.Tag == "VBP" {
				prob += c.Prob
			}
		}
		if i == auxiliary+2 && tags[i-1] == "PRP" {
			prob *= 100 // a pronoun is a whole subject
		}
		if prob > best && folded[i-1] != "to" && (i > auxiliary+1 || auxiliary > 0 && prob > 0.9) {
			verb, best = i, prob
		}
	}
	if verb >= 0 {
		tags[verb] = "VB"
	}
	return tags
}

// unitEnd returns the end of the unit that starts at a token.
func unitEnd(tokens []text.Token, words []string, named []bool, start int) int {
	closer := map[string]string{`"`: `"`, "(": ")", "[": "]", "'": "'"}[words[start]]
	opens := start == 0 || tokens[start-1].End < tokens[start].Start || closer != "'"
	if offset := slices.Index(words[start+1:], closer); closer != "" && opens && offset >= 0 {
		return start + offset + 2
	}
	end := start + 1
	for end < len(words) {
		linking := end
		for linking < len(words) && (words[linking] == "of" || words[linking] == "the" && linking > end) {
			linking++
		}
		switch {
		case tokens[end-1].End == tokens[end].Start && isInner(words[end-1]) && isInner(words[end]):
			end++
		case named[end-1] && named[end]:
			end++
		case linking < len(words) && hasCapital(tokens[end-1].Text) && named[end-1] && isCapitalized(tokens[linking].Text):
			end = linking + 1
		default:
			return end
		}
	}
	return end
}

// isInner reports whether a token belongs with one that it touches, as in C++ and $5.
func isInner(word string) bool {
	return !isMark(word) && strings.Trim(word, `,;:()[]"`) != "" && word[0] != '\'' && word != "n't" && word != "not"
}

func unitTag(words, tags []string) string {
	switch last := len(words) - 1; {
	case words[0] == "(" || words[0] == "[":
		return "-LRB-"
	case isNumber(words[last]):
		return "CD"
	case isPunctuation(words[last]):
		return "NNP"
	default:
		return tags[last]
	}
}

// flat returns the tokens of units.
func flat(units []string) []string {
	if !slices.ContainsFunc(units, func(unit string) bool { return strings.Contains(unit, " ") }) {
		return units
	}
	return strings.Fields(strings.Join(units, " "))
}

// group joins the tokens of a paraphrase into the sentence's units.
func (s *sentence) group(words []string) (units []string) {
	for len(words) > 0 {
		size := 1
		for _, unit := range s.words {
			if n := strings.Count(unit, " ") + 1; n > size && n <= len(words) && strings.Join(words[:n], " ") == unit {
				size = n
			}
		}
		units, words = append(units, strings.Join(words[:size], " ")), words[size:]
	}
	return units
}

// write returns units as text, with the input's own spellings and spacing.
func (s *sentence) write(units []string) string {
	var pieces []string
	previous := -1
	for i, unit := range units {
		at, spelling := s.find(units, i, previous), unit
		if at >= 0 {
			spelling = s.written[at]
		}
		if unit == "i" || (i == 0 || isMark(units[i-1])) && !hasCapital(spelling) {
			spelling = text.Capitalize(spelling)
		}
		if at > 0 && at == previous+1 && s.glued[at] {
			pieces[len(pieces)-1] += spelling
		} else {
			pieces = append(pieces, spelling)
		}
		previous = at
	}
	return text.Join(pieces) + s.markAfter(units)
}

// markAfter returns the input's closing mark, unless a question became a request or the reverse.
func (s *sentence) markAfter(units []string) string {
	switch first := units[0]; {
	case first == s.words[0] || slices.Contains(units, "?"):
	case isRequest(first):
		return "."
	case (isWh(first) || isAuxiliary(first) || len(units) > 1 && isWh(units[1])) && !strings.Contains(s.mark, "?"):
		return "?"
	}
	return s.mark
}

// find returns the place in the input that a paraphrase's unit most likely came from, or -1.
func (s *sentence) find(units []string, i, previous int) int {
	place, best := -1, 0
	for at, word := range s.words {
		if word != units[i] {
			continue
		}
		fit := 1
		if previous >= 0 && at == previous+1 {
			fit += 2
		}
		if at+1 < len(s.words) && i+1 < len(units) && s.words[at+1] == units[i+1] {
			fit++
		}
		if fit > best {
			place, best = at, fit
		}
	}
	return place
}
