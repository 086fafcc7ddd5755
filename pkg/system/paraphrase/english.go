package paraphrase

import (
	"slices"
	"strings"
	"unicode"

	"github.com/kljensen/snowball/english"

	"github.com/parasem/parasem/pkg/structure/text"
)

// tokenizer keeps hyphens, as the question corpora do.
var tokenizer = text.Tokenizer{KeepHyphens: true}

func isMark(word string) bool { return strings.Trim(word, ".?!") == "" }

func isPunctuation(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

func hasCapital(word string) bool { return strings.ContainsFunc(word, unicode.IsUpper) }

func isWh(word string) bool {
	switch word {
	case "what", "which", "who", "whom", "whose", "when", "where", "why", "how":
		return true
	}
	return false
}

func isModal(word string) bool {
	switch word {
	case "can", "could", "will", "would", "shall", "should", "may", "might", "must", "ca", "wo", "'ll", "'d":
		return true
	}
	return false
}

// respell mends the commonest typing errors in the two words that open a question.
//
//nolint:misspell // they are what it looks for
func respell(written, folded []string) {
	slips := map[string]string{
		"wich": "which", "whic": "which", "wat": "what", "wht": "what", "waht": "what", "whta": "what",
		"hw": "how", "hwo": "how", "wher": "where", "whre": "where", "wen": "when", "whn": "when",
	}
	if len(folded) < 3 {
		return
	}
	if isAuxiliary(folded[1]) {
		slips["were"], slips["hoe"], slips["witch"] = "where", "how", "which"
	}
	if word := slips[folded[0]]; word != "" && folded[1] != "may" && folded[1] != "will" && (isAuxiliary(folded[1]) || !hasCapital(written[1])) {
		written[0], folded[0] = word, word
	}
	if isWh(folded[0]) && folded[1] == "dose" && folded[2] != "of" && !isAuxiliary(folded[2]) {
		written[1], folded[1] = "does", "does"
	}
}

// isRequest reports the verbs with which the written rules open a request.
func isRequest(word string) bool {
	switch word {
	case "name", "list", "explain", "describe", "define", "tell", "give", "please":
		return true
	}
	return false
}

func isDo(word string) bool { return word == "do" || word == "does" || word == "did" }

func isAuxiliary(word string) bool {
	switch word {
	case "is", "are", "was", "were", "am", "'re", "'m", "has", "have", "had", "'ve":
		return true
	}
	return isDo(word) || isModal(word)
}

func isNegation(word string) bool {
	switch word {
	case "not", "n't", "no", "never", "without", "nor", "neither", "none", "nothing", "nobody", "cannot", "non",
		"dont", "cant", "wont", "isnt", "doesnt", "didnt":
		return true
	}
	return false
}

func isNumber(word string) bool {
	switch word {
	case "zero", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
		"twenty", "thirty", "forty", "fifty", "hundred", "thousand", "million", "billion", "second", "third":
		return true
	}
	return strings.ContainsFunc(word, unicode.IsDigit)
}

func isPronoun(word string) bool {
	switch word {
	case "i", "me", "my", "myself", "you", "your", "yourself", "we", "us", "our", "he", "him", "his", "she", "her", "they", "them", "their":
		return true
	}
	return false
}

// isOwn reports a word that refers back to the speaker or the hearer as subject.
func isOwn(word string) bool {
	return word == "my" || word == "myself" || word == "your" || word == "yourself"
}

// isOptional reports whether a sample may leave the word out.
func isOptional(word string) bool {
	switch word {
	case "the", "a", "an", "some", "that", "do", "does", "of", "in", ",":
		return true
	}
	return false
}

func isContent(word string) bool {
	switch word {
	case "'s", "n't", "one", "exactly", "really", "actually", "ever", "someone", "somebody", "anyone", "anybody":
		return false
	}
	return !english.IsStopWord(word) && !isAuxiliary(word) && !isPunctuation(word)
}

// split returns a sentence's tokens without its closing marks, and those marks.
// A question that lacks its mark gets one.
func split(line string, tokenized bool) (tokens []text.Token, mark string) {
	if !tokenized {
		tokens = tokenizer.Tokenize(line)
	} else {
		end := 0
		for word := range strings.FieldsSeq(line) {
			start := end + strings.Index(line[end:], word)
			end = start + len(word)
			tokens = append(tokens, text.Token{Text: word, Start: start, End: end})
		}
	}
	tokens = slices.DeleteFunc(tokens, func(t text.Token) bool { return text.Fold(t.Text) == "" }) // invisible characters
	for len(tokens) > 0 && isMark(tokens[len(tokens)-1].Text) {
		tokens, mark = tokens[:len(tokens)-1], tokens[len(tokens)-1].Text+mark
	}
	if mark == "" && len(tokens) > 0 {
		if first := text.Fold(tokens[0].Text); isWh(first) || isAuxiliary(first) {
			mark = "?"
		}
	}
	return tokens, mark
}

// lastWord is the mark as the grammars know it.
func lastWord(mark string) string {
	if strings.Contains(mark, "?") {
		return "?"
	}
	return "."
}

// Words returns a sentence as a [Model]'s phrase table and language model know
// it: tokenized, folded and without its closing mark.
func Words(sentence string) []string {
	tokens, _ := split(sentence, false)
	return text.FoldAll(text.Texts(tokens))
}

// stems remembers the stems of content words, and "" for other words.
type stems map[string]string

func (s stems) of(word string) string {
	stem, known := s[word]
	if !known {
		if isContent(word) {
			stem = english.Stem(word, true)
		}
		s[word] = stem
	}
	return stem
}

func (s stems) content(words []string) []string {
	content := make([]string, 0, len(words))
	for _, word := range words {
		if stem := s.of(word); stem != "" {
			content = append(content, stem)
		}
	}
	return content
}
