package scfg

import (
	"strings"
	"unicode"

	"github.com/parasem/parasem/pkg/structure/text"
)

func (o Options) split(sentence string) []string {
	if o.Tokenized {
		return withoutMarks(strings.Fields(sentence))
	}
	return withoutMarks(text.Tokenizer{KeepHyphens: true}.Words(sentence))
}

// withoutMarks drops the punctuation that ends a sentence, so that it does not
// matter whether a user types it.
func withoutMarks(words []string) []string {
	for len(words) > 0 && strings.TrimFunc(words[len(words)-1], isFinalMark) == "" {
		words = words[:len(words)-1]
	}
	return words
}

func isFinalMark(r rune) bool { return unicode.Is(unicode.Sentence_Terminal, r) || r == ';' }
